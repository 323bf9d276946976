"""A paragraph's sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from writeaid.text.normalisation import fold, has_kana, normalise

# Bounds the cost of one sentence: MeCab is quadratic on long runs, and so is parsing.
LONGEST_SENTENCE = 300

_CLOSING = {"「": "」", "『": "』", "“": "”", "〝": "〟", "(": ")", "【": "】", "〈": "〉", "《": "》", "〔": "〕"}
BRACKET = re.compile("[" + re.escape("".join(_CLOSING) + "".join(_CLOSING.values())) + "]")
_STOP = re.compile(r"[。!?]+[」』”]*")
_CONTINUATION = re.compile(
    r" *(?:と(?!ころが|ころで|にかく|ても|もかく)|って|など|なんて|を|が(?!っかり)|の(?!ち)"
    r"|[、。]|は[、一-鿿]|[もにでや][、一-鿿]|です|であ|だ[。っ])"
)
_QUOTATIONS = re.compile(r"(?:「[^「」]*」)*")


class Line(NamedTuple):
    """All that the analysis takes from a sentence."""

    text: str
    """Normalised."""
    quotations: tuple[tuple[int, int], ...]
    """The ranges of `text` inside brackets."""
    opens_paragraph: bool


@dataclass(frozen=True, slots=True)
class Sentence:
    line: Line
    typed: str
    """The paragraph that holds it, as typed."""
    origin: Sequence[int]
    """The offset in `typed` of each boundary between the characters of `text`."""

    @property
    def text(self) -> str:
        return self.line.text

    def typed_range(self, start: int, end: int) -> tuple[int, int]:
        first, last = self.origin[start], self.origin[end]
        return first, first + len(self.typed[first:last].rstrip("\r\n\u2028\u2029"))

    def plain(self, start: int, end: int) -> str:
        """Part of `text` in the writer's own character widths, without markup or asides."""
        typed = (self.typed[self.origin[index]] for index in range(start, end))
        return "".join(
            own if fold(own) == folded or folded in "、。" else folded
            for own, folded in zip(typed, self.text[start:end], strict=True)
        )


def split_sentences(paragraph: str) -> list[Sentence]:
    """The Japanese sentences of a paragraph; those in other languages are left out."""
    normalised = normalise(paragraph)
    text = normalised.text
    brackets = outermost_brackets(text)
    sentences: list[Sentence] = []
    first_bracket = 0
    for start, end in _ranges(text, brackets):
        piece = text[start:end]
        if not has_kana(piece) and not piece.endswith("。"):
            continue
        start += len(piece) - len(piece.lstrip())
        end -= len(piece) - len(piece.rstrip())
        while first_bracket < len(brackets) and brackets[first_bracket][1] <= start:
            first_bracket += 1
        quotations = tuple(
            (max(opening, start) - start, min(closing, end) - start)
            for opening, closing in brackets[first_bracket : first_bracket + LONGEST_SENTENCE // 2]
            if opening < end
        )
        sentences.append(
            Sentence(Line(text[start:end], quotations, not sentences), paragraph, normalised.origin[start : end + 1])
        )
    return sentences


def outermost_brackets(text: str) -> list[tuple[int, int]]:
    """Matched pairs only, so that a bracket still being typed swallows nothing."""
    pairs: list[tuple[int, int]] = []
    opened: dict[str, list[int]] = {closing: [] for closing in _CLOSING.values()}
    for match in BRACKET.finditer(text):
        if match[0] in _CLOSING:
            opened[_CLOSING[match[0]]].append(match.start())
        elif opened[match[0]]:
            start = opened[match[0]].pop()
            while pairs and pairs[-1][1] > start:
                start = min(start, pairs.pop()[0])
            pairs.append((start, match.end()))
    return pairs


def _ranges(text: str, brackets: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    start = 0
    for end in [*_sentence_ends(text, brackets), len(text)]:
        while end - start > LONGEST_SENTENCE:
            limit = start + LONGEST_SENTENCE
            cut = text.rfind("。", start, limit) + 1 or text.rfind("、", start, limit) + 1 or limit
            yield start, cut
            start = cut
        if end > start:
            yield start, end
        start = end


def _sentence_ends(text: str, brackets: list[tuple[int, int]]) -> Iterator[int]:
    start = position = 0
    for opening, closing in [*brackets, (len(text), len(text))]:
        for stop in _STOP.finditer(text, position, opening):
            if "。" in stop[0] or not _CONTINUATION.match(text, stop.end()):
                start = stop.end()
                yield start
        if opening - start < 5 and not text[start:opening].strip() and _is_whole_utterance(text, closing):
            start = closing
            yield start
        position = closing


def _is_whole_utterance(text: str, closing: int) -> bool:
    """Whether the quotation that ends at `closing` is a sentence, rather than part of the one around it."""
    following = _QUOTATIONS.match(text, closing, closing + LONGEST_SENTENCE)
    assert following is not None
    return text[closing - 2 : closing - 1] in ("。", "!", "?") and not _CONTINUATION.match(text, following.end())
