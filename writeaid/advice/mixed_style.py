"""One sentence in です・ます among sentences in だ・である, or the reverse."""

from collections.abc import Iterator
from functools import lru_cache

from writeaid.advice.findings import Level
from writeaid.advice.rules import Advice, Rule
from writeaid.discourse.passage import Passage
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.messages import Message
from writeaid.text.revisions import Place

RULE = Rule(
    "mixed-style",
    "style",
    Message("Mixed sentence endings"),
    Message("This sentence ends in the {own} style, and those around it in the {usual} style."),
)

_POLITE, _PLAIN = "です・ます", "だ・である"
_MAJORITY = 3


def check(passage: Passage) -> Iterator[Advice]:
    own = _style(passage.current)
    if own is None:
        return
    styles = [_style(sentence) for sentence in passage.sentences]
    usual = _PLAIN if own == _POLITE else _POLITE
    if styles.count(usual) >= max(2, _MAJORITY * (styles.count(own) - 1) + 2):
        root = passage.current.parse.root
        # Polite prose often lists or muses in the plain present; a plain past or copula is rarely meant.
        is_slip = (
            own == _POLITE
            or root.words[-2].lemma in ("た", "だ")
            or "である" in passage.current.parse.text[root.start :]
        )
        place = Place(0, root.start, root.end)
        yield Advice(RULE, place, {"own": own, "usual": usual}, level=Level.NORMAL if is_slip else Level.STRICT)


@lru_cache(maxsize=64)
def _style(sentence: ResolvedSentence) -> str | None:
    """None for quoted speech, questions, and sentences that end in a noun or a particle."""
    root = sentence.parse.root
    if len(root.words) < 2 or root.words[-1].surface != "。" or sentence.is_quoted(root):
        return None
    last = root.words[-2]
    if last.lemma in ("です", "ます", "下さる") or (
        last.lemma in ("た", "ず") and root.words[-3:][0].lemma in ("です", "ます")
    ):
        return _POLITE
    return _PLAIN if last.form.startswith("終止形") else None
