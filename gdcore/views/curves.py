"""J against step, at only the steps that a plot needs."""

from typing import Any

import numpy as np

from gdcore.descent import Run

EVERY_STEP = 16
"""The first steps are all drawn, since that is where J changes fastest."""


def drawn_steps(last: int, count: int) -> list[int]:
    """About `count` steps from 0 to `last`, spread evenly and closer together near the start."""
    early = range(min(last, EVERY_STEP))
    spread = (round(last * (i / count) ** 2) for i in range(count + 1))
    return sorted({*early, *spread})


def cost_curve(run: Run) -> dict[str, Any]:
    """Points for a log axis: log₁₀ J, or None where J is exactly 0."""
    steps = drawn_steps(run.steps, 64)
    costs = run.costs_at(steps)
    heights = np.log10(np.where(costs > 0, costs, 1)).round(5).tolist()
    for i in np.flatnonzero(costs == 0).tolist():
        heights[i] = None
    return {"steps": steps, "logs": heights}
