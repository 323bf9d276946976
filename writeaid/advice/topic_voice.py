"""A clause whose voice takes the subject's place away from the running topic."""

from collections.abc import Iterator

from writeaid.advice.findings import Level
from writeaid.advice.fixes import description_of, text_of
from writeaid.advice.rules import Advice, Fix, Rule, level_reached
from writeaid.advice.voice_model import VoiceModel
from writeaid.discourse.coreference import corefer, is_given
from writeaid.discourse.passage import Passage
from writeaid.discourse.salience import Topic, main_predicates, running_topic, stated_subject, topic_after
from writeaid.discourse.voice import continuing, in_context, plain_clause, rewrites
from writeaid.messages import Message
from writeaid.syntax.nouns import determiner, is_agent, is_first_person, is_several
from writeaid.syntax.phrases import Phrase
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

THRESHOLDS = {Level.QUIET: 1.0, Level.NORMAL: -1.0, Level.STRICT: -2.0}
"""The voice model's log odds for the other voice at which each level begins."""

_MOST_FIXES = 3
_SURE_SUBJECT = 0.7
# A long agent in front of a passive verb is harder to read than the change of subject.
_LONGEST_CLAUSE = 45


def check(passage: Passage, model: VoiceModel) -> Iterator[Advice]:
    sentence = passage.current
    for subject in sentence.nouns:
        predicate = sentence.parse.head(subject) if subject.particles.endswith("が") else None
        if predicate and _is_narrated(passage, predicate) and (advice := _advise(passage, subject, predicate, model)):
            yield advice


def _is_narrated(passage: Passage, predicate: Phrase) -> bool:
    """A main or adverbial clause with a second party. A relative or quoted clause does not move the viewpoint."""
    sentence = passage.current
    parse = sentence.parse
    dependents = parse.dependents(predicate)
    if not any(
        other.particles in ("を", "に", "から") or other.core.surface in ("よっ", "より") for other in dependents
    ):
        return False
    main = main_predicates(sentence)[-1]
    if predicate is main:
        return parse.is_finished and "か" not in parse.root.particles and not sentence.is_quoted(predicate)
    return predicate.head == main.index and parse.stop(predicate) > predicate.end and not sentence.is_quoted(predicate)


def _advise(passage: Passage, subject: Phrase, predicate: Phrase, model: VoiceModel) -> Advice | None:
    topic = None if is_first_person(subject) else running_topic(passage)
    clause = plain_clause(passage.current, predicate) if topic else None
    if topic is None or clause is None or not (named := continuing(passage, clause)) or subject.index in named:
        return None
    clause = in_context(passage, clause)
    is_passive = clause.verb.has_reru
    found = rewrites(clause, "active" if is_passive else "passive")
    keeping = [rewrite for rewrite in found if rewrite.subject and rewrite.subject.index in named]
    if not keeping or _becomes_the_topic(passage, subject):
        return None
    if is_passive:
        # The topic is already running, so the active that leaves it unsaid reads best.
        keeping.sort(key=lambda rewrite: len(rewrite.replacement.pieces))
    odds = model.log_odds(passage, clause)
    level = level_reached(THRESHOLDS, -odds if is_passive else odds)
    if level is None:
        return None
    if not _is_plain_break(passage, subject, topic, keeping[0]) or _is_about_the_agent(clause, subject, topic):
        level = Level.STRICT
    parse, kept = clause.parse, keeping[0].subject
    assert kept is not None
    name = topic.mention.noun if topic.mention and not topic.is_writer else parse.noun(kept)
    return Advice(
        ACTIVE if is_passive else PASSIVE,
        keeping[0].replacement.place,
        {"subject": parse.noun(subject), "topic": name},
        tuple(Fix((rewrite.replacement,)) for rewrite in keeping[:_MOST_FIXES]),
        (topic.mention.place,) if topic.mention else (),
        level,
    )


def _becomes_the_topic(passage: Passage, subject: Phrase) -> bool:
    """A subject that the text goes on about has earned its place."""
    if not passage.later or passage.at(1).opens_paragraph:
        return False
    following = passage.at(1)
    omitted = following.resolution.best(main_predicates(following)[-1], "ガ")
    is_sure = stated_subject(following) or (omitted and omitted.probability >= _SURE_SUBJECT)
    after = topic_after(passage, 1) if is_sure else None
    return after is not None and after.mention is not None and corefer(passage, after.mention, passage.mention(subject))


def _is_about_the_agent(clause: Clause, subject: Phrase, topic: Topic) -> bool:
    """It denies, forbids or demands the deed, or counts those who do it to a thing: 一万人がこの資格を取る."""
    parse = clause.parse
    rest = parse.words[clause.predicate.first_word :] if clause.is_main else clause.predicate.words
    is_counted = any(map(is_several, subject.words))
    is_thing = topic.mention is not None and not is_agent(topic.mention.phrase)
    return any(word.lemma in ("ない", "ず", "べし") for word in rest) or (is_counted and is_thing)


def _is_plain_break(passage: Passage, subject: Phrase, topic: Topic, rewrite: Rewrite) -> bool:
    """A newcomer displaces a settled topic in mid-paragraph, and not in answer to a question of who did it."""
    place = rewrite.replacement.place
    is_answer = passage.at(-1).parse.root.particles.endswith("か") or passage.at(-1).parse.text.endswith("?")
    is_settled = (topic.is_marked or topic.is_writer) and not passage.current.opens_paragraph
    return is_settled and not is_answer and _is_new(passage, subject) and place.end - place.start <= _LONGEST_CLAUSE


def _is_new(passage: Passage, subject: Phrase) -> bool:
    """大型の魚 is new, though there have been other fish."""
    words = text_of(passage, description_of(passage.mention(subject), whole=False))
    is_described = words != passage.current.parse.noun(subject) and not determiner(passage.current.parse, subject)
    if is_described and not any(words in passage.at(offset).parse.text for offset in passage.earlier):
        return True
    return not is_given(passage, subject)
