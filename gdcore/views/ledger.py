"""One step, with every number that working it on paper would produce."""

from typing import Any

from gdcore import model
from gdcore.formulas import finite
from gdcore.sheet import Sheet
from gdcore.views.settings import Settings, chosen_step, run_of

ROWS_SHOWN = 12


def one_step(sheet: Sheet, settings: Settings, step: int | None = None) -> dict[str, Any]:
    """The update that leaves `step`. A long table shows its first rows, and totals over all."""
    run = run_of(sheet, settings)
    landscape, data = run.landscape, sheet.data
    step = chosen_step(run, step)
    before = run.at(step)
    X, y = landscape.design(data.X[:ROWS_SHOWN]), data.y[:ROWS_SHOWN]
    h = finite(model.predict, X, before)
    gradient = finite(model.gradient, *landscape.rows, before)
    return {
        "names": sheet.names,
        "scale": landscape.scale,
        "m": data.m,
        "step": step,
        "alpha": run.alpha,
        "rows": sheet.used[:ROWS_SHOWN],
        "x": X,
        "y": y,
        "h": h,
        "errors": h - y,
        "terms": finite(lambda: (h - y)[:, None] * X),
        "sums": finite(lambda: gradient * data.m),
        "gradient": gradient,
        "before": before,
        "after": finite(model.step, *landscape.rows, before, run.alpha),
    }
