"""The length of a text as Japanese schools and publishers count it."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

_COLUMNS = 20
LINES_PER_SHEET = 20
# These never begin a line of manuscript paper; they share the last square of the line before.
_HANGING = frozenset("、。，．」』）")


class Length(NamedTuple):
    characters: int
    """Line ends aside."""
    manuscript_lines: int
    """On 400字詰 paper, where each paragraph starts a new line."""

    @property
    def sheets(self) -> int:
        return -(-self.manuscript_lines // LINES_PER_SHEET)


def measure(text: str) -> Length:
    paragraphs = [_measure_paragraph(paragraph) for paragraph in text.rstrip("\n").split("\n")] if text else []
    return Length(
        sum(length.characters for length in paragraphs), sum(length.manuscript_lines for length in paragraphs)
    )


@lru_cache(maxsize=20_000)
def _measure_paragraph(paragraph: str) -> Length:
    composed = normalize("NFC", paragraph)
    squares = composed.replace("。」", "」")
    lines = position = 0
    while position < len(squares):
        lines += 1
        position += _COLUMNS
        while position < len(squares) and squares[position] in _HANGING:
            position += 1
    return Length(len(composed), max(lines, 1))
