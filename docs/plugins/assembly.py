"""One language's generated files, and how a page is made to use them."""

import re
import shutil
from pathlib import Path

from . import maths, widgets
from .licences import licences
from .runtime import runtime
from .scripts import scripts

ASSETS = "assets/gd"


class Assembly:
    def __init__(self, language: str, pages: list[str]) -> None:
        runtime_folder, self.runtime = runtime()
        scripts_folder, self.entries = scripts()
        site_folder, self.site_script, site = widgets.site_data(language)
        self.widgets = widgets.render(pages, site)
        self.maths = maths.typeset([*pages, *self.widgets.values()])
        self.folders = [runtime_folder, scripts_folder, site_folder, self.maths.public, licences()]

    def complete(self, page: str, root: str) -> str:
        """A page with its widgets and formulas in place. `root` leads to the site's root."""
        names = widgets.names_in(page)
        page = widgets.WIDGET.sub(lambda line: self.widgets[line[1]], page)
        head = self._head(f"{root}{ASSETS}/", names, bool(maths.FORMULA.search(page)))
        if names:  # Ahead of the style sheets, which a script would have to wait for.
            page = page.replace("<title>", f"{self._starter(f'{root}{ASSETS}/')}<title>", 1)
            page = page.replace("<html ", f'<html data-widgets="{" ".join(names)}" ', 1)
        # Material would request a sitemap below each of these links, and there is none.
        page = re.sub(r'<link rel="alternate" href=[^>]*>', "", page)
        return self.maths.put_into(page).replace("</head>", f"{head}</head>", 1)

    def publish(self, site: Path) -> None:
        for folder in self.folders:
            shutil.copytree(folder, site / ASSETS, dirs_exist_ok=True)

    def _starter(self, assets: str) -> str:
        runtime = {
            "base": assets,
            "worker": self.entries["python/worker"][0],
            "files": self.runtime,
        }
        manifest = widgets.json_script(runtime, ' id="gd-runtime"')
        return f"{manifest}<script>{self.entries['early'][0]}</script>"

    def _head(self, assets: str, names: list[str], has_maths: bool) -> str:
        tags = [
            f'<link rel="stylesheet" href="{assets}{self.entries["css"][0]}">',
            f"<script>{self.entries['page'][0]}</script>",
        ]
        if has_maths:
            tags.append(f'<link rel="stylesheet" href="{assets}{self.maths.css}">')
            tags += [
                f'<link rel="preload" as="font" crossorigin href="{assets}{font}">'
                for font in self.maths.fonts
                if font.startswith("mjx-ncm-n.")
            ]
        if names:
            main, *imports = self.entries["main"]
            imports += [file for name in names for file in self.entries[f"entries/{name}"]]
            tags += [
                f'<script defer src="{assets}{self.site_script}"></script>',
                f'<script type="module" src="{assets}{main}"></script>',
                *(f'<link rel="modulepreload" href="{assets}{f}">' for f in dict.fromkeys(imports)),
            ]
        return "\n".join(tags)
