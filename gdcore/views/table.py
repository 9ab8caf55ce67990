"""The table itself."""

from typing import Any

from gdcore.examples import EXAMPLES
from gdcore.limits import MAX_FEATURES, MAX_ROWS
from gdcore.sheet import Sheet

FAULTS_MARKED = 200


def faults(sheet: Sheet) -> list[dict[str, Any]]:
    """The cells that hold no number, and why."""
    return [{"row": i, "column": j, "reason": why} for i, j, why in sheet.faults(FAULTS_MARKED)]


def constants(_: Sheet) -> dict[str, Any]:
    """What the page must know before Python has started."""
    sheets = {name: make() for name, make in EXAMPLES.items()}
    return {
        "examples": {name: {"names": s.names, "rows": s.rows} for name, s in sheets.items()},
        "limits": {"rows": MAX_ROWS, "features": MAX_FEATURES},
    }
