"""Search and the language switch."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("folder", "words"),
    [("zh/", "偏导数"), ("zh/", "学习率"), ("zh/", "梯度下降"), ("", "chain rule"), ("", "cost")],
)
def test_search_stays_in_the_readers_language(page, server, folder, words):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(folder + "about/")
    assert not any("search_index" in url for url in requested)
    page.locator("[name=query]").press_sequentially(words)
    results = page.locator(".md-search-result__link")
    expect(page.locator(".md-search-result__item").first).to_contain_text(words, ignore_case=True)
    for link in results.evaluate_all("all => all.map(link => link.href)"):
        assert link.startswith(server.url + "zh/") == bool(folder)
        assert page.request.get(link).ok
    assert "\\" not in "".join(results.all_text_contents())


def test_the_language_switch_keeps_the_page_and_the_heading(new_page, server):
    page = new_page(360, 640)
    page.goto("lesson/algorithm/")
    page.locator("#simultaneous").evaluate("heading => heading.scrollIntoView()")
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(server.url + "zh/lesson/algorithm/#simultaneous")
    expect(page.locator("#simultaneous")).to_be_in_viewport()
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(server.url + "lesson/algorithm/#simultaneous")
