"""Training examples: labels on the product's own words and phrases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rhoknp import Document

from writeaid.syntax.phrases import NAME_CLASSES, Boundary, Phrase
from writeaid.syntax.traits import anchor_words, phrase_traits
from writeaid.syntax.vocabulary import Vocabulary
from writeaid.syntax.words import Word
from writeaid.training.projection import Answers, project


@dataclass(slots=True)
class LabelledSentence:
    rows: NDArray[np.uint16]
    boundaries: NDArray[np.int8]
    anchors: NDArray[np.int64]
    traits: NDArray[np.int64]
    labels: NDArray[np.int16]
    """For each phrase: its head, whether it is coordinated, whether it is a predicate, and its name class."""
    paragraph: int
    hints: NDArray[np.float16] | None = None
    """For the teacher."""


@dataclass(slots=True)
class Example:
    sentences: list[LabelledSentence]
    answers: Answers


def label_sentence(
    text: str, phrases: Sequence[Phrase], vocabulary: Vocabulary, paragraph: int = 0
) -> LabelledSentence:
    words = [word for phrase in phrases for word in phrase.words]
    boundaries = np.zeros(len(words), dtype=np.int8)
    for phrase in phrases:
        boundaries[phrase.first_word] = Boundary.CHUNK if phrase.opens_chunk else Boundary.PHRASE
    labels = [(p.head, p.is_coordinated, p.is_predicate, NAME_CLASSES.index(p.name_class)) for p in phrases]
    return LabelledSentence(
        vocabulary.encode(words).astype(np.uint16),
        boundaries,
        anchor_words(phrases),
        phrase_traits(text, phrases),
        np.array(labels, dtype=np.int16),
        paragraph,
    )


def gold_examples(
    documents: Iterable[Document],
    vocabulary: Vocabulary,
    hinting: Callable[[list[list[Word]]], list[NDArray[np.float16]]],
) -> list[Example]:
    examples, words = [], []
    for sentences, answers in map(project, documents):
        examples.append(Example([label_sentence(text, phrases, vocabulary) for text, phrases in sentences], answers))
        words += [[word for phrase in phrases for word in phrase.words] for _, phrases in sentences]
    labelled = (sentence for example in examples for sentence in example.sentences)
    for sentence, hints in zip(labelled, hinting(words), strict=True):
        sentence.hints = hints
    return examples
