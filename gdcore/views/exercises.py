"""The Python exercises. The page asks only `listing` of its own Python, and the rest of another."""

from typing import Any

import numpy as np

from gdcore import practice
from gdcore.descent import descend
from gdcore.messages import Message, refuse
from gdcore.practice import sandbox
from gdcore.practice.exercises import EXERCISES
from gdcore.practice.judging import as_numbers
from gdcore.practice.mistakes import LESSON
from gdcore.practice.running import SECONDS, CodeError, Program
from gdcore.practice.tasks import TASKS
from gdcore.sheet import Sheet
from gdcore.views.curves import cost_curve
from gdcore.views.settings import landscape_of

STEPS = 40


def listing(sheet: Sheet) -> dict[str, Any]:
    exercises = [
        {"name": name, **vars(exercise), "given": TASKS[exercise.function].given}
        for name, exercise in EXERCISES.items()
    ]
    return {"exercises": exercises, "seconds": SECONDS}


def prepare(sheet: Sheet) -> int:
    """To be asked again until it answers 0. A pack at a time keeps each wait short."""
    return sandbox.fetch_library()


def check(sheet: Sheet, name: str, source: str) -> dict[str, Any]:
    sandbox.confine()
    feedback = practice.check(name, source)
    return {**vars(feedback), "lesson": LESSON.get(feedback.mistake or "")}


def descent(sheet: Sheet, source: str) -> dict[str, Any]:
    """The reader's `step` and gdcore's, from θ = 0 on the standardised table."""
    sandbox.confine()
    landscape = landscape_of(sheet, scale=True)
    run = descend(landscape, steps=STEPS)
    X, y = landscape.design(sheet.data.X), sheet.data.y
    path, program = [run.start], Program("step", source)
    try:
        step = program.load()
        for _ in range(STEPS):
            with program.running():
                theta = as_numbers(step(X.copy(), y.copy(), path[-1].copy(), run.alpha))
            if theta is None or theta.size != len(run.start):
                raise CodeError(Message("exercise.no_numbers"))
            path.append(theta.ravel())
    except CodeError as error:
        raise refuse("exercise.no_descent", reason=error.message, error=error.detail) from error
    costs = landscape.costs(np.array(path))
    if not np.isfinite(costs).all():
        raise refuse("input.overflow")
    logs = [float(np.log10(J)) if J > 0 else None for J in costs]
    return {
        "m": len(y),
        "alpha": run.alpha,
        "steps": STEPS,
        "curves": [{"steps": list(range(STEPS + 1)), "logs": logs}, cost_curve(run)],
        "costs": [costs[-1], run.cost],
    }
