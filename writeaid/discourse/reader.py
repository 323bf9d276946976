"""Parses and resolves sentences, each at most once in any one context."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from writeaid.discourse.resolver import Resolver
from writeaid.discourse.roles import WINDOW
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.parser import Parser
from writeaid.text.memo import Memo
from writeaid.text.sentences import Line


class Reader:
    def __init__(self, models: Path, parser: Parser | None = None) -> None:
        self._resolver = Resolver(models)
        self.parse = Memo((parser or Parser(models)).parse)
        self._resolved = Memo(self._resolve)

    def read(self, lines: Sequence[Line], indices: range | None = None) -> list[ResolvedSentence]:
        """The lines at `indices`, or all of them. Earlier lines are their context."""
        indices = range(len(lines)) if indices is None else indices
        return self._resolved([_window(lines, index) for index in indices])

    def remember(self, lines: Sequence[Line], sentences: Sequence[ResolvedSentence], indices: range) -> None:
        """Takes back what was read earlier, in case it has been forgotten since."""
        self.parse.remember((lines[index].text, sentences[index].parse) for index in indices)
        self._resolved.remember((_window(lines, index), sentences[index]) for index in indices)

    def trim(self, sentences: int) -> None:
        self.parse.trim(sentences)
        self._resolved.trim(sentences)

    def _resolve(self, windows: list[tuple[Line, ...]]) -> list[ResolvedSentence]:
        texts = list(dict.fromkeys(line.text for window in windows for line in window))
        parse_of = dict(zip(texts, self.parse(texts), strict=True))
        parses = [[parse_of[line.text] for line in window] for window in windows]
        resolutions = self._resolver.resolve(
            parses, [list(accumulate(line.opens_paragraph for line in w)) for w in windows]
        )
        return [
            ResolvedSentence(parse_of[line.text], resolution, line.quotations, line.opens_paragraph)
            for (*_, line), resolution in zip(windows, resolutions, strict=True)
        ]


def _window(lines: Sequence[Line], index: int) -> tuple[Line, ...]:
    return tuple(lines[max(0, index - WINDOW) : index + 1])
