"""The formulas of `model`, for any array-like input: checked on the way in and on the way out."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from gdcore import inputs, model
from gdcore.arrays import Array
from gdcore.messages import refuse


def predict(X: Any, theta: Any) -> Array:
    """h = Xθ for each row of X, which carries the column of ones."""
    return finite(model.predict, *_rows_and_theta(X, theta))


def cost(X: Any, y: Any, theta: Any) -> float:
    """J(θ) = 1/(2m) Σ (h − y)². X carries the column of ones."""
    return float(finite(model.cost, *_arguments(X, y, theta)))


def gradient(X: Any, y: Any, theta: Any) -> Array:
    """∇J(θ) = Xᵀ(Xθ − y)/m. X carries the column of ones."""
    return finite(model.gradient, *_arguments(X, y, theta))


def step(X: Any, y: Any, theta: Any, alpha: float) -> Array:
    """θ after one simultaneous update, as a new array. X carries the column of ones."""
    return finite(model.step, *_arguments(X, y, theta), inputs.learning_rate(alpha))


def finite(formula: Callable[..., Array], *arguments: Any) -> Array:
    """The formula's value, or an InputError where it overflows."""
    with np.errstate(over="ignore", invalid="ignore"):
        value = formula(*arguments)
    if not np.isfinite(value).all():
        raise refuse("input.overflow")
    return value


def _rows_and_theta(X: Any, theta: Any) -> tuple[Array, Array]:
    rows = inputs.matrix("X", X, ones=True)
    values = inputs.vector("theta", theta, largest=sys.float_info.max)
    if np.ndim(X) == 1 and len(rows) == len(values):  # One example, not one column.
        rows = rows.T
    if len(values) != rows.shape[1]:
        raise refuse("input.columns", given=len(values), columns=rows.shape[1])
    return rows, values


def _arguments(X: Any, y: Any, theta: Any) -> tuple[Array, Array, Array]:
    rows, values = _rows_and_theta(X, theta)
    return rows, inputs.targets(y, len(rows)), values
