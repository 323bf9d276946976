"""A sentence with its links resolved, and the nouns that it mentions."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from writeaid.discourse.resolver import Resolution, is_stated
from writeaid.discourse.roles import Role
from writeaid.syntax.nouns import kinds
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase


class Prominence(IntEnum):
    """Grammatical roles, in the order of Nariyama's Salience Reference List."""

    TOPIC = 0
    SUBJECT = 1
    INDIRECT_OBJECT = 2
    OBJECT = 3
    OTHER = 4


_BY_PARTICLE = {
    "は": Prominence.TOPIC,
    "とは": Prominence.TOPIC,
    "が": Prominence.SUBJECT,
    "も": Prominence.SUBJECT,
    "に": Prominence.INDIRECT_OBJECT,
    "を": Prominence.OBJECT,
}


GRID_ROLES = "はがを他"
GRID_ROLE_OF = (0, 1, 2, 2, 3)
"""For each Prominence, its role in the entity grid, where に counts with を."""


def prominence(phrase: Phrase) -> Prominence:
    return _BY_PARTICLE.get(phrase.particles.removeprefix("など"), Prominence.OTHER)


@dataclass(frozen=True, eq=False)
class ResolvedSentence:
    """It depends on the sentences of its window, but not on where they stand in the text."""

    parse: Parse
    resolution: Resolution
    quotations: tuple[tuple[int, int], ...]
    opens_paragraph: bool

    @cached_property
    def nouns(self) -> list[Phrase]:
        """The last phrase of each noun compound."""
        phrases = self.parse.phrases
        return [p for p in phrases if p.is_nominal and (p.head < 0 or phrases[p.index + 1].opens_chunk)]

    @cached_property
    def introduces(self) -> frozenset[str]:
        """Its entries in the mention index: its content words, and the kinds and name classes of its nouns."""
        named = {kind for noun in self.nouns if noun.core.pos != "代名詞" for kind in kinds(noun)}
        name_classes = {phrase.name_class for phrase in self.parse.phrases}
        return frozenset({*named, *name_classes, *(word.lemma for word in self.parse.words if word.is_content)})

    @cached_property
    def grid_row(self) -> dict[str, int]:
        """Each noun's lemma, and the most prominent role that it has here."""
        ranked = sorted((prominence(noun), noun.core.lemma) for noun in self.nouns if noun.core.pos == "名詞")
        return {lemma: GRID_ROLE_OF[rank] for rank, lemma in reversed(ranked)}

    def is_quoted(self, phrase: Phrase) -> bool:
        return any(start < phrase.core_end <= end for start, end in self.quotations)

    def stated(self, predicate: Phrase, role: Role) -> Phrase | None:
        reading = self.resolution.best(predicate, role)
        return self.parse.phrases[reading.phrase] if reading and is_stated(self.parse, predicate, reading) else None
