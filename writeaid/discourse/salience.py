"""What a passage is about: its subjects, its running topic and its salience list."""

from functools import lru_cache
from typing import NamedTuple

from writeaid.discourse.coreference import corefer, is_substantial, points_to
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.roles import WRITER
from writeaid.discourse.sentence import Prominence, ResolvedSentence, prominence
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_first_person, kinds
from writeaid.syntax.phrases import Phrase


class Topic(NamedTuple):
    mention: Mention | None
    """None for the writer, where no 私 is written."""
    is_marked: bool
    """Whether it was marked with は, rather than being only a subject."""

    @property
    def is_writer(self) -> bool:
        return self.mention is None or is_first_person(self.mention.phrase)

    def is_named_by(self, passage: Passage, mention: Mention) -> bool:
        if self.is_writer:
            return is_first_person(mention.phrase)
        assert self.mention is not None
        return corefer(passage, mention, self.mention) or (self.is_marked and points_to(passage, mention, self.mention))


def salience_list(passage: Passage) -> list[tuple[Prominence, Mention]]:
    """Nariyama's Salience Reference List as the current sentence begins: the latest noun in each role, by rank."""
    latest: dict[Prominence, Mention] = {}
    for offset in reversed(passage.earlier):
        latest |= {prominence(noun.phrase): noun for noun in passage.nouns(offset) if is_substantial(noun.phrase)}
    return sorted(latest.items(), key=lambda entry: entry[0])


def main_predicates(sentence: ResolvedSentence) -> list[Phrase]:
    """The last predicate, then those that it only wraps: 増やす in 増やす方針だ, or 答えた in 答えたという."""
    parse = sentence.parse
    chain = [parse.root]
    while chain[-1].index and word_list("discourse.wrappers").has(chain[-1].core):
        inner = parse.phrases[chain[-1].index - 1]
        if not (inner.is_predicate or word_list("discourse.wrappers").has(inner.core)):
            break
        chain.append(inner)
    return chain


@lru_cache(maxsize=64)
def stated_subject(sentence: ResolvedSentence) -> Phrase | None:
    """The main clause's topic, or failing that its subject."""
    parse = sentence.parse
    mains = main_predicates(sentence)
    heads = {predicate.index for predicate in mains}
    marked = (noun for noun in sentence.nouns if noun.particles.endswith(("は", "が", "も")))
    nouns = [noun for noun in marked if not sentence.is_quoted(noun) and kinds(noun)[0] is not Kind.TIME]
    topics = [
        noun for noun in nouns if noun.particles in ("は", "とは", "などは") and not _in_relative_clause(sentence, noun)
    ]
    subjects = [
        noun
        for noun in nouns
        if noun.head in heads and noun.particles.endswith(("が", "も")) and noun.particles[:1] not in "にでと"
        if noun.core.lemma != "何"
    ]
    chained = [
        noun
        for noun in nouns
        if noun.particles == "が" and (head := parse.head(noun)) and head.head in heads and is_chained(head)
    ]
    return next(iter(topics + subjects + chained), None)


def _in_relative_clause(sentence: ResolvedSentence, noun: Phrase) -> bool:
    return any(
        above.head >= 0 and above.is_nominal and not above.is_predicate for above in sentence.parse.ancestors(noun)
    )


def is_chained(predicate: Phrase) -> bool:
    """Whether it is joined to its head by て or 連用中止, which normally carry one subject through."""
    last = next(word for word in reversed(predicate.words) if word.pos != "補助記号" or word is predicate.words[0])
    if any(word.surface == "ず" for word in predicate.words[-3:]):
        return True
    if predicate.particles:
        return (
            predicate.particles in ("て", "で", "ながら", "つつ", "たり", "てから", "でから")
            and not predicate.is_nominal
        )
    return last.pos in ("動詞", "助動詞") and last.form.startswith("連用形") and last.lemma != "だ"


def topic_after(passage: Passage, offset: int) -> Topic | None:
    """What a reader takes the sentence at `offset` to be about. An unstated subject carries on from before."""
    sentence = passage.at(offset)
    if subject := stated_subject(sentence):
        return Topic(passage.mention(subject, offset), subject.particles.endswith("は"))
    reading = sentence.resolution.best(main_predicates(sentence)[-1], "ガ")
    if reading is None:
        return None
    if reading.outside == WRITER:
        return Topic(None, is_marked=False)
    referent = passage.referent(reading, offset)
    return Topic(referent, is_marked=True) if referent else None


def running_topic(passage: Passage) -> Topic | None:
    return topic_after(passage, -1) if passage.earlier else None


def repeats_topic(passage: Passage) -> bool:
    """Whether the sentence states again, with は, the topic that the one before it stated."""
    if not passage.earlier or passage.current.opens_paragraph:
        return False
    before, own = stated_subject(passage.at(-1)), stated_subject(passage.current)
    if before is None or own is None or not before.particles == own.particles == "は":
        return False
    return passage.mention(before, -1).noun == passage.mention(own).noun
