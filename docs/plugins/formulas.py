"""The lesson's display formulas, written once for both languages and for the tests.

In `docs/formulas/*.tex`, a line `%% name` starts a formula. Words after the name say when it
holds, and only the tests read them. A page places it with `<!-- formula: name -->`; with `j=0`
after the name, 0 takes the place of each `#j`.
"""

import re
import textwrap
from dataclasses import dataclass, replace

from mkdocs.exceptions import PluginError

from .cache import DOCS

FOLDER = DOCS / "formulas"
PLACE = re.compile(r"^( *)<!-- formula: (\S+)(?: j=(\w+))? -->$", re.M)
ENTRY = re.compile(r"^%% (\S+)(.*)\n((?:[^%].*\n)+)", re.M)


@dataclass(frozen=True)
class Formula:
    name: str
    given: str
    tex: str
    j: str | None = None


def catalogue() -> dict[str, Formula]:
    found: dict[str, Formula] = {}
    for file in sorted(FOLDER.glob("*.tex")):
        for name, given, tex in ENTRY.findall(re.sub(r"\n+", "\n", file.read_text("utf-8"))):
            if name in found:
                raise PluginError(f"Two formulas in docs/formulas are named {name}.")
            found[name] = Formula(name, given.strip(), tex.strip())
    return found


def placed_in(markdown: str) -> list[Formula]:
    """The formulas of a page, in its order."""
    known = catalogue()
    return [_placed(place, known) for place in PLACE.finditer(markdown)]


def put_into(markdown: str) -> str:
    known = catalogue()
    return PLACE.sub(lambda p: textwrap.indent(f"$$\n{_placed(p, known).tex}\n$$", p[1]), markdown)


def _placed(place: re.Match[str], known: dict[str, Formula]) -> Formula:
    _, name, j = place.groups()
    if name not in known:
        raise PluginError(f"There is no formula named {name} in docs/formulas.")
    return replace(known[name], tex=known[name].tex.replace("#j", j or "j"), j=j)
