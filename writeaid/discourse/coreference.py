"""Which mentions name the same thing."""

from writeaid.discourse.passage import Mention, Passage
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, determiner, is_first_person, is_plural, kinds
from writeaid.syntax.phrases import Phrase

_SYNONYMOUS = 0.5
_LIKELY = 0.5
_PRONOUNS = ("彼", "彼女", "其れ", "此れ", "其処")


def is_pronoun(phrase: Phrase) -> bool:
    return phrase.core.pos == "代名詞" and phrase.core.lemma in _PRONOUNS


def is_substantial(phrase: Phrase) -> bool:
    """Whether a noun names something that can be referred to."""
    is_formal = (
        word_list("nouns.formal").has(phrase.core)
        and phrase.opens_chunk
        and len(phrase.core.surface) == (phrase.core_end - phrase.start)
    )
    return not is_formal and kinds(phrase)[0] not in (Kind.TIME, Kind.AMOUNT) and phrase.core.pos != "記号"


def same_name(one: Mention, other: Mention) -> bool:
    """路線バス and バス, 学生たち and 学生, or 私 and 僕."""
    if is_first_person(one.phrase) or is_first_person(other.phrase):
        return is_first_person(one.phrase) and is_first_person(other.phrase)
    short, long = _singular(one.noun), _singular(other.noun)
    if len(short) > len(long):
        short, long = long, short
    return long.endswith(short) and (one.phrase.core.lemma == other.phrase.core.lemma or len(short) > 1)


def _singular(noun: str) -> str:
    return noun.removesuffix("たち").removesuffix("達") or noun


def antecedent(passage: Passage, mention: Mention) -> Mention | None:
    reading = passage.at(mention.offset).resolution.best(mention.phrase, "=")
    found = passage.referent(reading, mention.offset) if reading and reading.probability >= _LIKELY else None
    if found is None or (found.offset == mention.offset and found.phrase.head == mention.phrase.head):
        return None
    # On the web a shop or a teacher may speak of itself by its title. An essayist does not.
    if is_first_person(found.phrase) and not is_first_person(mention.phrase):
        return None
    # The もの of 自転車は大切なものだ is the bicycle.
    described = passage.at(found.offset).stated(found.phrase, "ガ") if found.phrase.is_predicate else None
    return passage.mention(described, found.offset) if described else found


def corefer(passage: Passage, later: Mention, earlier: Mention) -> bool:
    linked = antecedent(passage, later)
    return same_name(later, earlier) or (linked is not None and same_name(linked, earlier))


def points_to(passage: Passage, anaphor: Mention, topic: Mention) -> bool:
    """A pronoun, or この歌 after その童謡は, means the topic unless the resolver knows better."""
    own, theirs = anaphor.phrase, topic.phrase
    if antecedent(passage, anaphor):
        return False
    is_person = kinds(theirs)[0] is Kind.PERSON
    if own.core.lemma in ("彼", "彼女") and is_pronoun(own):
        return is_person and topic.gender in (None, anaphor.gender) and is_plural(own) == is_plural(theirs)
    if is_pronoun(own):
        return own.core.lemma == "其れ" and kinds(theirs)[0] in (Kind.THING, Kind.PLACE)
    nearness = anaphor.parse.encoding.meanings[own.index] @ topic.parse.encoding.meanings[theirs.index]
    return determiner(anaphor.parse, own) is not None and bool(nearness >= _SYNONYMOUS)


def is_given(passage: Passage, phrase: Phrase) -> bool:
    mention = passage.mention(phrase)
    linked = antecedent(passage, mention)
    if is_pronoun(phrase) or (linked and linked.offset):
        return True
    return any(same_name(mention, other) for other in passage.nouns_before(phrase) if other.offset)
