"""From an input event to the new J, beside the baseline, and frames a second."""

import itertools
from functools import partial

from tests import hosting
from tests.bench.harness import Row, load, medians, random_table
from tests.browser.driving import click, fill
from tests.oracles import TWELVE

ALPHA = "#alpha, [data-testid=alpha]"
SLIDER = "[data-testid=alpha-slider]"
TABS = ["contours", "ledger", "fit", "compare"]


def measure(bench):
    with hosting.serve(bench.site) as server:
        for name, table, steps, floor, rounds, throttle in [
            ("twelve houses", TWELVE, 1000, 2, 21, 1),
            ("twelve houses, CPU ÷ 4", TWELVE, 1000, None, 21, 4),
            ("20,000x8", random_table(20_000, 8), 1000, 20, 5, 1),
            ("100,000 steps", TWELVE, 100_000, 20, 5, 1),
            ("1,000,000 steps", TWELVE, 1_000_000, 20, 1, 1),
        ]:
            own = None if table is TWELVE else table
            with (
                bench.page(server, own, throttle) as ours,
                bench.page(server, None, throttle) as base,
            ):
                load(ours, "lab/")
                load(base, bench.baseline(table, steps))
                fill(ours, steps=steps)
                times = medians(_changing(ours), _changing(base), rounds=rounds)
                yield Row(f"α change, {name}", *times, floor)

        yield from frame_rates(bench, server)


def frame_rates(bench, server):
    for throttle, suffix, tabs in (1, "", TABS), (4, ", CPU ÷ 4", TABS[:1]):
        with bench.page(server, throttle=throttle) as page:
            load(page, "lab/")
            for tab in tabs:
                click(page, f"tab-{tab}")
                dragged, played = medians(partial(_drag, page), partial(_play, page), rounds=3)
                for name, found in ("Dragging α", dragged), ("Playing", played):
                    yield Row(f"{name}, {tab} tab{suffix}", found["frames"], unit="frames/s")
                longest = dragged["longest"]
                yield Row(f"Longest task over 50 ms, {tab} tab{suffix}", longest, at_most=50)


def _drag(page):
    fill(page, scrubber=1000, steps=1000)
    return page.evaluate("slider => bench.frames(slider, -4, 0.3, 2000)", SLIDER)


def _play(page):
    fill(page, alpha="0.001", steps=100_000)
    page.get_by_test_id("play").click()
    found = page.evaluate("bench.frames(undefined, 0, 0, 2000)")
    assert found["results"], "nothing was playing"
    return found


def _changing(page):
    """Each call types an α not used before, so that nothing is remembered."""
    alphas = (f"{0.11 + k / 100:.2f}" for k in itertools.count())
    return lambda: page.evaluate("([s, text]) => bench.change(s, text)", [ALPHA, next(alphas)])
