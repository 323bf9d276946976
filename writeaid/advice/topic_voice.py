"""A clause whose voice takes the subject's place away from the running topic."""

from collections.abc import Iterator

from writeaid.advice.findings import Level
from writeaid.advice.rules import Advice, Fix, Rule
from writeaid.discourse.passage import Passage
from writeaid.discourse.salience import Topic, is_given, main_predicates, running_topic, topic_after
from writeaid.discourse.voice import clause_of, rewrites
from writeaid.messages import Message
from writeaid.syntax.nouns import is_agent, is_first_person
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.active import stated_agent
from writeaid.syntax.voice.clause import Clause, Rewrite

PASSIVE = Rule(
    "passive-keeps-topic",
    "voice",
    Message("The passive would keep the topic"),
    Message("The subject jumps to “{subject}”. In the passive, the viewpoint stays with “{topic}”."),
)
ACTIVE = Rule(
    "active-keeps-topic",
    "voice",
    Message("The active would keep the topic"),
    Message("The subject jumps to “{subject}”. In the active, the viewpoint stays with “{topic}”."),
)

_MOST_FIXES = 3
# A long agent in front of a passive verb is harder to read than the change of subject.
_LONGEST_CLAUSE = 45


def check(passage: Passage) -> Iterator[Advice]:
    sentence = passage.current
    parse = sentence.parse
    for subject in sentence.nouns:
        predicate = parse.head(subject)
        if (
            subject.particles.endswith("が")
            and predicate
            and not sentence.is_quoted(predicate)
            and _is_narrated(passage, predicate)
        ):
            if advice := _advise(passage, subject, predicate):
                yield advice


def _is_narrated(passage: Passage, predicate: Phrase) -> bool:
    """A main or adverbial clause. The voice of a relative or quoted clause does not move the viewpoint."""
    sentence = passage.current
    mains = main_predicates(sentence)
    if predicate is mains[-1]:
        return sentence.parse.is_finished and "か" not in sentence.parse.root.particles
    return predicate.head == mains[-1].index and sentence.parse.stop(predicate) > predicate.end


def _advise(passage: Passage, subject: Phrase, predicate: Phrase) -> Advice | None:
    has_object = any(
        other.particles in ("を", "に", "から") or other.core.surface.startswith("よ")
        for other in passage.current.parse.dependents(predicate)
    )
    topic = running_topic(passage) if has_object and not is_first_person(subject) else None
    clause = clause_of(passage, predicate) if topic else None
    if topic is None or clause is None or not clause.setting.continuing or subject.index in clause.setting.continuing:
        return None
    after = topic_after(passage, 1) if passage.later and not passage.at(1).opens_paragraph else None
    # A subject that the text goes on about has earned its place.
    if (
        after
        and after.mention
        and (
            after.mention.phrase is subject
            or Topic(passage.mention(subject), False).is_named_by(passage, after.mention)
        )
    ):
        return None
    rule, found = (
        (ACTIVE, rewrites(clause, "active")) if clause.verb.has_reru else (PASSIVE, rewrites(clause, "passive"))
    )
    keeping = [rewrite for rewrite in found if rewrite.subject and rewrite.subject.index in clause.setting.continuing]
    if not keeping:
        return None
    level = _level(passage, clause, subject, keeping[0], topic, after)
    assert keeping[0].subject is not None
    parse = clause.parse
    named = topic.mention.noun if topic.mention and not topic.is_writer else parse.noun(keeping[0].subject)
    fixes = tuple(Fix((rewrite.replacement,)) for rewrite in keeping[:_MOST_FIXES])
    candidates = (topic.mention.place,) if topic.mention else ()
    return Advice(
        rule, keeping[0].replacement.place, {"subject": parse.noun(subject), "topic": named}, fixes, candidates, level
    )


def _level(
    passage: Passage, clause: Clause, subject: Phrase, rewrite: Rewrite, topic: Topic, after: Topic | None
) -> Level:
    assert rewrite.subject is not None
    if passage.current.opens_paragraph or is_given(passage, subject) or not (topic.is_marked or topic.is_writer):
        return Level.STRICT
    if rewrite.replacement.place.end - rewrite.replacement.place.start > _LONGEST_CLAUSE:
        return Level.STRICT
    if clause.verb.has_reru:
        agent = stated_agent(clause)
        return Level.NORMAL if agent and is_agent(agent.phrase) else Level.STRICT
    resumes = after is not None and after.mention is not None and topic.is_named_by(passage, after.mention)
    return Level.QUIET if resumes else Level.NORMAL
