"""The form of a paragraph that is analysed, with the way back to the text as typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass


class _Folding(dict[int, str]):
    """A `str.translate` table, filled on demand, that keeps every character one character."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        folded = unicodedata.normalize("NFKC", character)
        # MeCab stops at NUL and raises on a lone surrogate.
        if unicodedata.category(character) in ("Cc", "Cs"):
            folded = " "
        self[code] = folded if len(folded) == 1 else character
        return self[code]


_LINE_ENDS = "\r\n\u2028\u2029"
_FOLDING = _Folding({ord(end): "\n" for end in _LINE_ENDS} | {ord("〜"): "~"})

_INVISIBLE = r"\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
_MARKUP = re.compile(
    r"(?P<opaque>`[^`]{1,200}`|<?https?://[!#-'*-;=?-~]+>?)"
    r"|(?P<voiced>[ぁ-ヾ][\u3099\u309a])"
    r"|(?P<opening>\|(?=[^|《]{1,30}《)|!?\[(?=[^\[\]]{0,200}\]\()|<ruby>)"
    r"|(?P<emphasis>\*{1,3}|__|~~)"
    r"|\n+ *|《[ぁ-ヾ\n]{1,40}》|\]\([^()]{0,500}\)|\[\^\w{1,20}\]|<r[tp]>[^<]{0,40}</r[tp]>|</ruby>|<!--.{0,500}?-->"
    # The annotated corpora have no asides, so the models never saw one.
    r"|\((?:[^()]|\([^()]{0,50}\)){0,300}\)"
    rf"|[{_INVISIBLE}]+",
    re.DOTALL,
)
_JAPANESE = r"[\u3000-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"
_FULL_STOP = re.compile(rf"(?<={_JAPANESE})\.(?![.0-9A-Za-z])|(?<!\.)\.(?={_JAPANESE})")
_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9]{3})")
_HAS_JAPANESE = re.compile(r"[ぁ-ヺ]")


@dataclass(frozen=True, slots=True)
class Normalised:
    """`text[i]` stands for the typed characters from `origin[i]` to `origin[i + 1]`."""

    text: str
    origin: Sequence[int]


def fold(text: str) -> str:
    """Unifies widths and compatibility forms without moving any offset."""
    return text.translate(_FOLDING)


def has_kana(text: str) -> bool:
    return _HAS_JAPANESE.search(text) is not None


def normalise(typed: str) -> Normalised:
    stripped = _strip_markup(fold(typed))
    text = _FULL_STOP.sub("。", _COMMA.sub("、", stripped.text))
    if "．" in typed:
        text = _restore_final_stops(text, typed, stripped.origin)
    return Normalised(text, stripped.origin)


def _restore_final_stops(text: str, typed: str, origin: Sequence[int]) -> str:
    """A full-width ． after a Latin word or a figure ends a sentence too, unless it is a decimal point."""
    return re.sub(r"\.(?![.0-9])", lambda stop: "。" if typed[origin[stop.start()]] == "．" else ".", text)


def _strip_markup(folded: str) -> Normalised:
    """Dropped markup belongs to the character it opens or closes, so that a moved phrase takes it along."""
    matches = list(_MARKUP.finditer(folded))
    if not matches:
        return Normalised(folded, range(len(folded) + 1))
    pieces: list[str] = []
    origin = [0]
    position = 0
    emphasised = False
    for match in matches:
        pieces.append(folded[position : match.start()])
        origin.extend(range(position + 1, match.start() + 1))
        position = match.end()
        if match.lastgroup == "emphasis":
            emphasised = not emphasised
        if match.lastgroup in ("opaque", "voiced"):
            pieces.append("X" if match.lastgroup == "opaque" else unicodedata.normalize("NFC", match[0])[0])
            origin.append(position)
        elif not (match.lastgroup == "opening" or (match.lastgroup == "emphasis" and emphasised)):
            origin[-1] = position
    pieces.append(folded[position:])
    origin.extend(range(position + 1, len(folded) + 1))
    return Normalised("".join(pieces), origin)
