"""Finds a sentence's arguments and antecedents among its own phrases and those of the sentences before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from writeaid.discourse.roles import CASES, OUTSIDE, ROLES, Role
from writeaid.syntax.graphs import Graph, Inputs
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase

LINKS_GRAPH = "links.onnx"
READINGS_KEPT = 4
_NEGLIGIBLE = 0.04
# How likely the best reading must be, against none. Tuned on dev; a subject is seldom absent altogether.
_FILLING_ODDS: dict[Role, float] = {"ガ": 0.5, "ヲ": 1.0, "ニ": 1.0, "=": 0.7}
_MOST_EARLIER = 44
_PROMINENT = ("は", "が", "も", "を")

_Spot = tuple[int, int]
"""How many sentences back, and which phrase there."""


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
        candidates = list(map(_candidates, windows))
        scored = self._graph.on_each(list(map(_inputs, windows, paragraphs, candidates)))
        return [
            _resolution(window[-1], own, *scores)
            for window, own, scores in zip(windows, candidates, scored, strict=True)
        ]


def _inputs(window: Sequence[Parse], paragraphs: Sequence[int], candidates: list[_Spot]) -> Inputs:
    encodings = [parse.encoding for parse in window]
    firsts = list(accumulate((len(parse.phrases) for parse in window[:-1]), initial=0))
    rows = np.array([firsts[-1 - back] + phrase for back, phrase in candidates])
    return {
        "states": encodings[-1].states,
        "predicates": np.array(_predicates(window[-1]), dtype=np.int64),
        "keys": np.concatenate([encoding.keys for encoding in encodings]).take(rows, 0),
        "traits": np.concatenate([encoding.traits for encoding in encodings]).take(rows, 0),
        "places": np.array(list(enumerate(paragraphs)), dtype=np.int64).take([-1 - back for back, _ in candidates], 0),
        "tree": encodings[-1].tree,
    }


def _candidates(window: Sequence[Parse]) -> list[_Spot]:
    """The phrases that may be linked to, in the text's order. The cost of resolving grows with their number.

    Beyond the previous sentence a reader keeps only the nouns that had a prominent role or that recur.
    """
    current = window[-1]
    recurring = {phrase.core.lemma for phrase in current.phrases}
    earlier = [
        (back, phrase.index)
        for back in range(len(window) - 1, 0, -1)
        for phrase in window[-1 - back].phrases
        if (back == 1 and (phrase.is_nominal or phrase.is_predicate))
        or (phrase.is_nominal and (phrase.particles.endswith(_PROMINENT) or phrase.core.lemma in recurring))
        or (phrase.is_nominal and back == 2 and (phrase.particles or phrase.head < 0))
    ]
    return [*earlier[-_MOST_EARLIER:], *((0, phrase.index) for phrase in current.phrases)]


def _predicates(parse: Parse) -> list[int]:
    return [phrase.index for phrase in parse.phrases if phrase.is_predicate] or [parse.root.index]


def _resolution(
    parse: Parse,
    candidates: list[_Spot],
    empty: NDArray[np.float32],
    probabilities: NDArray[np.float32],
    choices: NDArray[np.int64],
) -> Resolution:
    questions = [(index, case) for index in _predicates(parse) for case in CASES]
    questions += [(phrase.index, ROLES[-1]) for phrase in parse.phrases]
    resolution = Resolution({}, {})
    for question, unfilled, shares, chosen in zip(
        questions, empty.tolist(), probabilities.tolist(), choices.tolist(), strict=False
    ):
        if shares[0] >= _NEGLIGIBLE:
            readings = resolution.readings[question] = [
                Reading(share, choice)
                if choice < len(OUTSIDE)
                else Reading(share, None, *candidates[choice - len(OUTSIDE)])
                for share, choice in zip(shares, chosen, strict=True)
                if share >= _NEGLIGIBLE
            ]
            if shares[0] > unfilled * _FILLING_ODDS[question[1]]:
                resolution.filled[question] = readings[0]
    return resolution
