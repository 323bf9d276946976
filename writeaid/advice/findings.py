"""Findings as plain data, with offsets in code points of the text as given."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from writeaid.text.spans import Edit, Span

FindingKind = Literal["link", "voice", "order", "style"]


class Level(IntEnum):
    """How much the writer wants to hear. Advice is shown from its own level up."""

    QUIET = 0
    NORMAL = 1
    STRICT = 2


@dataclass(frozen=True, slots=True)
class Suggestion(Edit):
    label: str


@dataclass(frozen=True, slots=True)
class Finding:
    kind: FindingKind
    rule: str
    span: Span
    message: str
    suggestions: list[Suggestion]
    title: str
    parameters: Mapping[str, str | int | tuple[str, ...]]
    candidates: list[Span]
    """What a reader may take to be meant."""
    sentence: Span
