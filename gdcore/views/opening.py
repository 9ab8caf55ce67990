"""A file or pasted cells on their way into the page's table.

A long file is read over many requests, so that the page can show progress, cancel, and go on
answering. The file stays here in between, and another choice of columns does not read it again.
"""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdcore.dataset import Dataset
from gdcore.descent import descend
from gdcore.landscape import Landscape
from gdcore.messages import excerpt
from gdcore.sheet import Sheet, expect
from gdcore.tables import editable
from gdcore.tables.bounds import check_bytes
from gdcore.tables.choice import Choice
from gdcore.tables.survey import Options, Survey, surveying
from gdcore.tables.work import Work
from gdcore.views.settings import as_typed

TURN = 0.2
"""Seconds of work per request."""
READING = 0.7
"""The share of the work that lies before the choice of columns."""
PREVIEWED = 3


@dataclass
class Held:
    key: int | None = None
    content: bytes = b""
    surveyed: tuple[Options, Survey] | None = None
    under_way: tuple[Any, Work[dict[str, Any]]] | None = None


held = Held()


def read(
    _: Sheet, key: int, size: int, wishes: dict[str, Any], language: str, data: bytes | None = None
) -> dict[str, Any]:
    """One turn of reading the file `key`. Ask again until the answer has `opened`.

    `wishes` may have `target`, `features`, `decimal`, `header` and `sheet`, as for `read_table`.
    `send` in the answer asks for the file's bytes.
    """
    global held
    check_bytes(size)
    if data is not None:
        held = Held(key, data)
    if held.key != key:
        return {"send": True, "done": 0}
    asked, work = held.under_way or (None, None)
    if work is None or asked != wishes:
        work = _open(held, wishes, language)
    held.under_way = None  # Work that raises is over.
    end = time.monotonic() + TURN
    try:
        done = next(work)
        while time.monotonic() < end:
            done = next(work)
    except StopIteration as stop:
        return {"opened": stop.value, "done": 1}
    held.under_way = wishes, work
    return {"done": done}


def forget(_: Sheet) -> bool:
    """Let go of a file whose reading was cancelled."""
    global held
    held = Held()
    return True


def pasted(sheet: Sheet, text: str, row: int, column: int) -> list[str] | bool:
    """The rows from `row` on with these cells pasted in, or False if they are a new table."""
    return editable.pasted(sheet, text, row, column) or False


def _open(file: Held, wishes: dict[str, Any], language: str) -> Work[dict[str, Any]]:
    options = Options(wishes.get("decimal"), wishes.get("header"), wishes.get("sheet"), language)
    if file.surveyed is None or file.surveyed[0] != options:
        file.surveyed, work = None, surveying(file.content, options)
        try:
            while True:
                yield READING * next(work)
        except StopIteration as stop:
            file.surveyed = options, stop.value
    found = file.surveyed[1]
    choice = Choice(found, wishes.get("target"), wishes.get("features"))
    run = descend(Landscape(Dataset.checked(*choice.arrays())))
    settings = {**as_typed(run.alpha, run.steps, scale=True), "ddof": 0}
    del run  # Its copy of the table is as large as the rows to come.
    rows: list[str] = []
    for block in editable.rows(choice):
        rows += block
        yield READING + (1 - READING) * len(rows) / len(found.numbers)
    expect(rows, np.column_stack([values for _, values in choice.parts]))
    table = {"names": [name for name, _ in choice.parts], "rows": rows}
    if labels := editable.labels(choice):
        table["labels"] = labels
    return {"table": table, "settings": settings, "report": _report(choice)}


def _report(choice: Choice) -> dict[str, Any]:
    found = choice.found
    shown = range(min(PREVIEWED, len(found.numbers)))
    return {
        "rows": np.count_nonzero(choice.complete),
        "notes": choice.notes(),
        "columns": [
            {
                "name": column.name,
                "kind": "numbers" if column.numeric else "levels" if column.levels else "text",
                "cells": [excerpt(column.cell(i)) for i in shown],
            }
            for column in found.columns
        ],
        "target": found.columns.index(choice.target),
        "features": [found.columns.index(column) for column in choice.features],
        "header": found.has_header,
        "sheets": found.sheets,
        "sheet": found.sheet,
    }
