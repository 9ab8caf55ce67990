"""Inside Pyodide, during the build: compile gdcore, and list the files that each sample needs."""

import sys


def loaded() -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.has_location and spec.origin}


def trace(app: str) -> str:
    import on_demand  # type: ignore[import-not-found]  # noqa: F401
    from samples import SAMPLES  # type: ignore[import-not-found]

    needs = {}
    for sample in SAMPLES:
        sample()
        needs[sample.__name__] = sorted(loaded())

    import _imp
    import compileall
    import json

    if not compileall.compile_dir(app, ddir="", quiet=1, legacy=True, optimize=2):
        raise SyntaxError("gdcore does not compile")
    return json.dumps({"needs": needs, "frozen": _imp._frozen_module_names()})  # type: ignore[attr-defined]
