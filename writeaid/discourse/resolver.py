"""Finds a sentence's arguments and antecedents among its own phrases and those of the sentences before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from writeaid.discourse.roles import CASES, NONE, OUTSIDE, ROLES, Role
from writeaid.syntax.graphs import Graph
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase

LINKS_GRAPH = "links.onnx"
READINGS_KEPT = 4
_NEGLIGIBLE = 0.04
# How likely the best reading must be, against none, for a case and for a mention. Tuned for F1 on dev.
_FILLING_ODDS = (1.0, 1.0)


class Reading(NamedTuple):
    """One way to fill a role. The probability is that of the entity, summed over its mentions."""

    probability: float
    outside: int | None
    """One of roles.OUTSIDE, or None for a phrase of the text."""
    back: int = 0
    """How many sentences earlier the phrase stands."""
    phrase: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Resolution:
    readings: dict[tuple[int, Role], list[Reading]]
    """For each phrase and role that may be filled, the likeliest readings, best first. "None" is not among them."""
    filled: dict[tuple[int, Role], Reading]
    """The best reading, where the role is taken to be filled."""

    def best(self, phrase: Phrase, role: Role) -> Reading | None:
        return self.filled.get((phrase.index, role))

    def ranked(self, phrase: Phrase, role: Role) -> list[Reading]:
        return self.readings.get((phrase.index, role), [])


def is_stated(parse: Parse, predicate: Phrase, reading: Reading) -> bool:
    """Whether the argument is in the predicate's own clause, or is the noun that the clause modifies."""
    if reading.outside is not None or reading.back:
        return False
    return predicate.head == reading.phrase or parse.phrases[reading.phrase].head == predicate.index


class Resolver:
    def __init__(self, models: Path) -> None:
        self._graph = Graph(models / LINKS_GRAPH)

    def resolve(self, windows: Sequence[Sequence[Parse]], paragraphs: Sequence[Sequence[int]]) -> list[Resolution]:
        """Resolves the last sentence of each window. `paragraphs` numbers each sentence's paragraph."""
        scored = [self._score(window, numbers) for window, numbers in zip(windows, paragraphs, strict=True)]
        return [_resolution(window, *scores) for window, scores in zip(windows, scored, strict=True)]

    def _score(self, window: Sequence[Parse], paragraphs: Sequence[int]) -> list[NDArray[Any]]:
        encodings = [parse.encoding for parse in window]
        return self._graph(
            states=encodings[-1].states,
            tree=encodings[-1].tree,
            predicates=np.array(_predicates(window[-1]), dtype=np.int64),
            keys=np.concatenate([encoding.keys for encoding in encodings]),
            traits=np.concatenate([encoding.traits for encoding in encodings]),
            places=np.array(list(enumerate(paragraphs)), dtype=np.int64).repeat([len(p.phrases) for p in window], 0),
        )


def _predicates(parse: Parse) -> list[int]:
    return [phrase.index for phrase in parse.phrases if phrase.is_predicate] or [parse.root.index]


def _resolution(
    window: Sequence[Parse], empty: NDArray[np.float32], probabilities: NDArray[np.float32], choices: NDArray[np.int64]
) -> Resolution:
    counts = [len(parse.phrases) for parse in window]
    questions = [(index, case) for index in _predicates(window[-1]) for case in CASES]
    questions += [(index, ROLES[-1]) for index in range(counts[-1])]
    resolution = Resolution({}, {})
    for question, unfilled, shares, chosen in zip(
        questions, empty.tolist(), probabilities.tolist(), choices.tolist(), strict=True
    ):
        if shares[0] >= _NEGLIGIBLE:
            pairs = zip(shares, chosen, strict=True)
            readings = [_reading(share, choice, counts) for share, choice in pairs if share >= _NEGLIGIBLE]
            resolution.readings[question] = readings
            if shares[0] > unfilled * _FILLING_ODDS[question[1] == "="]:
                resolution.filled[question] = readings[0]
    return resolution


def _reading(probability: float, choice: int, counts: list[int]) -> Reading:
    assert choice != NONE
    if choice < len(OUTSIDE):
        return Reading(probability, choice)
    phrase, back = choice - len(OUTSIDE) - sum(counts), -1
    while phrase < 0:
        back += 1
        phrase += counts[-1 - back]
    return Reading(probability, None, back, phrase)
