"""The page's one door: a JSON request in, a JSON reply out.

A request is `{"view": "lab.result", "params": {...}}`. It calls the function `result` of
`gdcore.views.lab` with the table and those parameters. The reply is `{"answer": ...}`, or
`{"error": message}` for bad input.

The bridge holds the reader's table, so a request sends only what changed since the one before:
`"edit": {"names", "start", "stop", "rows"}`. With `"example": name` it is about that example
instead. Run as a program, the bridge answers one request per line of standard input.
"""

import json
import sys
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from gdcore.examples import EXAMPLES
from gdcore.messages import InputError, Message
from gdcore.sheet import Name, Sheet


class Bridge:
    def __init__(self) -> None:
        self._sheet = _example("twelve")

    def respond(self, request: str, data: bytes | None = None) -> str:
        """Answer one request. `data` reaches the view as its parameter of that name."""
        try:
            reply = {"answer": self._answer(json.loads(request), data)}
        except InputError as error:
            reply = {"error": error.message}
        return json.dumps(reply, default=_plain, allow_nan=False, separators=(",", ":"))

    def _answer(self, request: dict[str, Any], data: bytes | None) -> Any:
        if edit := request.get("edit"):
            names = [_name(name) for name in edit["names"]]
            self._sheet = self._sheet.edited(names, edit["start"], edit["stop"], edit["rows"])
        sheet = _example(request["example"]) if request.get("example") else self._sheet
        module, function = request["view"].split(".")
        view = getattr(import_module(f"gdcore.views.{module}"), function)
        return view(sheet, **request.get("params", {}), **({} if data is None else {"data": data}))


@cache
def _example(name: str) -> Sheet:
    return EXAMPLES[name]()


def _name(name: str | dict[str, str]) -> Name:
    return name if isinstance(name, str) else Message(name["code"])


def _plain(value: Any) -> Any:
    if isinstance(value, Message):
        return {"code": value.code, **({"values": value.values} if value.values else {})}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"a view returned a {type(value).__name__}, which JSON cannot hold")


if __name__ == "__main__":
    bridge = Bridge()
    for line in sys.stdin.buffer:
        print(bridge.respond(line.decode()))
