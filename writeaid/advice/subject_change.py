"""One person turns to another, and the next sentence is the other's doing without saying so."""

from writeaid.advice.findings import Level
from writeaid.advice.fixes import name_of, state_subject, text_of
from writeaid.advice.rules import Advice, Rule
from writeaid.advice.subjectless import Subjectless
from writeaid.discourse.coreference import same_name
from writeaid.discourse.passage import Mention, Passage
from writeaid.discourse.salience import Topic, main_predicates, running_topic
from writeaid.messages import Message
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_agent, is_anyone, is_first_person, kinds
from writeaid.syntax.voice.verbs import Verb, find_verb

RULE = Rule(
    "subject-change",
    "link",
    Message("Silent change of subject"),
    Message(
        "Who is the subject of “{predicate}”? It seems to be “{referent}”, but it reads on from the sentence before."
    ),
)

_SURE_CHANGE = 0.6


def advise(passage: Passage, clause: Subjectless) -> Advice | None:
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
    return Advice(RULE, clause.place, parameters, (state_subject(passage.current.parse, name),), (name,), level)


def _other_party(passage: Passage, topic: Topic) -> Mention | None:
    previous = passage.at(-1)
    reach = {previous.parse.root.index, main_predicates(previous)[-1].index}
    # The parser may hang the listener of 切るよう頼んだ on the inner verb.
    reach |= {phrase.index for phrase in previous.parse.phrases if phrase.head in reach and phrase.core.lemma == "様"}
    reach |= {phrase.index for phrase in previous.parse.phrases if phrase.head in reach and phrase.is_predicate}
    others = [
        noun
        for noun in passage.nouns(-1)
        if noun.phrase.particles in ("に", "を", "へ", "にも")
        and noun.phrase.head in reach
        and is_agent(noun.phrase)
        and not (is_first_person(noun.phrase) or previous.is_quoted(noun.phrase) or topic.is_named_by(passage, noun))
        and not is_anyone(noun.phrase)
    ]
    return min(
        others, key=lambda noun: (kinds(noun.phrase)[0] is not Kind.PERSON, noun.phrase.particles == "を"), default=None
    )


def _expects_change(passage: Passage, clause: Subjectless, verb: Verb, other: Mention) -> Level | None:
    if any(same_name(noun, other) for noun in passage.nouns(0)):
        return None
    last = clause.verbs[-1]
    is_caused = verb.is_followed_by("causing")
    reacts = kinds(other.phrase)[0] is not Kind.ORGANISATION and clause.has_verb_of("reacting")
    if (is_caused and last.lemma == verb.lemma) or (reacts and not last.is_in("following_up")):
        return Level.NORMAL
    if clause.goes_on:
        return None
    sets_a_task = verb.is_in("asking") or is_caused or _hands_a_task(passage, other)
    gives = verb.is_in("giving") or verb.is_followed_by("bestowing")
    is_addressed = other.phrase.particles != "を" and (sets_a_task or gives or verb.is_in("addressing"))
    if (is_addressed or verb.is_in("approaching")) and clause.has_verb_of("replying"):
        return Level.QUIET
    if is_addressed and clause.is_a_reply:
        # Whoever hands a thing over may well go on to speak of it.
        return Level.STRICT if gives and not verb.is_in("informing") else Level.NORMAL
    if last.is_in("following_up"):
        return None
    uses_gift = gives and not clause.has_object and clause.has_verb_of("using")
    if is_addressed and (sets_a_task or uses_gift or clause.is_reported):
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
