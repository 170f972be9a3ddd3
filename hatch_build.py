"""Puts the book's sources into a wheel, for `mlbook init`. An editable install only points here."""

import os
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCES = ["index.md", "_config.yml", "_toc.yml", "_static/*", "chapters/**/*"]


class BookHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            # Hatch's own link holds the path as text, which fails under another locale.
            self.build_config.set_exclude_all()
            source, link = os.fsencode(Path(self.root, "src")), Path(self.directory, "mlbook.pth")
            link.write_text(f"import os, sys; sys.path.append(os.fsdecode({source!r}))\n", "ascii")
            build_data["force_include_editable"][str(link)] = link.name
            return
        for pattern in SOURCES:
            for path in filter(Path.is_file, Path(self.root).glob(pattern)):
                name = path.relative_to(self.root).as_posix()
                if not self.build_config.path_is_excluded(name):  # by .gitignore
                    build_data["force_include"][str(path)] = f"mlbook/book/{name}"
