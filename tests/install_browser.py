"""Makes sure that the browser tests have a Chromium: `python -m tests.install_browser`."""

import os
import platform
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.hosting import find_browser


def is_root_on_debian():
    on_debian = sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"
    return on_debian and os.geteuid() == 0


with sync_playwright() as playwright:
    found = find_browser(playwright)

if found:
    print(f"Browser: {found}")
elif is_root_on_debian():
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk"], check=True)
else:
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
