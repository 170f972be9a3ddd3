"""The Sphinx extension: runs the chapters that changed, and gives myst-nb their finished form."""

import json
import os
import shutil
import time
from pathlib import Path
from typing import Any

from docutils import nodes
from nbformat.v4 import new_markdown_cell, new_notebook, new_output, writes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx_exercise.nodes import exercise_node, solution_node

from mlbook.files import InputError, write_atomically
from mlbook.site import markup, runs
from mlbook.site.chapter import code_cells, is_notebook, message, pages
from mlbook.site.export import export
from mlbook.site.generated import PARTS

logger = logging.getLogger(__name__)


class ChapterError(SphinxError):
    category = "A chapter failed"


def run_chapters(app: Sphinx) -> None:
    book = Path(app.srcdir)
    stale = [path for path in pages(book) if is_notebook(path) and not runs.is_fresh(book, path)]
    for number, path in enumerate(stale, 1):
        logger.info(f"running {path.name} ({number} of {len(stale)})... ", nonl=True)
        start = time.perf_counter()
        try:
            runs.store(book, path, runs.execute(path))
        except InputError as error:
            raise ChapterError(str(error)) from None
        logger.info(f"{time.perf_counter() - start:.0f} s")


def read_page(app: Sphinx, docname: str, source: list[str]) -> None:
    book, path = Path(app.srcdir), Path(app.env.doc2path(docname))
    root = "../" * docname.count("/")
    # Sphinx would keep the old page if it were stopped between reading and writing.
    Path(app.outdir, f"{docname}.html").unlink(missing_ok=True)
    if is_notebook(path):
        app.env.note_dependency(str(runs.cache_file(book, path)))
        page = runs.finished(book, path)
    else:
        page = new_notebook(cells=[new_markdown_cell(source[0])])
    for cell in page.cells:
        for marker, part in PARTS.items():
            if marker in cell.source:
                app.env.note_reread()
                cell.source = cell.source.replace(marker, part(book))
    if docname.startswith("chapters/"):
        name = f"notebooks/{docname.removeprefix('chapters/')}.ipynb"
        repository = app.config.mlbook_repository
        write_atomically(Path(app.outdir, name), writes(export(page, repository)).encode())
        if is_notebook(path):
            heading, _, rest = page.cells[0].source.partition("\n")
            page.cells[0].source = f"{heading}\n\n{markup.links(root, name, repository)}\n{rest}"
    folder = Path(app.outdir, "_figures", path.stem)
    shutil.rmtree(folder, ignore_errors=True)
    for cell in code_cells(page):
        outputs, cell.outputs = cell.outputs, []
        for output in outputs:
            if not message(output)["kind"]:
                cell.outputs.append(output)
            elif text := markup.render(message(output), folder, f"{root}_figures/{path.stem}"):
                cell.outputs.append(new_output("display_data", {"text/markdown": text}))
    # IPython's lexer would leave a cell that starts with %%needs uncoloured.
    page.metadata["language_info"] = {"name": "python", "pygments_lexer": "python"}
    source[0] = json.dumps(page)


def archive_notebooks(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        shutil.make_archive(str(Path(app.outdir, "notebooks")), "zip", app.outdir, "notebooks")


def missing_pages(app: Sphinx, env: Any, *_: Any) -> list[str]:
    """Read a page again if its HTML is gone, for its figures may have gone with it."""
    return [name for name in env.found_docs if not Path(app.outdir, f"{name}.html").exists()]


def shorten_titles(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Make "Exercise (10.1 A scale)" lose its brackets, and "Solution to …" its repetition."""
    for exercise in doctree.findall(exercise_node):
        title = exercise[0]
        title[:] = [nodes.Text("Exercise "), *title[2:-1]]
    for solution in doctree.findall(solution_node):
        solution[0][:] = [nodes.Text("Solution")]


def drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """Thebe is never used, and its scripts raise an error in the browser's console."""
    context["script_files"] = [
        script
        for script in context["script_files"]
        if "thebe" not in f"{script.filename} {script.attributes.get('body', '')}".lower()
    ]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("mlbook_repository", os.environ.get("MLBOOK_REPOSITORY", ""), "env")
    app.connect("build-finished", archive_notebooks)
    app.connect("builder-inited", run_chapters)
    app.connect("env-get-outdated", missing_pages)
    app.connect("source-read", read_page)
    app.connect("doctree-resolved", shorten_titles, priority=900)
    app.connect("html-page-context", drop_thebe, priority=900)
    return {"parallel_read_safe": True}
