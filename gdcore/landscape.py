"""J as descent sees it, raw or standardised: everything about a run that α does not change."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gdcore.arrays import Array
from gdcore.dataset import Dataset
from gdcore.exact import Solution, least_squares
from gdcore.messages import Message, excerpt, refuse
from gdcore.scaling import Scaling, measure, with_ones

FEW_ROWS = 64
"""Up to here descent steps on the table itself, so that it rounds like a step done by hand."""


@dataclass(frozen=True, eq=False)
class Landscape:
    """Unless its name says otherwise, each θ here is in descent's units."""

    data: Dataset
    scale: bool = True
    ddof: int = 0

    def __post_init__(self) -> None:
        if self.ddof not in (0, 1):
            raise refuse("input.ddof", value=excerpt(self.ddof))

    @cached_property
    def scaling(self) -> Scaling:
        """What descent does to the features. Raw descent subtracts 0 and divides by 1."""
        if not self.scale:
            n = self.data.n
            return Scaling(np.zeros(n), np.ones(n), np.ones(n, dtype=bool))
        return measure(self.data.X, self.ddof) if self.ddof else self.data.scaling

    def design(self, X: Array) -> Array:
        """Rows of the table as descent sees them, with x₀."""
        return with_ones(self.scaling.standardise(X))

    @cached_property
    def summary(self) -> tuple[Array, Array]:
        """The dataset's summary rows in descent's units, with y no longer centred."""
        Z, y = self.data.summary
        own, seen = self.data.scaling, self.scaling
        ones = Z[:, :1]
        features = (Z[:, 1:] * own.std + ones * (own.mean - seen.mean)) / seen.std
        return np.hstack([ones, features]), y + ones[:, 0] * self.data.target.mean

    @cached_property
    def rows(self) -> tuple[Array, Array]:
        """X and y for `step`: never many rows, however long the table is."""
        if self.data.m <= FEW_ROWS:
            return self.design(self.data.X), self.data.y
        return self.summary

    def costs(self, thetas: Array) -> Array:
        """J at each row of `thetas`; infinite or NaN where it overflows."""
        X, y = self.summary
        with np.errstate(over="ignore", invalid="ignore"):
            return self.data.cost(X, y[:, None], thetas.T)

    @cached_property
    def best(self) -> Solution:
        return least_squares(self.data)

    def destination(self, start: Array) -> Array:
        """θ* in the table's units: the minimiser nearest to `start` in descent's units."""
        best = self.best
        if best.unique:
            return best.theta
        free = self.scaling.from_table_units(best.free)
        gap = start - self.scaling.from_table_units(best.theta)
        theta: Array = best.theta + np.linalg.lstsq(free.T, gap)[0] @ best.free
        theta[1:][~self.scaling.varies] = 0
        return theta

    @cached_property
    def curvatures(self) -> Array:
        """The eigenvalues of XᵀX/m, largest first, less those of the free directions."""
        X, _ = self.summary
        values: Array = np.linalg.svd(X, compute_uv=False) ** 2 / len(X)
        return values[: self.data.n + 1 - len(self.best.free)]

    @property
    def max_alpha(self) -> float:
        """2/λ_max: below this α descent is stable."""
        return 2 / float(self.curvatures[0])

    @property
    def fastest_alpha(self) -> float:
        """2/(λ_max + λ_min): the steepest and the flattest direction shrink equally fast."""
        return 2 / float(self.curvatures[0] + self.curvatures[-1])

    @cached_property
    def safe_alpha(self) -> float:
        """A fast α, clear of the limit, and cut to two digits so that it can be typed."""
        alpha = min(self.fastest_alpha, 0.9 * self.max_alpha) * (1 + 1e-9)
        exponent = math.floor(math.log10(alpha)) - 1
        return float(f"{int(alpha / 10.0**exponent)}e{exponent}")

    def notes(self, names: Sequence[str | Message]) -> list[Message]:
        """What a reader should know about features with these names."""
        data, free = self.data, self.best.free
        constant = [names[j] for j in np.flatnonzero(~data.scaling.varies).tolist()]
        notes = []
        if constant:
            code = "note.constant" if self.scale else "note.constant_raw"
            notes.append(Message(code, names=constant, count=len(constant)))
        if data.m <= data.n:
            notes.append(Message("note.few_rows", count=data.m, parameters=data.n + 1))
        elif len(free) > len(constant):
            share = np.abs(free[:, 1:] * data.scaling.std).max(axis=0) * data.scaling.varies
            tied = [names[j] for j in np.flatnonzero(share > 1e-6).tolist()]
            notes.append(Message("note.dependent", names=tied))
        return notes
