"""The rows below the header, gathered into columns. Totals and footnotes are set aside."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from gdcore.limits import MAX_ROWS
from gdcore.messages import Message, refuse
from gdcore.tables.bounds import MAX_CELLS, MAX_FILLED_ROWS, too_many_rows
from gdcore.tables.column import BREAK, Column
from gdcore.tables.layout import Layout, Row, is_blank
from gdcore.tables.names import folded
from gdcore.tables.notes import about_rows
from gdcore.tables.spelling import is_gap, numeral

BLOCK = 1024
"""Rows turned into columns at a time."""

TOTALS = {
    form + end
    for word in (
        "total",
        "totals",
        "subtotal",
        "grand total",
        "sum",
        "合计",
        "总计",
        "小计",
        "总和",
    )
    for form in (word, word.upper(), word.title(), word.capitalize())
    for end in ("", ":", "：")
}
AVERAGES = re.compile(r"average|avg|mean|平均[值数分]?|均值")


@dataclass
class Body:
    layout: Layout
    columns: list[Column] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """Each row's number in the file."""
    totals: list[int] = field(default_factory=list)
    remarks: list[int] = field(default_factory=list)

    def gather(self, rows: Iterable[Row], aligned: bool) -> Iterator[int]:
        """Fill the columns, pausing after each block with the number of the row reached."""
        layout, width = self.layout, len(self.layout.headings)
        self.columns = [Column(heading=heading) for heading in layout.headings]
        numeric = [j for j in layout.numeric if j < width] or [0]
        label = next((j for j in range(width) if j not in numeric), 0)
        block: list[list[str]] = []
        probe = numeric[-1]
        for number, cells in rows:
            # Nearly every row passes this first test, which keeps a long file quick.
            usual = len(cells) == width and cells[probe][-1:].isdigit() and cells != layout.header
            if not usual:
                if not (kept := self._unusual(number, cells, numeric, aligned)):
                    continue
                cells = kept
            if cells[0] in TOTALS or cells[label] in TOTALS:
                self.totals.append(number)
                continue
            self.numbers.append(number)
            block.append(cells)
            if len(block) == BLOCK:
                self._add(block)
                block = []
                yield number
        if block:
            self._add(block)
        if not self.numbers:
            raise refuse("file.no_numbers")

    def drop_summaries(self) -> None:
        """Take sums and averages off the end, once the numbers have been read."""
        while len(self.numbers) > 2 and self._ends_with_summary():
            self.totals.append(self.numbers.pop())
            for column in self.columns:
                column.drop_last()
        if len(self.numbers) > MAX_ROWS:
            raise too_many_rows()

    def notes(self) -> list[Message]:
        found = {"read.totals": sorted(self.totals), "read.remarks": self.remarks}
        return [about_rows(code, rows) for code, rows in found.items() if rows]

    def _unusual(
        self, number: int, cells: list[str], numeric: list[int], aligned: bool
    ) -> list[str] | None:
        """The row at the table's width, or None if it is not data."""
        width = len(self.columns)
        if is_blank(cells):
            return None
        among_numbers = [cells[j] for j in numeric if j < len(cells)]
        if (
            cells == self.layout.header
            or cells[0].startswith("# ")
            or not (
                any(map(numeral, among_numbers))
                or (len(among_numbers) == len(numeric) and all(map(is_gap, among_numbers)))
            )
        ):
            self.remarks.append(number)
            if len(self.remarks) > MAX_FILLED_ROWS:
                raise too_many_rows()
            return None
        if "".join(cells[width:]).strip():
            raise refuse("file.long_row", row=number, cells=len(cells), columns=width)
        if aligned and len(cells) < width:  # There is no telling which cell is the empty one.
            return [""] * width
        return cells[:width] + [""] * (width - len(cells))

    def _add(self, block: list[list[str]]) -> None:
        if len(self.numbers) > MAX_FILLED_ROWS:
            raise too_many_rows()
        if len(self.numbers) * len(self.columns) > MAX_CELLS:
            raise refuse("limit.cells", limit=MAX_CELLS)
        for column, cells in zip(self.columns, zip(*block, strict=True), strict=True):
            text = BREAK.join(cells)
            if text.count(BREAK) >= len(cells):  # A workbook's text can hold any character.
                text = BREAK.join(cell.replace(BREAK, "") for cell in cells)
            column.blocks.append(text)

    def _ends_with_summary(self) -> bool:
        """A label alone will not do, since "average" may be a grade: the figures must agree."""
        last = [folded(column.blocks[-1].rpartition(BREAK)[2]) for column in self.columns]
        figures = [
            (column.values[-1], column.values[:-1])
            for column in self.columns
            if not np.isnan(column.values[-1]) and column.count > 2
        ]
        if not figures:
            return False
        if any(map(AVERAGES.fullmatch, last)):
            return all(abs(x - np.nanmean(rest)) <= 0.01 * abs(x) for x, rest in figures)
        return (
            len(self.numbers) > 5
            and len(figures) > 1
            and all(abs(x - np.nansum(rest)) < 1e-9 * abs(x) for x, rest in figures)
        )
