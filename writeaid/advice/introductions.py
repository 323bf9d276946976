"""Whether その or この with a noun needs that noun to have come up, as その写真 does and その結果 does not."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from writeaid.advice.anaphors import Anaphor
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.graphs import load_arrays
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, kinds

INTRODUCTIONS_FILE = "introductions.npz"


def habit_keys(pointer: str, lemma: str) -> list[str]:
    """What is counted of a noun: how often it had come up before this determiner, before either, and after の."""
    return [pointer + lemma, f"*{lemma}", f"の{lemma}"]


def keys_of(anaphor: Anaphor) -> list[str]:
    return habit_keys(anaphor.text[:2], anaphor.phrase.content[-1].lemma)


def evidence(
    sentence: ResolvedSentence, earlier: list[ResolvedSentence], anaphor: Anaphor, habits: list[float]
) -> NDArray[np.float32]:
    """The noun's habits, and how near in meaning the words before it come. `earlier` ends with the nearest."""
    noun = anaphor.phrase
    meanings = sentence.parse.encoding.meanings
    meaning = meanings[noun.index]
    opener = sentence.parse.chunk_opener(noun)
    groups = [meanings[: opener.index - 1], *(other.parse.encoding.meanings for other in reversed(earlier))]
    nearness = [float((group @ meaning).max(initial=0)) for group in groups]
    own_kinds = set(kinds(noun)[:1])
    characters = set(anaphor.text[2:])
    facts = [
        *habits,
        nearness[0],
        max(nearness[:2]),
        max(nearness[:3]),
        max(nearness),
        anaphor.text.startswith("この"),
        opener.index == 1,
        opener is not noun,
        len(noun.core.surface) == 1,
        noun.particles == "の",
        noun.particles == "は",
        noun.particles == "を",
        noun.is_predicate,
        any(other.is_predicate for other in sentence.parse.phrases[: opener.index]),
        word_list("nouns.general").has(noun.core),
        any(not own_kinds.isdisjoint(other.introduces) for other in earlier[-1:]),
        any(
            not characters.isdisjoint(word.surface)
            for other in earlier[-2:]
            for word in other.parse.words
            if word.is_content
        ),
        any(other.quotations for other in earlier[-1:]),
        *(kind in own_kinds for kind in Kind),
    ]
    return np.concatenate([np.array(facts, dtype=np.float32), meaning])


class IntroductionModel:
    """A logistic regression that tells prose whose introducing sentences were cut from prose as written."""

    def __init__(self, models: Path) -> None:
        arrays = load_arrays(models / INTRODUCTIONS_FILE)
        self._habits = dict(zip(arrays["keys"].tolist(), arrays["habits"].tolist(), strict=True))
        self._weights, self._bias = arrays["weights"], float(arrays["bias"])

    def log_odds(self, sentence: ResolvedSentence, earlier: list[ResolvedSentence], anaphor: Anaphor) -> float:
        """That the noun needs an introduction which it has not had."""
        habits = [self._habits.get(key, 0.0) for key in keys_of(anaphor)]
        return float(evidence(sentence, earlier, anaphor, habits) @ self._weights) + self._bias
