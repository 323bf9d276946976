"""What the worker can do for the editor."""

from writeaid.advice.findings import Finding, Suggestion
from writeaid.analysis import Progress
from writeaid.analyzer import Analyzer
from writeaid.discourse.results import Link, Order
from writeaid.editor.protocol import Analysis, Detail, Options
from writeaid.report import Report
from writeaid.text.spans import Edit, Span

_LONG_TEXT = 15_000
_MARGIN = 600


class Service:
    def __init__(self, analyzer: Analyzer, progress: Progress) -> None:
        self._analyzer = analyzer
        self._progress = progress
        self._latest: tuple[str, Report] | None = None

    def analyze(self, text: str, options: Options) -> Analysis:
        self._analyzer.level, self._analyzer.disabled_rules = options
        self._latest = None
        report = self._report(text)
        return Analysis(report.score, report.why_no_score, report.findings)

    def preview(self, text: str, options: Options, visible: Span) -> list[Finding]:
        """The findings on screen, ahead of the first whole analysis of a long text."""
        if len(text) < _LONG_TEXT:
            return []
        self._analyzer.level, self._analyzer.disabled_rules = options
        start = text.rfind("\n", 0, max(0, visible.start - _MARGIN)) + 1
        stop = min(visible.end + _MARGIN, start + _LONG_TEXT)
        # Blank space in place of the rest keeps the offsets right.
        findings = self._analyzer.analyze(" " * (start - 1) + "\n" * bool(start) + text[start:stop]).findings
        # Whether something was ever introduced takes the whole text to tell.
        return [
            f for f in findings if f.span.overlaps(visible) and not (start and f.rule.startswith(("missing", "late")))
        ]

    def detail(self, text: str, within: Span, with_threads: bool) -> Detail:
        report = self._report(text)
        threads = report.threads(within) if with_threads else []
        return Detail(
            within, report.links_in(within), report.transitions_in(within), report.paragraphs_in(within), threads
        )

    def effects(self, text: str, edits: list[Edit]) -> list[float]:
        """How each edit would move the score."""
        before = self._report(text).score or 0.0
        return [(self._analyzer.analyze(edit.apply(text)).score or before) - before for edit in edits]

    def rewrites(self, text: str, offset: int) -> list[Suggestion]:
        return self._analyzer.rewrite(text, offset, "passive") + self._analyzer.rewrite(text, offset, "active")

    def reorder(self, text: str, offset: int) -> list[Order]:
        self._report(text)
        return self._analyzer.reorder(text, offset)

    def arrange(self, text: str, offset: int, sentences: tuple[int, ...]) -> tuple[Order, list[list[str]]]:
        """The order, and for each of its sentences the words of earlier ones that it links back to."""
        order = self._analyzer.arrange(text, offset, sentences)
        revised = order.apply(text)
        report = self._analyzer.analyze(revised)
        linked = []
        position = order.span.start
        for sentence in order.texts:
            start = revised.index(sentence, position)
            position = start + len(sentence)
            linked.append(_earlier_words(revised, report.links_in(Span(start + 1, position - 1)), start))
        return order, linked

    def _report(self, text: str) -> Report:
        if self._latest is None or self._latest[0] != text:
            self._latest = text, self._analyzer.analyze(text, self._progress)
        return self._latest[1]


def _earlier_words(text: str, links: list[Link], start: int) -> list[str]:
    return list(dict.fromkeys(link.compound.of(text) for link in links if link.compound and link.compound.end <= start))
