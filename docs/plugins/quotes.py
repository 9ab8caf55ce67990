"""Numbers that the prose quotes from gdcore: `@twelve.limit@`, inside a formula's dollars."""

import json
import re
from pathlib import Path

from mkdocs.exceptions import PluginError

from .cache import cached
from .formulas import FOLDER
from .programs import GDCORE, python

PLACE = re.compile(r"@([a-z]+\.[a-z_]+)@")
SOURCE = FOLDER / "quoted.py"

Quoted = float | list[float]


def put_into(markdown: str) -> str:
    if not PLACE.search(markdown):
        return markdown
    numbers = _numbers()
    for name in set(PLACE.findall(markdown)) - set(numbers):
        raise PluginError(f"There is no number named {name} in docs/formulas/{SOURCE.name}.")
    return PLACE.sub(lambda place: as_tex(numbers[place[1]]), markdown)


def as_tex(value: Quoted) -> str:
    """A whole number in full; any other to four significant digits, as the widgets print it."""
    if isinstance(value, list):
        return rf"({', '.join(map(as_tex, value))})^\T"
    if isinstance(value, int) or 1e4 <= abs(value) < 1e7:
        return f"{round(value):,}".replace(",", "{,}")
    mantissa, _, exponent = f"{value:.4g}".partition("e")
    power = rf"{mantissa}\times10^{{{int(exponent or 0)}}}"
    return power.removeprefix(r"1\times") if exponent else mantissa


def _numbers() -> dict[str, Quoted]:
    def compute(folder: Path) -> None:
        program = ["-c", SOURCE.read_text("utf-8")]
        (folder / "numbers.json").write_text(python(program, "The quoted numbers do not compute."))

    folder = cached("numbers", [SOURCE, GDCORE], compute)
    numbers: dict[str, Quoted] = json.loads((folder / "numbers.json").read_bytes())
    return numbers
