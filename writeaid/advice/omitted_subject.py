"""A sentence without a subject, where the reader's first guess at it would fail."""

from collections.abc import Iterator

from writeaid.advice import distant_referent
from writeaid.advice.anaphors import distinct, is_one_person
from writeaid.advice.findings import Level
from writeaid.advice.fixes import name_of, state_subject, text_of
from writeaid.advice.rules import Advice, Rule
from writeaid.advice.subjectless import Subjectless, subjectless
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import Topic, is_pronoun, main_predicates, running_topic, same_name, stated_subject
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_agent, is_first_person, kinds
from writeaid.syntax.voice.verbs import Verb, find_verb

CHANGED = Rule(
    "subject-change",
    "link",
    Message("Silent change of subject"),
    Message(
        "Who is the subject of “{predicate}”? It seems to be “{referent}”, but it reads on from the sentence before."
    ),
)
AMBIGUOUS = Rule(
    "ambiguous-subject",
    "link",
    Message("Two possible subjects"),
    Message("Who is the subject of “{predicate}”? It could be {candidates}."),
)
MISSING = Rule(
    "missing-subject",
    "link",
    Message("No one to be the subject"),
    Message("Who is the subject of “{predicate}”? No one has been introduced."),
)

_SURE_CHANGE = 0.6


def check(passage: Passage) -> Iterator[Advice]:
    clause = subjectless(passage.current)
    if clause is None or not passage.earlier:
        return
    if advice := _changed(passage, clause) or _ambiguous(passage, clause) or _absent(passage, clause):
        yield advice


def _changed(passage: Passage, clause: Subjectless) -> Advice | None:
    """One person turns to another, and the next sentence is the other's doing."""
    topic = running_topic(passage)
    previous = passage.at(-1)
    approach = main_predicates(previous)[-1]
    verb = find_verb(previous.parse, approach)
    if topic is None or verb is None or verb.has_reru or verb.is_followed_by("receiving") or clause.marks_its_subject:
        return None
    if topic.mention and not is_agent(topic.mention.phrase):
        return None
    other = _other_party(passage, topic)
    level = _expects_change(passage, clause, verb, other) if other else None
    if other is None or level is None:
        return None
    name = name_of(other)
    parameters = {"predicate": clause.text, "referent": text_of(passage, name)}
    return Advice(CHANGED, clause.place, parameters, (state_subject(passage.current.parse, name),), (name,), level)


def _other_party(passage: Passage, topic: Topic) -> Mention | None:
    previous = passage.at(-1)
    reach = {previous.parse.root.index, main_predicates(previous)[-1].index}
    reach |= {
        child
        for index in reach
        for child in previous.parse.phrases[index].children
        if previous.parse.phrases[child].is_predicate
    }
    others = [
        noun
        for noun in passage.nouns(-1)
        if noun.phrase.particles in ("に", "を", "へ", "にも")
        and noun.phrase.head in reach
        and is_agent(noun.phrase)
        and not (is_first_person(noun.phrase) or previous.is_quoted(noun.phrase) or topic.is_named_by(passage, noun))
        and not (word_list("nouns.indefinite").has(noun.phrase.core) and not noun.phrase.children)
    ]
    return min(
        others, key=lambda noun: (kinds(noun.phrase)[0] is not Kind.PERSON, noun.phrase.particles == "を"), default=None
    )


