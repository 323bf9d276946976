"""Examples from unannotated prose: a model's own parse, and zero anaphora made by hiding repeated arguments.

The annotated documents are three sentences long. These teach longer distances and paragraph breaks.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice
from typing import NamedTuple

from writeaid.discourse.coreference import is_substantial, same_name
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.roles import CASES, NONE, OUTSIDE, ROLES, WINDOW, WRITER, Role
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.nouns import determiner, is_first_person
from writeaid.syntax.phrases import Boundary, Phrase, group_words
from writeaid.syntax.vocabulary import Vocabulary
from writeaid.text.sentences import Line
from writeaid.training.resolver.examples import Example, label_sentence

_MOST_PHRASES = 110
_PARSED_TOGETHER = 100
_HIDDEN_SHARE = 0.8
_SURE = 0.75
_PARTICLES: dict[Role, tuple[str, ...]] = {"ガ": ("は", "が"), "ヲ": ("を",), "ニ": ("に",)}

_Spot = tuple[int, int]
"""A sentence and a phrase of it."""


class _Hidden(NamedTuple):
    phrases: range
    noun: Phrase
    role: Role
    mentions: list[_Spot]


def pseudo_examples(sections: Iterable[list[Line]], reader: Reader, vocabulary: Vocabulary) -> Iterator[Example]:
    rng = random.Random(0)
    pieces = (piece for lines in sections for piece in _pieces(lines))
    while batch := list(islice(pieces, _PARSED_TOGETHER)):
        # The teacher pads less when it has many sentences to sort by length.
        reader.trim(0)
        reader.parse([line.text for piece in batch for line in piece])
        for sentences in map(reader.read, batch):
            if sum(len(sentence.parse.phrases) for sentence in sentences) <= _MOST_PHRASES:
                yield _example(sentences, vocabulary, rng)


def _pieces(lines: list[Line]) -> Iterator[list[Line]]:
    start = size = 0
    for index, line in enumerate(lines):
        if index - start > WINDOW or size + len(line.text) > 3 * _MOST_PHRASES:
            if index - start > 1:
                yield lines[start:index]
            start, size = index, 0
        size += len(line.text)
    if len(lines) - start > 1:
        yield lines[start:]


def _example(sentences: Sequence[ResolvedSentence], vocabulary: Vocabulary, rng: random.Random) -> Example:
    hidden: dict[int, _Hidden] = {}
    gone: set[_Spot] = set()
    for index in range(len(sentences)):
        options = list(_hideable(Passage(tuple(sentences), index), gone))
        if options and rng.random() < _HIDDEN_SHARE:
            hidden[index] = rng.choice(options)
            gone |= {(index, phrase) for phrase in hidden[index].phrases}

    spots = [
        (i, p.index) for i, sentence in enumerate(sentences) for p in sentence.parse.phrases if (i, p.index) not in gone
    ]
    choice = {spot: len(OUTSIDE) + position for position, spot in enumerate(spots)}
    answers = {}
    for position, (index, phrase_index) in enumerate(spots):
        sentence, cut = sentences[index], hidden.get(index)
        for role_index, role in enumerate(ROLES):
            if role != "=" and not sentence.parse.phrases[phrase_index].is_predicate:
                continue
            readings = sentence.resolution.readings.get((phrase_index, role), [])
            best = readings[0] if readings else None
            is_cut = cut and best and best.outside is None and (best.back, best.phrase) == (0, cut.noun.index)
            if cut and is_cut and role != "=" and best and best.probability > 0.5:
                chosen = [choice[spot] for spot in cut.mentions] + [WRITER] * is_first_person(cut.noun)
            elif best and best.probability >= _SURE:
                target = best.outside or choice.get((index - best.back, best.phrase))
                chosen = [target] if target else []
            else:
                chosen = [NONE] * (sum(reading.probability for reading in readings) <= 1 - _SURE)
            if chosen:
                answers[position, role_index] = chosen
    paragraphs = accumulate(sentence.opens_paragraph for sentence in sentences)
    labelled = [
        label_sentence(
            *_without(sentence, hidden[index].phrases if index in hidden else range(0)), vocabulary, paragraph
        )
        for index, (sentence, paragraph) in enumerate(zip(sentences, paragraphs, strict=True))
    ]
    return Example(labelled, answers)


def _hideable(passage: Passage, gone: set[_Spot]) -> Iterator[_Hidden]:
    """Plain arguments that repeat an earlier noun, or that are the writer."""
    sentence = passage.current
    parse = sentence.parse
    for noun in sentence.nouns:
        predicate = parse.head(noun)
        first = parse.leftmost(noun)
        if not (predicate and predicate.is_predicate and is_substantial(noun)) or sentence.is_quoted(noun):
            continue
        if (
            first not in (parse.chunk_opener(noun), determiner(parse, noun))
            or not parse.phrases[noun.index + 1].opens_chunk
        ):
            continue
        role = next(
            (case for case in CASES if noun.particles in _PARTICLES[case] and sentence.stated(predicate, case) is noun),
            None,
        )
        if role is None or (
            noun.core.pos == "代名詞" and noun.core.lemma not in ("彼", "彼女") and not is_first_person(noun)
        ):
            continue
        mention = passage.mention(noun)
        earlier = [
            (passage.centre + other.offset, other.phrase.index)
            for other in passage.nouns_before(noun)
            if same_name(mention, other)
        ]
        own = {(passage.centre, index) for index in range(first.index, noun.index)}
        mentions = [spot for spot in earlier if spot not in gone and spot not in own]
        if mentions or is_first_person(noun):
            yield _Hidden(range(first.index, noun.index + 1), noun, role, mentions)


def _without(sentence: ResolvedSentence, cut: range) -> tuple[str, list[Phrase]]:
    kept = [phrase for phrase in sentence.parse.phrases if phrase.index not in cut]
    words = [word for phrase in kept for word in phrase.words]
    boundaries = [
        Boundary.NOTHING if position else Boundary.CHUNK if phrase.opens_chunk else Boundary.PHRASE
        for phrase in kept
        for position in range(len(phrase.words))
    ]
    starts = list(accumulate((len(word.surface) for word in words), initial=0))
    phrases = [
        replace(
            new,
            head=old.head - len(cut) * (old.head >= cut.stop),
            is_coordinated=old.is_coordinated,
            is_predicate=old.is_predicate,
            name_class=old.name_class,
        )
        for new, old in zip(group_words(words, starts, boundaries), kept, strict=True)
    ]
    return "".join(word.surface for word in words), phrases
