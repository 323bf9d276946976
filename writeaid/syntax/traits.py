"""What the link network is told of each phrase beside its encoding."""

from collections.abc import Sequence
from enum import IntEnum
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from writeaid.syntax.phrases import Phrase


class Trait(IntEnum):
    """The columns. Those up to QUOTED are only compared for equality."""

    CONTENT = 0
    LEMMA = 1
    COMPOUND = 2
    FIRST_CHARACTER = 3
    LAST_CHARACTER = 4
    PREVIOUS_LEMMA = 5
    NEXT_LEMMA = 6
    QUOTED = 7
    CHUNK = 8
    TOPIC = 9
    SUBJECT = 10


def phrase_traits(text: str, phrases: Sequence[Phrase]) -> NDArray[np.int64]:
    lemmas = [0, *[_code(phrase.core.lemma) for phrase in phrases], 0]
    has_quotes = "「" in text
    rows: list[int] = []
    chunk_start = 0
    for index, phrase in enumerate(phrases):
        if phrase.opens_chunk:
            chunk_start = phrase.start
        content = text[phrase.start : phrase.core_end]
        rows.extend(
            (
                _code(content),
                lemmas[index + 1],
                _code(text[chunk_start : phrase.core_end]),
                ord(phrase.core.surface[0]),
                ord(content[-1]),
                lemmas[index],
                lemmas[index + 2],
                has_quotes and text.count("「", 0, phrase.core_end) > text.count("」", 0, phrase.core_end),
                chunk_start,
                phrase.particles in ("は", "とは"),
                phrase.particles == "が" and phrase.is_nominal,
            )
        )
    return np.array(rows, dtype=np.int64).reshape(-1, len(Trait))


def anchor_words(phrases: Sequence[Phrase]) -> NDArray[np.int64]:
    """The first, core and last word of each phrase, from which it is encoded."""
    return np.array(
        [(p.first_word, p.first_word + p.core_index, p.first_word + len(p.words) - 1) for p in phrases], dtype=np.int64
    )


def _code(text: str) -> int:
    return crc32(text.encode())
