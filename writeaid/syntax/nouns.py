"""What kind of thing a noun phrase names."""

from enum import StrEnum
from functools import cache, lru_cache

from writeaid.syntax.lexicon import categories, word_list
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.words import Word


class Kind(StrEnum):
    PERSON = "person"
    ORGANISATION = "organisation"
    ANIMAL = "animal"
    PLACE = "place"
    THING = "thing"
    BODY = "body"
    ABSTRACT = "abstract"
    TIME = "time"
    AMOUNT = "amount"


AGENTS = frozenset({Kind.PERSON, Kind.ORGANISATION, Kind.ANIMAL})

_BY_NAME_CLASS = {
    "PERSON": Kind.PERSON,
    "ORGANIZATION": Kind.ORGANISATION,
    "LOCATION": Kind.PLACE,
    "DATE": Kind.TIME,
    "TIME": Kind.TIME,
    "MONEY": Kind.AMOUNT,
    "PERCENT": Kind.AMOUNT,
}
_BY_CATEGORY = {
    "人": Kind.PERSON,
    "組織・団体": Kind.ORGANISATION,
    "動物": Kind.ANIMAL,
    "動物-部位": Kind.BODY,
    "場所": Kind.PLACE,
    "人工物": Kind.THING,
    "自然物": Kind.THING,
    "植物": Kind.THING,
    "時間": Kind.TIME,
    "数量": Kind.AMOUNT,
}
_SUFFIXED = (Kind.PERSON, Kind.ORGANISATION, Kind.ANIMAL, Kind.PLACE, Kind.THING)


def kinds(phrase: Phrase) -> tuple[Kind, ...]:
    """The usual reading first: 学校 is an organisation, and also a place."""
    return _kinds(phrase.content[-2:], phrase.joined_to, phrase.name_class)


@lru_cache(maxsize=50_000)
def _kinds(words: tuple[Word, ...], joined_to: Word | None, name_class: str) -> tuple[Kind, ...]:
    last = words[-1]
    if len(words) > 1 and word_list("nouns.plural_suffixes").has(last):
        return (Kind.ANIMAL,) if _word_kinds(words[-2])[:1] == (Kind.ANIMAL,) else (Kind.PERSON,)
    if len(words) > 1 and words[-2].subpos == "数詞" and last.surface not in ("人", "名"):
        return (Kind.TIME,) if Kind.TIME in _word_kinds(last) else (Kind.AMOUNT,)
    before = words[0] if len(words) > 1 else joined_to
    known = (before and (_word_kinds(_joined(before, last)) or _suffix_kinds(last.surface))) or _word_kinds(last)
    if (named := _BY_NAME_CLASS.get(name_class)) and named not in known:
        return (named, *known)
    return known or _suffix_kinds(last.surface[-1]) or (Kind.ABSTRACT,)


def _joined(first: Word, second: Word) -> Word:
    """The lexicon may know as one word what UniDic divides."""
    spelling = first.surface + second.surface
    return Word(spelling, "名詞", "", "", "", "", spelling, spelling, is_content=True)


def _suffix_kinds(suffix: str) -> tuple[Kind, ...]:
    return tuple(kind for kind in _SUFFIXED if suffix in word_list(f"nouns.{kind.value}_suffixes"))


@cache
def _listed() -> dict[str, tuple[Kind, ...]]:
    table: dict[str, tuple[Kind, ...]] = {}
    for kind in Kind:
        table |= {word: (*table.get(word, ()), kind) for word in word_list(f"nouns.{kind.value}")}
    return table


def _word_kinds(word: Word) -> tuple[Kind, ...]:
    if listed := _listed().get(word.base) or _listed().get(word.lemma):
        return listed
    if word.subpos == "数詞":
        return (Kind.AMOUNT,)
    if word.detail in ("人名", "地名"):
        return (Kind.PERSON if word.detail == "人名" else Kind.PLACE,)
    return tuple(_BY_CATEGORY.get(c) or _BY_CATEGORY.get(c.partition("-")[0], Kind.ABSTRACT) for c in categories(word))


def is_agent(phrase: Phrase) -> bool:
    """Whether it is something that acts. 大学 is, although a place; 手 is not, although it can mean a worker."""
    found = kinds(phrase)
    return found[0] in AGENTS or (found[0] is Kind.PLACE and Kind.ORGANISATION in found)


def is_relative_place(phrase: Phrase) -> bool:
    return categories(phrase.content[-1])[:1] == ("場所-機能",)


def is_first_person(phrase: Phrase) -> bool:
    return word_list("nouns.first_person").has(phrase.core) and phrase.opens_chunk


def is_anyone(phrase: Phrase) -> bool:
    """誰か or 人々, with no modifier to say who."""
    return word_list("nouns.indefinite").has(phrase.core) and not phrase.children


def is_several(word: Word) -> bool:
    return word.subpos == "数詞" and word.lemma not in ("一", "1")


def is_plural(phrase: Phrase) -> bool:
    words = phrase.content
    return (
        word_list("nouns.plural_suffixes").has(words[-1])
        or word_list("nouns.collective").has(phrase.core)
        or is_several(words[0])
    )


def gender(parse: Parse, phrase: Phrase) -> str | None:
    """By any part of the compound: 女性教師 and 奥さん are female."""
    words = parse.words[parse.chunk_opener(phrase).first_word : phrase.first_word + len(phrase.words)]
    for name in ("male", "female"):
        if parse.noun(phrase) in word_list(f"nouns.{name}") or any(map(word_list(f"nouns.{name}").has, words)):
            return name
    return None


def determiner(parse: Parse, phrase: Phrase) -> Phrase | None:
    """The この or その that points at this noun."""
    dependents = (dependent for part in parse.compound(phrase) for dependent in parse.dependents(part))
    return next(
        (other for other in dependents if other.core.lemma in ("此の", "其の", "彼の") and other.core.pos == "連体詞"),
        None,
    )
