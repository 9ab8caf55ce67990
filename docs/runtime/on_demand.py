"""Inside the page: fetch a pack of modules when one of them is first imported."""

import json
import sys
from collections.abc import Callable
from pathlib import Path


class PackFinder:
    """Puts a module's files in place, and leaves the import itself to Python's own finders."""

    def __init__(self, fetch: Callable[[str], None]) -> None:
        packs = json.loads(Path(__file__).with_name("packs.json").read_bytes())
        self.pack_of = {module: pack for pack, modules in packs.items() for module in modules}
        self.fetch = fetch

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> None:
        if pack := self.pack_of.get(fullname):
            self.fetch(pack)
            # importlib.invalidate_caches() would import half of the standard library.
            sys.path_importer_cache.clear()


def install(fetch: Callable[[str], None]) -> None:
    """`fetch(pack)` unpacks a pack, unless it already has."""
    sys.meta_path.insert(0, PackFinder(fetch))
