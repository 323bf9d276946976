"""A pronoun or demonstrative whose referent lies far back, behind other topics."""

from collections.abc import Iterator

from writeaid.advice.anaphors import Anaphor, Form, candidates, distinct, is_established
from writeaid.advice.findings import Level
from writeaid.advice.fixes import description_of, name_of, substitute, text_of
from writeaid.advice.rules import Advice, Fix, Rule
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import corefer, is_pronoun, stated_subject
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.text.revisions import Place

RULE = Rule(
    "distant-referent",
    "link",
    Message("Distant referent"),
    Message("“{referent}” is {distance} sentences back, behind other topics. A reader will have to search for it."),
)

_OTHER_TOPICS = 3


def check(passage: Passage, anaphor: Anaphor) -> Iterator[Advice]:
    if not _says_little(anaphor) or is_established(passage, anaphor):
        return
    possible = candidates(passage, anaphor)
    if anaphor.form is Form.PLACE:
        # A place that only sets the scene for something else is not what そこ means.
        possible = [noun for noun in possible if noun.phrase.particles != "の"]
    if not possible or len(distinct([noun for noun in possible if noun.offset == possible[0].offset])) > 1:
        return
    referent = possible[0]
    if anaphor.form is Form.PLACE and referent.phrase.particles not in ("を", "に", "へ", "が", "は"):
        return
    if anaphor.form is Form.NOUN:
        lemma = anaphor.phrase.core.lemma
        name = description_of(referent)
        is_repeated = any(lemma in passage.at(offset).introduces for offset in range(referent.offset + 1, 0))
        if is_repeated or text_of(passage, name) == anaphor.text[2:]:
            return
    else:
        name = name_of(referent)
    if level := buried(passage, referent):
        yield advice(passage, anaphor.place, referent, name, substitute(anaphor.place, name), level)


def _says_little(anaphor: Anaphor) -> bool:
    """この柳 finds its tree from any distance, and そこ in mid-sentence has its own sentence to look at."""
    if anaphor.form is Form.NOUN:
        return anaphor.text[2:] in word_list("nouns.general")
    if anaphor.form is Form.PLACE:
        # そこで, そこへ and そこには more often mean "in that situation" than a place.
        return anaphor.phrase.index <= 1 and anaphor.phrase.particles not in ("の", "で", "へ", "には")
    return anaphor.form is not Form.THING


def buried(passage: Passage, referent: Mention) -> Level | None:
    """The level from which the topics since `referent` count as too many."""
    others = 0
    for offset in range(referent.offset + 1, 0):
        subject = stated_subject(passage.at(offset))
        if subject and not is_pronoun(subject):
            others += not corefer(passage, passage.mention(subject, offset), referent)
    return Level.NORMAL if others >= _OTHER_TOPICS else Level.STRICT if others == _OTHER_TOPICS - 1 else None


def advice(passage: Passage, place: Place, referent: Mention, name: Place, fix: Fix, level: Level) -> Advice:
    parameters: dict[str, str | int] = {"referent": text_of(passage, name), "distance": -referent.offset}
    return Advice(RULE, place, parameters, (fix,), (name,), level)
