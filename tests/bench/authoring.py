"""A warm build, and from saving a file to seeing it under `mkdocs serve`."""

import itertools
import time

from playwright.sync_api import expect

from tests import hosting
from tests.bench.harness import Row, medians, timed


def measure(bench):
    site = bench.site
    (warm,) = medians(timed(lambda: hosting.build(site.with_name("again"))), rounds=3)
    yield Row("Warm build", warm, at_most=10_000)

    with hosting.live_copy(bench.scratch / "checkout") as (url, edit):
        page = bench.browser.new_page()
        page.goto(url + "lesson/cost/")
        marks = (f"{time.time_ns()}{k}" for k in itertools.count())

        def saving(before, after):
            def save():
                mark = next(marks)
                added = f"{{#top}}\n\n{before}{mark}{after}\n"
                edit("docs/pages/en/lesson/cost.md", "{#top}\n", added)
                page.wait_for_selector(f"article:has-text('{mark}')")

            def run():
                expect(page.locator("[data-status]:not([data-status=live])")).to_have_count(0)
                return timed(save)()

            return run

        prose, formula = medians(saving("", ""), saving("$", "$"), rounds=3)
        yield Row("A saved page shows: prose", prose, at_most=3000)
        yield Row("A saved page shows: a new formula", formula, at_most=3000)
        page.close()
