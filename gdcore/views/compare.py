"""Runs side by side, and what each α costs in steps."""

import math
from typing import Any

import numpy as np

from gdcore import verdict
from gdcore.descent import Run, descend
from gdcore.limits import MAX_STEPS
from gdcore.messages import InputError
from gdcore.sheet import Sheet
from gdcore.views.curves import cost_curve
from gdcore.views.settings import Settings, run_of

SHARES = [0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9]
SHARES += [0.95, 0.98, 0.99, 0.997, 0.999]
"""The learning rates tried, as shares of the limit."""


def runs(sheet: Sheet, runs: list[Settings]) -> dict[str, Any]:
    """Each run's curve and verdict, or why it has none, on the present table."""
    starts, answers = [], []
    for settings in runs:
        try:
            run = run_of(sheet, settings)
        except InputError as error:
            answers.append({"settings": settings, "headline": error.message})
            continue
        answers.append(
            {"settings": settings, "headline": verdict.headline(run), "curve": cost_curve(run)}
        )
        starts.append(run.costs_at([0])[0])
    # Three powers of ten above the start show a run diverging without flattening the others.
    return {"runs": answers, "ceiling": math.ceil(math.log10(max(starts, default=0) or 1)) + 3}


def sweep(sheet: Sheet, scale: bool, ddof: int = 0, start: list[str] | None = None) -> Any:
    """Steps to converge against α. Rates that need more than the limit are left out."""
    settings: Settings = {"alpha": None, "steps": None, "scale": scale, "ddof": ddof}
    run = run_of(sheet, {**settings, "start": start or []})
    return sheet.keep(("sweep", run), lambda: _sweep(run))


def _sweep(run: Run) -> dict[str, Any]:
    landscape = run.landscape
    alphas = sorted([landscape.fastest_alpha, *(share * run.max_alpha for share in SHARES)])
    needs = [(alpha, descend(landscape, alpha, 0, run.start).steps_needed) for alpha in alphas]
    found = [(alpha, steps) for alpha, steps in needs if steps is not None]
    return {
        "limit": run.max_alpha,
        "maxSteps": MAX_STEPS,
        "alphas": [alpha for alpha, _ in found],
        "steps": [steps for _, steps in found],
        "logs": np.log10([max(steps, 1) for _, steps in found]),
        "best": min(range(len(found)), key=lambda k: found[k][1], default=None),
    }
