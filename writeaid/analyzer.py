"""The public interface."""

from collections.abc import Collection, Sequence
from pathlib import Path

from writeaid.advice.checks import not_excused, wanted
from writeaid.advice.findings import Level, Suggestion
from writeaid.advice.rules import Fix
from writeaid.analysis import Analysis, Progress
from writeaid.bundled import MODELS
from writeaid.discourse.flow import REACH
from writeaid.discourse.ordering import MOST_SENTENCES, best_orders
from writeaid.discourse.passage import Passage
from writeaid.discourse.results import Order
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.voice import Voice, clause_at, rewrites
from writeaid.errors import TextTooLongError
from writeaid.limits import MOST_CHARACTERS
from writeaid.messages import Message, default_language, translator
from writeaid.report import Report
from writeaid.text.layout import Layout, Splitter
from writeaid.text.revisions import Place, Replacement

_ORDERS_OFFERED = 6
# What a weak link or a broken topic takes from its sentence's value, in log odds.
_FAULT_COST = 2.0


class Analyzer:
    """Analyses Japanese prose. It keeps its work from call to call, so use one for each text, on one thread."""

    def __init__(
        self,
        *,
        level: Level = Level.NORMAL,
        disabled_rules: Collection[str] = (),
        language: str | None = None,
        models: Path = MODELS,
    ) -> None:
        self.level = level
        self.disabled_rules = disabled_rules
        self.language = language or default_language()
        # The catalogue loads with the models, so that the first finding does not wait for it.
        translator(self.language)
        self._analysis = Analysis(models)
        self._splitter = Splitter()

    def analyze(self, text: str, progress: Progress | None = None) -> Report:
        layout = self._lay_out(text)
        _, sentences, judgements = self._analysis.update(layout.lines, progress)
        values = [judgement.value for judgement in judgements]
        placed = [(index, advice) for index, judgement in enumerate(judgements) for advice in judgement.advice]
        placed = not_excused(placed, sentences)
        # The score does not depend on what the writer chooses to be told.
        for index, advice in wanted(placed, Level.NORMAL, ()):
            values[index] -= _FAULT_COST * (advice.rule.kind in ("link", "voice"))
        shown = wanted(placed, self.level, self.disabled_rules)
        findings = sorted(
            (advice.placed(layout, index, self.language) for index, advice in shown), key=lambda f: f.span
        )

        if len(sentences) >= 2:
            return Report(
                self._analysis.scale.score(values), findings, None, layout, sentences, values, self._analysis.scale
            )
        reason = (
            Message("A score needs two sentences or more.")
            if sentences
            else Message("There is no Japanese prose to score.")
        )
        return Report(None, findings, reason.render(self.language), layout, sentences, values, self._analysis.scale)

    def rewrite(self, text: str, offset: int, voice: Voice) -> list[Suggestion]:
        """The predicate at `offset` in the given voice, best first, whether advisable or not."""
        if voice not in ("passive", "active"):
            raise ValueError(f"voice must be 'passive' or 'active', not {voice!r}")
        layout = self._lay_out(text, also_at=offset)
        index = layout.sentence_at(offset)
        if index is None:
            return []
        first = max(0, index - WINDOW)
        sentences = self._analysis.read(layout.lines, range(first, index + 1))
        clause = clause_at(Passage.around(sentences, index - first), layout.offset_in(index, offset))
        found = rewrites(clause, voice) if clause else []
        return [Fix((rewrite.replacement,)).placed(layout, index, self.language) for rewrite in found]

    def reorder(self, text: str, offset: int) -> list[Order]:
        """Orders of the paragraph at `offset`, best first, the current one among them."""
        layout = self._lay_out(text)
        paragraph = _reorderable(layout, offset)
        if len(layout.sentences) < 2 or not paragraph:
            return []
        first = max(0, paragraph.start - REACH)
        parses = [
            sentence.parse for sentence in self._analysis.update(layout.lines).sentences[first : paragraph.stop + REACH]
        ]
        found = best_orders(
            parses,
            self._analysis.evidence.flow(parses),
            paragraph.start - first,
            paragraph.stop - first,
            _ORDERS_OFFERED,
        )
        orders = dict.fromkeys([tuple(range(len(paragraph))), *found])
        return sorted((self._order(layout, paragraph, order) for order in orders), key=lambda order: -order.score)

    def arrange(self, text: str, offset: int, sentences: Sequence[int]) -> Order:
        """The paragraph at `offset` in an order of the caller's choosing, given as in `Order.sentences`."""
        layout = self._lay_out(text)
        paragraph = _reorderable(layout, offset)
        if len(paragraph) < 2 or sorted(sentences) != list(range(len(paragraph))):
            raise ValueError(f"the paragraph has {len(paragraph)} sentences, and {sentences!r} is no order of them")
        return self._order(layout, paragraph, tuple(sentences))

    def _order(self, layout: Layout, paragraph: range, order: tuple[int, ...]) -> Order:
        places = [Place(offset, 0, len(layout.sentences[index].text)) for offset, index in enumerate(paragraph)]
        moves = [Replacement(place, (places[source],)) for place, source in zip(places, order, strict=True)]
        edit = layout.edit(paragraph.start, moves)
        texts = tuple(layout.spell(paragraph.start, places[source]) for source in order)
        score = self.analyze(edit.apply(layout.text)).score
        return Order(edit.span, edit.original, edit.replacement, score or 0.0, order, texts)

    def _lay_out(self, text: str, also_at: int = -1) -> Layout:
        if len(text) > MOST_CHARACTERS:
            too_long = Message("The text has more than {limit:,} characters.", {"limit": MOST_CHARACTERS})
            raise TextTooLongError(too_long.render(self.language))
        return Layout(text, self._splitter, also_at)


def _reorderable(layout: Layout, offset: int) -> range:
    paragraph = layout.paragraph_at(offset)
    if len(paragraph) <= MOST_SENTENCES:
        return paragraph
    centre = paragraph.index(layout.sentence_at(offset) or paragraph.start)
    first = min(max(0, centre - MOST_SENTENCES // 2), len(paragraph) - MOST_SENTENCES)
    return paragraph[first : first + MOST_SENTENCES]
