"""Pictures of pages to look at: `python -m tests.screenshots FOLDER PATH...`, with PATH as `lab/`.

Each page is taken whole in both languages, light and dark, on a laptop and on a phone.
With `--readme`, it retakes the README's picture.
"""

import itertools
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import hosting

SCREENS = {"laptop": (1366, 768), "phone": (360, 740)}


@contextmanager
def opener():
    """Yields a function that opens a page of the built site and waits for Python."""
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        done = hosting.build(site)
        if done.returncode:
            sys.exit(done.stderr)
        browser = hosting.launch(playwright)
        with hosting.serve(site) as server:

            def open_page(path, scheme, screen):
                viewport = dict(zip(("width", "height"), SCREENS[screen], strict=True))
                touch = screen == "phone"
                page = browser.new_page(viewport=viewport, color_scheme=scheme, has_touch=touch)
                page.goto(server.url + path)
                page.wait_for_selector("[data-status]:not([data-status=live])", state="detached")
                return page

            yield open_page


def every_look(open_page, folder, paths):
    for path, *look in itertools.product(paths, ["en", "zh"], ["light", "dark"], SCREENS):
        language, scheme, screen = look
        page = open_page(("zh/" if language == "zh" else "") + path, scheme, screen)
        name = "-".join([path.strip("/").replace("/", "-") or "home", *look])
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
        page.close()


if __name__ == "__main__":
    with opener() as open_page:
        if sys.argv[1] == "--readme":
            open_page("lab/", "light", "laptop").screenshot(path=hosting.ROOT / "docs" / "lab.png")
        else:
            every_look(open_page, sys.argv[1], sys.argv[2:])
