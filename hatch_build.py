"""What a wheel holds: the package and, for `mlbook init`, the book. An editable one points here."""

import os
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BOOK = ["index.md", "_config.yml", "_toc.yml", "_static/*", "chapters/**/*"]


class BookHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            # As bytes: a path kept as text fails under any locale but the one that wrote it.
            source, link = os.fsencode(Path(self.root, "src")), Path(self.directory, "mlbook.pth")
            link.write_text(f"import os, sys; sys.path.append(os.fsdecode({source!r}))\n", "ascii")
            build_data["force_include_editable"][str(link)] = link.name
            return
        for pattern in ["src/mlbook/**/*", *BOOK]:
            for path in filter(Path.is_file, Path(self.root).glob(pattern)):
                name = path.relative_to(self.root).as_posix()
                if not self.build_config.exclude_spec.match_file(name):  # by .gitignore
                    place = f"mlbook/book/{name}" if pattern in BOOK else name.removeprefix("src/")
                    build_data["force_include"][str(path)] = place
