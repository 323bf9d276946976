"""Training examples: labels on the product's own words and phrases."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from rhoknp import BasePhrase, Document, Sentence
from rhoknp.cohesion import Argument, ArgumentType, EndophoraArgument, ExophoraArgument

from writeaid.discourse.roles import CASES, NONE, OUTSIDE
from writeaid.syntax.phrases import NAME_CLASSES, Boundary, Phrase, group_words
from writeaid.syntax.traits import anchor_words, phrase_traits
from writeaid.syntax.vocabulary import Vocabulary
from writeaid.syntax.words import split_words
from writeaid.text.normalisation import normalise
from writeaid.training.annotated import is_predicate, outside_choice


@dataclass(slots=True)
class LabelledSentence:
    rows: NDArray[np.uint16]
    boundaries: NDArray[np.int8]
    anchors: NDArray[np.int64]
    traits: NDArray[np.int64]
    labels: NDArray[np.int16]
    """For each phrase: its head, whether it is coordinated, whether it is a predicate, and its name class."""
    paragraph: int


@dataclass(slots=True)
class Example:
    sentences: list[LabelledSentence]
    answers: dict[tuple[int, int], list[int]]
    """For a phrase and a role, every right choice: those of OUTSIDE, then the phrases, counted through the text."""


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


def gold_example(document: Document, vocabulary: Vocabulary) -> Example:
    sentences = []
    place: dict[int, int] = {}
    owners: list[BasePhrase] = []
    for sentence in document.sentences:
        text, phrases, own, landing = _project(sentence)
        if phrases:
            place |= {gold.global_index: len(owners) + landing[gold.index] for gold in sentence.base_phrases}
            owners += own
            sentences.append(label_sentence(text, phrases, vocabulary))
    answers = {}
    for index, gold in enumerate(owners):
        if is_predicate(gold):
            for role, case in enumerate(CASES):
                answers[index, role] = [_choice(argument, place) for argument in _arguments(gold, case)] or [NONE]
        earlier = [place[other.global_index] for other in gold.get_coreferents() if other.global_index in place]
        choices = [len(OUTSIDE) + other for other in earlier if other < index]
        choices += [outside_choice(e.exophora_referent) for e in gold.entities if e.exophora_referent]
        answers[index, len(CASES)] = choices or [NONE]
    return Example(sentences, answers)


def _project(sentence: Sentence) -> tuple[str, list[Phrase], list[BasePhrase], list[int]]:
    """The sentence in UniDic's words: its phrases, the gold phrase behind each, and where each gold phrase lands."""
    normalised = normalise(sentence.text)
    words, starts = split_words(normalised.text)
    if not words:
        return "", [], [], []
    golds = sentence.base_phrases
    gold_ends = list(accumulate(len(gold.text) for gold in golds))
    last_characters = [
        normalised.origin[start + len(word.surface) - 1] for word, start in zip(words, starts, strict=True)
    ]
    # A word that straddles two gold phrases goes to the later, which is their head.
    owner = [golds[bisect_right(gold_ends, last)] for last in last_characters]
    boundaries = [
        Boundary.CHUNK if gold.phrase != before.phrase else Boundary.PHRASE if gold != before else Boundary.NOTHING
        for gold, before in zip(owner, [owner[0], *owner], strict=False)
    ]
    phrases = group_words(words, starts, boundaries)
    own = [owner[phrase.first_word] for phrase in phrases]
    landing = [min(sum(gold.index > kept.index for kept in own), len(own) - 1) for gold in golds]
    names = {morpheme.index: name.category.name for name in sentence.named_entities for morpheme in name.morphemes}
    for phrase, gold in zip(phrases, own, strict=True):
        if gold.parent_index is not None and landing[gold.parent_index] > phrase.index:
            phrase.head = landing[gold.parent_index]
        phrase.is_coordinated = gold.dep_type is not None and gold.dep_type.value in "PI"
        phrase.is_predicate = is_predicate(gold)
        name_class = names.get(gold.head.index, "")
        phrase.name_class = name_class if name_class in NAME_CLASSES else ""
    return normalised.text, phrases, own, landing


def _arguments(predicate: BasePhrase, case: str) -> list[Argument]:
    """A stated argument alone, so that the parse is learned exactly; any mention of an omitted one."""
    names = [case, "判ガ"] if case == "ガ" else [case]
    tagged = [argument for name in names for argument in predicate.pas.get_arguments(name, relax=False)]
    stated = [
        argument for argument in tagged if argument.type in (ArgumentType.CASE_EXPLICIT, ArgumentType.CASE_HIDDEN)
    ]
    return stated or [argument for name in names for argument in predicate.pas.get_arguments(name)]


def _choice(argument: Argument, place: dict[int, int]) -> int:
    if isinstance(argument, EndophoraArgument):
        return len(OUTSIDE) + place.get(argument.base_phrase.global_index, -len(OUTSIDE))
    assert isinstance(argument, ExophoraArgument)
    return outside_choice(argument.exophora_referent)
