"""Notes that list rows or columns, without growing with the table."""

from collections.abc import Sequence
from typing import Any

from gdcore.messages import Message

LISTED = 8


def listed(items: Sequence[Any], most: int = LISTED) -> list[str]:
    """The first few, as text, since a row's number takes no thousands mark."""
    return [*map(str, items[:most]), *["…"][: len(items) > most]]


def about_rows(code: str, rows: Sequence[int], **values: Any) -> Message:
    return Message(code, count=len(rows), rows=listed(rows), **values)


def about_columns(code: str, names: Sequence[str], **values: Any) -> Message:
    return Message(code, count=len(names), names=listed(names, 3 * LISTED), **values)
