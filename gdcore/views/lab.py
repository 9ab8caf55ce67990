"""The lab's first screen."""

from typing import Any

from gdcore import verdict
from gdcore.descent import Run
from gdcore.messages import InputError
from gdcore.remedies import remedies
from gdcore.sheet import Sheet
from gdcore.views.curves import cost_curve
from gdcore.views.settings import (
    Settings,
    as_typed,
    chosen_step,
    landscape_of,
    read_fields,
    run_of,
)


def result(sheet: Sheet, settings: Settings, step: int | None = None) -> dict[str, Any]:
    """As much as the input allows: the boxes' faults, then the α limit, then the run."""
    values, faults = read_fields(sheet, settings)
    answer: dict[str, Any] = {"faults": faults, "alpha": values.get("alpha")}
    try:
        answer["limit"] = landscape_of(sheet, settings["scale"], settings.get("ddof", 0)).max_alpha
        run = run_of(sheet, settings)
    except InputError as error:
        return {**answer, "problem": error.message}
    whole = sheet.keep(("lab", run), lambda: _whole_run(sheet, run))
    return {**answer, "run": {**whole, **_moment(run, chosen_step(run, step))}}


def _whole_run(sheet: Sheet, run: Run) -> dict[str, Any]:
    landscape = run.landscape
    offers = remedies(run, landscape_of(sheet, True, landscape.ddof))
    return {
        "names": sheet.names,
        "scale": landscape.scale,
        "steps": run.steps,
        "verdict": run.verdict,
        "headline": verdict.headline(run),
        "cause": verdict.cause(run),
        "remedies": [
            {"code": offer.code, "settings": as_typed(offer.alpha, offer.steps, offer.scale)}
            for offer in offers
        ],
        "notes": [*sheet.notes, *landscape.notes(sheet.names)],
        "best": landscape.best.cost,
        "exact": run.destination,
        "exactSeen": landscape.scaling.from_table_units(run.destination),
        "curve": cost_curve(run),
    }


def _moment(run: Run, step: int) -> dict[str, Any]:
    seen = run.at(step)
    return {
        "step": step,
        "seen": seen,
        "theta": run.landscape.scaling.to_table_units(seen),
        "cost": run.landscape.costs(seen[None, :])[0],
    }
