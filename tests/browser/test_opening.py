"""The reader's own data in the page: chosen, dropped or pasted."""

import re

import pytest
from playwright.sync_api import expect

from tests import public_files, workbooks
from tests.browser.driving import choose, click, fill, settle, value, values, verdict, visit
from tests.browser.test_every_page import violations

S = "x\ty\n1\t2\n2\t3\n3\t7\n"


def give(page, content, name="table.csv"):
    data = content.encode() if isinstance(content, str) else content
    page.get_by_test_id("file").set_input_files({"name": name, "mimeType": "", "buffer": data})


def upload(page, content, name="table.csv"):
    give(page, content, name)
    settle(page)


def paste(page, cell, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_test_id(cell).focus()
    page.keyboard.press("ControlOrMeta+v")
    settle(page)


def shown(page, prefix):
    boxes = page.locator(f"[data-testid^={prefix}-]")
    return boxes.evaluate_all("all => all.map(box => box.value)")


def notes(page):
    return page.get_by_test_id("import-note").all_text_contents()


@public_files.needed
def test_public_files(page):
    visit(page, "lab/")
    for case in public_files.CASES:
        page.get_by_test_id("file").set_input_files(case.path)
        settle(page)
        if case.target is not None:
            choose(page, "target", str(case.target))
        if case.features:
            for box in page.locator("[data-testid^=feature-]:enabled").all():
                box.set_checked(int(box.get_attribute("data-testid")[8:]) in case.features)
            settle(page)
        assert verdict(page) == "converged"
        rows = re.search(r"m = ([\d,]+),", page.locator(".gd-editor").inner_text())[1]
        m = int(rows.replace(",", ""))
        case.check(m, value(page, "cost"), values(page, "theta"), notes(page))
        assert page.locator(".gd-cells tr").count() < 40


def test_each_format_fetches_only_what_it_needs(page):
    visit(page, "")
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    upload(page, S)
    assert not [name for name in fetched if name.startswith(("chardet", "python_calamine"))]
    rows = [["面积", "价格"], [1, 2], [2, 3], [3, 7]]
    text = S.replace("x", "面积").replace("y", "价格")
    books = [write(表=rows) for write in workbooks.WRITERS]
    for content in text.encode("gbk"), text.encode("utf-16"), *books:
        click(page, "reset")
        upload(page, content)
        assert shown(page, "name") == rows[0]
        assert values(page, "theta") == pytest.approx([-1, 2.5])
    assert any(name.startswith("python_calamine") for name in fetched)
    assert not [name for name in fetched if "-rest" in name]


def test_opening_is_undone_and_a_refusal_changes_nothing(page, language):
    visit(page, f"{language}lab/")
    fill(page, cell_1_1=2000, alpha=1e-9)
    click(page, "scale")
    own = value(page, "cost")
    for content, cause in ("a,b\n", ""), (b"1,2\n" * 200_001, "200,000"), (b"PK\3\4", ""):
        upload(page, content)
        expect(page.get_by_test_id("refusal")).to_contain_text(cause)
        assert value(page, "cost") == own
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(51 * 2 ** 20)], "large.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect(page.get_by_test_id("refusal")).to_contain_text("50 MB")

    upload(page, S)
    expect(page.get_by_test_id("refusal")).to_have_count(0)
    expect(page.get_by_test_id("scale")).to_be_checked()
    assert (verdict(page), value(page, "cost")) == ("converged", pytest.approx(0.25))
    click(page, "undo")
    assert (value(page, "cost"), shown(page, "cell")[0]) == (own, "2000")


def test_the_reading_can_be_changed(page):
    visit(page, "lab/")
    upload(page, "size\tcity\tprice\n1,000\ta\t2\n2,000\tb\t8\n3,000\ta\t4\n4,000\tb\t10\n")
    assert "ambiguous" in notes(page)[0]
    assert violations(page) == []
    click(page, "decimal")
    click(page, "feature-1")
    assert shown(page, "name") == ["size", "city = b", "price"]
    assert values(page, "theta") == pytest.approx([1, 1, 5])
    page.get_by_test_id("target").select_option(label="size")
    settle(page)
    assert shown(page, "name") == ["city = b", "price", "size"]
    assert values(page, "theta") == pytest.approx([-1, -5, 1])

    upload(page, workbooks.xlsx(a=[[1, 2], [2, 4]], b=[[7, 8], [1, 3], [2, 6]]))
    choose(page, "sheet", "b")
    click(page, "header")
    assert (shown(page, "name"), value(page, "theta-1")) == (["7", "8"], pytest.approx(3))


def test_pasting_and_a_typed_tables_target(new_page):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), "lab/")
    paste(page, "cell-2-2", S)
    assert values(page, "theta") == pytest.approx([-1, 2.5])
    paste(page, "cell-3-1", "3\t4\r\n4\t5\r\n")  # Cells without names go where they are put.
    paste(page, "cell-1-2", "２\n3\n")
    assert shown(page, "cell") == list("12233445")
    page.get_by_test_id("target").select_option(label="x")
    settle(page)
    assert (shown(page, "name"), shown(page, "cell")) == (["y", "x"], list("21324354"))
    assert values(page, "theta") == pytest.approx([-1, 1])
    page.get_by_test_id("cell-1-1").clear()
    paste(page, "cell-1-1", "12.5\n")
    assert shown(page, "cell")[:3] == ["12.5", "1", "3"]


def test_names_stay_text_and_the_download_reads_back(page):
    visit(page, "lab/")
    names = ["=1+1", "<img src=x>", "price"]
    upload(page, f",{','.join(names)}\n-a,1,5,2\nb,2,,3\nc,3,4,7\nd,5,1,9\n")
    assert page.locator("[data-lab] img").count() == 0
    before = page.locator(".gd-cells input").evaluate_all("all => all.map(box => box.value)")
    assert before[:5] == [*names, "-a", "1"]
    with page.expect_download() as download:
        page.get_by_role("button", name="Table (CSV)").click()
    click(page, "reset")
    upload(page, download.value.path().read_bytes())
    assert page.locator(".gd-cells input").evaluate_all("all => all.map(b => b.value)") == before


def test_a_long_file_shows_progress_can_be_cancelled_and_says_it_is_not_stored(page):
    visit(page, "lab/")
    cost = value(page, "cost")
    rows = (f"{i % 997}.125,{i % 89}.25,{i % 13}.0625,{i % 997 * 2}.25\n" for i in range(200_000))
    content = "a,b,c,y\n" + "".join(rows)
    give(page, content)
    assert page.locator("[data-lab]").get_attribute("data-status") == "busy"
    page.get_by_test_id("cancel").dispatch_event("click")
    fill(page, steps=1001)
    assert value(page, "cost") == pytest.approx(cost)

    give(page, content)
    page.wait_for_function("() => document.querySelector('.gd-reading progress')?.value > 0")
    settle(page)
    assert value(page, "theta-1") == pytest.approx(2)
    expect(page.get_by_test_id("storage")).to_contain_text("will not survive a reload")
