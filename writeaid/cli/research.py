"""`writeaid train` and `writeaid evaluate`, the only way into the training package."""

import argparse
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from writeaid.bundled import MODELS
from writeaid.errors import WriteaidError

_STEPS = ("lexicon", "resolver", "introductions", "voice", "coherence")
_PARTS = ("resolver", "advice", "order", "voice", "passivization-paper", "coherence-paper")


def train(arguments: Sequence[str]) -> int:
    parser = _parser(
        "train", "Rebuilds the shipped models. A run that is stopped resumes from its checkpoints.", _STEPS
    )
    parser.add_argument(
        "--work", type=Path, default=Path("build/training"), help="for checkpoints (default: %(default)s)"
    )
    parser.add_argument(
        "--juman", type=Path, default=Path("/usr/share/juman/dic"), help="JUMAN's dictionary (default: %(default)s)"
    )
    parser.add_argument("--chive", type=Path, help="the vocab folder of ja-ginza; the resolver needs it")
    parser.add_argument(
        "--encoder",
        default="FacebookAI/xlm-roberta-base",
        help="the teacher's pretrained encoder, by name or folder (default: %(default)s)",
    )
    options = parser.parse_args(arguments)
    steps = _chosen(parser, options.names, _STEPS)
    if "resolver" in steps and options.chive is None:
        parser.error("the resolver needs --chive")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("writeaid").setLevel(logging.INFO)
    with _explained("train"):
        from writeaid.training.recipe import Recipe

        recipe = Recipe(options.corpora, options.work, options.models, options.juman, options.chive, options.encoder)
        for step in steps:
            getattr(recipe, step)()
    return 0


def evaluate(arguments: Sequence[str]) -> int:
    parser = _parser("evaluate", "Measures the models through the shipped pipeline.", _PARTS)
    parser.add_argument("--cases", type=Path, help="the folder of labelled cases")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    options = parser.parse_args(arguments)
    with _explained("evaluate"):
        from writeaid.training import reports

        setup = reports.Setup(options.corpora, options.cases, options.models, options.split)
        for part in _chosen(parser, options.names, _PARTS):
            for line in getattr(reports, part.replace("-", "_"))(setup):
                print(line, flush=True)
    return 0


def _parser(command: str, description: str, names: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"writeaid {command}", description=description)
    parser.add_argument("names", metavar="PART", nargs="*", help=f"any of {', '.join(names)}; the default is all")
    parser.add_argument("--corpora", type=Path, required=True, help="the folder of corpora")
    parser.add_argument(
        "--models", type=Path, default=MODELS, help="the folder of models; the default is the shipped one"
    )
    return parser


def _chosen(parser: argparse.ArgumentParser, names: Sequence[str], known: Sequence[str]) -> list[str]:
    if unknown := set(names) - set(known):
        parser.error(f"{unknown.pop()!r} is none of {', '.join(known)}")
    return [name for name in known if name in names or not names]


@contextmanager
def _explained(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise WriteaidError(f"{error.name} is not installed. In the checkout, run: pip install '.[{extra}]'") from error
    except FileNotFoundError as error:
        raise WriteaidError(f"{error.filename} was not found. See docs/training.md for the data.") from error
