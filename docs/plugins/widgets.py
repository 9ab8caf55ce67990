"""Widgets' opening states, rendered into the HTML from gdcore's own answers.

A page places one with a line such as `<!-- widget: lab compact -->`. Words after the name are
its properties: `key=value`, or a bare `key` for true.
"""

import html
import json
import re
import sys
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError

from .cache import DOCS, cached, files_in, publish
from .programs import GDCORE, LOCK, python, run_script
from .scripts import WIDGETS

WIDGET = re.compile(r"<!-- widget: (.+?) -->")


def site_data(language: str) -> tuple[Path, str, dict[str, Any]]:
    """What every widget needs in one language: its folder, its script's name, and the data."""

    def build(folder: Path) -> None:
        request = json.dumps({"view": "table.constants"})
        reply = python(["-m", "gdcore.bridge"], "gdcore does not run.", request)
        files = [f for part in (GDCORE, WIDGETS) for f in files_in(part / "locales" / language)]
        messages = {k: v for file in files for k, v in json.loads(file.read_bytes()).items()}
        data = {"language": language, "messages": messages, **json.loads(reply)["answer"]}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        (folder / "data.json").write_bytes(text.encode())
        (folder / "public").mkdir()
        publish(folder / "public", f"{language}.js", f"self.gdSite={text}".encode())

    folder = cached("site", [language, GDCORE, WIDGETS / "locales"], build)
    (script,) = (folder / "public").iterdir()
    return script.parent, script.name, json.loads((folder / "data.json").read_bytes())


def render(pages: list[str], site: dict[str, Any]) -> dict[str, str]:
    """The HTML for each widget line in these pages, by the line's words."""
    lines = sorted({line for page in pages for line in WIDGET.findall(page)})
    widgets = [_parse(line) for line in lines]

    def build(folder: Path) -> None:
        job = {
            "site": site,
            "widgets": widgets,
            "python": sys.executable,
            "cwd": str(GDCORE.parent),
        }
        rendered = run_script("render.ts", job, "A widget does not render.")
        (folder / "rendered.json").write_text(json.dumps(rendered))

    script = DOCS / "plugins" / "node" / "render.ts"
    folder = cached("widgets", [LOCK, script, WIDGETS, GDCORE, site["language"], *lines], build)
    rendered = json.loads((folder / "rendered.json").read_bytes())
    return {
        line: f'<div class="gd-mount" data-widget="{html.escape(widget["name"])}">{state["html"]}'
        f"</div>{json_script({'props': widget['props'], 'previews': state['previews']})}"
        for line, widget, state in zip(lines, widgets, rendered, strict=True)
    }


def names_in(page: str) -> list[str]:
    return [line.split()[0] for line in WIDGET.findall(page)]


def json_script(data: Any, attributes: str = "") -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json"{attributes}>{text}</script>'


def _parse(line: str) -> dict[str, Any]:
    name, *words = line.split()
    if not (WIDGETS / "entries" / f"{name}.tsx").exists():
        raise PluginError(f"There is no widget named {name} in docs/widgets/entries.")
    pairs = (word.partition("=") for word in words)
    return {"name": name, "props": {key: value if equals else True for key, equals, value in pairs}}
