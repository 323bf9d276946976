"""Mends that several checks offer."""

from collections.abc import Sequence

from writeaid.advice.rules import Fix
from writeaid.discourse.passage import Mention, Passage
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, determiner, kinds
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.text.revisions import Place, Replacement, Words

_LONGEST_NAME = 24
_SHOWN = 12


def name_of(mention: Mention, rivals: Sequence[Mention] = ()) -> Place:
    """The shortest whole noun phrase that tells this referent from its rivals."""
    is_shared = any(rival is not mention and rival.noun == mention.noun for rival in rivals)
    is_vague = word_list("nouns.vague").has(mention.phrase.core) and mention.phrase.opens_chunk
    place = description_of(mention, whole=is_shared) if is_shared or is_vague else mention.place
    return _with_brackets(mention.parse, place)


def description_of(mention: Mention, whole: bool = True) -> Place:
    """The noun with its modifiers: all that fit, or only the nearest."""
    parse, noun = mention.parse, mention.phrase
    opener = parse.chunk_opener(noun)
    start = opener.start
    modifiers = sorted(index for part in parse.compound(noun) for index in part.children)
    for modifier in (parse.phrases[index] for index in reversed(modifiers) if index < opener.index):
        first = parse.leftmost(modifier) if whole or modifier.is_predicate else parse.chunk_opener(modifier)
        is_attributive = modifier.particles in ("", "の") and parse.stop(modifier) == modifier.end
        if modifier.is_coordinated or not is_attributive or noun.core_end - first.start > _LONGEST_NAME:
            break
        if modifier is determiner(parse, noun) or any(
            "は" in p.particles for p in parse.phrases[first.index : noun.index]
        ):
            break
        start = first.start
        if not whole:
            break
    return Place(mention.offset, start, noun.core_end)


def _with_brackets(parse: Parse, place: Place) -> Place:
    """A title keeps both its brackets or neither."""
    words = parse.text[place.start : place.end]
    for opening, closing in ("「」", "『』"):
        if words.count(opening) > words.count(closing):
            if parse.text[place.end : place.end + 1] == closing:
                return place._replace(end=place.end + 1)
            return place._replace(start=place.start + words.rindex(opening) + 1)
    return place


def text_of(passage: Passage, place: Place) -> str:
    return passage.at(place.sentence).parse.text[place.start : place.end]


def substitute(anaphor: Place, name: Place) -> Fix:
    return Fix((Replacement(anaphor, (Words(name),)),))


def state_subject(parse: Parse, name: Place) -> Fix:
    """Puts the subject first, but after a connective or a short phrase that sets the time."""
    position = 0
    for phrase in parse.dependents(parse.root):
        stop = parse.stop(phrase)
        if not (
            phrase.core.pos == "接続詞" or (parse.text[stop - 1] == "、" and _sets_the_scene(phrase, stop - position))
        ):
            break
        position = stop
    return Fix((Replacement(Place(0, position, position), (Words(name), "は")),))


def _sets_the_scene(phrase: Phrase, length: int) -> bool:
    is_adverbial = not phrase.is_predicate and (kinds(phrase)[0] is Kind.TIME or phrase.particles in ("", "で"))
    return length <= 10 and (is_adverbial or phrase.particles == "と")


def whole_sentence(passage: Passage, offset: int = 0) -> Place:
    return Place(offset, 0, len(passage.at(offset).parse.text))


def move_beside(passage: Passage, offset: int, before: bool = False) -> Fix:
    """Moves the current sentence to just after, or before, the one at `offset`."""
    sentence, target = whole_sentence(passage), whole_sentence(passage, offset)
    gap = target._replace(end=0) if before else target._replace(start=target.end)
    opening = text_of(passage, target)
    parameters = {"sentence": opening if len(opening) <= _SHOWN else f"{opening[:_SHOWN]}…"}
    label = (
        Message("Move before “{sentence}”", parameters) if before else Message("Move after “{sentence}”", parameters)
    )
    return Fix((Replacement(sentence, ()), Replacement(gap, (sentence,))), label)
