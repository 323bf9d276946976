"""Which lines are prose, and which of them form one paragraph."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from writeaid.text.normalisation import fold, normalise

_LINE = re.compile(r"([^\r\n\u2028\u2029]*)(?:\r\n|[\r\n\u2028\u2029]|\Z)")
_FENCE = ("```", "~~~")
_MARKED = re.compile(
    r"\ufeff?\s*(?:#{1,6}\s|#{2,6}|[-*+]\s|[・•●○■□◆◇▼※]|\d{1,3}[.)](?:\s|(?=[^\d]))|>|\|.*\|\s*$|[-=*_]{3,}\s*$"
    r"|\[\^?[^\]]+\]:|<(?!ruby)[a-zA-Z/!][^>]*>\s*$|!\[)"
)
_UNDERLINE = re.compile(r"(?:={3,}|-{3,})\s*")
_SENTENCE_END = re.compile(r"[。!?…」』]\s*$")
_FINITE_END = re.compile(r"(?:です|ます|ません|である|でしょう|[っしいんえけきめれ]た|[んの]だ|ている|思う)\s*$")
_DEPENDENT_START = re.compile(r"[をんっゃゅょぁぃぅぇぉッャュョー、。,.」』)\u3099\u309a]")
_KANA_OPENER = re.compile(
    r"[こそあど][のれこんう]|わた|ぼく|われ|しかし|また|まず|ある|いま|いつ|もし|なぜ|みな|みん|はじめ|[おご]"
)
_LONGEST_HEADING = 50
_NARROWEST_WRAP = 10
# Line-breaking rules let a wrapped line run a little short or long.
_WRAP_SLACK = 2


class Block(NamedTuple):
    start: int
    end: int
    is_prose: bool


class _Line(NamedTuple):
    """What a line says of itself, whatever stands around it."""

    length: int
    width: int
    blank: bool
    fence: bool
    marked: bool
    underline: bool
    indented: bool
    finished: bool
    finite: bool
    has_stop: bool
    unfinished_clause: bool
    dependent: bool
    plain_kana_start: bool


def describe_lines(lines: list[str]) -> list[_Line]:
    return [_describe(line) for line in lines]


def split_blocks(text: str, describe: Callable[[list[str]], list[_Line]] = describe_lines) -> list[Block]:
    """Paragraphs, with their wrapped lines joined, and the headings, lists and code between them."""
    matches = list(_LINE.finditer(text))
    lines = describe([match[1] for match in matches])
    wrap = _wrap_width(lines)
    blocks: list[Block] = []
    index = _front_matter_length(matches)
    in_code = False
    while index < len(lines):
        first = last = index
        line = lines[first]
        if line.fence:
            in_code = not in_code
        elif not (line.blank or in_code):
            while last + 1 < len(lines) and _continues(lines[last], lines[last + 1], wrap, last > first):
                last += 1
            underlined = last + 1 < len(lines) and lines[last + 1].underline and not lines[last].finished
            prose = not (line.marked or underlined) and (last > first or _is_prose(line, is_first=not blocks))
            blocks.append(Block(matches[first].start(), matches[last].end(1), prose))
        index = last + 1
    return blocks


def _describe(typed: str) -> _Line:
    folded = fold(typed)
    text = normalise(typed).text.strip()
    return _Line(
        length=len(typed),
        # Editors wrap by columns, and a half-width character takes one where others take two.
        width=len(typed.encode("cp932", "replace")),
        blank=not folded.strip(" \ufeff"),
        fence=folded.lstrip(" \ufeff").startswith(_FENCE),
        marked=_MARKED.match(folded) is not None,
        underline=_UNDERLINE.fullmatch(folded) is not None,
        indented=folded.startswith(" "),
        finished=_SENTENCE_END.search(text) is not None,
        finite=_FINITE_END.search(text) is not None,
        has_stop="。" in text,
        unfinished_clause=re.search("[をがは]", text) is not None or text.endswith("、"),
        dependent=_DEPENDENT_START.match(folded) is not None,
        plain_kana_start=re.match("[ぁ-ゖ]", text) is not None and not _KANA_OPENER.match(text),
    )


def _front_matter_length(matches: list[re.Match[str]]) -> int:
    if matches[0][1].strip("\ufeff ") != "---" or not re.match(r"\w+:", matches[1][1] if matches[1:] else ""):
        return 0
    return next((index + 1 for index, match in enumerate(matches[:100]) if index and match[1].strip() == "---"), 0)


def _wrap_width(lines: list[_Line]) -> tuple[int, int] | None:
    """The characters and columns at which the text is wrapped, if it is."""
    broken = [line for line in lines if not (line.finished or line.marked) and line.length >= _NARROWEST_WRAP]
    if len(broken) < 2:
        return None
    length = Counter(line.length for line in broken).most_common(1)[0][0]
    width = Counter(line.width for line in broken).most_common(1)[0][0]
    full = [line for line in broken if _fills(line, (length, width))]
    too_long = sum(line.length > length + _WRAP_SLACK and line.width > width + 2 * _WRAP_SLACK for line in lines)
    return (length, width) if len(full) >= 2 and len(full) > 2 * too_long else None


def _fills(line: _Line, wrap: tuple[int, int]) -> bool:
    # Only an unfinished line may run short: a finished one that does ends its paragraph.
    short = 0 if line.finished else _WRAP_SLACK
    return -short <= line.length - wrap[0] <= _WRAP_SLACK or -2 * short <= line.width - wrap[1] <= 2 * _WRAP_SLACK


def _continues(line: _Line, following: _Line, wrap: tuple[int, int] | None, is_wrapped: bool) -> bool:
    if following.blank or following.fence or following.underline:
        return False
    if wrap and _fills(line, wrap) and not following.indented and not (line.finished and following.marked):
        return True
    if following.marked or line.marked:
        return False
    if following.dependent:
        return True
    if line.finished or following.indented:
        return False
    if line.finite:
        return following.plain_kana_start and line.has_stop
    is_clause = line.unfinished_clause and following.plain_kana_start
    return is_clause or line.has_stop or is_wrapped or line.length > _LONGEST_HEADING


def _is_prose(line: _Line, is_first: bool) -> bool:
    """A short line with no full stop is a heading, unless it is a sentence left bare in mid-text."""
    return line.has_stop or line.length > _LONGEST_HEADING or ((line.finite or line.finished) and not is_first)
