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
    for example in "twelve", "four", "many":
        for scale in True, False:
            ask("lab.result", example, settings={"alpha": "0.1", "steps": "1000", "scale": scale})


SAMPLES: list[Callable[[], None]] = [first]