def _expects_change(passage: Passage, clause: Subjectless, verb: Verb, other: Mention) -> Level | None:
    if any(same_name(noun, other) for noun in passage.nouns(0)):
        return None
    is_addressed = other.phrase.particles != "を" and (verb.is_in("asking") or verb.is_in("addressing"))
    last = clause.verbs[-1]
    if clause.says_also:
        return None
    if is_addressed and clause.is_a_reply:
        return Level.NORMAL if last.is_in("speaking") else Level.QUIET
    if last.is_in("following_up"):
        return None
    has_object = passage.current.stated(clause.predicate, "ヲ") is not None
    uses_gift = verb.is_in("giving") and not has_object and clause.has_verb_of("using")
    if is_addressed and (verb.is_in("asking") or _hands_a_task(passage, other) or uses_gift):
        return Level.NORMAL
    if kinds(other.phrase)[0] is not Kind.ORGANISATION and clause.has_verb_of("reacting"):
        return Level.NORMAL
    reading = passage.current.resolution.best(clause.predicate, "ガ")
    referent = passage.referent(reading) if reading else None
    if reading and referent and same_name(referent, other):
        return Level.NORMAL if reading.probability >= _SURE_CHANGE else Level.STRICT
    return Level.STRICT if is_addressed else None


def _hands_a_task(passage: Passage, receiver: Mention) -> bool:
    return any(
        noun.particles == "を" and noun.head == receiver.phrase.head and word_list("nouns.demands").has(noun.core)
        for noun in passage.at(-1).nouns
    )


def _ambiguous(passage: Passage, clause: Subjectless) -> Advice | None:
    """Two people have just come on, and neither was made the topic."""
    previous = passage.at(-1)
    subject = stated_subject(previous)
    people = _people(passage, -1)
    if subject is None or not any(noun.phrase is subject for noun in people):
        return None
    if clause.verbs[-1].is_in("following_up") and not clause.is_reported:
        return None
    beside = [noun for noun in people if noun.phrase.particles == "と"]
    if subject.particles == "も" and len(passage.earlier) > 1:
        rivals, level = [*people, *_people(passage, -2)], Level.NORMAL
    elif beside:
        is_pair = beside[0].phrase.head == subject.index
        rivals = [passage.mention(subject, -1), *beside]
        level = Level.NORMAL if subject.particles == "が" and (clause.is_reported or not is_pair) else Level.STRICT
    elif subject.particles == "が":
        rivals = [noun for noun in people if noun.phrase.head == subject.head]
        level = Level.NORMAL if clause.is_reported else Level.STRICT
    else:
        return None
    rivals = sorted(distinct(rivals), key=lambda noun: noun.place)
    if not 2 <= len(rivals) <= 3 or any(same_name(own, rival) for own in passage.nouns(0) for rival in rivals):
        return None
    names = tuple(name_of(noun, rivals) for noun in rivals)
    parameters: dict[str, str | tuple[str, ...]] = {
        "predicate": clause.text,
        "candidates": tuple(text_of(passage, name) for name in names),
    }
    fixes = tuple(state_subject(passage.current.parse, name) for name in names)
    return Advice(AMBIGUOUS, clause.place, parameters, fixes, names, level)


def _people(passage: Passage, offset: int) -> list[Mention]:
    return [
        noun
        for noun in passage.nouns(offset)
        if is_one_person(noun)
        and noun.phrase.particles in ("は", "が", "も", "を", "に", "と")
        and not (is_first_person(noun.phrase) or is_pronoun(noun.phrase) or passage.at(offset).is_quoted(noun.phrase))
    ]


def _absent(passage: Passage, clause: Subjectless) -> Advice | None:
    """The deed is someone else's than the writer's, and no one is near to have done it."""
    if not clause.is_another_persons:
        return None
    for offset in (0, *passage.earlier):
        actors = [
            noun
            for noun in passage.nouns(offset)
            if kinds(noun.phrase)[0] is Kind.PERSON and not is_first_person(noun.phrase)
        ]
        if actors:
            subject = stated_subject(passage.at(offset))
            referent = next((noun for noun in actors if noun.phrase is subject and not is_pronoun(subject)), None)
            level = distant_referent.buried(passage, referent) if referent else None
            if referent is None or level is None:
                return None
            name = name_of(referent)
            fix = state_subject(passage.current.parse, name)
            return distant_referent.advice(passage, clause.place, referent, name, fix, level)
    excuses = frozenset({Kind.PERSON, Kind.ORGANISATION})
    return Advice(MISSING, clause.place, {"predicate": clause.text}, unless_introduced=excuses)
