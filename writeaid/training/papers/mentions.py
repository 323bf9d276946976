"""Sentences as rows of numbers, which can be joined in any order without analysing them again."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from writeaid.discourse.coreference import is_pronoun
from writeaid.discourse.resolver import is_stated
from writeaid.discourse.roles import CASES, Role
from writeaid.discourse.salience import is_chained
from writeaid.discourse.sentence import ResolvedSentence, prominence
from writeaid.syntax.nouns import Kind, determiner, kinds
from writeaid.syntax.phrases import NAME_CLASSES, Phrase
from writeaid.syntax.voice.verbs import find_verb

Rows = NDArray[np.int64]
NO_ENTITY = -1
_PARTICLES = {"ガ": "が", "ヲ": "を", "ニ": "に"}


class Column(IntEnum):
    SENTENCE = 0
    PHRASE = auto()
    HEAD = auto()
    ENTITY = auto()
    """Of a noun, or of the omitted argument of a predicate. It means something only in gold sentences."""
    LEMMA = auto()
    COMPOUND = auto()
    FIRST_CHARACTER = auto()
    LAST_CHARACTER = auto()
    ROLE = auto()
    """A noun's prominence, or the case that is asked of a predicate."""
    KIND = auto()
    NAME_CLASS = auto()
    FORM = auto()
    """A noun: plain, pronoun, after a determiner, modified. A predicate: other, chained, with a topic, alternating."""
    PLACE = auto()
    """Elsewhere, in the main clause, or in a quoted or relative clause."""


ALTERNATING, EMBEDDED = 3, 2


class Table(NamedTuple):
    nouns: Rows
    gaps: Rows
    """A row for each case that a predicate has no particle for."""


def tabulate(sentences: Sequence[ResolvedSentence]) -> list[Table]:
    entities = _entities(sentences)
    tables = []
    for index, sentence in enumerate(sentences):
        parse = sentence.parse
        nouns = [
            _row(sentence, noun, entities[index, noun.index], prominence(noun), _noun_form(sentence, noun))
            for noun in sentence.nouns
        ]
        gaps = [
            _row(
                sentence,
                phrase,
                _omitted_entity(sentence, index, phrase, case, entities),
                number,
                _predicate_form(sentence, phrase),
            )
            for phrase in parse.phrases
            for number, case in enumerate(CASES)
            if phrase.is_predicate
            and not any(other.particles.endswith(_PARTICLES[case]) for other in parse.dependents(phrase))
        ]
        tables.append(Table(*(np.array(rows, dtype=np.int64).reshape(-1, len(Column)) for rows in (nouns, gaps))))
    return tables


def join(tables: Sequence[Table]) -> Table:
    joined = Table(*map(np.concatenate, zip(*tables, strict=True)))
    for rows, parts in zip(joined, zip(*tables, strict=True), strict=True):
        rows[:, Column.SENTENCE] = np.repeat(np.arange(len(tables)), [len(part) for part in parts])
    return joined


def _entities(sentences: Sequence[ResolvedSentence]) -> dict[tuple[int, int], int]:
    entities: dict[tuple[int, int], int] = {}
    for index, sentence in enumerate(sentences):
        for phrase in sentence.parse.phrases:
            reading = sentence.resolution.best(phrase, "=")
            earlier = (index - reading.back, reading.phrase) if reading else None
            entities[index, phrase.index] = entities[earlier] if earlier in entities and earlier else len(entities)
    return entities


def _omitted_entity(
    sentence: ResolvedSentence, index: int, predicate: Phrase, case: Role, entities: dict[tuple[int, int], int]
) -> int:
    reading = sentence.resolution.best(predicate, case)
    if reading is None or reading.outside is not None or is_stated(sentence.parse, predicate, reading):
        return NO_ENTITY
    return entities[index - reading.back, reading.phrase]


def _row(sentence: ResolvedSentence, phrase: Phrase, entity: int, role: int, form: int) -> list[int]:
    parse = sentence.parse
    name = parse.noun(phrase)
    is_embedded = sentence.is_quoted(phrase) or any(
        above.is_predicate and (head := parse.head(above)) and (head.is_nominal or above.particles == "と")
        for above in (phrase, *parse.ancestors(phrase))
    )
    place = EMBEDDED if is_embedded else int(phrase.head in (-1, parse.root.index))
    spelling = [crc32(phrase.core.lemma.encode()), crc32(name.encode()), ord(name[0]), ord(name[-1])]
    classes = [list(Kind).index(kinds(phrase)[0]), NAME_CLASSES.index(phrase.name_class)]
    return [0, phrase.index, phrase.head, entity, *spelling, role, *classes, form, place]


def _noun_form(sentence: ResolvedSentence, noun: Phrase) -> int:
    if is_pronoun(noun) or sentence.parse.noun(noun).startswith("同"):
        return 1
    return (
        2
        if determiner(sentence.parse, noun)
        else 3 * (sentence.parse.leftmost(noun) is not sentence.parse.chunk_opener(noun))
    )


def _predicate_form(sentence: ResolvedSentence, predicate: Phrase) -> int:
    verb = find_verb(sentence.parse, predicate)
    if verb and any(word.lemma in ("れる", "られる", "せる", "させる") for word in verb.tail):
        return ALTERNATING
    has_topic = any(other.particles in ("は", "も") for other in sentence.parse.dependents(predicate))
    return 2 if has_topic else int(is_chained(predicate))
