"""What the editable table shows beside its cells."""

from typing import Any

from gdcore.sheet import Sheet
from gdcore.views.table import faults


def marks(sheet: Sheet) -> dict[str, Any]:
    """The cells that hold no number, and how many rows have a gap and so do not count in m."""
    return {"faults": faults(sheet), "gaps": len(sheet.rows) - len(sheet.used)}
