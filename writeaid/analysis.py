"""Keeps a text's sentences resolved and judged, doing again only what an edit can reach."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from writeaid.advice.checks import Checker
from writeaid.advice.rules import Advice
from writeaid.discourse.coherence import Evidence, Scale
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.text.memo import Memo
from writeaid.text.sentences import Line

Progress = Callable[[int, int], None]
"""Told now and then how much is done, and of how much. It may raise to stop the work, which is kept."""

_BATCH = 64


class Judgement(NamedTuple):
    value: float
    """The sentence's share of the coherence score, in log odds."""
    advice: tuple[Advice, ...]


class Analysed(NamedTuple):
    lines: list[Line]
    sentences: list[ResolvedSentence]
    judgements: list[Judgement]


class Analysis:
    def __init__(self, models: Path) -> None:
        self._reader = Reader(models)
        self.evidence = Evidence(models)
        self.scale = Scale(models)
        self._checker = Checker(models, self.evidence)
        self._judgements = Memo(self._judge)
        self._latest = Analysed([], [], [])

    def update(self, lines: list[Line], progress: Progress | None = None) -> Analysed:
        old = self._latest
        kept_before = _shared_start(lines, old.lines)
        kept_after = _shared_start(lines[kept_before:][::-1], old.lines[kept_before:][::-1])
        growth = len(lines) - len(old.lines)

        # A sentence is resolved against those before it, and judged among those on either side.
        to_read = range(kept_before, min(len(lines), len(lines) - kept_after + WINDOW))
        to_judge = range(max(0, to_read.start - WINDOW), min(len(lines), to_read.stop + WINDOW))
        # Between two edits far apart lie sentences that have not changed.
        replaced = range(to_judge.start, to_judge.stop - growth)
        self._reader.remember(old.lines, old.sentences, replaced)
        self._judgements.remember((Passage.around(old.sentences, index), old.judgements[index]) for index in replaced)

        sentences = old.sentences[: to_read.start]
        for batch in _batches(to_read, progress):
            sentences += self._reader.read(lines, batch)
        sentences += old.sentences[to_read.stop - growth :]
        judgements = old.judgements[: to_judge.start]
        for batch in _batches(to_judge, progress and (lambda *_: progress(len(to_read), len(to_read)))):
            judgements += self._judgements([Passage.around(sentences, index) for index in batch])
        judgements += old.judgements[to_judge.stop - growth :]

        self._reader.trim(len(lines))
        self._judgements.trim(len(lines))
        self._latest = Analysed(lines, sentences, judgements)
        return self._latest

    def read(self, lines: list[Line], indices: range) -> list[ResolvedSentence]:
        """Only some sentences, unjudged."""
        self._reader.trim(max(len(lines), len(self._latest.lines)))
        return self._reader.read(lines, indices)

    def _judge(self, passages: list[Passage]) -> list[Judgement]:
        values = [self.scale.value(evidence) for evidence in self.evidence(passages)]
        return [Judgement(value, self._checker(passage)) for value, passage in zip(values, passages, strict=True)]


def _shared_start(one: Sequence[Line], other: Sequence[Line]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a is not b and a != b), min(len(one), len(other)))


def _batches(indices: range, progress: Progress | None) -> Iterator[range]:
    for start in range(0, len(indices), _BATCH):
        if progress:
            progress(start, len(indices))
        yield indices[start : start + _BATCH]
