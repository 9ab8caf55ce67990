import os
import pkgutil
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests import hosting
from tests.bench.harness import Bench

expect.set_options(timeout=300_000)
names = sys.argv[1:] or [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)])]
parts = {name: import_module(f"tests.bench.{name}") for name in names if name != "__main__"}

with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    bench = Bench(Path(scratch), hosting.launch(playwright))
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Chromium {bench.browser.version}, ", end=""
    )
    print(f"Python {platform.python_version()}")
    for name, part in parts.items():
        if hasattr(part, "measure"):
            print(f"\n{name}\n\n| Measure | gdcore | Beside it | Ratio | Target |")
            print("|---" * 5 + "|")
            for row in part.measure(bench):
                print(row, flush=True)
