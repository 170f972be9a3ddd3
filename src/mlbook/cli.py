"""The `mlbook` command. Each subcommand imports what it needs when it runs."""

import argparse
import os
import sys
import time
from io import TextIOWrapper
from pathlib import Path

from mlbook.files import BOOK, InputError, digest, write_atomically


def run(arguments: argparse.Namespace) -> None:
    import nbformat

    from mlbook.site import runs
    from mlbook.site.export import export

    if not all(name.isidentifier() and value for name, _, value in arguments.set):
        raise InputError("--set takes NAME=VALUE, for example --set SEED=1")
    os.environ["MLBOOK_RECORD"] = " ".join(arguments.record)
    settings, started = {name: value for name, _, value in arguments.set}, time.time()
    for path in arguments.chapters:
        page = runs.filled(runs.execute(path.resolve(), settings))
        result = path.parent / "output" / f"{path.stem}.ipynb"
        write_atomically(result, nbformat.writes(export(page)).encode())
        print(f"{path.name}: every claim that ran holds; the results are in {result}")
    for name in arguments.record:
        files = [path.parent / "recorded" / f"{name}.json" for path in arguments.chapters]
        if not any(file.exists() and file.stat().st_mtime > started for file in files):
            raise InputError(f"{name} was not recorded: no cell that ran has that name")


def init(arguments: argparse.Namespace) -> None:
    sources = [BOOK / name for name in ("index.md", "_config.yml", "_toc.yml")]
    sources += [path for name in ("_static", "chapters") for path in (BOOK / name).rglob("*")]
    for source in sorted(filter(Path.is_file, sources)):
        relative = source.relative_to(BOOK)
        target = arguments.folder / relative
        if {"output", "__pycache__", ".ipynb_checkpoints"} & set(relative.parts):
            continue
        if not target.exists():
            write_atomically(target, source.read_bytes())
        elif digest(target) != digest(source):
            print(f"Kept your {relative}")
    print(f'The book is in {arguments.folder}. Next: mlbook build "{arguments.folder}"')


def build(arguments: argparse.Namespace) -> None:
    if not (arguments.folder / "_toc.yml").exists():
        raise InputError(f"{arguments.folder} holds no book; `mlbook init DIR` writes one")
    from jupyter_book.cli.main import main as jupyter_book

    strict = ["--all", "--warningiserror", "--keep-going"] if arguments.strict else []
    jupyter_book(["build", str(arguments.folder), *strict])


def train(arguments: argparse.Namespace) -> None:
    from mlbook.nets import commands

    settings = {name: getattr(arguments, name) for name in ("epochs", "steps", "seed", "replace")}
    print("Accuracy: {:.2%}".format(commands.train(arguments.model, **settings)["accuracy"]))


def predict(arguments: argparse.Namespace) -> None:
    from mlbook.nets import commands

    print(f"Predict: {commands.predict(arguments.image, arguments.model)}")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="mlbook", description="From Argmin to ResNet")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("init", help="write the book's sources, keeping your edits")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.set_defaults(action=init)

    command = commands.add_parser("build", help="run the chapters that changed, and build the site")
    command.add_argument("folder", nargs="?", default=Path(), type=Path, metavar="DIR")
    command.add_argument("--strict", action="store_true", help="write every page; fail on warnings")
    command.set_defaults(action=build)

    command = commands.add_parser("run", help="run chapters and check their claims")
    command.add_argument("chapters", nargs="+", type=Path, metavar="CHAPTER.md")
    command.add_argument(
        "--set", action="append", default=[], type=lambda text: text.partition("="),
        metavar="NAME=VALUE", help="change a setting: SEED=1, FULL=True",
    )  # fmt: skip
    command.add_argument(
        "--record", action="append", default=[], metavar="NAME",
        help="make the recorded run of this name again",
    )  # fmt: skip
    command.set_defaults(action=run)

    command = commands.add_parser("train", help="train ResNet-50 on MNIST, or resume its training")
    command.add_argument("-m", "--model", required=True, type=Path, metavar="DIR")
    command.add_argument("--epochs", default=1, type=int, metavar="N", help="default: 1")
    command.add_argument("--steps", type=int, metavar="N", help="so many batches, not whole epochs")
    command.add_argument("--seed", default=0, type=int, metavar="N", help="default: 0")
    command.add_argument("--replace", action="store_true", help="start again over a model in DIR")
    command.set_defaults(action=train)

    command = commands.add_parser("predict", help="read the digit in a JPEG or PNG image")
    command.add_argument("-i", "--image", required=True, type=Path)
    command.add_argument("-m", "--model", required=True, type=Path, metavar="DIR")
    command.set_defaults(action=predict)
    return top


def main() -> None:
    # Unix only. In another encoding, Sphinx and scikit-learn fail on a path with Japanese in it.
    if sys.getfilesystemencoding() != "utf-8":
        command = [sys.executable, "-X", "utf8", "-m", "mlbook", *sys.argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})  # for kernels too
    if isinstance(sys.stdout, TextIOWrapper):  # on Windows, a pipe may be unable to spell a path
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parser().parse_args()
    try:
        arguments.action(arguments)
    except (InputError, OSError) as error:
        sys.exit(f"mlbook: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"mlbook: {error}; install the book with its [site] extra")
    except KeyboardInterrupt:
        sys.exit(130)
