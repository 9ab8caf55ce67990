"""Linear regression by gradient descent, as the lesson derives it.

>>> import gdcore
>>> gdcore.fit([1, 2, 3], [2, 3, 7]).theta.round(4).tolist()
[-1.0, 2.5]
"""

from gdcore.descent import ConvergenceWarning, Run, fit
from gdcore.exact import Solution, solve
from gdcore.formulas import cost, gradient, predict, step
from gdcore.messages import InputError

__all__ = [
    "ConvergenceWarning",
    "InputError",
    "Run",
    "Solution",
    "cost",
    "fit",
    "gradient",
    "predict",
    "solve",
    "step",
]
