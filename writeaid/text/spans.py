"""Ranges of the text as given, and replacements for them."""

from dataclasses import dataclass

from writeaid.errors import StaleSuggestionError
from writeaid.messages import tr


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """A half-open range of code points."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Edit:
    """Replaces `original`, which stands at `span`, with `replacement`."""

    span: Span
    original: str
    replacement: str

    def apply(self, text: str) -> str:
        if self.span.of(text) != self.original or self.span.end > len(text):
            raise StaleSuggestionError(tr("The text has changed since this suggestion was made."))
        return text[: self.span.start] + self.replacement + text[self.span.end :]
