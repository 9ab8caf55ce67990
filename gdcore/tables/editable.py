"""What was read, as the rows of text that the page's table holds. Gaps stay, to be filled in."""

from collections.abc import Iterator
from itertools import islice
from math import isnan

from gdcore.arrays import Array
from gdcore.limits import MAX_ROWS, check_size
from gdcore.numerals import write_number
from gdcore.sheet import Sheet
from gdcore.tables.bounds import check_bytes
from gdcore.tables.choice import Choice
from gdcore.tables.names import tidy
from gdcore.tables.spelling import is_gap, numeral
from gdcore.tables.text import text_grid


def rows(choice: Choice) -> Iterator[list[str]]:
    """The chosen columns, a block of rows at a time."""
    stop = 0
    for k, block in enumerate(choice.target.blocks):
        start, stop = stop, min(stop + block.size, len(choice.complete))
        cells = []
        for column, parts in choice.parts_by_column.items():
            bare = column.bare_cells(k)
            cells += [bare[: stop - start]] if bare else [_written(v[start:stop]) for _, v in parts]
        yield list(map("\t".join, zip(*cells, strict=True)))


def labels(choice: Choice) -> list[str]:
    """The rows' names, if the first column has them."""
    first = choice.found.columns[0]
    if choice.flaws[first] != "row_names" or first in choice.parts_by_column:
        return []
    return list(map(tidy, first.cells()))


def pasted(sheet: Sheet, text: str, row: int, column: int) -> list[str] | None:
    """The sheet's rows from `row` on, as far as the pasted cells cover them.

    None if the cells are a table of their own: several rows and columns that have words among
    them or go into the first cell, or more columns than there is room for.
    """
    check_bytes(len(text))
    grid = text_grid(text.rstrip("\r\n"), [])
    block = list(islice(grid.rows, 2))
    width, room = max(map(len, block)), len(sheet.names) - column
    strip = len(block) == 1 or width == 1
    if not strip and row == column == 0:
        return None
    block += islice(grid.rows, MAX_ROWS)
    if max(map(len, block)) > room or not any(map(any, block)):
        return None
    if not strip and not all(is_gap(cell) or numeral(cell) for cells in block for cell in cells):
        return None
    check_size(row + len(block), 0)
    lines = []
    for i, cells in enumerate(block, row):
        line = sheet.rows[i].split("\t") if i < len(sheet.rows) else [""] * len(sheet.names)
        line[column : column + max(1, len(cells))] = map(_typed, cells or [""])
        lines.append("\t".join(line))
    return lines


def _typed(cell: str) -> str:
    """There are no notes here, so what needs one stays as it is, for the table to mark."""
    number = numeral(cell)
    if number and not number.unit and len(number.marks) < 2:
        return write_number(number.value)
    return "" if is_gap(cell) else tidy(cell)


def _written(values: Array) -> list[str]:
    return ["" if isnan(value) else write_number(value) for value in values.tolist()]
