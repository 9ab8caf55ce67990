"""How well the model fits the table, and what it says of a new row."""

from typing import Any

import numpy as np

from gdcore import model
from gdcore.arrays import Array
from gdcore.formulas import finite
from gdcore.messages import InputError, Message
from gdcore.numerals import read_number, write_number
from gdcore.scaling import with_ones
from gdcore.sheet import Sheet
from gdcore.views.settings import Settings, chosen_step, run_of

POINTS_DRAWN = 300


def points(sheet: Sheet, settings: Settings, step: int | None = None) -> dict[str, Any]:
    """The fit after `step` steps."""
    run = run_of(sheet, settings)
    return at_theta(sheet, run.landscape.scaling.to_table_units(run.at(chosen_step(run, step))))


def at_theta(sheet: Sheet, theta: Array) -> dict[str, Any]:
    """Targets and predictions for θ in the table's units. A long table is thinned evenly."""
    data = sheet.data
    drawn = np.linspace(0, data.m - 1, min(data.m, POINTS_DRAWN)).round().astype(int)
    X = data.X[drawn]
    h = finite(model.predict, with_ones(X), theta)
    return {
        "names": sheet.names,
        "m": data.m,
        "rows": sheet.used[drawn],
        "x": X[:, 0] if data.n == 1 else None,
        "y": data.y[drawn],
        "h": h,
        "errors": h - data.y[drawn],
    }


def price(
    sheet: Sheet, settings: Settings, house: list[str], step: int | None = None
) -> dict[str, Any]:
    """The prediction for one typed row, term by term. With none typed, it is the first row's."""
    run, data = run_of(sheet, settings), sheet.data
    texts = [*house, *[""] * data.n][: data.n] if house else list(map(write_number, data.X[0]))
    x, faults = np.zeros(data.n), {}
    for j, text in enumerate(texts):
        try:
            x[j] = read_number(text)
        except InputError as error:
            faults[j] = error.message
    answer = {"names": sheet.names, "house": texts, "faults": faults}
    if faults:
        return answer

    step = chosen_step(run, step)
    scaling, theta = run.landscape.scaling, run.at(step)
    row = finite(run.landscape.design, x[None, :])[0]
    low, high = sheet.keep("ranges", lambda: (data.X.min(axis=0), data.X.max(axis=0)))
    outside = [sheet.names[j] for j in np.flatnonzero((x < low) | (x > high)).tolist()]
    warning = Message("note.outside", names=outside) if outside else None
    if run.settled is None or step < run.settled:
        warning = Message("note.unsettled", step=step)
    working = {
        "scale": run.landscape.scale,
        "x": x,
        "mean": scaling.mean,
        "std": scaling.std,
        "varies": scaling.varies,
        "row": row,
        "theta": theta,
        "terms": finite(np.multiply, row, theta),
        "prediction": finite(model.predict, row, theta),
        "warning": warning,
    }
    return {**answer, "working": working}
