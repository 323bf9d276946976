"""The `writeaid` command. Each subcommand imports what it needs, so that none waits for another's libraries."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from writeaid.errors import WriteaidError

_COMMANDS = {
    "check": "writeaid.cli.check",
    "train": "writeaid.cli.research",
    "evaluate": "writeaid.cli.research",
}
_EPILOG = """other commands, each with its own --help:
  writeaid check FILE...   print the findings for files or folders
  writeaid train           rebuild the models
  writeaid evaluate        measure the models"""


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"writeaid {version('writeaid')}")
        parser.exit()


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments and arguments[0] in _COMMANDS:
            status: int = getattr(import_module(_COMMANDS[arguments[0]]), arguments[0])(arguments[1:])
            return status
        return _edit(arguments)
    except WriteaidError as error:
        print(f"writeaid: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _edit(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "writeaid",
        description="Opens the editor, which shows where a reader of Japanese will lose the thread.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a text, Markdown or Word file")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.worker:
        from writeaid.editor.worker import serve

        return serve()
    from writeaid.editor.desktop import prepare_desktop

    prepare_desktop()
    from writeaid.editor.app import run

    return run(options.file)
