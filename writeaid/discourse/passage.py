"""A sentence among its neighbours: all that a check may look at."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from writeaid.discourse.resolver import Reading
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.nouns import gender
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.text.revisions import Place


class Mention(NamedTuple):
    """A phrase of the sentence that lies `offset` from the current one."""

    offset: int
    parse: Parse
    phrase: Phrase

    @property
    def noun(self) -> str:
        return self.parse.noun(self.phrase)

    @property
    def gender(self) -> str | None:
        return gender(self.parse, self.phrase)

    @property
    def place(self) -> Place:
        return Place(self.offset, self.parse.chunk_opener(self.phrase).start, self.phrase.core_end)


class Passage(NamedTuple):
    """It is its own cache key: whatever is found in a passage holds wherever that passage recurs."""

    sentences: tuple[ResolvedSentence, ...]
    centre: int

    @classmethod
    def around(cls, sentences: Sequence[ResolvedSentence], index: int) -> "Passage":
        first = max(0, index - WINDOW)
        return cls(tuple(sentences[first : index + WINDOW + 1]), index - first)

    @property
    def current(self) -> ResolvedSentence:
        return self.sentences[self.centre]

    @property
    def earlier(self) -> range:
        """The offsets of the sentences before, nearest first."""
        return range(-1, -self.centre - 1, -1)

    @property
    def later(self) -> range:
        return range(1, len(self.sentences) - self.centre)

    def at(self, offset: int) -> ResolvedSentence:
        if self.centre + offset < 0:
            raise IndexError(offset)
        return self.sentences[self.centre + offset]

    def mention(self, phrase: Phrase, offset: int = 0) -> Mention:
        return Mention(offset, self.at(offset).parse, phrase)

    def nouns(self, offset: int) -> list[Mention]:
        sentence = self.at(offset)
        return [Mention(offset, sentence.parse, phrase) for phrase in sentence.nouns]

    def nouns_before(self, phrase: Phrase) -> Iterator[Mention]:
        """Nearest first."""
        yield from (noun for noun in reversed(self.nouns(0)) if noun.phrase.index < phrase.index)
        for offset in self.earlier:
            yield from reversed(self.nouns(offset))

    def referent(self, reading: Reading, offset: int = 0) -> Mention | None:
        """The phrase that a reading of the sentence at `offset` points to, if it is in this passage."""
        offset -= reading.back
        if reading.outside is not None or self.centre + offset < 0:
            return None
        return self.mention(self.at(offset).parse.phrases[reading.phrase], offset)
