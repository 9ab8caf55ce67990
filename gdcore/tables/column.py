"""One column of a file: its cells as text, the numbers in them, and what kind of column it is."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from gdcore.arrays import Array
from gdcore.limits import LARGEST
from gdcore.tables.names import folded, tidy
from gdcore.tables.spelling import BLANKS, OTHER, is_gap, is_sign, numeral

BREAK = "\0"
"""Between a block's cells. One string per block takes a tenth of the memory of one per cell."""

MAX_LEVELS = 12
"""A text column with more values than this is not offered as 0/1 columns."""

GAP, WORD = -1, -2
"""A cell's sort is one of these, or else the index of its number's unit."""

BARE = re.compile(r"[0-9.,eE+\-\0]+")
PROOF = {
    mark: re.compile(
        rf"""[{mark}] (?: (?! \d{{3}} (?![\deE]) )            # not three digits after it
            | (?<= \d{{4}}. )                                 # more than three before it
            | (?<![1-9].) (?<![1-9]\d.) (?<![1-9]\d\d.) )   # or only zeros""",
        re.VERBOSE,
    )
    for mark in OTHER
}
"""A mark that cannot be a thousands mark, by the digits around it."""


@dataclass(eq=False)
class Column:
    blocks: list[str] = field(default_factory=list)
    heading: str = ""
    """As in the file, so it may be blank or repeated."""
    name: str = ""
    mark: str = "."
    """The decimal mark, for cells that could have either."""

    # Found by `read`.
    values: Array = field(init=False)
    """NaN where a cell has no number."""
    strays: Any = field(init=False)
    """True where a cell has text in place of a number."""
    unit: str = field(init=False)
    proven: set[str] = field(init=False)
    """The decimal marks that some cell's spelling proves."""
    doubtful: str = field(init=False)
    """A cell that could have either decimal mark."""
    grouped: str = field(init=False)
    """A cell with a thousands mark."""
    plain: list[bool] = field(init=False)
    """For each block, whether `float` could read it."""

    def cells(self) -> list[str]:
        return BREAK.join(self.blocks).split(BREAK)

    def cell(self, i: int) -> str:
        for block in self.blocks:
            if i <= (breaks := block.count(BREAK)):
                return tidy(block.split(BREAK)[i])
            i -= breaks + 1
        raise IndexError(i)

    def bare_cells(self, k: int) -> list[str] | None:
        """Block k's cells, if each is empty or a number as one would type it."""
        if self.plain[k] and not self.strays.any() and BARE.fullmatch(self.blocks[k]):
            return self.blocks[k].replace(",", ".").split(BREAK)
        return None

    def read(self) -> Iterator[None]:
        """Read the numbers, pausing after each block."""
        self.proven, self.doubtful, self.grouped = set(), "", ""
        units = {"": 0}
        parts, self.plain = [], []
        for block in self.blocks:
            plain = self._read_plain(block)
            self.plain.append(bool(plain))
            parts.append(plain or self._read_spelled(block, units))
            yield
        self.values, sorts = map(np.concatenate, zip(*parts, strict=True))

        # 3 kg cannot stand beside 3 g or a bare 3, but $3 can stand beside 3.
        counts = dict(zip(units, np.bincount(sorts[sorts >= 0], minlength=1).tolist(), strict=True))
        usual = max(units, key=lambda unit: counts[unit])
        signs = [unit for unit in units if unit and is_sign(unit)]
        self.unit = usual or max(signs, key=lambda unit: counts[unit], default="")
        self.strays = (sorts != GAP) & (sorts != units[self.unit])
        if is_sign(self.unit):
            self.strays &= sorts != 0
        self.values[self.strays] = np.nan

    def drop_last(self) -> None:
        rest, more, _ = self.blocks.pop().rpartition(BREAK)
        self.blocks += [rest] if more else []
        self.values, self.strays = self.values[:-1], self.strays[:-1]

    @property
    def count(self) -> int:
        """How many cells have a number."""
        return int(np.count_nonzero(~np.isnan(self.values)))

    @property
    def numeric(self) -> bool:
        """Words that only start with digits, as addresses do, must agree more closely."""
        return self.count >= max(1, int(self.strays.sum()) * (1 if is_sign(self.unit) else 4))

    @cached_property
    def levels(self) -> dict[str, Any]:
        """For a text column with few values, each value and the cells that have it."""
        spellings: Counter[str] = Counter()
        for block in [] if self.numeric else self.blocks:
            spellings.update(block.split(BREAK))
            if len(spellings) > 10 * MAX_LEVELS:
                return {}
        shown: dict[str, str] = {}
        for cell, _ in spellings.most_common():
            if tidy(cell).lower() not in BLANKS:
                shown.setdefault(folded(cell), tidy(cell))
        if not 2 <= len(shown) <= min(MAX_LEVELS, len(self.values) - 1):
            return {}
        order = {key: k for k, key in enumerate(sorted(shown))}
        index = {cell: order.get(folded(cell), -1) for cell in spellings}
        found = np.array([index[cell] for cell in self.cells()])
        return {shown[key]: found == k for key, k in order.items()}

    def _read_plain(self, block: str) -> tuple[Array, Any] | None:
        """A block of bare numbers and empty cells, at the speed of `float`."""
        mark = "," if "," in block else "."
        if OTHER[mark] in block or "_" in block or not block.isascii():
            return None
        proven = PROOF[mark].search(block)
        if mark in block and not proven and mark != self.mark:
            return None
        cells = block.replace(",", ".").split(BREAK)
        if "" in cells:
            cells = [cell or "nan" for cell in cells]
        try:
            values = np.fromiter(map(float, cells), float, len(cells))
        except ValueError:
            return None
        if (np.abs(values) > LARGEST).any():
            return None
        if proven:
            self.proven.add(mark)
        elif mark in block and not self.doubtful:
            self.doubtful = next(cell for cell in block.split(BREAK) if mark in cell)
        return values, np.where(np.isnan(values), GAP, 0).astype(np.int32)

    def _read_spelled(self, block: str, units: dict[str, int]) -> tuple[Array, Any]:
        cells = block.split(BREAK)
        values, sorts = dict.fromkeys(cells, np.nan), {}
        for cell in values:
            if number := numeral(cell, self.mark):
                values[cell], sorts[cell] = number.value, units.setdefault(number.unit, len(units))
                if len(number.marks) == 1:
                    self.proven.add(number.marks)
                elif number.marks:
                    self.doubtful = self.doubtful or cell
                if number.grouped:
                    self.grouped = self.grouped or cell
            else:
                sorts[cell] = GAP if is_gap(cell) else WORD
        return np.array([values[c] for c in cells]), np.array([sorts[c] for c in cells], np.int32)
