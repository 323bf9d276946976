"""A main clause whose subject is left out, and what its wording says about that subject."""

from dataclasses import dataclass

from writeaid.discourse.salience import is_chained, main_predicates, stated_subject
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import Kind, is_agent, kinds
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.verbs import Verb, find_verb
from writeaid.text.revisions import Place

_REPORTING = ("そうだ", "そうです", "そうである", "らしい", "らしいです", "ようだ", "ようです", "という", "といいます")
_REQUESTING = ("ほしいと", "欲しいと", "ようにと", "くれと", "くださいと")


@dataclass(frozen=True, slots=True)
class Subjectless:
    parse: Parse
    predicate: Phrase
    verbs: list[Verb]
    """The chained verbs that share the subject, ending with the predicate's."""

    @property
    def place(self) -> Place:
        return Place(0, self.parse.chunk_opener(self.predicate).start, self.predicate.end)

    @property
    def text(self) -> str:
        return self.parse.text[self.place.start : self.place.end]

    def has_verb_of(self, name: str) -> bool:
        return any(verb.is_in(name) for verb in self.verbs)

    @property
    def has_object(self) -> bool:
        return any(other.particles == "を" for other in self.parse.dependents(self.predicate))

    @property
    def is_reported(self) -> bool:
        """Hearsay and guesses are not about oneself."""
        return self.parse.text[: self.parse.root.end].endswith(_REPORTING)

    @property
    def is_another_persons(self) -> bool:
        verb = self.verbs[-1]
        reaches = verb.is_in("reaching") and (self.has_object or _quotes(self.parse, self.predicate))
        comes_to_writer = verb.is_followed_by("coming") and (verb.is_in("returning") or reaches)
        # One's own words are not reported with 話していた, unless they were a plan made together.
        is_plan = any(word.form.startswith("意志推量形") for word in self.parse.words)
        is_overheard = self.is_speech and verb.is_followed_by("lasting") and not is_plan
        is_answer = verb.is_in("replying") and _quotes(self.parse, self.predicate)
        is_human = verb.is_in("human") or verb.is_in("replying") or verb.is_in("asking")
        return (
            (self.is_reported and is_human)
            or is_overheard
            or is_answer
            or comes_to_writer
            or verb.is_in("favouring")
            or (is_human and verb.is_followed_by("favouring"))
        )

    @property
    def marks_its_subject(self) -> bool:
        """くれる and すると both announce that someone else now acts."""
        return any(verb.is_followed_by("favouring") or verb.is_in("favouring") for verb in self.verbs) or (
            self.parse.text.startswith("すると")
        )

    @property
    def is_a_reply(self) -> bool:
        return self.verbs[-1].is_in("advising") or self.is_speech

    @property
    def is_speech(self) -> bool:
        return self.verbs[-1].is_in("speaking") and _quotes(self.parse, self.predicate)

    @property
    def goes_on(self) -> bool:
        """Whether it only adds to what the last subject did: one more deed, listener or request."""
        dependents = self.parse.dependents(self.predicate)
        is_negative = any(word.lemma in ("ない", "ず") for word in self.predicate.words)
        has_also = not is_negative and any(map(_says_also, dependents))
        turns_to_another = any(other.particles == "には" and is_agent(other) for other in dependents)
        said = self.parse.text[: self.place.start].rstrip("、")
        opens_so = self.parse.text.startswith(tuple(word_list("discourse.additive")))
        return has_also or turns_to_another or opens_so or said.endswith(_REQUESTING)


def _says_also(phrase: Phrase) -> bool:
    """何度も and 三日も stress an amount, and add nothing."""
    is_amount = phrase.core.lemma == "何" or kinds(phrase)[0] in (Kind.TIME, Kind.AMOUNT)
    return phrase.particles.endswith("も") and not is_amount


def _quotes(parse: Parse, predicate: Phrase) -> bool:
    return parse.text[: parse.chunk_opener(predicate).start].rstrip("、").endswith("と")


def subjectless(sentence: ResolvedSentence) -> Subjectless | None:
    """Only a plain statement of an act. Wishes, thoughts, requests and passives point to the writer or reader."""
    parse = sentence.parse
    predicate = main_predicates(sentence)[-1]
    # The いう of 〜という only marks hearsay.
    if predicate.core.base == "いう" and _quotes(parse, predicate) and all(w.lemma != "た" for w in predicate.words):
        predicate = parse.phrases[predicate.index - 1]
    verb = find_verb(parse, predicate)
    if verb is None or not parse.is_finished or sentence.is_quoted(predicate):
        return None
    # The 異常は of 異常はないと答えた belongs to what was said.
    subject = stated_subject(sentence)
    is_speech = verb.is_in("replying") or (verb.is_in("speaking") and _quotes(parse, predicate))
    if subject and not (is_speech and subject.head < predicate.index and not is_agent(subject)):
        return None
    if sentence.stated(predicate, "ガ") or any(
        other.particles == "が" or (other.particles == "は" and kinds(other)[0] is not Kind.TIME)
        for other in parse.dependents(predicate)
        if other.is_nominal
    ):
        return None
    is_statement = not any(
        word.form.startswith(("命令形", "意志推量形")) or word.subpos == "終助詞" for word in parse.root.words
    )
    if not is_statement or verb.has_reru or verb.is_potential or verb.is_in("inward") or verb.is_followed_by("inward"):
        return None
    if any(map(verb.is_followed_by, ("receiving", "causing"))) or verb.is_in("receiving") or verb.is_in("impersonal"):
        return None
    chain = (
        find_verb(parse, other) for other in parse.dependents(predicate) if other.is_predicate and is_chained(other)
    )
    return Subjectless(parse, predicate, [*filter(None, chain), verb])
