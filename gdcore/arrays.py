"""The one kind of array that gdcore computes with."""

from typing import TYPE_CHECKING, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array: TypeAlias = NDArray[np.float64]
else:
    Array = np.ndarray  # Importing numpy.typing would slow the page's start.

EPSILON = 2.0**-52
"""The gap between 1 and the next float: the relative size of one rounding."""
