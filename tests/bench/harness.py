"""What the benchmark's parts share: the two sites, a slow link, and timing."""

import hashlib
import json
import shutil
import statistics
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from docs.plugins.libraries import wheels
from tests import hosting
from tests.oracles import TWELVE

ROUNDS = 5


@dataclass
class Row:
    """One measure. `beside` is the alternative's figure, and the ratio is `beside / ours`."""

    name: str
    ours: float
    beside: float | None = None
    at_least: float | None = None
    """The ratio to reach."""
    at_most: float | None = None
    """The figure to stay within."""
    unit: str = "ms"

    def __str__(self):
        def figure(value):
            return "" if value is None else f"{value:,.{2 if value < 20 else 0}f} {self.unit}"

        ratio = self.beside and self.beside / self.ours
        target = ""
        if self.at_least:
            target = f"≥ {self.at_least:.3g}×" + ", missed" * (ratio < self.at_least)
        elif self.at_most is not None:
            target = f"≤ {self.at_most:,g} {self.unit}" + ", missed" * (self.ours > self.at_most)
        cells = self.name, figure(self.ours), figure(self.beside), f"{ratio:.2f}×" if ratio else ""
        return f"| {' | '.join(cells)} | {target} |"


def medians(*jobs, rounds=ROUNDS):
    """Runs the jobs in turn, again and again. Each returns a number, or a dict of numbers."""
    results = zip(*[[job() for job in jobs] for _ in range(rounds)], strict=True)
    return [
        {key: statistics.median(run[key] for run in runs) for key in runs[0]}
        if isinstance(runs[0], dict)
        else statistics.median(runs)
        for runs in results
    ]


def timed(job):
    """A job that returns its own duration in milliseconds."""

    def run():
        start = time.perf_counter()
        job()
        return 1000 * (time.perf_counter() - start)

    return run


def random_table(m, n):
    """Features of mixed sizes, and a noisy target last."""
    rng = np.random.default_rng(m + n)
    X = rng.normal(5, 1, (m, n)) * 10.0 ** rng.integers(0, 4, n)
    return np.c_[X, X @ rng.normal(size=n) + rng.normal(0, 50, m)].round(3)


class SlowHost(hosting.Host):
    """20 Mbit/s shared by all connections, and 40 ms before each response."""

    wire = threading.Lock()
    free_at = 0.0

    def do_GET(self):
        time.sleep(0.04)
        super().do_GET()

    def send_body(self, path, body):
        for start in range(0, len(body), 16384):
            chunk = body[start : start + 16384]
            with self.wire:
                # A late wake-up of this thread is not the link's fault, up to 5 ms.
                due = max(SlowHost.free_at, time.perf_counter() - 0.005) + len(chunk) * 8 / 20e6
                SlowHost.free_at = due
            time.sleep(max(0, due - time.perf_counter()))
            self.wfile.write(chunk)


class Bench:
    def __init__(self, scratch, browser):
        self.scratch, self.browser = scratch, browser

    @cached_property
    def site(self):
        """The built site, with the baseline's libraries in `plain/`."""
        site = self.scratch / "site"
        done = hosting.build(site)
        assert done.returncode == 0, done.stderr
        modules, plain = hosting.ROOT / "node_modules", site / "plain"
        shutil.copytree(modules / "pyodide", plain / "pyodide")
        shutil.copytree(modules / "mathjax", plain / "mathjax")
        font = "mathjax-newcm-font"
        shutil.copytree(
            modules / "@mathjax" / font / "chtml", plain / "mathjax/fonts" / font / "chtml"
        )
        (numpy,) = wheels().glob("numpy-*.whl")
        shutil.copy(numpy, plain / "pyodide")
        lock_file = plain / "pyodide" / "pyodide-lock.json"
        lock = json.loads(lock_file.read_bytes())
        digest = hashlib.sha256(numpy.read_bytes()).hexdigest()
        lock["packages"]["numpy"] |= {"file_name": numpy.name, "sha256": digest}
        lock_file.write_text(json.dumps(lock))
        return site

    def baseline(self, table=TWELVE, steps=1000):
        """The path of the baseline page for this job."""
        page = (Path(__file__).parent / "plain.html").read_text()
        page = page.replace("@TABLE@", json.dumps(table.tolist())).replace("@STEPS@", str(steps))
        path = f"plain/{len(table)}x{table.shape[1]}-{steps}.html"
        (self.site / path).write_text(page)
        return path

    @contextmanager
    def page(self, server, table=None, throttle=1):
        """A page in a new profile, with `table` stored as the reader's own."""
        viewport = {"width": 1366, "height": 768}
        context = self.browser.new_context(base_url=server.url, viewport=viewport)
        context.set_default_timeout(300_000)
        context.add_init_script(path=Path(__file__).parent / "watch.js")
        page = context.new_page()
        page.wait_for_timeout(500)  # A new profile starts processes, which no site should pay for.
        if table is not None:
            rows = ["\t".join(map(str, row)) for row in table.tolist()]
            value = {"table": {"names": [""] * table.shape[1], "rows": rows}, "shelf": []}
            page.goto("about/")
            record = json.dumps({"version": 1, "value": value})
            page.evaluate("text => { localStorage['gdcore.table'] = text }", record)
        if throttle > 1:
            session = context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        yield page
        context.close()


def load(page, path):
    """Milliseconds to a readable result and to a live one, and the longest task."""
    page.goto(path, wait_until="commit")
    return page.evaluate("bench.loaded")
