"""A pronoun or demonstrative for something that has not been introduced, or not yet."""

from collections.abc import Iterator

from writeaid.advice.anaphors import Anaphor, Form, anaphors
from writeaid.advice.findings import Level
from writeaid.advice.fixes import move_beside, name_of, text_of
from writeaid.advice.introductions import IntroductionModel
from writeaid.advice.referents import candidates, could_mean, is_established
from writeaid.advice.rules import Advice, Rule, level_reached
from writeaid.discourse.passage import Mention, Passage
from writeaid.messages import Message
from writeaid.syntax.lexicon import categories, word_list
from writeaid.syntax.nouns import Kind, determiner, kinds

MISSING = Rule(
    "missing-referent",
    "link",
    Message("Nothing to refer to"),
    Message("What is “{anaphor}”? Nothing like it has been introduced."),
)
LATE = Rule(
    "late-referent",
    "link",
    Message("Referent comes later"),
    Message("“{anaphor}” comes before “{referent}” is introduced."),
)

# Log odds from the introduction model at which each level begins.
_THRESHOLDS = {Level.QUIET: 2.0, Level.NORMAL: 1.3, Level.STRICT: 0.3}
# A noun that is introduced just afterwards is the likelier to have needed it.
_LATE_EVIDENCE = 1.0
_FARTHEST_MOVE = 4
_INFERRED_FROM = 2
_RELATED = 0.5
_TELLING_LENGTH = 5
# Of JUMAN's classes: those of parts, and those too broad to make two nouns alike.
_PARTS = ("部位", "場所-機能", "形・模様", "色")
_BROAD = frozenset({"抽象物", "人工物-その他", "場所-その他", "時間", "数量"})


def check(passage: Passage, anaphor: Anaphor, model: IntroductionModel) -> Iterator[Advice]:
    if anaphor.form in (Form.THING, Form.PLACE) or candidates(passage, anaphor) or is_established(passage, anaphor):
        return
    later = _later_introduction(passage, anaphor)
    noun = anaphor.phrase
    excuses: set[str]
    if anaphor.form is Form.NOUN:
        if not needs_checking(passage, anaphor) or _can_be_inferred(passage, anaphor):
            return
        odds = model.log_odds(passage.current, list(passage.sentences[: passage.centre]), anaphor)
        odds += _LATE_EVIDENCE * (later is not None)
        level = level_reached(_THRESHOLDS, odds)
        if level is not None and later is None and _may_stand_alone(passage, anaphor):
            level = Level.STRICT
        excuses = {noun.core.lemma} | ({Kind.PERSON} & set(kinds(noun)[:1]))
    elif anaphor.form is Form.PERSON or anaphor.text == "同氏":
        level = Level.NORMAL
        excuses = {Kind.PERSON, noun.core.lemma} if anaphor.form is Form.PERSON else {"PERSON", "氏", "同氏"}
        if any(Kind.PERSON in kinds(other.phrase) for other in passage.nouns_before(noun) if not other.offset):
            return
    else:
        level, excuses = (
            Level.QUIET,
            {noun.core.lemma, anaphor.text[1], "LOCATION" if anaphor.text[1] in "市町村県" else "ORGANIZATION"},
        )
        excuses |= word_list("nouns.company_endings") if anaphor.text == "同社" else set()
    if level is None:
        return
    if later is None:
        # A text may open on what its title names, or in the middle of things.
        if not passage.earlier and anaphor.form is not Form.SAME:
            level = Level.STRICT
        yield Advice(
            MISSING, anaphor.place, {"anaphor": anaphor.text}, level=level, unless_introduced=frozenset(excuses)
        )
        return
    name = name_of(later)
    parameters = {"anaphor": anaphor.text, "referent": text_of(passage, name)}
    is_alone = passage.current.opens_paragraph and passage.at(1).opens_paragraph
    fixes = () if is_alone or not later.parse.is_finished else (move_beside(passage, later.offset),)
    yield Advice(LATE, anaphor.place, parameters, fixes, (name,), level, frozenset(excuses))


def needs_checking(passage: Passage, anaphor: Anaphor) -> bool:
    """Not この for the here and now, nor a noun that has come up in its own sentence."""
    noun, parse = anaphor.phrase, passage.current.parse
    # A text may open on something that the writer has in hand: この切手は珍しい。
    is_shown = not passage.earlier and kinds(noun)[0] in (Kind.THING, Kind.PLACE, Kind.ANIMAL)
    is_deictic = anaphor.text.startswith("この") and (is_shown or word_list("discourse.here_and_now").has(noun.core))
    before = parse.words[: parse.chunk_opener(noun).first_word]
    return not is_deictic and all(word.lemma != noun.core.lemma for word in before)


def _may_stand_alone(passage: Passage, anaphor: Anaphor) -> bool:
    """この火鉢 may be before the writer's eyes, and この比較研究法 says for itself what it means."""
    noun = anaphor.phrase
    if word_list("nouns.general").has(noun.core) and noun.opens_chunk:
        return False
    is_at_hand = anaphor.text.startswith("この") and kinds(noun)[0] in (Kind.THING, Kind.PLACE)
    return is_at_hand or len(passage.current.parse.noun(noun)) >= _TELLING_LENGTH


def _can_be_inferred(passage: Passage, anaphor: Anaphor) -> bool:
    """It sums up what was just said, is a part of it, or is another word for it, as その車 is for a lorry."""
    noun = anaphor.phrase
    if not passage.earlier:
        return False
    own = set(categories(noun.content[-1]))
    if word_list("nouns.summing").has(noun.core) or any(category.endswith(_PARTS) for category in own):
        return True
    if word_list("nouns.titled").has(noun.core) and passage.at(-1).quotations:
        return True
    meaning = passage.current.parse.encoding.meanings[noun.index]
    for offset in passage.earlier[:_INFERRED_FROM]:
        if (passage.at(offset).parse.encoding.meanings @ meaning).max() >= _RELATED:
            return True
        if any(own.intersection(categories(other.phrase.core)) - _BROAD for other in passage.nouns(offset)):
            return True
    return False


def _later_introduction(passage: Passage, anaphor: Anaphor) -> Mention | None:
    """The first later mention, if it presents the thing as new."""
    for offset in passage.later[:_FARTHEST_MOVE]:
        if any(other.text == anaphor.text for other in anaphors(passage.at(offset))):
            return None
        for noun in filter(could_mean(anaphor), passage.nouns(offset)):
            if anaphor.form is not Form.NOUN:
                if noun.phrase.name_class or anaphor.form is Form.PERSON:
                    return noun
                continue
            is_described = noun.phrase.children or noun.noun != anaphor.text[2:]
            is_new = noun.phrase.particles in ("を", "が") and not determiner(noun.parse, noun.phrase)
            return noun if is_new and is_described else None
    return None
