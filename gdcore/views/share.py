"""Links and files that carry the reader's work elsewhere."""

from typing import Any

from gdcore import exports, links
from gdcore.messages import Message, catalogue, refuse
from gdcore.sheet import Sheet
from gdcore.views.settings import Settings, run_of


def link(sheet: Sheet, state: dict[str, Any], labels: list[str] | None = None) -> str:
    """The fragment for this table and the rest of the page's state."""
    if sheet.values.size > links.MAX_STATE // 2:  # Asked after every change, so refuse it at once.
        raise refuse("link.too_large", limit=links.MAX_LENGTH)
    names = [name if isinstance(name, str) else {"code": name.code} for name in sheet.names]
    table = {"names": names, "rows": sheet.rows, **({"labels": labels} if labels else {})}
    return links.encode({"table": table, **state})


def opened(_: Sheet, fragment: str) -> Any:
    return links.decode(fragment)


def table_csv(sheet: Sheet, language: str, labels: list[str] | None = None) -> str:
    from gdcore.tables import names  # Only now, since the page fetches it on first use.

    headings = _headings(sheet, language)
    other_target = names.likely_target(headings) not in (None, len(headings) - 1)
    if other_target or any(map(names.suggests_counter, headings)):
        headings[-1] += names.TARGET_MARK  # Or opening the file would choose other columns.
    return exports.table_csv(headings, (row.split("\t") for row in sheet.rows), labels)


def run_csv(sheet: Sheet, language: str, settings: Settings) -> str:
    run = run_of(sheet, settings)
    names = [Message("export.intercept"), *_headings(sheet, language)[:-1]]
    kinds = ["export.theta", "export.theta_scaled"][: 1 + run.landscape.scale]
    thetas = [Message(kind, j=j, name=name) for kind in kinds for j, name in enumerate(names)]
    headings = [Message("export.step"), Message("export.cost"), *thetas]
    return exports.run_csv(run, [heading.text(language) for heading in headings])


def script(sheet: Sheet, language: str, settings: Settings) -> str:
    return exports.script(run_of(sheet, settings), _headings(sheet, language))


def _headings(sheet: Sheet, language: str) -> list[str]:
    """The columns' names, a built-in one with its unit."""

    def heading(name: Message) -> str:
        unit = catalogue(language).get(f"{name.code}.unit")
        return (Message("column.with_unit", name=name, unit=unit) if unit else name).text(language)

    return [name if isinstance(name, str) else heading(name) for name in sheet.names]
