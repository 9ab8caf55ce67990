"""The page's table as the reader typed it, and the numbers in it.

A row is one string with a tab between cells, and the target is the last column. Rows with an
empty cell are left out. A cell that is not a number stops the fit, since any guess could mislead.
"""

import re
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from gdcore.arrays import Array
from gdcore.dataset import Dataset
from gdcore.limits import LARGEST, check_size
from gdcore.messages import InputError, Message, refuse
from gdcore.numerals import read_number

T = TypeVar("T")
Name = str | Message
"""What the reader typed, or a built-in name that follows the page's language."""

EMPTY, BAD = np.nan, np.inf
PLAIN = re.compile(r"[0-9.eE+\-\t]+")
ROWS_AT_ONCE = 64
ROWS_NAMED = 8
RESULTS_KEPT = 48

_expected: list[tuple[list[str], Array]] = []


class Sheet:
    """Never changed once made, so whatever is computed from it can be kept with it."""

    def __init__(self, names: list[Name], rows: list[str], values: Array | None = None) -> None:
        check_size(len(rows), len(names) - 1)
        self.names = [_or_symbol(name, j, len(names)) for j, name in enumerate(names)]
        self.rows = rows
        self.values = _read_rows(rows, len(names)) if values is None else values
        self._results: dict[Hashable, Any] = {}

    def edited(self, names: list[Name], start: int, stop: int, rows: list[str]) -> "Sheet":
        """This sheet with `rows` in place of rows[start:stop]. Only those are read again."""
        if len(names) != len(self.names):
            return Sheet(names, rows)
        parts = self.values[:start], _read_rows(rows, len(names)), self.values[stop:]
        return Sheet(names, self.rows[:start] + rows + self.rows[stop:], np.concatenate(parts))

    def faults(self, most: int) -> list[tuple[int, int, Message]]:
        """The first cells that hold no number: row, column and why."""
        found = []
        for index in np.flatnonzero(self.values == BAD)[:most].tolist():
            i, j = divmod(index, len(self.names))
            try:
                read_number(self.rows[i].split("\t")[j])
            except InputError as error:
                found.append((i, j, error.message))
        return found

    @cached_property
    def used(self) -> Any:
        """For each row of `data`, its index in the sheet."""
        return np.flatnonzero(~np.isnan(self.values).any(axis=1))

    @cached_property
    def data(self) -> Dataset:
        """The complete rows."""
        for i, j, reason in self.faults(1):
            raise refuse("sheet.bad_cell", row=i + 1, name=self.names[j], reason=reason)
        if len(self.used) == 0:
            raise refuse("sheet.no_rows")
        complete = self.values[self.used]
        return Dataset.checked(complete[:, :-1], complete[:, -1])

    @cached_property
    def notes(self) -> list[Message]:
        """Which rows were left out."""
        gaps = np.delete(np.arange(1, len(self.rows) + 1), self.used)
        if len(gaps) == 0:
            return []
        rows = [*gaps[:ROWS_NAMED].tolist(), *["…"][: len(gaps) > ROWS_NAMED]]
        return [Message("sheet.gaps", count=len(gaps), rows=rows)]

    def keep(self, key: Hashable, compute: Callable[[], T]) -> T:
        """`compute()`, remembered under `key` while it is among the most recently used."""
        result: T = self._results.pop(key) if key in self._results else compute()
        self._results[key] = result
        if len(self._results) > RESULTS_KEPT:
            del self._results[next(iter(self._results))]
        return result


def _or_symbol(name: Name, j: int, columns: int) -> Name:
    """The name, or x1, x2, … and y for a column without one."""
    if isinstance(name, Message) or name.strip():
        return name
    return "y" if j == columns - 1 else f"x{j + 1}"


def expect(rows: list[str], values: Array) -> None:
    """The page is about to send these rows back, and they need not be read a second time."""
    _expected[:] = [(rows, values)]


def _read_rows(rows: list[str], columns: int) -> Array:
    if _expected and _expected[0][0] == rows:
        return _expected.pop()[1]
    values = np.empty((len(rows), columns))
    for i in range(0, len(rows), ROWS_AT_ONCE):
        values[i : i + ROWS_AT_ONCE].flat[:] = _read_cells("\t".join(rows[i : i + ROWS_AT_ONCE]))
    values[np.abs(values) > LARGEST] = BAD
    return values


def _read_cells(text: str) -> list[float]:
    cells = text.split("\t")
    if PLAIN.fullmatch(text):  # Nearly always, and ten times as fast.
        try:
            return [float(cell) if cell else EMPTY for cell in cells]
        except ValueError:
            pass
    return [_read_cell(cell) for cell in cells]


def _read_cell(text: str) -> float:
    try:
        return read_number(text)
    except InputError as error:
        return EMPTY if error.message.code == "number.empty" else BAD
