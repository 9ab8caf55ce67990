"""Chapters 1 to 4: the table's symbols, and the formulas worked out at a θ that the reader types.

Everything is in the table's own units. An index past the table's end means its last row or column.
"""

import math
from typing import Any

import numpy as np

from gdcore import model
from gdcore.arrays import Array
from gdcore.formulas import finite
from gdcore.messages import InputError, refuse
from gdcore.numerals import read_number
from gdcore.sheet import Sheet
from gdcore.views.fit import at_theta
from gdcore.views.settings import landscape_of

TERMS_SHOWN = 4
ROWS_SHOWN = 12


def symbols(sheet: Sheet, row: int, column: int) -> dict[str, Any]:
    """One row and the top of one feature's column, with None for a cell that holds no number."""
    m, n = len(sheet.rows), len(sheet.names) - 1
    row, column = min(row, m - 1), min(column, n - 1)

    def numbers(cells: Array) -> list[float | None]:
        return [value if math.isfinite(value) else None for value in cells.tolist()]

    return {
        "names": sheet.names,
        "rows": m,
        "row": row,
        "column": column,
        "across": numbers(sheet.values[row]),
        "down": numbers(sheet.values[:ROWS_SHOWN, column]),
    }


def boxes(sheet: Sheet, theta: list[str]) -> dict[str, Any]:
    """For the controls of θ: each box's value or fault, and how far its slider reaches."""
    values, faults = _read(sheet, theta)
    data, best = sheet.data, landscape_of(sheet, False).best.theta
    typical = data.per_parameter(float(data.target.std[0]))
    needed = 1.5 * np.maximum(np.abs(best), typical)
    unit = 10 ** np.floor(np.log10(needed))
    return {"values": values, "faults": faults, "reach": np.ceil(needed / unit) * unit}


def hypothesis(sheet: Sheet, theta: list[str], row: int) -> dict[str, Any]:
    """Each product θⱼxⱼ of one row, and their sum. An incomplete row gives way to the next."""
    X, y, values = _table_and_theta(sheet, theta)
    i = min(int(np.searchsorted(sheet.used, row)), len(y) - 1)
    h = finite(model.predict, X[i], values)
    return {
        "names": sheet.names,
        "notes": sheet.notes,
        "row": sheet.used[i],
        "x": X[i],
        "theta": values,
        "terms": X[i] * values,
        "h": h,
        "y": y[i],
    }


def cost(sheet: Sheet, theta: list[str]) -> dict[str, Any]:
    """J, from the errors to the total."""
    X, y, values = _table_and_theta(sheet, theta)
    J = finite(model.cost, X, y, values)
    shown = _first_rows(sheet, X, y, values, ROWS_SHOWN)
    return {
        **shown,
        "squares": shown["errors"] ** 2,
        "sum": finite(np.multiply, J, 2 * len(y)),
        "cost": J,
        "best": landscape_of(sheet, False).best.cost,
        "fit": at_theta(sheet, values),
    }


def derivative(sheet: Sheet, theta: list[str], j: int) -> dict[str, Any]:
    """∂J/∂θⱼ term by term, the update that it gives, and a finite difference to check it."""
    X, y, values = _table_and_theta(sheet, theta)
    j, m = min(j, len(values) - 1), len(y)
    slope = finite(model.gradient, X, y, values)[j]
    alpha = _round_alpha(landscape_of(sheet, False).safe_alpha)
    shown = _first_rows(sheet, X, y, values, TERMS_SHOWN if m == TERMS_SHOWN else TERMS_SHOWN - 1)
    return {
        **shown,
        "j": j,
        "terms": finite(np.multiply, shown["errors"], shown["x"][:, j]),
        "sum": finite(np.multiply, slope, m),
        "slope": slope,
        "alpha": alpha,
        "before": values[j],
        "after": finite(model.step, X, y, values, alpha)[j],
        "check": _finite_difference(X, y, values, j, slope),
    }


def _finite_difference(X: Array, y: Array, theta: Array, j: int, slope: float) -> dict[str, Any]:
    """The slope from two values of J, which owes nothing to the formula for the gradient."""
    # ε moves the predictions by a small share of the errors, yet by far more than rounding does.
    error = math.sqrt(2 * finite(model.cost, X, y, theta))
    size = max(error, 1e-4 * float((np.abs(X) @ np.abs(theta)).max())) or 1.0
    feature = float(np.abs(X[:, j]).max()) or 1.0
    epsilon = 10.0 ** max(math.floor(math.log10(size) - math.log10(feature)) - 1, -300)
    nudge = np.where(np.arange(len(theta)) == j, epsilon, 0)
    above, below = (finite(model.cost, X, y, theta + sign * nudge) for sign in (1, -1))
    estimate = (above - below) / (2 * epsilon)
    rounding = 1e-9 * size * feature
    return {
        "epsilon": epsilon,
        "above": above,
        "below": below,
        "estimate": estimate if abs(estimate) > rounding or slope else 0.0,
        "agrees": abs(estimate - slope) <= rounding,
    }


def _round_alpha(alpha: float) -> float:
    """The power of ten at or below α, by which one can multiply in one's head."""
    return float(f"1e{math.floor(math.log10(alpha))}")


def _first_rows(sheet: Sheet, X: Array, y: Array, theta: Array, count: int) -> dict[str, Any]:
    h = finite(model.predict, X[:count], theta)
    return {
        "notes": sheet.notes,
        "m": len(y),
        "rows": sheet.used[:count],
        "x": X[:count],
        "y": y[:count],
        "h": h,
        "errors": h - y[:count],
    }


def _table_and_theta(sheet: Sheet, theta: list[str]) -> tuple[Array, Array, Array]:
    X = sheet.keep("design", lambda: landscape_of(sheet, False).design(sheet.data.X))
    values, faults = _read(sheet, theta)
    for j, reason in faults.items():
        raise refuse("lesson.bad_theta", j=j, reason=reason)
    return X, sheet.data.y, values


def _read(sheet: Sheet, theta: list[str]) -> tuple[Array, dict[int, Any]]:
    """θ, with 0 for an empty or missing box, and the fault of each box that holds no number."""
    values, faults = np.zeros(len(sheet.names)), {}
    for j, text in enumerate(theta[: len(values)]):
        try:
            values[j] = read_number(text.strip() or "0")
        except InputError as error:
            faults[j] = error.message
    return values, faults
