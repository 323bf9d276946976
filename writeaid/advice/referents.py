"""What an anaphor could mean."""

from collections.abc import Callable
from functools import lru_cache

from writeaid.advice.anaphors import GENDERS, Anaphor, Form
from writeaid.discourse.coreference import is_pronoun, is_substantial, same_name
from writeaid.discourse.passage import Mention, Passage
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_anyone, is_first_person, is_plural, kinds

_ROLE_VERBS = {
    "と": ("為る", "成る", "言う", "言える", "呼ぶ"),
    "に": ("成る",),
    "を": ("為る", "務める", "勤める", "志す", "目指す"),
}


def could_mean(anaphor: Anaphor) -> Callable[[Mention], bool]:
    """A test of whether a noun is of the sort that the anaphor needs."""

    def test(mention: Mention) -> bool:
        noun = mention.phrase
        return fits(mention) and noun.core.pos != "代名詞" and not is_first_person(noun) and is_substantial(noun)

    def fits(mention: Mention) -> bool:
        noun = mention.phrase
        match anaphor.form:
            case Form.PERSON:
                agrees = mention.gender in (None, GENDERS[anaphor.text])
                return agrees and is_one_person(mention) and not noun.is_predicate
            case Form.THING:
                return kinds(noun)[0] not in (Kind.PERSON, Kind.BODY)
            case Form.PLACE:
                return Kind.PLACE in kinds(noun)
            case Form.SAME:
                return _is_same_kind(anaphor.text[1], mention)
            case Form.NOUN:
                # 柴犬 may be one word, and still is その犬.
                return mention.parse.text.endswith(anaphor.text[2:], 0, noun.core_end) and (
                    noun.core.lemma == anaphor.phrase.core.lemma or kinds(noun) == kinds(anaphor.phrase)
                )

    return test


def is_one_person(mention: Mention) -> bool:
    """Not one of many, nor anyone at all, nor a role, nor the name in 山田という人."""
    noun, parse = mention.phrase, mention.parse
    if kinds(noun)[0] is not Kind.PERSON or is_plural(noun) or parse.text.startswith("という", noun.core_end):
        return False
    if _is_a_role(mention) or (is_anyone(noun) and noun.opens_chunk):
        return False
    return not any(is_plural(other) and other.core.subpos == "数詞" for other in parse.dependents(noun))


def _is_a_role(mention: Mention) -> bool:
    """教師として, 教師になる and 教師をしている describe someone who is named elsewhere."""
    noun, head = mention.phrase, mention.parse.head(mention.phrase)
    if head is None or head.index != noun.index + 1:
        return False
    return head.core.lemma in _ROLE_VERBS.get(noun.particles, ())


def _is_same_kind(head: str, mention: Mention) -> bool:
    noun = mention.phrase
    if mention.noun.startswith("同"):
        return False
    if head == "社":
        is_public = mention.noun.endswith(tuple(word_list("nouns.public_endings")))
        has_named_start = mention.parse.chunk_opener(noun).name_class == "ORGANIZATION" and mention.noun.endswith("業")
        is_named = (noun.name_class == "ORGANIZATION" and not is_public) or has_named_start
        is_compound = mention.noun != noun.core.surface and noun.particles not in ("の", "を")
        is_trade = is_compound and mention.noun.endswith(tuple(word_list("nouns.trade_endings")))
        return is_named or is_trade or mention.noun.endswith(tuple(word_list("nouns.company_endings")))
    if head == "氏":
        compound = mention.parse.compound(noun)
        is_named = mention.noun.endswith(head) or any(part.name_class == "PERSON" for part in compound)
        return is_named and is_one_person(mention)
    return mention.noun.endswith(head)


def is_established(passage: Passage, anaphor: Anaphor) -> bool:
    """Whether the same word was used a little earlier, so that the reader already knows whom it means."""
    is_same = (
        (lambda noun: is_pronoun(noun.phrase) and noun.noun.startswith(anaphor.text))
        if anaphor.form is Form.PERSON
        else (lambda noun: noun.noun == anaphor.text)
    )
    return anaphor.form in (Form.PERSON, Form.SAME) and any(map(is_same, passage.nouns_before(anaphor.phrase)))


@lru_cache(maxsize=1)
def candidates(passage: Passage, anaphor: Anaphor) -> list[Mention]:
    """Nearest first. Another argument of the anaphor's own predicate cannot be what it means."""
    own = anaphor.phrase
    is_argument = own.particles != "の"
    test = could_mean(anaphor)
    return [
        noun
        for noun in passage.nouns_before(own)
        if test(noun)
        and not (anaphor.form is Form.PERSON and passage.at(noun.offset).is_quoted(noun.phrase))
        and not (is_argument and noun.offset == 0 and noun.phrase.head == own.head)
    ]


def distinct(mentions: list[Mention]) -> list[Mention]:
    """One mention of each referent. Two nouns of one sentence differ even if they share a head."""
    kept: list[Mention] = []
    for mention in mentions:
        if not any(
            same_name(mention, other) and (other.offset != mention.offset or not _stand_side_by_side(mention, other))
            for other in kept
        ):
            kept.append(mention)
    return kept


def _stand_side_by_side(one: Mention, other: Mention) -> bool:
    first, second = sorted((one.phrase, other.phrase), key=lambda phrase: phrase.index)
    return first.is_coordinated or first.head == second.head or first.particles == second.particles == "も"
