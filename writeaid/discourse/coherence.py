"""The coherence score: the paper's link probabilities and entity grid, and the flow from sentence to sentence."""

import math
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from writeaid.discourse.flow import REACH, Flow
from writeaid.discourse.grid import TRANSITIONS, transitions
from writeaid.discourse.passage import Passage
from writeaid.discourse.salience import repeats_topic
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.graphs import load_arrays
from writeaid.syntax.parse import Parse
from writeaid.text.memo import Memo

COHERENCE_FILE = "coherence.npz"
FLOW_TERMS = REACH + 2
_SUREST = 0.99
# The network compares every pair of a run, so a longer one costs more than it saves.
_LONGEST_RUN = 9
# Imagined ordinary sentences, which keep the score of a short text from swinging.
_BALLAST = 2

Terms = list[float | None]
"""The flow terms, the two of `link_evidence`, the grid's, and a repeated topic. None is one that does not apply."""
_NO_TIES: Terms = [None] * (2 + TRANSITIONS)


def link_evidence(sentence: ResolvedSentence) -> list[float]:
    """Equation 2 as −log(1 − P), averaged over the sentence: for nouns, then for omitted arguments.

    Only links to earlier sentences count, since no other depends on the order.
    """
    sums = [0.0, 0.0]
    for (_, role), readings in sentence.resolution.readings.items():
        for reading in readings:
            if reading.back:
                sums[role != "="] -= math.log(1 - min(reading.probability, _SUREST))
                break
    predicates = sum(phrase.is_predicate for phrase in sentence.parse.phrases)
    return [sums[0] / max(len(sentence.nouns), 1), sums[1] / max(predicates, 1)]


class Evidence:
    """What speaks for a sentence standing where it does."""

    def __init__(self, models: Path) -> None:
        self.flow = Flow(models)
        self._arrivals: Memo[tuple[Parse, ...], list[float]] = Memo(self._score_arrivals)

    def __call__(self, passages: Sequence[Passage]) -> list[Terms]:
        self._arrivals.trim()
        arrivals = self._arrivals([_approach(passage, 0) for passage in passages])
        evidence = []
        for passage, (*follows, opens, closes) in zip(passages, arrivals, strict=True):
            is_last = not passage.later or passage.at(1).opens_paragraph
            edges = [opens if passage.current.opens_paragraph else None, closes if is_last else None]
            ties = link_evidence(passage.current) + transitions(passage) if passage.earlier else _NO_TIES
            evidence.append([*follows, *[None] * (REACH - len(follows)), *edges, *ties, repeats_topic(passage)])
        return evidence

    def joint(self, passage: Passage, offset: int) -> float:
        """The log odds that the sentence at `offset` directly follows the one before it."""
        return self._arrivals([_approach(passage, offset)])[0][0]

    def _score_arrivals(self, approaches: list[tuple[Parse, ...]]) -> list[list[float]]:
        """How well each last sentence follows those before it, nearest first, then how it would open or close."""
        arrivals = []
        for run, members in _runs(approaches):
            follows, edges = (scores.tolist() for scores in self.flow(run))
            arrivals += [
                [*(follows[last - 1 - d][last][d] for d in range(len(approach) - 1)), *edges[last]]
                for last, approach in enumerate(members, len(run) - len(members))
            ]
        return arrivals


def _runs(approaches: list[tuple[Parse, ...]]) -> list[tuple[list[Parse], list[tuple[Parse, ...]]]]:
    """Joins approaches that overlap, so that their shared sentences go through the network once."""
    runs: list[tuple[list[Parse], list[tuple[Parse, ...]]]] = []
    for approach in approaches:
        run, members = runs[-1] if runs else ([], [])
        if 0 < len(run) < _LONGEST_RUN and tuple(run[-REACH:]) == approach[:-1]:
            run.append(approach[-1])
            members.append(approach)
        else:
            runs.append((list(approach), [approach]))
    return runs


def _approach(passage: Passage, offset: int) -> tuple[Parse, ...]:
    stop = passage.centre + offset + 1
    return tuple(map(attrgetter("parse"), passage.sentences[max(0, stop - REACH - 1) : stop]))


def steady_mean(total: float, sentences: int) -> float:
    return total / (sentences + _BALLAST)


class Scale:
    """Weighs the evidence, and maps its mean to 0–100."""

    def __init__(self, models: Path) -> None:
        arrays = load_arrays(models / COHERENCE_FILE)
        self._weights: list[float] = arrays["weights"].tolist()
        self._centres: list[float] = arrays["centres"].tolist()
        self._slope, self._intercept = arrays["calibration"].tolist()

    def value(self, terms: Terms) -> float:
        """Each term counts from its mean in published prose, so that having fewer of them costs nothing."""
        weighed = zip(self._weights, terms, self._centres, strict=True)
        return sum(weight * (term - centre) for weight, term, centre in weighed if term is not None)

    def score(self, values: Sequence[float]) -> float:
        return 50 + 50 * math.tanh((self._slope * steady_mean(sum(values), len(values)) + self._intercept) / 2)
