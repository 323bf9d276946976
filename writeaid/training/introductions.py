"""Trains the model of which nouns need an introduction.

Faults are made from a その or この whose noun was introduced: by cutting the sentences that introduce it, and by
putting it after another text. They are told from the places where an author used one without having named the noun.
"""

import math
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from writeaid.advice.anaphors import Form, anaphors
from writeaid.advice.introductions import INTRODUCTIONS_FILE, evidence, habit_keys, keys_of
from writeaid.advice.missing_referent import needs_checking
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.words import Word, split_words
from writeaid.text.sentences import Line
from writeaid.training.passages import unresolved

# Imagined sightings at the usual rate, which keep a rare noun's odds near even.
_SMOOTHING = 3.0
# A mention further back than _NEAR may be a chance repetition, so it counts neither way.
_NEAR, _FAR = 3, 18
_FEWEST_SIGHTINGS = {"の": 15}


class Habits:
    """For each of `habit_keys`, how often the answer was yes and no."""

    def __init__(self, sections: Iterable[list[Line]]) -> None:
        self._counts: Counter[tuple[str, bool]] = Counter()
        for lines in sections:
            recent: deque[set[str]] = deque(maxlen=_FAR)
            for line in lines:
                words = split_words(line.text)[0]
                self._count(words, list(recent))
                recent.append({word.lemma for word in words})
        self._totals: Counter[tuple[str, bool]] = Counter()
        for (key, answer), count in self._counts.items():
            self._totals[key[0], answer] += count

    def _count(self, words: list[Word], recent: list[set[str]]) -> None:
        for start, stop in _noun_runs(words):
            before, lemma = words[start - 1].surface if start else "", words[stop - 1].lemma
            *pointed, genitive = habit_keys(before, lemma)
            if before not in ("この", "その"):
                self._counts[genitive, before == "の"] += 1
            elif (answer := _was_introduced([lemma in lemmas for lemmas in recent])) is not None and all(
                word.lemma != lemma for word in words[:start]
            ):
                self._counts.update((key, answer) for key in pointed)

    def log_odds(self, key: str, leaving_out: bool | None = None) -> float:
        """Against the usual rate. A training example leaves its own sighting out."""
        total = self._totals[key[0], True] + self._totals[key[0], False]
        own = leaving_out if key[0] != "の" else None
        yes, no = (
            max(self._counts[key, answer] - (answer is own), 0) * total / self._totals[key[0], answer] + _SMOOTHING
            for answer in (True, False)
        )
        return math.log(yes / no)

    def known(self) -> list[str]:
        keys = {key for key, _ in self._counts}
        return sorted(
            key
            for key in keys
            if self._counts[key, True] + self._counts[key, False] >= _FEWEST_SIGHTINGS.get(key[0], 1)
        )


def _noun_runs(words: list[Word]) -> Iterator[tuple[int, int]]:
    start = 0
    for index, word in enumerate(words):
        if word.pos not in ("名詞", "接尾辞", "接頭辞"):
            if index > start:
                yield start, index
            start = index + 1


def _was_introduced(naming: Sequence[bool]) -> bool | None:
    return any(naming) if len(naming) >= 2 and any(naming) == any(naming[-_NEAR:]) else None


def fit_introductions(habits: Habits, sections: Iterable[list[Line]], models: Path) -> None:
    features, labels = zip(*_examples(habits, sections, Reader(models)), strict=True)
    model = LogisticRegression(max_iter=1000, class_weight="balanced").fit(np.array(features), labels)
    keys = habits.known()
    np.savez_compressed(
        models / INTRODUCTIONS_FILE,
        keys=keys,
        habits=np.array([habits.log_odds(key) for key in keys], dtype=np.float16),
        weights=model.coef_[0].astype(np.float32),
        bias=model.intercept_[0],
    )


def _examples(
    habits: Habits, sections: Iterable[list[Line]], reader: Reader
) -> Iterator[tuple[NDArray[np.float32], bool]]:
    foreign: list[ResolvedSentence] = []
    for lines in sections:
        sentences = unresolved(lines, reader)
        reader.trim(0)
        for index, sentence in enumerate(sentences):
            for anaphor in anaphors(sentence):
                lemma = anaphor.phrase.core.lemma
                earlier = sentences[max(0, index - _FAR) : index]
                label = _was_introduced([lemma in other.introduces for other in earlier])
                if (
                    label is None
                    or anaphor.form is not Form.NOUN
                    or not needs_checking(Passage.around(sentences, index), anaphor)
                ):
                    continue
                own = [habits.log_odds(key, leaving_out=label) for key in keys_of(anaphor)]
                for context in (earlier, foreign) if label else (earlier,):
                    if kept := [other for other in context if lemma not in other.introduces][-WINDOW:]:
                        yield evidence(sentence, kept, anaphor, own), label
        foreign = sentences[:WINDOW]
