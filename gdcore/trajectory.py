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
BLOCK_DOUBLINGS = 11
PROBES = 64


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

    def at(self, steps: Any) -> Array:
        """θ after each of these numbers of steps, one per row; not finite after an overflow."""
        steps = np.asarray(steps)
        thetas = np.repeat(self._start[None, :], len(steps), axis=0)
        bits = int(steps.max()).bit_length()
        digits = (steps[:, None] >> np.arange(bits)[:, None, None] & 1).astype(bool)
        with np.errstate(over="ignore", invalid="ignore"):
            for bit in range(bits):
                np.copyto(thetas, thetas @ self._power(bit), where=digits[bit])
        return thetas[:, :-1]

    def blocks(self, last: int) -> Iterator[Array]:
        """θ at steps 0 to `last`, a block of rows at a time, so that memory stays small."""
        block = self._start[None, :]
        for bit in range(min(last.bit_length(), BLOCK_DOUBLINGS)):
            block = np.vstack([block, block[: last + 1 - len(block)] @ self._power(bit)])
        yield block[:, :-1]
        for done in range(len(block), last + 1, len(block)):
            block = block[: last + 1 - done] @ self._power(BLOCK_DOUBLINGS)
            yield block[:, :-1]

    def onset(self, holds: Callable[[Array], Any], last: int) -> int | None:
        """The step from which `holds(θ)` stays true up to `last`; None if it is false there."""
        low, high = 0, last
        while True:
            stride = (high - low) // PROBES + 1
            steps = np.append(np.arange(low, high, stride), high)
            with np.errstate(over="ignore", invalid="ignore"):
                failing = np.flatnonzero(~holds(self.at(steps)))
            if len(failing) == 0:
                return low
            if steps[failing[-1]] == high:
                return None
            low, high = int(steps[failing[-1]]) + 1, int(steps[failing[-1] + 1])
            if low == high:
                return low

    def _power(self, bit: int) -> Array:
        """The map for 2**bit steps."""
        while len(self._powers) <= bit:
            with np.errstate(over="ignore", invalid="ignore"):
                self._powers.append(_bounded(self._powers[-1] @ self._powers[-1]))
        return self._powers[bit]


def _bounded(matrix: Array) -> Array:
    """Overflowed entries as ±HUGE, which unlike infinity still give 0 when multiplied by 0."""
    bounded: Array = np.fmax(np.fmin(matrix, HUGE), -HUGE)
    return bounded
