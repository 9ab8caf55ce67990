"""Pictures of pages to look at: `python -m tests.screenshots FOLDER PATH...`, with PATH as `lab/`.

Each page is taken whole in both languages, light and dark, on a laptop and on a phone.
"""

import itertools
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import hosting

SCREENS = {"laptop": (1366, 768), "phone": (360, 740)}


def main(folder, paths):
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        done = hosting.build(site)
        if done.returncode:
            sys.exit(done.stderr)
        browser = hosting.launch(playwright)
        looks = itertools.product(paths, ["en", "zh"], ["light", "dark"], SCREENS.items())
        with hosting.serve(site) as server:
            for path, language, scheme, (screen, (width, height)) in looks:
                viewport = {"width": width, "height": height}
                page = browser.new_page(
                    viewport=viewport, color_scheme=scheme, has_touch=screen == "phone"
                )
                page.goto(server.url + ("zh/" if language == "zh" else "") + path)
                page.wait_for_selector("[data-status]:not([data-status=live])", state="detached")
                name = f"{path.strip('/').replace('/', '-') or 'home'}-{language}-{scheme}-{screen}"
                page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
                page.close()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
