"""The contour plot: the ground, which α does not change, and the path over it."""

from typing import Any

import numpy as np

from gdcore.arrays import Array
from gdcore.contours import Slice
from gdcore.descent import Run
from gdcore.sheet import Sheet
from gdcore.views.curves import drawn_steps
from gdcore.views.settings import Settings, chosen_step, run_of

EVERY_STEP = 60


def ground(
    sheet: Sheet, settings: Settings, axes: list[int], reach: list[float] | None = None
) -> dict[str, Any]:
    """The frame and the contours. `reach` holds the frame still while the start is dragged."""
    run = run_of(sheet, settings)
    plane, half = _plane(run, axes, reach)
    rings, costs = plane.rings(half)
    return {
        "names": sheet.names,
        "scale": run.landscape.scale,
        "axes": plane.axes,
        "centre": plane.centre,
        "reach": half,
        "rings": rings,
        "costs": costs,
        "elongation": plane.elongation,
        "held": [[j, value] for j, value in enumerate(plane.theta) if j not in plane.axes],
    }


def path(
    sheet: Sheet,
    settings: Settings,
    axes: list[int],
    reach: list[float] | None = None,
    step: int | None = None,
) -> dict[str, Any]:
    """The path up to `step`, and where it is then."""
    run = run_of(sheet, settings)
    plane, half = _plane(run, axes, reach)
    step = chosen_step(run, step)
    # Each drawn step comes with the next, or a zigzag could be sampled on one side only.
    later = (min(k + one, step) for k in drawn_steps(step, 40) for one in (0, 1))
    steps = sorted({*range(min(step, EVERY_STEP)), *later})
    points = run.trajectory.at(steps)[:, plane.axes]
    return {
        "axes": plane.axes,
        "step": step,
        "start": points[0],
        "here": points[-1],
        "inside": (np.abs(points[-1] - plane.centre) <= half).all(),
        "points": plane.within(points, half, returns=run.verdict != "diverged"),
    }


def _plane(run: Run, axes: list[int], reach: list[float] | None) -> tuple[Slice, Array]:
    if max(axes) >= len(run.start) or axes[0] == axes[1]:  # The table has lost a feature.
        axes = [0, 1]
    landscape = run.landscape
    plane = Slice(landscape, landscape.scaling.from_table_units(run.destination), axes)
    return plane, plane.reach(run.start) if reach is None else np.array(reach, dtype=float)
