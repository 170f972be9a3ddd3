"""Runs chapters, and keeps each finished run until something that it used changes."""

import hashlib
import json
import os
import re
import site
import sys
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from mlbook.files import PACKAGE, InputError, digest, write_atomically
from mlbook.optional import available
from mlbook.site.chapter import EVAL, code_cells, message, read


def execute(path: Path, settings: dict[str, str] | None = None) -> nbformat.NotebookNode:
    """Run a chapter in a new kernel of this Python, whatever other kernels are installed."""
    notebook = read(path, settings)
    started: list[str] = []
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[])),
        timeout=None,  # with FULL = True, one cell can take over an hour
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        on_cell_execute=lambda cell, **_: started.append(cell.metadata.place),
    )
    try:
        client.execute(cwd=path.parent, cleanup_kc=True)
    except Exception as error:
        cause = re.sub(r"\x1b\[[0-9;]*m", "", str(error))
        raise InputError(f"{path.name}, {['start', *started][-1]}: {cause}") from None
    return notebook


def cache_file(book: Path, path: Path) -> Path:
    return book / "_build" / "runs" / path.relative_to(book).with_suffix(".json")


def store(book: Path, path: Path, notebook: nbformat.NotebookNode) -> None:
    """Keep the outputs of a run that reached its end. The first line is what `is_fresh` reads."""
    outputs = [cell.outputs for cell in code_cells(notebook)]
    messages = [message(output) for cell in outputs for output in cell]
    needs = {m["need"]: m["met"] for m in messages if m["kind"] == "need"}
    head = {**messages[-1], "key": _key(notebook), "needs": needs, "place": _place(book)}
    write_atomically(cache_file(book, path), f"{json.dumps(head)}\n{json.dumps(outputs)}".encode())


def report(book: Path, path: Path) -> dict[str, Any]:
    """The stored run's key, files, needs, seconds and megabytes."""
    with cache_file(book, path).open("rb") as file:
        return json.loads(file.readline())


def is_fresh(book: Path, path: Path) -> bool:
    if not cache_file(book, path).exists():
        return False
    head = report(book, path)
    return (
        head["key"] == _key(read(path))
        and head.get("place") == _place(book)
        and all(digest(Path(name)) == known for name, known in head["files"].items())
        and all(_available(need) == met for need, met in head["needs"].items())
    )


def finished(book: Path, path: Path) -> nbformat.NotebookNode:
    """The chapter as its stored run left it."""
    notebook = read(path)
    head, outputs = map(json.loads, cache_file(book, path).read_bytes().splitlines())
    if head["key"] != _key(notebook):
        raise InputError(f"{path.name} was edited during the build; build again")
    for cell, stored in zip(code_cells(notebook), outputs, strict=True):
        cell.outputs = nbformat.from_dict(stored)
    return filled(notebook)


def filled(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """A notebook that has run, with numbers for its `{eval}` roles and no hidden cells."""
    for before, cell in zip(notebook.cells, notebook.cells[1:], strict=False):
        if cell.cell_type == "markdown" and EVAL.search(cell.source):
            parts = EVAL.split(cell.source)
            parts[1::2] = message(before.outputs[-1])["texts"]
            cell.source = "".join(parts)
    notebook.cells = [cell for cell in notebook.cells if not cell.metadata.get("internal")]
    return notebook


_available = cache(available)


@cache
def _environment() -> list[str]:
    # Reading the header alone is ten times faster than parsing each package's metadata.
    packages = distributions(path=[*site.getsitepackages(), site.getusersitepackages()])
    headers = {(package.read_text("METADATA") or "")[:200] for package in packages}
    return [sys.version, os.environ.get("MLBOOK_BFLOAT16", ""), *sorted(headers)]


def _place(book: Path) -> list[str]:
    """A run names its files by full path, so it says nothing about a copy of the book."""
    return [str(book.resolve()), str(PACKAGE)]


def _key(notebook: nbformat.NotebookNode) -> str:
    sources = [cell.source for cell in code_cells(notebook)]
    return hashlib.sha256(json.dumps([sources, _environment()]).encode()).hexdigest()
