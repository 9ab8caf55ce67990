"""When Python cannot be had, or goes away."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

from tests.browser.driving import click, hold_python, settle, value, visit
from tests.oracles import TWELVE, loop


def cost_with_first_price(price):
    return approx(loop(TWELVE[:, :-1], np.r_[price, TWELVE[1:, -1]], 0.1, 1000)[2][-1])


def fails_and_recovers(page, said, mend=lambda: None):
    """An edit made during a failure shows no number, and is answered after a retry."""
    expect(page.locator("[data-lab]")).to_have_attribute("data-status", "failed")
    expect(page.get_by_role("alert")).to_contain_text(said)
    page.get_by_test_id("cell-1-5").fill("777")
    expect(page.get_by_test_id("cost")).to_have_text("—")
    mend()
    click(page, "retry")
    assert value(page, "cost") == cost_with_first_price(777)


def missing(route):
    route.fulfill(status=404)


def cut_short(route):
    route.fulfill(body=route.fetch().body()[:9000], content_type="text/javascript")


@pytest.mark.parametrize(
    ("file", "fault"),
    [("wasm", missing), ("worker", missing), ("numpy", cut_short), ("pyodide", cut_short)],
)
def test_the_runtime_is_missing_or_cut_short(page, file, fault):
    page.context.route(f"**/gd/{file}.*", fault)
    page.goto("lab/")
    fails_and_recovers(page, "could not be downloaded", page.context.unroute_all)


def test_the_download_stalls(page):
    page.clock.install()
    hold_python(page)
    page.goto("lab/")
    expect(page.locator("progress")).not_to_have_attribute("value", "0")
    while page.locator("[data-status=failed]").count() == 0:
        page.clock.fast_forward(31_000)
    fails_and_recovers(page, "stopped answering", lambda: page.context.unroute_all())


def test_the_worker_dies_in_mid_run(page):
    visit(page, "lab/")
    (worker,) = [worker for worker in page.workers if worker.url.startswith("blob:")]
    worker.evaluate("() => { self.onmessage = () => { throw 'out of memory'; }; }")
    page.get_by_test_id("cell-1-5").fill("1")
    fails_and_recovers(page, "stopped unexpectedly")


def test_the_worker_vanishes_without_a_word(page):
    page.clock.install()
    visit(page, "lab/")
    (worker,) = [worker for worker in page.workers if worker.url.startswith("blob:")]
    worker.evaluate("setTimeout(close)")
    page.get_by_test_id("cell-1-5").fill("1")
    page.clock.fast_forward(1000)
    expect(page.locator(".gd-summary")).to_have_attribute("data-stale", "true")
    page.clock.fast_forward(120_000)
    fails_and_recovers(page, "stopped answering")


def test_the_newest_of_a_burst_of_edits_wins(page):
    visit(page, "lab/")
    page.get_by_test_id("cell-1-5").evaluate("""async (cell) => {
        for (let price = 1; price <= 500; price++) {
            cell.value = price;
            cell.dispatchEvent(new Event("input", { bubbles: true }));
            if (price % 7 === 0) await new Promise((resolve) => setTimeout(resolve));
        }
    }""")
    settle(page)
    assert value(page, "cost") == cost_with_first_price(500)


def test_a_browser_too_old_keeps_the_built_in_numbers(page):
    page.add_init_script("WebAssembly.validate = () => false")
    page.goto("lab/")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    assert value(page, "cost") == approx(51.1970865)


@pytest.mark.parametrize(
    ("file", "fault"), [("main", missing), ("lab", missing), ("en", cut_short)]
)
def test_the_pages_own_script_fails(browser, server, file, fault):
    with browser.new_context() as context:  # Not `page`: here an uncaught error is expected.
        context.route(f"**/gd/{file}.*", fault)
        page = context.new_page()
        page.goto(server.url + "lab/")
        expect(page.get_by_text("script did not load")).to_be_visible()
        expect(page.get_by_test_id("alpha")).to_be_disabled()
        context.unroute_all()
        page.get_by_role("link", name="Try again").click()
        settle(page)
        assert value(page, "cost") == approx(51.1970865)
