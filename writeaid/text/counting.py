"""The length of a text as Japanese schools and publishers count it."""

import re
from typing import NamedTuple
from unicodedata import normalize

LINES_PER_SHEET = 20
# Twenty squares. Closing marks never begin a line; they share the last square of the line before.
_MANUSCRIPT_LINE = re.compile(r".{1,20}[、。，．」』）]*|^$", re.MULTILINE)


class Length(NamedTuple):
    characters: int
    """Line ends aside."""
    manuscript_lines: int
    """On 400字詰 paper, where each paragraph starts a new line."""

    @property
    def sheets(self) -> int:
        return -(-self.manuscript_lines // LINES_PER_SHEET)


def measure(text: str) -> Length:
    composed = normalize("NFC", text).rstrip("\n")
    lines = len(_MANUSCRIPT_LINE.findall(composed.replace("。」", "」"))) if text else 0
    return Length(len(composed) - composed.count("\n"), lines)
