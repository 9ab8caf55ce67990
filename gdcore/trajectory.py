"""θ after any number of steps, without taking them one by one.

A step is an affine map, θ → Aθ + b. With a 1 appended to θ it is one matrix, and squaring
that matrix again and again gives the maps for 2, 4, 8, … steps. The matrix is read off
`model.step`, so the update rule is not written a second time.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from gdcore import model
from gdcore.arrays import Array

HUGE = 1e300
BLOCK_BITS = 11
PROBE_BITS = 7


class Trajectory:
    """The path of descent on rows X (with x₀) and y, from `start`."""

    def __init__(self, X: Array, y: Array, start: Array, alpha: float) -> None:
        size = len(start)
        self._start = np.append(start, 1)
        one_step = np.eye(size + 1)
        with np.errstate(over="ignore", invalid="ignore"):
            # Past the α limit, rounding in the powers would dislodge a start that never moves.
            if (model.step(X, y, start, alpha) != start).any():
                one_step[:-1, :-1] = model.step(X, np.zeros((len(y), 1)), np.eye(size), alpha).T
                one_step[-1, :-1] = model.step(X, y, np.zeros(size), alpha)
        self._powers = [_bounded(one_step)]

    @np.errstate(over="ignore", invalid="ignore")
    def at(self, steps: Any) -> Array:
        """θ after each of these numbers of steps, one per row; not finite after an overflow."""
        steps = np.asarray(steps)
        thetas = np.repeat(self._start[None, :], len(steps), axis=0)
        needed = int(np.bitwise_or.reduce(steps))
        digits = (steps[:, None] >> np.arange(needed.bit_length())[:, None, None] & 1).astype(bool)
        for bit, digit in enumerate(digits):
            if needed >> bit & 1:
                np.copyto(thetas, thetas @ self._power(bit), where=digit)
        return thetas[:, :-1]

    def blocks(self, last: int) -> Iterator[Array]:
        """θ at steps 0 to `last`, a block of rows at a time, so that memory stays small."""
        block = self._every(0, self._start, min(last + 1, 2**BLOCK_BITS))
        yield block[:, :-1]
        for done in range(len(block), last + 1, len(block)):
            with np.errstate(over="ignore", invalid="ignore"):
                block = block[: last + 1 - done] @ self._power(BLOCK_BITS)
            yield block[:, :-1]

    @np.errstate(over="ignore", invalid="ignore")
    def onset(self, holds: Callable[[Array], Any], last: int) -> int | None:
        """The step from which `holds(θ)` stays true up to `last`; None if it is false there.

        It probes evenly spaced steps, then looks more closely after the last that failed.
        """
        if not holds(self.at([last]))[0]:
            return None
        low, high, theta = 0, last, self._start
        while low < high:
            bit = max(0, (high - low).bit_length() - PROBE_BITS)
            probes = self._every(bit, theta, ((high - low - 1) >> bit) + 1)
            failing = np.flatnonzero(~holds(probes[:, :-1]))
            if len(failing) == 0:
                break
            low, theta = low + (int(failing[-1]) << bit), probes[failing[-1]]
            if bit == 0:
                return low + 1
            high = min(high, low + 2**bit)
        return low

    @np.errstate(over="ignore", invalid="ignore")
    def _every(self, bit: int, theta: Array, count: int) -> Array:
        """`count` rows: `theta`, and where it is after every 2**bit further steps."""
        rows = np.empty((count, len(theta)))
        rows[0] = theta
        for doubling in range((count - 1).bit_length()):
            later = rows[2**doubling : 2 ** (doubling + 1)]
            np.matmul(rows[: len(later)], self._power(bit + doubling), out=later)
        return rows

    def _power(self, bit: int) -> Array:
        """The map for 2**bit steps."""
        while len(self._powers) <= bit:
            self._powers.append(_bounded(self._powers[-1] @ self._powers[-1]))
        return self._powers[bit]


def _bounded(matrix: Array) -> Array:
    """Overflowed entries as ±HUGE, which unlike infinity still give 0 when multiplied by 0."""
    bounded: Array = np.fmax(np.fmin(matrix, HUGE), -HUGE)
    return bounded
