"""Links, scores and orders as plain data, with offsets in code points of the text as given."""

from dataclasses import dataclass

from writeaid.discourse.roles import Exophor, Role
from writeaid.text.spans import Edit, Span

BANDS = (55, 75)
"""The score is calibrated so that a tenth of published texts lie below the first, and half below the second."""


@dataclass(frozen=True, slots=True)
class Link:
    """An omitted argument of the predicate at `anaphor`, or with the role "=", a noun's earlier mention."""

    anaphor: Span
    role: Role
    antecedent: Span | None
    """The head of the antecedent: バス in 路線バス."""
    exophor: Exophor | None
    probability: float
    compound: Span | None = None
    """The antecedent with the rest of its compound."""


@dataclass(frozen=True, slots=True)
class Order(Edit):
    """A paragraph with its sentences in some order."""

    score: float
    """Of the whole text, once this order is applied."""
    sentences: tuple[int, ...]
    """The sentences' present positions, counted from 0."""
    texts: tuple[str, ...]
    """The sentences, in this order."""

    @property
    def is_current(self) -> bool:
        return self.sentences == tuple(range(len(self.sentences)))


@dataclass(frozen=True, slots=True)
class Scored:
    span: Span
    score: float


@dataclass(frozen=True, slots=True)
class Thread:
    """A row of the entity grid: something that the text comes back to."""

    name: str
    mentions: list[tuple[int, str, Span]]
    """The number of each sentence that has it, its role there (は, が, を, 他, or φ if omitted), and its place."""
