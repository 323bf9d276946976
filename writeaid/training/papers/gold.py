"""An annotated document in the form that the product's own analysis has, so that both go through the same features."""

import numpy as np
from rhoknp import Document

from writeaid.discourse.resolver import Reading, Resolution
from writeaid.discourse.roles import NONE, OUTSIDE, ROLES
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.parse import Encoding, Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.words import split_words
from writeaid.text.sentences import outermost_brackets
from writeaid.training.projection import project

_NO_ENCODING = Encoding(
    np.zeros(0, np.float16), np.zeros(0, np.float16), np.zeros(0, np.int64), np.zeros(0, np.float32)
)


def gold_sentences(document: Document) -> list[ResolvedSentence]:
    """Every right answer is a reading of probability 1, the nearest first."""
    projected = project(document, agents_as_dative=True)
    spots = [(index, phrase.index) for index, (_, phrases) in enumerate(projected.sentences) for phrase in phrases]
    resolutions = [Resolution({}, {}) for _ in projected.sentences]
    for (position, role), choices in projected.answers.items():
        index, phrase = spots[position]
        inside = sorted(
            (choice - len(OUTSIDE) for choice in choices if choice >= len(OUTSIDE)),
            key=lambda other: abs(other - position),
        )
        readings = [
            Reading(1.0, None, index - spots[other][0], spots[other][1])
            for other in inside
            if spots[other][0] <= index and other != position
        ]
        readings += [Reading(1.0, choice) for choice in choices if NONE < choice < len(OUTSIDE)]
        if readings:
            resolutions[index].readings[phrase, ROLES[role]] = readings
            resolutions[index].filled[phrase, ROLES[role]] = readings[0]
    return [
        ResolvedSentence(_parse(text, phrases), resolution, tuple(outermost_brackets(text)), not index)
        for index, ((text, phrases), resolution) in enumerate(zip(projected.sentences, resolutions, strict=True))
    ]


def _parse(text: str, phrases: list[Phrase]) -> Parse:
    for phrase in phrases[:-1]:
        phrase.head = max(phrase.head, phrase.index + 1)
        phrases[phrase.head].children.append(phrase.index)
    return Parse(text, *split_words(text), phrases, _NO_ENCODING)
