"""Chapters 4 to 8: descent as the lesson's experiments show it."""

from typing import Any

import numpy as np

from gdcore import model
from gdcore.formulas import finite
from gdcore.numerals import write_number
from gdcore.sheet import Sheet
from gdcore.views import lab
from gdcore.views.settings import Settings, landscape_of, run_of

HOPS = 6


def descent(sheet: Sheet, settings: Settings, step: int | None = None) -> dict[str, Any]:
    """The lab's result, with the α that gdcore picks where the reader has typed none."""
    result = lab.result(sheet, settings, step)
    if "limit" not in result:
        return result
    safe = landscape_of(sheet, settings["scale"], settings.get("ddof", 0)).safe_alpha
    alpha = safe if settings["alpha"] is None else result["alpha"]
    return {**result, "alpha": alpha, "safe": write_number(safe)}


def orders(sheet: Sheet, settings: Settings) -> dict[str, Any]:
    """The first step, taken simultaneously and taken one parameter after another."""
    run = run_of(sheet, settings)
    X, y = run.landscape.rows
    theta, slopes = run.start.copy(), np.zeros(len(run.start))
    for j in range(len(theta)):
        slopes[j] = finite(model.gradient, X, y, theta)[j]
        theta[j] = finite(model.step, X, y, theta, run.alpha)[j]
    together = {
        "slopes": finite(model.gradient, X, y, run.start),
        "theta": finite(model.step, X, y, run.start, run.alpha),
    }
    return {"alpha": run.alpha, "together": together, "inTurn": {"slopes": slopes, "theta": theta}}


def hops(sheet: Sheet, alpha: float, start: float) -> dict[str, Any]:
    """Descent on the model h = θ₁x₁, whose J is a parabola: the curve and the first steps."""
    X, y = sheet.data.X[:, :1], sheet.data.y
    path = [np.array([start], dtype=float)]
    for _ in range(HOPS):
        path.append(finite(model.step, X, y, path[-1], alpha))
    best = np.linalg.lstsq(X, y)[0][0]
    curve = best + 2 * abs(best) * np.linspace(-1, 1, 41)

    def points(thetas: Any) -> Any:
        costs = finite(model.cost, X, y[:, None], thetas[None, :])
        return np.column_stack([thetas, costs]).round(3)

    return {
        "curve": points(curve),
        "path": points(np.concatenate(path)),
        "slope": model.gradient(X, y, path[0])[0],
    }


def scales(sheet: Sheet, ddof: int) -> dict[str, Any]:
    """Each feature's μ and σ, and the first complete row before and after standardising."""
    scaling, x = landscape_of(sheet, True, ddof).scaling, sheet.data.X[0]
    return {
        "names": sheet.names,
        "row": sheet.used[0],
        "mean": scaling.mean,
        "std": np.where(scaling.varies, scaling.std, 0),
        "x": x,
        "z": scaling.standardise(x),
    }
