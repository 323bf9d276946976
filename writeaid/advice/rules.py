"""What a check hands back: advice that does not yet know where its sentence stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from writeaid.advice.findings import Finding, FindingKind, Level, Suggestion
from writeaid.messages import Message
from writeaid.text.layout import Layout
from writeaid.text.revisions import Place, Replacement


def level_reached(thresholds: Mapping[Level, float], amount: float) -> Level | None:
    """The quietest level whose threshold the amount meets."""
    return min((level for level, threshold in thresholds.items() if amount >= threshold), default=None)


class Rule(NamedTuple):
    name: str
    kind: FindingKind
    title: Message
    message: Message


class Fix(NamedTuple):
    replacements: tuple[Replacement, ...]
    label: Message | None = None
    """Without one, the new words are the label."""

    def placed(self, layout: Layout, index: int, language: str) -> Suggestion:
        edit = layout.edit(index, self.replacements)
        label = self.label.render(language) if self.label else "".join(edit.replacement.splitlines())
        return Suggestion(edit.span, edit.original, edit.replacement, label)


@dataclass(frozen=True, slots=True)
class Advice:
    rule: Rule
    place: Place
    parameters: Mapping[str, str | int | tuple[str, ...]] = field(default_factory=dict)
    fixes: tuple[Fix, ...] = ()
    candidates: tuple[Place, ...] = ()
    """What the reader may take to be meant."""
    level: Level = Level.NORMAL
    unless_introduced: frozenset[str] = frozenset()
    """The advice lapses if any of these comes up earlier in the whole text."""

    def placed(self, layout: Layout, index: int, language: str) -> Finding:
        return Finding(
            self.rule.kind,
            self.rule.name,
            layout.span(index, self.place),
            self.rule.message._replace(parameters=self.parameters).render(language),
            [fix.placed(layout, index, language) for fix in self.fixes],
            self.rule.title.render(language),
            self.parameters,
            [layout.span(index, place) for place in self.candidates],
            layout.sentence_span(index),
        )
