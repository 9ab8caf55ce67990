"""The rest of the lab, and search: from an action to every view's answer."""

import itertools

from tests import hosting
from tests.bench.harness import Row, load, medians, random_table, timed
from tests.browser.driving import click, fill

TABLES = {"twelve houses": None, "20,000x8": (20_000, 8), "500x100": (500, 100)}


def measure(bench):
    with hosting.serve(bench.site) as server:
        for name, shape in TABLES.items():
            with bench.page(server, shape and random_table(*shape)) as page:
                load(page, "lab/")
                fill(page, steps=1_000_000)
                for tab in "contours", "ledger", "fit", "compare", "predict":
                    click(page, f"tab-{tab}")
                    for action, box in ("Scrub", "scrubber"), ("Edit a cell", "cell-1-1"):
                        (time,) = medians(_typing(page, box))
                        yield Row(f"{action}, {tab} tab, {name}", time)

        for folder, words in ("", "chain rule"), ("zh/", "偏导数"):

            def search(folder=folder, words=words):
                with bench.page(server) as page:
                    page.goto(folder + "about/")

                    def ask():
                        page.locator("[name=query]").press_sequentially(words)
                        page.wait_for_selector(".md-search-result__link")

                    return timed(ask)()

            yield Row(f"First search for {words}", *medians(search, rounds=3))


_numbers = itertools.count(101, 7)


def _typing(page, box):
    script = "([box, text]) => bench.change(`[data-testid=${box}]`, text, true)"
    return lambda: page.evaluate(script, [box, str(next(_numbers) % 900)])
