"""Asking the bridge as the page does."""

import json

from gdcore.bridge import Bridge


def settings(alpha="0.1", steps="1000", scale=True, **more):
    return {"alpha": alpha, "steps": steps, "scale": scale, **more}


def ask(view, table=None, names=None, bridge=None, **params):
    """The reply of a view, about an example's name, rows of cells, or the opening table."""
    request = {"view": view, "params": params}
    if isinstance(table, str):
        request["example"] = table
    elif table is not None:
        rows = ["\t".join(map(str, row)) for row in table]
        names = names or [""] * len(table[0])
        request["edit"] = {"names": names, "start": 0, "stop": 10**9, "rows": rows}
    return json.loads((bridge or Bridge()).respond(json.dumps(request)))


def answer(*arguments, **params):
    reply = ask(*arguments, **params)
    assert "error" not in reply, reply
    return reply["answer"]
