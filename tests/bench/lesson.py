"""In a chapter, from a keystroke to every number of its experiment."""

import itertools

from tests import hosting
from tests.bench.harness import Row, medians, random_table
from tests.browser.driving import visit

EDITS = [("cost", "guess-1"), ("gradient", "guess-1"), ("scaling", "cell-1-1")]


def measure(bench):
    tables = {
        "twelve houses": None,
        "20,000x8": random_table(20_000, 8),
        "200x100": random_table(200, 100),
    }
    with hosting.serve(bench.site) as server:
        for name, table in tables.items():
            with bench.page(server, table) as page:
                for chapter, box in EDITS:
                    visit(page, f"lesson/{chapter}/")
                    (time,) = medians(_typing(page, box), rounds=9)
                    yield Row(f"Chapter on {chapter}, one edit, {name}", time)


def _typing(page, box):
    """Each call types a number not used before, so that nothing is remembered."""
    texts = map(str, itertools.count(2000))
    change = "([box, text]) => bench.change(`[data-testid=${box}]`, text, true)"
    return lambda: page.evaluate(change, [box, next(texts)])
