"""A parsed sentence, and the ways of walking it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from writeaid.syntax.phrases import Phrase
from writeaid.syntax.words import Word

MEANING_SIZE = 192


@dataclass(frozen=True, slots=True)
class Encoding:
    """The network's view of each phrase, from which links are scored in any context."""

    states: NDArray[np.float16]
    keys: NDArray[np.float16]
    traits: NDArray[np.int64]
    tree: NDArray[np.float32]

    @property
    def stored_meanings(self) -> NDArray[np.float16]:
        """A unit vector for each phrase's core word, whatever its context. A graph widens them faster than numpy."""
        return self.keys[:, -MEANING_SIZE:]

    @property
    def meanings(self) -> NDArray[np.float32]:
        return self.stored_meanings.astype(np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Parse:
    """It depends on the normalised sentence alone, and its offsets are into that."""

    text: str
    words: list[Word]
    starts: list[int]
    phrases: list[Phrase]
    encoding: Encoding

    @property
    def root(self) -> Phrase:
        return self.phrases[-1]

    @property
    def is_finished(self) -> bool:
        return self.text.rstrip("」』”").endswith(("。", "!", "?"))

    def head(self, phrase: Phrase) -> Phrase | None:
        return self.phrases[phrase.head] if phrase.head >= 0 else None

    def dependents(self, phrase: Phrase) -> list[Phrase]:
        return [self.phrases[child] for child in phrase.children]

    def ancestors(self, phrase: Phrase) -> Iterator[Phrase]:
        while phrase.head >= 0:
            phrase = self.phrases[phrase.head]
            yield phrase

    def leftmost(self, phrase: Phrase) -> Phrase:
        """The first phrase of all that hangs from this one."""
        while phrase.children:
            phrase = self.phrases[phrase.children[0]]
        return phrase

    def chunk_opener(self, phrase: Phrase) -> Phrase:
        """The first phrase of the compound that this one is part of."""
        while not phrase.opens_chunk:
            phrase = self.phrases[phrase.index - 1]
        return phrase

    def compound(self, phrase: Phrase) -> list[Phrase]:
        """The phrases of the compound that ends in this one."""
        return self.phrases[self.chunk_opener(phrase).index : phrase.index + 1]

    def noun(self, phrase: Phrase) -> str:
        """The compound that ends in this phrase, without particles."""
        return self.text[self.chunk_opener(phrase).start : phrase.core_end]

    def stop(self, phrase: Phrase) -> int:
        """Where the phrase ends, punctuation included."""
        return self.phrases[phrase.index + 1].start if phrase.head >= 0 else len(self.text)

    def phrase_at(self, offset: int) -> Phrase:
        return next(phrase for phrase in reversed(self.phrases) if phrase.start <= offset or not phrase.index)
