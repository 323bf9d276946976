"""Active clauses with a given object, labelled by the voice that their author chose.

A positive is an author's passive, turned active. A negative is an author's active, turned passive and back, so that
both bear the rewriter's traces.
"""

import random
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from writeaid.advice.voice_features import Features, meanings, shipped_features
from writeaid.discourse.coreference import is_pronoun
from writeaid.discourse.frames import active_frame
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.voice import Voice, clause_at, rewrites
from writeaid.syntax.nouns import is_first_person
from writeaid.syntax.parse import Parse
from writeaid.syntax.voice.clause import Clause
from writeaid.syntax.voice.verbs import find_verb
from writeaid.text.revisions import Place
from writeaid.text.sentences import Line

ACTIVE_SHARE = 0.2
"""Actives are far commoner than passives with a stated agent, so only this share of them is taken."""

_MAY_BE_PASSIVE = re.compile("[はが].*(?:に|から).*[かがさたなばまらわ]れ")
_MAY_BE_ACTIVE = re.compile("[はが].*を")


class Example(NamedTuple):
    features: Features
    meanings: NDArray[np.float32]
    was_passive: bool
    came_back: bool | None
    """For a passive: whether the rewriter, given the active, wrote the author's sentence again."""


class Draft(NamedTuple):
    """A sentence among its neighbours, with one verb picked out."""

    lines: list[Line]
    centre: int
    verb: int

    def read(self, reader: Reader) -> tuple[Passage, Clause | None]:
        first = max(0, self.centre - WINDOW)
        sentences = reader.read(self.lines, range(first, min(len(self.lines), self.centre + 2)))
        passage = Passage(tuple(sentences), self.centre - first)
        return passage, clause_at(passage, self.verb)

    def in_voice(self, reader: Reader, voice: Voice) -> "Draft | None":
        """The first rewrite that leaves nothing out."""
        _, clause = self.read(reader)
        line = self.lines[self.centre]
        for place, pieces in (rewrite.replacement for rewrite in (rewrites(clause, voice) if clause else [])):
            parts = [line.text[piece.start : piece.end] if isinstance(piece, Place) else str(piece) for piece in pieces]
            if sum(isinstance(piece, str) for piece in pieces) >= 3:
                text = line.text[: place.start] + "".join(parts) + line.text[place.end :]
                lines = [*self.lines[: self.centre], line._replace(text=text), *self.lines[self.centre + 1 :]]
                return Draft(lines, self.centre, place.start + len("".join(parts[:-2])))
        return None


def voice_examples(sections: Iterable[list[Line]], reader: Reader) -> Iterator[Example]:
    rng = random.Random(0)
    for section in sections:
        for index, line in enumerate(section):
            wants_active = rng.random() < ACTIVE_SHARE and _MAY_BE_ACTIVE.search(line.text) is not None
            if not index or line.quotations or not (wants_active or _MAY_BE_PASSIVE.search(line.text)):
                continue
            first = max(0, index - WINDOW)
            context = "".join(earlier.text for earlier in section[first:index])
            for verb, is_passive in verbs_with_given_patient(reader.parse([line.text])[0], context):
                draft = Draft(section[first : index + 2], index - first, verb)
                if (is_passive or wants_active) and (example := _example(draft, is_passive, reader)):
                    yield example
            reader.trim(0)


def verbs_with_given_patient(parse: Parse, context: str) -> Iterator[tuple[int, bool]]:
    """The offset of each, and whether it is passive."""
    for predicate in parse.phrases:
        verb = find_verb(parse, predicate)
        if verb is None or not (predicate.head < 0 or parse.stop(predicate) > predicate.end):
            continue
        dependents = parse.dependents(predicate)
        subjects = [other for other in dependents if other.is_nominal and other.particles in ("は", "が")]
        patients = subjects if verb.has_reru else [other for other in dependents if other.particles == "を"]
        has_agent = any(
            other.particles in ("に", "から") or other.core.surface in ("よっ", "より") for other in dependents
        )
        is_given = any(is_pronoun(noun) or is_first_person(noun) or parse.noun(noun) in context for noun in patients)
        if subjects and is_given and (has_agent or not verb.has_reru):
            yield verb.start, verb.has_reru


def _example(original: Draft, is_passive: bool, reader: Reader) -> Example | None:
    passive = original if is_passive else original.in_voice(reader, "passive")
    active = passive.in_voice(reader, "active") if passive else None
    if active is None:
        return None
    passage, clause = active.read(reader)
    if clause is None or clause.verb.has_reru:
        return None
    came_back = None
    if is_passive and (again := active.in_voice(reader, "passive")):
        came_back = roughly(again.lines[again.centre].text) == roughly(original.lines[original.centre].text)
    frame = active_frame(passage, clause)
    return Example(shipped_features(passage, clause, frame), meanings(frame), is_passive, came_back)


def roughly(sentence: str) -> str:
    """Without the choices that are a matter of taste: commas, は or が, and に, によって or により."""
    return re.sub("によって|により", "に", sentence.replace("、", "")).replace("は", "が")
