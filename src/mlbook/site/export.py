"""A finished page as a notebook for plain Jupyter, VS Code and Colab, which know no MyST."""

import re
from textwrap import indent
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mlbook.plots import PAGE_WIDTH
from mlbook.site.chapter import message

OPTIONS = r"(?::[\w-]+:.*\n)*"
SOLUTION, END = "#### Solution", "#### Back to the text"
NOTE = (
    "*Run this notebook for live sliders and answer boxes. It needs the book's helpers: in a copy "
    'of the book\'s repository, run `pip install ".[boost]"`. They are on no package index. '
    "The numbers in the text are those of the stored run, and do not follow your changes.*"
)
COLAB = """\
# On Colab: install the book's package, and hold every package that is there at its version.
import importlib.metadata as metadata
import pathlib
import subprocess
import sys
import tempfile

if "google.colab" in sys.modules:
    names = {{package.name for package in metadata.distributions()}} - {{None, "mlbook"}}
    pins = pathlib.Path(tempfile.mkdtemp(), "pins.txt")
    pins.write_text("\\n".join(f"{{name}}=={{metadata.version(name)}}" for name in names))
    subprocess.check_call([sys.executable, "-m", "pip", "install", "-qc", pins, {source!r}])"""


def export(page: NotebookNode, repository: str = "") -> NotebookNode:
    cells = []
    for cell in page.cells:
        if cell.cell_type == "code":
            cells.append(_code(cell))
        else:  # Jupyter folds from one heading to the next, if each starts a cell
            parts = re.split(r"(?m)^(?=#{2,4} )", plain_markdown(cell.source))
            cells += [new_markdown_cell(text) for part in parts for text in _sections(part.strip())]
    if any(cell.cell_type == "code" for cell in cells):
        set_up = [new_code_cell(COLAB.format(source=f"git+{repository}"))] if repository else []
        cells[1:1] = [new_markdown_cell(NOTE), *set_up]
    following = [cell.source for cell in cells[1:]] + ["## "]
    cells = [
        cell
        for cell, after in zip(cells, following, strict=True)
        if not (cell.source == END and re.match("#{2,4} ", after))
    ]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
        if cell.source == SOLUTION:
            cell.metadata.update({"jp-MarkdownHeadingCollapsed": True, "id": cell.id})
    folded_ids = [cell.id for cell in cells if cell.source == SOLUTION]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return new_notebook(
        cells=cells, metadata={"kernelspec": kernel, "colab": {"collapsed_sections": folded_ids}}
    )


def _code(cell: NotebookNode) -> NotebookNode:
    outputs = [plain for output in cell.outputs for plain in _outputs(output)]
    if not (tags := cell.metadata.get("tags")):
        return new_code_cell(cell.source, outputs=outputs)
    # A folded cell shows its first line, which would give an answer away. Colab reads `@title`.
    title = "Checks of the text" if "remove-cell" in tags else "Supporting code"
    if any(message(output)["kind"] == "answer" for output in cell.outputs):
        title = "Answer box"
    source = cell.source if cell.source.startswith("%%") else f"# @title {title}\n{cell.source}"
    folded = {"jupyter": {"source_hidden": True}, "cellView": "form"}
    return new_code_cell(source, outputs=outputs, metadata=folded)


def _sections(text: str) -> list[str]:
    """A solution's heading gets a cell of its own, since a folded heading's cell stays in view."""
    parts = [SOLUTION, text.removeprefix(SOLUTION)] if text.startswith(SOLUTION + "\n") else [text]
    return [part.strip() for part in parts if part.strip()]


def plain_markdown(text: str) -> str:
    rules: list[tuple[str, Any]] = [
        (rf"^(`{{3,}})\{{exercise\}} (.*)\n{OPTIONS}((?s:.*?))^\1$", r"### Exercise \2\n\3"),
        (rf"^```\{{solution-start\}}.*\n{OPTIONS}```", SOLUTION),
        (r"^```\{solution-end\}\n```", END),
        (
            rf"^:::\{{admonition\}} (.*)\n{OPTIONS}((?s:.*?))\n:::$",
            lambda match: indent(f"**{match[1]}**\n\n{match[2].strip()}", "> ", lambda _: True),
        ),
        (rf"^:::\{{tab-item\}} (.*)\n{OPTIONS}", r"**\1**\n\n"),
        (r'^<div class="chapter-map">.*', ""),  # notebooks do not show inline SVG
        (r"^:{3,}(\{tab-set\})?$", ""),
        (r"^(.+)\n: ((?:.+\n?)(?:  .+\n?)*)", r"- \1: \2"),  # a definition list
        (r"\]\((?!http)([^)#]+)\.md(#[^)]*)?\)", r"](\1.ipynb)"),
    ]
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text


def _outputs(output: NotebookNode) -> list[NotebookNode]:
    def markdown(text: str) -> NotebookNode:
        return new_output("display_data", {"text/markdown": plain_markdown(text)})

    content = message(output)
    if content["kind"] == "figure":
        metadata = {"image/png": {"width": PAGE_WIDTH, "alt": content["alt"]}}
        data = {"image/png": content["png"], "text/plain": content["alt"]}
        hint = " *Run the cell for its controls.*" if "frames" in content else ""
        image = new_output("display_data", data, metadata=metadata)
        return [image, markdown(f"{content.get('text', '')}\n\n{content['caption']}{hint}")]
    if content["kind"] == "answer":
        return [markdown(f"{content['title']} *(run the cell for an answer box)*")]
    if content["kind"] == "need":
        return [] if content["met"] else [markdown(f"*{content['note']}*")]
    text = output.get("data", {}).get("text/markdown")
    return [markdown(text) if text else output]
