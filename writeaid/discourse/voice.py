"""Voice rewriting in context: tells the rewriter what is given, and whose subject is shared."""

from dataclasses import replace
from typing import Literal

from writeaid.discourse.coreference import is_given
from writeaid.discourse.passage import Passage
from writeaid.discourse.roles import CASES
from writeaid.discourse.salience import is_chained, running_topic
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, kinds
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.active import actives
from writeaid.syntax.voice.clause import Clause, Rewrite, Setting
from writeaid.syntax.voice.passive import passives
from writeaid.syntax.voice.verbs import find_verb

Voice = Literal["passive", "active"]

_SURE_OMISSION = 0.6


def plain_clause(sentence: ResolvedSentence, predicate: Phrase) -> Clause | None:
    """The clause as its own sentence shows it, with nothing given."""
    verb = find_verb(sentence.parse, predicate)
    if verb is None:
        return None
    stated: dict[str, Phrase] = {case: phrase for case in CASES if (phrase := sentence.stated(predicate, case))}
    omitted = sentence.resolution.best(predicate, "ヲ")
    omits_object = "ヲ" not in stated and omitted is not None and omitted.probability >= _SURE_OMISSION
    return Clause.of(
        sentence.parse, predicate, verb, Setting(stated, omits_object, _shares_subject(sentence, predicate))
    )


def clause_of(passage: Passage, predicate: Phrase) -> Clause | None:
    clause = plain_clause(passage.current, predicate)
    return clause and in_context(passage, clause)


def in_context(passage: Passage, clause: Clause) -> Clause:
    given = frozenset(noun.index for noun in _participants(passage, clause) if is_given(passage, noun))
    return replace(clause, setting=clause.setting._replace(given=given, continuing=continuing(passage, clause)))


def continuing(passage: Passage, clause: Clause) -> frozenset[int]:
    """The clause's nouns that name the running topic."""
    topic = running_topic(passage)
    nouns = _participants(passage, clause)
    return frozenset(noun.index for noun in nouns if topic and topic.is_named_by(passage, passage.mention(noun)))


def _participants(passage: Passage, clause: Clause) -> list[Phrase]:
    """The arguments, and the owner in 私の足を."""
    arguments = {constituent.phrase.index for constituent in clause.constituents}
    return [
        noun
        for noun in passage.current.nouns
        if noun.index in arguments or (noun.particles == "の" and noun.head in arguments)
    ]


def clause_at(passage: Passage, offset: int) -> Clause | None:
    """The clause whose predicate holds the offset, in the normalised sentence."""
    parse = passage.current.parse
    phrase = parse.phrase_at(offset)
    while phrase.head >= 0 and not parse.phrases[phrase.index + 1].opens_chunk:
        phrase = parse.phrases[phrase.index + 1]
    return clause_of(passage, phrase)


def rewrites(clause: Clause, voice: Voice) -> list[Rewrite]:
    if not clause.is_sure or clause.is_bound_to_subject:
        return []
    return passives(clause) if voice == "passive" else actives(clause)


def _shares_subject(sentence: ResolvedSentence, predicate: Phrase) -> bool:
    parse = sentence.parse
    head = parse.head(predicate)
    if head and word_list("discourse.controllers").has(head.core):
        return True
    chain = [other for other in parse.dependents(predicate) if _is_clause(other) and is_chained(other)]
    if any(not _has_own_subject(sentence, other) for other in chain):
        return True
    if head and is_chained(predicate) and _is_clause(head) and not _has_own_subject(sentence, head):
        return True
    if not _has_own_subject(sentence, predicate) and any(_has_own_subject(sentence, other) for other in chain):
        return True
    subject = sentence.resolution.best(predicate, "ガ")
    if subject is None or subject.outside is not None or subject.back:
        return False
    if parse.phrases[subject.phrase].head != predicate.index:
        return True
    # A が-subject reaches no further than its own clause and those inside it.
    others = [other for other in (head, *parse.dependents(predicate)) if other and _is_clause(other)]
    if parse.phrases[subject.phrase].particles == "が":
        others = [other for other in others if other is not head]
    readings = (sentence.resolution.best(other, "ガ") for other in others if not other.particles.endswith("と"))
    return any(reading and reading[1:] == subject[1:] for reading in readings)


def _is_clause(phrase: Phrase) -> bool:
    """A predicate with a subject, unlike the verb of によって or について, or an adjective used as an adverb."""
    if not phrase.is_predicate or (word_list("discourse.postpositions").has(phrase.core) and phrase.head >= 0):
        return False
    return phrase.head < 0 or any(word.pos == "動詞" for word in phrase.words)


def _has_own_subject(sentence: ResolvedSentence, predicate: Phrase) -> bool:
    elapses = word_list("verbs.elapsing").has(predicate.core)
    return any(
        other.particles.endswith("が")
        or other is sentence.stated(predicate, "ガ")
        or (elapses and other.index == predicate.index - 1 and kinds(other)[0] is Kind.TIME)
        for other in sentence.parse.dependents(predicate)
        if other.is_nominal
    )
