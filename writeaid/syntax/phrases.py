"""Base phrases: one content word with the function words that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from writeaid.syntax.words import Word

NAME_CLASSES = ("", "PERSON", "ORGANIZATION", "LOCATION", "ARTIFACT", "DATE", "TIME", "MONEY", "PERCENT")
# UniDic reads these as a noun and a particle.
_CONNECTIVES = frozenset({"ところが", "ところで", "それで", "それでも", "それでは", "それから", "それとも", "ときに"})
_NOMINAL = frozenset({"名詞", "代名詞", "接尾辞", "記号"})


class Boundary(IntEnum):
    """What begins at a word. A chunk (文節) is one or more base phrases: 路線|バスは."""

    NOTHING = 0
    PHRASE = 1
    CHUNK = 2


@dataclass(slots=True, eq=False)
class Phrase:
    index: int
    first_word: int
    words: Sequence[Word]
    content: tuple[Word, ...]
    """The words before its particles and auxiliaries."""
    core: Word
    """The word that carries the meaning: 学生 in 学生たちには, 提出 in 提出した."""
    core_index: int
    """Where `core` stands in `words`."""
    start: int
    core_end: int
    """The end of the content words: of 学生たち in 学生たちには."""
    end: int
    """The end, short of any punctuation."""
    opens_chunk: bool
    particles: str
    """The particles that close the phrase: には in 学生たちには."""
    is_nominal: bool
    joined_to: Word | None
    """The word before it in the same compound: 自治 in 自治体."""
    head: int = -1
    """The phrase that this one depends on; -1 for the last."""
    head_probability: float = 1.0
    children: list[int] = field(default_factory=list)
    is_coordinated: bool = False
    """Whether it is listed alongside its head, as 図書館と is in 図書館と体育館."""
    is_predicate: bool = False
    name_class: str = ""


def group_words(words: Sequence[Word], starts: Sequence[int], boundaries: Sequence[int]) -> list[Phrase]:
    firsts = [index for index, boundary in enumerate(boundaries) if boundary or not index]
    joins = [words[first - 1] if first and boundaries[first] != Boundary.CHUNK else None for first in firsts]
    return [
        _phrase(index, first, words[first:stop], starts[first:stop], joined_to)
        for index, (first, stop, joined_to) in enumerate(zip(firsts, [*firsts[1:], len(words)], joins, strict=True))
    ]


def _phrase(index: int, first: int, words: Sequence[Word], starts: Sequence[int], joined_to: Word | None) -> Phrase:
    last = len(words) - 1
    while last and words[last].pos == "補助記号":
        last -= 1
    opening = 0
    while opening < last and not words[opening].is_content:
        opening += 1
    core = closing = opening
    while closing < last and words[closing + 1].is_content:
        closing += 1
        if not _is_appendage(words[closing]) or words[core].pos == "接頭辞":
            core = closing
    particles = ""
    for word in words[last:closing:-1]:
        if word.pos != "助詞":
            break
        particles = word.surface + particles
    core_end = starts[closing] + len(words[closing].surface)
    end = starts[last] + len(words[last].surface)
    is_nominal = words[core].pos in _NOMINAL and "動詞" not in [word.pos for word in words[: core + 2]]
    # 暑さ and 読み方 are nouns, whatever they are made from.
    is_nominal |= words[closing].subpos == "名詞的"
    if not index and words[core].surface + particles in _CONNECTIVES:
        is_nominal, particles = False, ""
    return Phrase(
        index,
        first,
        words,
        tuple(words[opening : closing + 1]),
        words[core],
        core,
        starts[0],
        core_end,
        end,
        joined_to is None,
        particles,
        is_nominal,
        joined_to,
    )


def _is_appendage(word: Word) -> bool:
    return word.pos == "接尾辞" or (word.subpos == "非自立可能" and word.pos != "名詞")
