"""`writeaid check`: the findings for files, folders or standard input."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from writeaid.advice.checks import RULES
from writeaid.advice.findings import Level
from writeaid.analyzer import Analyzer
from writeaid.cli.formats import FORMATS
from writeaid.cli.results import Checked, printable
from writeaid.files.documents import SUFFIXES, decode_document, read_document
from writeaid.files.errors import FileError
from writeaid.limits import MOST_BYTES
from writeaid.messages import LANGUAGES, tr

_STANDARD_INPUT = "-"
# Below this, starting more processes costs more than they save.
_PARALLEL_BYTES = 200_000


class _Options(NamedTuple):
    level: Level
    disabled: frozenset[str]


class _Failure(NamedTuple):
    path: str
    cause: str


def check(arguments: Sequence[str]) -> int:
    parsed = _parser().parse_args(arguments)
    if parsed.language:
        os.environ["WRITEAID_LANGUAGE"] = parsed.language
    options = _Options(Level[parsed.level.upper()], frozenset(parsed.disable))
    paths = [path for name in parsed.files for path in _expand(name)]
    outcomes = list(_with_progress(_check_all(paths, options), len(paths)))
    checked = [outcome for outcome in outcomes if isinstance(outcome, Checked)]
    _write(FORMATS[parsed.format](checked), for_people=parsed.format == "text")
    for outcome in outcomes:
        if isinstance(outcome, _Failure):
            print(printable(f"writeaid: {outcome.path}: {outcome.cause}"), file=sys.stderr)
    return 2 if len(checked) < len(outcomes) else int(any(result.findings for result in checked))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "writeaid check",
        description="Prints the score and findings of each file.",
        epilog="Exits 0 with no findings, 1 with findings, and 2 if a file could not be read.",
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help="a file, a folder, or - for standard input")
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument(
        "--level", choices=[level.name.lower() for level in Level], default="normal", help="how much to report"
    )
    parser.add_argument(
        "--disable", metavar="RULE", choices=RULES, action="append", default=[], help="one of: %(choices)s"
    )
    parser.add_argument("--language", choices=LANGUAGES, help="of the messages; the default follows the locale")
    return parser


def _expand(name: str) -> list[str]:
    """A folder's documents, less hidden files and Word's lock files. One with none stands for itself, and fails."""
    folder = Path(name)
    if name == _STANDARD_INPUT or not os.path.isdir(name):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        return [name]
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in SUFFIXES and path.is_file())
    visible = [
        str(path) for path in found if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    return visible or [name]


def _check_all(paths: list[str], options: _Options) -> Iterator[Checked | _Failure]:
    size = sum(Path(path).stat().st_size for path in paths if os.path.isfile(path))  # noqa: PTH113
    if len(paths) < 2 or size < _PARALLEL_BYTES or _STANDARD_INPUT in paths:
        return (_check_one(path, options) for path in paths)
    from joblib import Parallel, delayed

    results: Iterator[Checked | _Failure] = Parallel(-1, return_as="generator")(
        delayed(_check_one)(p, options) for p in paths
    )
    return results


def _check_one(path: str, options: _Options) -> Checked | _Failure:
    if os.path.isdir(path) and path != _STANDARD_INPUT:  # noqa: PTH112
        return _Failure(path, tr("This folder has no text, Markdown or Word files."))
    try:
        is_piped = path == _STANDARD_INPUT
        text = (decode_document(sys.stdin.buffer.read(MOST_BYTES)) if is_piped else read_document(Path(path))).text
    except FileError as error:
        return _Failure(path, str(error))
    report = _analyzer(options).analyze(text)
    return Checked(path, text, report.score, report.why_no_score, report.findings)


@cache
def _analyzer(options: _Options) -> Analyzer:
    return Analyzer(level=options.level, disabled_rules=options.disabled)


def _with_progress(outcomes: Iterable[Checked | _Failure], count: int) -> Iterable[Checked | _Failure]:
    if count < 2 or not sys.stderr.isatty():
        return outcomes
    from tqdm import tqdm

    return tqdm(outcomes, total=count, unit="file", leave=False)


def _write(output: str, for_people: bool) -> None:
    """Data is UTF-8 everywhere; text for a terminal is in the terminal's encoding, if that can hold Japanese."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        is_native = for_people and "あ".encode(sys.stdout.encoding, "ignore")
        sys.stdout.reconfigure(encoding=None if is_native else "utf-8", errors="backslashreplace")
    try:
        print(output, end="", flush=True)
    except BrokenPipeError:
        # The reader has seen enough; keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
