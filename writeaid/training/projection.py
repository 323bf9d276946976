"""Carries the annotation over from JUMAN's words to the product's own, by character offset."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from rhoknp import BasePhrase, Document, Sentence
from rhoknp.cohesion import Argument, ArgumentType, EndophoraArgument, ExophoraArgument

from writeaid.discourse.roles import CASES, NONE, OUTSIDE
from writeaid.syntax.phrases import NAME_CLASSES, Boundary, Phrase, group_words
from writeaid.syntax.words import split_words
from writeaid.text.normalisation import normalise
from writeaid.training.annotated import is_predicate, outside_choice

Answers = dict[tuple[int, int], list[int]]
"""For a phrase and a role, every right choice: those of OUTSIDE, then the phrases, counted through the text."""


class Projection(NamedTuple):
    sentences: list[tuple[str, list[Phrase]]]
    answers: Answers


def project(document: Document, agents_as_dative: bool = False) -> Projection:
    """With `agents_as_dative`, a passive's によって counts as ニ."""
    aliases = {"ガ": ["判ガ"], "ニ": ["ニヨッテ"] * agents_as_dative}
    sentences = []
    place: dict[int, int] = {}
    owners: list[BasePhrase] = []
    for sentence in document.sentences:
        text, phrases, own, landing = _project_sentence(sentence)
        if phrases:
            place |= {gold.global_index: len(owners) + landing[gold.index] for gold in sentence.base_phrases}
            owners += own
            sentences.append((text, phrases))
    answers = {}
    for index, gold in enumerate(owners):
        if is_predicate(gold):
            for role, case in enumerate(CASES):
                answers[index, role] = [
                    _choice(argument, place) for argument in _arguments(gold, [case, *aliases.get(case, [])])
                ] or [NONE]
        earlier = [place[other.global_index] for other in gold.get_coreferents() if other.global_index in place]
        choices = [len(OUTSIDE) + other for other in earlier if other < index]
        choices += [outside_choice(e.exophora_referent) for e in gold.entities if e.exophora_referent]
        answers[index, len(CASES)] = choices or [NONE]
    return Projection(sentences, answers)


def _project_sentence(sentence: Sentence) -> tuple[str, list[Phrase], list[BasePhrase], list[int]]:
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


def _arguments(predicate: BasePhrase, names: list[str]) -> list[Argument]:
    """A stated argument alone, so that the parse is learned exactly; any mention of an omitted one."""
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
