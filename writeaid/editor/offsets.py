"""Between Python's code points and Qt's UTF-16 units."""

import re
from bisect import bisect_left

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Snapshot:
    """The editor's text at one moment."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._offsets = [match.start() for match in _ASTRAL.finditer(text)]
        self._positions = [offset + earlier for earlier, offset in enumerate(self._offsets)]

    def position(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def offset(self, position: int) -> int:
        return position - bisect_left(self._positions, position)
