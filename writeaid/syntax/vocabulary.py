"""From a word to the rows of the network's embedding table that are summed for it."""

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
        self._fingerprints: NDArray[np.uint64] = arrays["fingerprints"]
        self._rows: NDArray[np.uint16] = arrays["rows"]
        self._rows_of = lru_cache(maxsize=50_000)(self._look_up)

    def encode(self, words: list[Word]) -> NDArray[np.int64]:
        return np.array(list(map(self._rows_of, words)), dtype=np.int64)

    def _look_up(self, word: Word) -> list[int]:
        keys = [*word_keys(word), vector_key(word.lemma), vector_key(word.base)]
        wanted = np.array([fingerprint(key) for key in keys], dtype=np.uint64)
        places = self._fingerprints.searchsorted(wanted) % len(self._fingerprints)
        *learned, by_lemma, by_base = (self._rows[places] * (self._fingerprints[places] == wanted)).tolist()
        return [*learned, by_lemma or by_base]
