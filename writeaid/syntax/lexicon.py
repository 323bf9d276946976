"""What is known of nouns and verbs: JUMAN's classes, counts from prose, and the project's own word lists."""

import json
import math
import tomllib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from writeaid.bundled import LEXICON
from writeaid.errors import DamagedResourceError
from writeaid.syntax.words import Word

JUMAN_FILE = LEXICON / "juman.json"
VERB_COUNTS_FILE = LEXICON / "verb-counts.json"


class VerbCounts(NamedTuple):
    """How often a verb occurs in the training prose."""

    total: int = 0
    passive: int = 0
    after_object: int = 0

    @property
    def passive_preference(self) -> float:
        """Equation 1 of the passivization paper."""
        return self.passive / self.total * math.log(self.total) if self.total else 0.0


class WordList(frozenset[str]):
    def has(self, word: Word) -> bool:
        return word.base in self or word.lemma in self


@cache
def word_list(name: str) -> WordList:
    """A list named as `file.key`, such as `verbs.motion`."""
    file, key = name.split(".")
    return WordList(_read(LEXICON / f"{file}.toml", tomllib.loads)[key].split())


@lru_cache(maxsize=50_000)
def categories(word: Word) -> tuple[str, ...]:
    """A noun's semantic classes, such as 人, 組織・団体 or 場所-施設, the usual one first."""
    found = _look_up("categories", word) if word.pos in ("名詞", "接尾辞") else None
    return tuple(found.split(";")) if found else ()


def transitivity(verb: Word) -> str | None:
    """他 or 自 for a verb that is one of a pair, like 壊す and 壊れる; 同形 where one form is both."""
    return _look_up("transitivity", verb)


def verb_counts(lemma: str) -> VerbCounts:
    return VerbCounts(*map(int, _read(VERB_COUNTS_FILE, json.loads).get(lemma, "").split()))


def _look_up(name: str, word: Word) -> str | None:
    table = _juman_table(name)
    return table.get(word.base) or table.get(word.lemma)


@cache
def _juman_table(name: str) -> dict[str, str]:
    return {word: value for value, words in _read(JUMAN_FILE, json.loads)[name].items() for word in words.split()}


@cache
def _read(path: Path, parse: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    try:
        return parse(path.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise DamagedResourceError(path) from error
