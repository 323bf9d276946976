"""What an analysis returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from writeaid.advice.findings import Finding
from writeaid.discourse.coherence import Scale
from writeaid.discourse.grid import threads
from writeaid.discourse.links import sentence_links
from writeaid.discourse.results import Link, Scored, Thread
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.text.layout import Layout
from writeaid.text.spans import Span


@dataclass(frozen=True, eq=False)
class Report:
    """Links and the finer scores are worked out when first asked for, so that an edit does not pay for them."""

    score: float | None
    findings: list[Finding]
    why_no_score: str | None
    _layout: Layout = field(repr=False)
    _sentences: Sequence[ResolvedSentence] = field(repr=False)
    _values: Sequence[float] = field(repr=False)
    _scale: Scale = field(repr=False)

    @cached_property
    def links(self) -> list[Link]:
        return self.links_in(Span(0, len(self._layout.text)))

    def links_in(self, within: Span) -> list[Link]:
        """The links of the sentences that touch `within`."""
        indices = self._layout.sentences_in(within)
        return [link for index in indices for link in sentence_links(self._layout, self._sentences, index)]

    def transitions_in(self, within: Span) -> list[Scored]:
        return [self._scored(index, index + 1) for index in self._layout.sentences_in(within) if index]

    @cached_property
    def transitions(self) -> list[Scored]:
        """Each sentence after the first, scored on how it follows from those before."""
        return self.transitions_in(Span(0, len(self._layout.text)))

    @cached_property
    def paragraphs(self) -> list[Scored]:
        """Each paragraph of two sentences or more."""
        return self.paragraphs_in(Span(0, len(self._layout.text)))

    def paragraphs_in(self, within: Span) -> list[Scored]:
        starts = dict.fromkeys(self._layout.paragraph_starts[index] for index in self._layout.sentences_in(within))
        paragraphs = map(self._layout.paragraph_at, starts)
        return [self._scored(paragraph.start, paragraph.stop) for paragraph in paragraphs if len(paragraph) > 1]

    def threads(self, within: Span) -> list[Thread]:
        """The entity grid of the sentences that touch `within`."""
        return threads(self._layout, self._sentences, self._layout.sentences_in(within))

    def _scored(self, first: int, stop: int) -> Scored:
        span = Span(self._layout.sentence_span(first).start, self._layout.sentence_span(stop - 1).end)
        return Scored(span, self._scale.score(self._values[first:stop]))
