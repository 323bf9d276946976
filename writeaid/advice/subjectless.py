"""A main clause whose subject is left out, and what its wording says about that subject."""

from dataclasses import dataclass

from writeaid.discourse.salience import is_chained, main_predicates, stated_subject
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.verbs import Verb, find_verb
from writeaid.text.revisions import Place

_REPORTING = ("そうだ", "そうです", "そうである", "らしい", "らしいです", "ようだ", "ようです", "という", "といいます")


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
    def is_reported(self) -> bool:
        """Hearsay and guesses are not about oneself."""
        return self.parse.text[: self.parse.root.end].endswith(_REPORTING)

    @property
    def is_another_persons(self) -> bool:
        verb = self.verbs[-1]
        comes_to_writer = verb.is_in("returning") and verb.is_followed_by("coming")
        is_human = verb.is_in("human") or verb.is_in("replying") or verb.is_in("asking")
        return (
            (self.is_reported and is_human)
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
        if self.has_verb_of("replying"):
            return True
        quotes = self.parse.text[: self.place.start].rstrip("、").endswith("と")
        last = self.verbs[-1]
        return last.is_in("advising") or (quotes and last.is_in("speaking"))

    @property
    def says_also(self) -> bool:
        """Whether it only adds to what the last subject did."""
        first = self.parse.phrases[0]
        has_also = any(
            other.particles.endswith("も") and other.core.lemma != "何"
            for other in self.parse.dependents(self.predicate)
        )
        return has_also or self.parse.text[: first.end] in word_list("discourse.additive")


def subjectless(sentence: ResolvedSentence) -> Subjectless | None:
    """Only a plain statement of an act. Wishes, thoughts, requests and passives point to the writer or reader."""
    parse = sentence.parse
    predicate = main_predicates(sentence)[-1]
    verb = find_verb(parse, predicate)
    if verb is None or not parse.is_finished or sentence.is_quoted(predicate) or stated_subject(sentence):
        return None
    if sentence.stated(predicate, "ガ") or any(
        other.particles in ("が", "は") for other in parse.dependents(predicate) if other.is_nominal
    ):
        return None
    is_statement = not any(
        word.form.startswith(("命令形", "意志推量形")) or word.subpos == "終助詞" for word in parse.root.words
    )
    if not is_statement or verb.has_reru or verb.is_potential or verb.is_in("inward") or verb.is_followed_by("inward"):
        return None
    if verb.is_followed_by("receiving") or verb.is_in("receiving") or verb.is_in("impersonal"):
        return None
    chain = (
        find_verb(parse, other) for other in parse.dependents(predicate) if other.is_predicate and is_chained(other)
    )
    return Subjectless(parse, predicate, [*filter(None, chain), verb])
