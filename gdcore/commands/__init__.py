"""One module per command, and the language that they speak.

Each module has `add_parser(subparsers)`, which sets `run` to a function from the parsed arguments
to an exit status. All are imported at every start, so they import heavy things inside `run`.
"""

import locale
import os
from typing import TYPE_CHECKING, Any, TypeAlias

from gdcore.messages import LOCALES, Message

if TYPE_CHECKING:
    import argparse

Subparsers: TypeAlias = "argparse._SubParsersAction[Any]"


def language() -> str:
    """The locale's language if gdcore has it, or else English."""
    settings = map(os.environ.get, ["LC_ALL", "LC_MESSAGES", "LANG"])
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    code = name.lower().replace("chinese", "zh")[:2]  # Windows spells the language out.
    return code if code.isalpha() and (LOCALES / code).is_dir() else "en"


def say(code: str, /, **values: Any) -> str:
    return Message(code, **values).text(language())
