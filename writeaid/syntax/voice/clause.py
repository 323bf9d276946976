"""A clause as a row of constituents that can be moved whole and given other particles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from writeaid.syntax.lexicon import word_list
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.voice.verbs import Verb
from writeaid.text.revisions import Piece, Place, Replacement

_CASES = ("によって", "により", "から", "が", "を", "に", "で", "へ")
_SURE_ARC = 0.6
_RIVAL_ARC = 0.25


@dataclass(frozen=True, slots=True)
class Constituent:
    phrase: Phrase
    """The noun, or whatever else heads it."""
    start: int
    noun_end: int
    """Where the case particle begins."""
    end: int
    stop: int
    """After its comma, if it has one."""
    case: str
    focus: str
    """は or も, if it follows or replaces the case particle."""
    is_sure: bool
    marker: str | None = None
    """New particles, once it has been recast."""
    follower: "Constituent | None" = None
    """Another that shares its position in the row."""

    def marked(self, marker: str) -> "Constituent":
        return replace(self, marker=marker)

    @property
    def pieces(self) -> list[Piece]:
        if self.marker is None:
            return [Place(0, self.start, self.end)]
        return [Place(0, self.start, self.noun_end), self.marker, *(self.follower.pieces if self.follower else ())]


class Setting(NamedTuple):
    """What the resolver and the text around know of a clause."""

    stated: Mapping[str, Phrase]
    """The arguments in the clause itself, by surface case."""
    omits_object: bool
    shares_subject: bool
    """Whether another predicate of the sentence has the same subject."""
    given: frozenset[int] = frozenset()
    """The phrases that name something already mentioned."""
    continuing: frozenset[int] = frozenset()
    """The phrases that name the running topic."""


class Rewrite(NamedTuple):
    replacement: Replacement
    """From the first constituent that changes through the predicate."""
    subject: Phrase | None
    """The new subject, even if it is left unsaid."""


@dataclass(frozen=True, slots=True)
class Clause:
    parse: Parse
    predicate: Phrase
    verb: Verb
    setting: Setting
    constituents: Sequence[Constituent]

    @classmethod
    def of(cls, parse: Parse, predicate: Phrase, verb: Verb, setting: Setting) -> "Clause":
        opener = parse.chunk_opener(predicate)
        chunk = parse.compound(predicate)
        dependents = sorted(index for part in chunk for index in part.children if index < opener.index)
        return cls(parse, predicate, verb, setting, [_constituent(parse, parse.phrases[index]) for index in dependents])

    def with_case(self, *cases: str) -> list[Constituent]:
        return [constituent for constituent in self.constituents if constituent.case in cases]

    def argument(self, role: str, case: str) -> Constituent | None:
        """The constituent marked with `case`, or else the bare or topicalised one that the resolver gives that role."""
        bare = [other for other in self.with_case("") if other.phrase is self.setting.stated.get(role)]
        return next(iter(self.with_case(case)[::-1] + bare), None)

    @property
    def is_main(self) -> bool:
        """Whether は can mark its subject."""
        head = self.parse.head(self.predicate)
        if head is None or self.predicate.particles in ("が", "けれど", "けど", "けれども"):
            return True
        return (
            head.head < 0 and head.index == self.predicate.index + 1 and head.core.lemma in ("成る", "行く", "知れる")
        )

    @property
    def is_bound_to_subject(self) -> bool:
        """Whether a new subject would change the meaning of this or a neighbouring clause."""
        oriented = word_list("verbs.agent_oriented")
        span = self.parse.phrases[self.parse.leftmost(self.predicate).index : self.predicate.index]
        return self.setting.shares_subject or any(oriented.has(phrase.core) for phrase in span)

    @property
    def is_sure(self) -> bool:
        """Whether the parser is sure where the clause's arguments begin and end."""
        arguments = [c for c in self.constituents if c.case in ("が", "を") or c.focus]
        moved = [c for c in self.constituents if arguments and arguments[0].start <= c.start <= arguments[-1].start]
        pull = self.parse.encoding.tree[:, self.predicate.index]
        lacking = tuple(case for case in ("が", "を") if not self.with_case(case))
        lacking += ("は",) * ("が" in lacking)
        others = (p for p in self.parse.phrases[: self.predicate.index] if p.head != self.predicate.index)
        may_belong = any(pull[p.index] > _RIVAL_ARC and p.particles.endswith(lacking) for p in others)
        return not may_belong and all(c.is_sure for c in moved)

    def recast(self, row: Sequence[Constituent | None], verb: tuple[str, int], subject: Phrase | None) -> Rewrite:
        """`row` has a constituent for each old position, or None to empty it. Commas keep their positions."""
        old = self.constituents
        first = next((index for index, new in enumerate(row) if new != old[index]), len(old))
        pieces: list[Piece] = []
        for position, new in zip(old[first:], row[first:], strict=True):
            if new is not None:
                pieces += [*new.pieces, Place(0, position.end, position.stop)]
        opening = self.parse.chunk_opener(self.predicate).start
        pieces += [Place(0, opening, self.verb.start), verb[0], Place(0, verb[1], self.predicate.end)]
        start = old[first].start if first < len(old) else opening
        return Rewrite(Replacement(Place(0, start, self.predicate.end), tuple(pieces)), subject)


def _constituent(parse: Parse, phrase: Phrase) -> Constituent:
    noun, particles, end = phrase, phrase.particles, phrase.end
    if phrase.core.lemma in ("因る", "依る", "拠る", "由る") and phrase.index:
        # The corpora treat the よって of によって as a verb of its own.
        before = parse.phrases[phrase.index - 1]
        if before.particles.endswith("に"):
            noun, particles = before, parse.text[before.end - len(before.particles) : end]
    elif not phrase.is_nominal:
        particles = ""
    focus = (
        particles[-1]
        if particles.endswith(("は", "も")) and not particles.endswith(("でも", "とは", "ても", "ては"))
        else ""
    )
    particles = particles.removesuffix(focus)
    case = next((case for case in _CASES if particles.endswith(case) and not particles.endswith("まで")), "")
    stop = parse.stop(phrase)
    body_end = len(parse.text[:stop].rstrip("、 "))
    start = parse.leftmost(phrase).start
    return Constituent(
        noun, start, end - len(focus) - len(case), body_end, stop, case, focus, phrase.head_probability >= _SURE_ARC
    )
