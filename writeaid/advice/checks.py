"""Runs every check on a passage, and sifts the advice for a whole text."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from writeaid.advice import (
    ambiguous_referent,
    distant_referent,
    long_sentence,
    missing_referent,
    mixed_style,
    omitted_subject,
    sentence_order,
    subject_change,
    topic_voice,
    twisted_sentence,
    unmatched_bracket,
)
from writeaid.advice.anaphors import anaphors
from writeaid.advice.findings import Level
from writeaid.advice.introductions import IntroductionModel
from writeaid.advice.rules import Advice, Rule
from writeaid.advice.voice_model import VoiceModel
from writeaid.discourse.coherence import Evidence
from writeaid.discourse.passage import Passage
from writeaid.discourse.sentence import ResolvedSentence

_STYLE = (mixed_style, long_sentence, unmatched_bracket, twisted_sentence)
_MODULES = (
    ambiguous_referent,
    subject_change,
    omitted_subject,
    distant_referent,
    missing_referent,
    topic_voice,
    sentence_order,
    *_STYLE,
)
RULES = {rule.name: rule for module in _MODULES for rule in vars(module).values() if isinstance(rule, Rule)}

Placed = tuple[int, Advice]
"""Advice, with the index of its sentence."""


class Checker:
    def __init__(self, models: Path, evidence: Evidence) -> None:
        self._evidence = evidence
        self._introductions = IntroductionModel(models)
        self._voice = VoiceModel(models)

    def __call__(self, passage: Passage) -> tuple[Advice, ...]:
        return tuple(self._check(passage))

    def _check(self, passage: Passage) -> Iterator[Advice]:
        for anaphor in anaphors(passage.current):
            yield from ambiguous_referent.check(passage, anaphor)
            yield from distant_referent.check(passage, anaphor)
            yield from missing_referent.check(passage, anaphor, self._introductions)
        yield from omitted_subject.check(passage)
        yield from topic_voice.check(passage, self._voice)
        yield from sentence_order.check(passage, self._evidence)
        for module in _STYLE:
            yield from module.check(passage)


def wanted(placed: list[Placed], level: Level, disabled: Collection[str]) -> list[Placed]:
    return [(index, advice) for index, advice in placed if advice.level <= level and advice.rule.name not in disabled]


def not_excused(placed: list[Placed], sentences: Sequence[ResolvedSentence]) -> list[Placed]:
    """Drops advice about something that was introduced too far back for its check to see."""
    sought = {key for _, advice in placed for key in advice.unless_introduced}
    first: dict[str, int] = {}
    for index, sentence in enumerate(sentences):
        if not sought:
            break
        if found := sought & sentence.introduces:
            first |= dict.fromkeys(found, index)
            sought -= found
    return [
        (index, advice)
        for index, advice in placed
        if all(first.get(key, index) >= index for key in advice.unless_introduced)
    ]
