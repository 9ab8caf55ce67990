"""How much gdcore takes on."""

from gdcore.messages import refuse

MAX_ROWS = 200_000
MAX_FEATURES = 100
MAX_STEPS = 1_000_000

# Between these, squares and quotients of a table's values stay within a float's range.
LARGEST = 1e100
SMALLEST = 1e-100


def check_size(rows: int, features: int) -> None:
    """Refuse a table past the limits."""
    if rows > MAX_ROWS:
        raise refuse("limit.rows", rows=rows, limit=MAX_ROWS)
    if features > MAX_FEATURES:
        raise refuse("limit.features", features=features, limit=MAX_FEATURES)
