"""Real requests, run inside Pyodide during the build to find which modules they import.

What `first` imports is downloaded before Python starts. What each later sample adds becomes a
pack of that name, fetched when one of its modules is first imported. So is everything else.
"""

import json
from collections.abc import Callable
from typing import Any

from gdcore.bridge import Bridge

bridge = Bridge()


def ask(view: str, example: str = "", data: bytes | None = None, **params: Any) -> None:
    bridge.respond(json.dumps({"view": view, "example": example, "params": params}), data)


def first() -> None:
    for example, scale in ("twelve", True), ("four", False), ("many", True):
        settings = {"alpha": "0.1", "steps": "1000", "scale": scale}
        for view in "lab.result", "ledger.one_step", "fit.points":
            ask(view, example, settings=settings)
        for view in "contours.ground", "contours.path":
            ask(view, example, settings=settings, axes=[0, 1])
        for view in "share.run_csv", "share.script":
            ask(view, example, settings=settings, language="en")
        ask("fit.price", example, settings=settings, house=[])
        ask("compare.runs", example, runs=[settings])
    ask("compare.sweep", scale=True)
    ask("share.link", state={})


SAMPLES: list[Callable[[], None]] = [first]
