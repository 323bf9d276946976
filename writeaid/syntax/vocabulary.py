"""From a word to the rows of the network's embedding table that are summed for it."""

from bisect import bisect_left
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from writeaid.syntax.graphs import load_arrays
from writeaid.syntax.lexicon import categories
from writeaid.syntax.words import Word

VOCABULARY_FILE = "vocabulary.npz"
UNKNOWN_ROW = 0


def word_keys(word: Word) -> list[str]:
    """The word's features that have a learned embedding."""
    return [
        f"lemma {word.lemma} {word.pos}",
        f"pos {word.pos} {word.subpos} {word.detail}",
        f"form {word.form} {word.surface if word.pos in ('助詞', '助動詞') else ''}",
        f"class {next(iter(categories(word)), '')}",
        f"last {word.surface[-1]}",
    ]


def vector_key(spelling: str) -> str:
    return f"vector {spelling}"


def fingerprint(key: str) -> int:
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())


class Vocabulary:
    """Keys are stored as sorted fingerprints: half a million strings would take a second to load."""

    def __init__(self, path: Path) -> None:
        arrays = load_arrays(path)
        self._fingerprints, self._rows = arrays["fingerprints"].data, arrays["rows"].data
        self._rows_of = lru_cache(maxsize=50_000)(self._look_up)
        self._row = lru_cache(maxsize=2_000)(self._search)

    def encode(self, words: list[Word]) -> NDArray[np.int64]:
        return np.array(list(map(self._rows_of, words)), dtype=np.int64)

    def _look_up(self, word: Word) -> list[int]:
        vector = self._row(vector_key(word.lemma)) or self._row(vector_key(word.base))
        return [*map(self._row, word_keys(word)), vector]

    def _search(self, key: str) -> int:
        wanted = fingerprint(key)
        place = bisect_left(self._fingerprints, wanted) % len(self._fingerprints)
        return self._rows[place] if self._fingerprints[place] == wanted else UNKNOWN_ROW
