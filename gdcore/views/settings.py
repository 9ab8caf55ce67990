"""From the lab's settings, as typed, to a run."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict

from gdcore import inputs
from gdcore.descent import Run, descend
from gdcore.landscape import Landscape
from gdcore.messages import InputError, Message, refuse
from gdcore.numerals import read_number, write_number
from gdcore.sheet import Sheet


class Settings(TypedDict):
    """What decides a run. An `alpha` or `steps` of None is left to gdcore, as in `fit`."""

    alpha: str | None
    steps: str | None
    scale: bool
    ddof: NotRequired[int]
    start: NotRequired[list[str]]


def landscape_of(sheet: Sheet, scale: bool, ddof: int = 0) -> Landscape:
    return sheet.keep(("landscape", scale, ddof), lambda: Landscape(sheet.data, scale, ddof))


def run_of(sheet: Sheet, settings: Settings) -> Run:
    """The run for these settings. Views of the same run share it, and all it has computed."""

    def compute() -> Run:
        landscape = landscape_of(sheet, settings["scale"], settings.get("ddof", 0))
        values, faults = read_fields(sheet, settings)
        for field, reason in faults.items():
            raise refuse(f"field.{field.split('-')[0]}", reason=reason)
        start = [values.get(f"start-{j}", 0) for j in range(len(sheet.names))]
        return descend(landscape, values.get("alpha"), values.get("steps"), start)

    return sheet.keep(("run", repr(settings)), compute)


def read_fields(sheet: Sheet, settings: Settings) -> tuple[dict[str, Any], dict[str, Message]]:
    """The value of each box that has one, and the fault of each that has not."""
    boxes: list[tuple[str, str | None, Callable[[Any], Any]]] = [
        ("alpha", settings["alpha"], inputs.learning_rate),
        ("steps", settings["steps"], inputs.step_count),
    ]
    starts = settings.get("start", [])[: len(sheet.names)]
    boxes += [(f"start-{j}", text.strip() or None, float) for j, text in enumerate(starts)]
    values, faults = {}, {}
    for field, text, check in boxes:
        if text is not None:
            try:
                values[field] = check(read_number(text))
            except InputError as error:
                faults[field] = error.message
    return values, faults


def as_typed(alpha: float, steps: int, scale: bool) -> Settings:
    """Settings for the page to put into its boxes."""
    return {"alpha": write_number(alpha), "steps": str(steps), "scale": scale}


def chosen_step(run: Run, step: int | None) -> int:
    """The step that the reader is looking at; None is the last."""
    return run.steps if step is None else max(0, min(step, run.steps))
