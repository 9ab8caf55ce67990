"""Whether a run has reached the answer, and if not, why."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from gdcore.arrays import Array
from gdcore.dataset import Dataset
from gdcore.limits import MAX_STEPS
from gdcore.messages import Message

if TYPE_CHECKING:
    from gdcore.descent import Run

Verdict = Literal["converged", "unfinished", "diverged"]

TOLERANCE = 1e-4
"""A run has converged when every θⱼ is this close to θ*ⱼ, relatively."""

AT_THE_LIMIT = 1e-12
"""An α this close to the limit, relatively, differs from it only by rounding."""


def margins(data: Dataset, destination: Array, tolerance: float) -> Array:
    """How far each θⱼ may be from θ*ⱼ. A tiny floor lets a zero weight converge too."""
    target = data.target
    spread = float(target.std[0] if target.varies[0] else abs(target.mean[0]) or 1)
    floor = data.per_parameter(1e-10 * spread + data.rounding)
    return tolerance * np.abs(destination) + floor


def is_stable(alpha: float, max_alpha: float) -> bool:
    return alpha < max_alpha * (1 - AT_THE_LIMIT)


def headline(run: "Run") -> Message:
    """The verdict in a few words."""
    if run.settled is not None:
        return Message("verdict.converged", count=run.settled)
    if run.verdict == "unfinished":
        return Message("verdict.unfinished", count=run.steps)
    return Message("verdict.diverged")


def cause(run: "Run") -> Message:
    """Why the run ended as it did."""
    if run.verdict == "converged":
        return Message("cause.converged")
    return _why_unfinished(run) if run.verdict == "unfinished" else _why_diverged(run)


def _why_diverged(run: "Run") -> Message:
    rates = {"alpha": run.alpha, "limit": run.max_alpha}
    if run.alpha <= run.max_alpha * (1 + AT_THE_LIMIT):
        return Message("cause.bounces", limit=run.max_alpha)
    if run.overflowed:
        return Message("cause.overflows", step=run.steps + 1, **rates)
    last = max(run.steps, 1)
    before, after = run.costs_at([last - 1, last])
    return Message("cause.will_rise" if after < before else "cause.rises", **rates)


def _why_unfinished(run: "Run") -> Message:
    landscape = run.landscape
    if run.alpha > max(landscape.fastest_alpha, 0.95 * run.max_alpha):
        return Message("cause.zigzags", limit=run.max_alpha)
    if run.steps_needed is not None:
        return Message("cause.needs_steps", count=run.steps_needed)
    if run.at_safe_alpha.verdict == "converged":
        return Message("cause.small_alpha", alpha=run.alpha, limit=run.max_alpha)
    code = "cause.alike_features" if landscape.scale else "cause.raw_features"
    return Message(code, limit=run.max_alpha, steps=MAX_STEPS)
