"""A pronoun or demonstrative whose referent lies far back, behind other topics."""

from collections.abc import Iterator

from writeaid.advice.anaphors import Anaphor, Form
from writeaid.advice.findings import Level
from writeaid.advice.fixes import description_of, name_of, substitute, text_of
from writeaid.advice.referents import candidates, distinct, is_established
from writeaid.advice.rules import Advice, Fix, Rule
from writeaid.discourse.coreference import corefer, is_pronoun
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import stated_subject
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_relative_place, kinds
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.text.revisions import Place

RULE = Rule(
    "distant-referent",
    "link",
    Message("Distant referent"),
    Message("“{referent}” is {distance} sentences back, behind other topics. A reader will have to search for it."),
)

_OTHER_TOPICS = 3
_VISIBLE = (Kind.THING, Kind.PLACE, Kind.PERSON, Kind.ANIMAL)


def check(passage: Passage, anaphor: Anaphor) -> Iterator[Advice]:
    if not _says_little(passage, anaphor) or is_established(passage, anaphor):
        return
    possible = candidates(passage, anaphor)
    if anaphor.form is Form.PLACE:
        # A place that only sets the scene for something else is not what そこ means, nor is a mere 近く or 隅.
        possible = [noun for noun in possible if noun.phrase.particles != "の" and not is_relative_place(noun.phrase)]
    # 友人の健太 is one person, and in 姉の友人 the pronoun means the friend.
    spots = {(noun.offset, noun.phrase.index) for noun in possible}
    possible = [n for n in possible if n.phrase.particles != "の" or (n.offset, n.phrase.head) not in spots]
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


def _says_little(passage: Passage, anaphor: Anaphor) -> bool:
    """この柳 finds its tree from any distance, and そこ in mid-sentence has its own sentence to look at."""
    if anaphor.form is Form.NOUN:
        return anaphor.text[2:] in word_list("nouns.general")
    if anaphor.form is Form.PLACE:
        return anaphor.phrase.index <= 1 and _is_a_real_place(passage.current.parse, anaphor.phrase)
    return anaphor.form is not Form.THING


def _is_a_real_place(parse: Parse, pronoun: Phrase) -> bool:
    """そこで and そこに more often mean "in that situation", unless they place something that can be seen."""
    head = parse.head(pronoun)
    if head is None or pronoun.particles == "へ":
        return False
    if pronoun.particles in ("を", "は", "では"):
        return True
    if pronoun.particles in ("で", "から"):
        modified = parse.head(head)
        return modified is not None and modified.is_nominal and modified.index == head.index + 1
    placed = [head] if pronoun.particles == "の" else [p for p in parse.dependents(head) if p.particles in ("が", "も")]
    return any(kinds(noun)[0] in _VISIBLE for noun in placed)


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
