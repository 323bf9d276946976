"""A sentence too long to hold in mind."""

from collections.abc import Iterator

from writeaid.advice.findings import Level
from writeaid.advice.rules import Advice, Rule, level_reached
from writeaid.discourse.passage import Passage
from writeaid.messages import Message
from writeaid.text.revisions import Place

RULE = Rule(
    "long-sentence",
    "style",
    Message("Long sentence"),
    Message("This sentence runs to {length} characters. It would be easier to follow as two."),
)

_LIMITS = {Level.QUIET: 200, Level.NORMAL: 130, Level.STRICT: 100}


def check(passage: Passage) -> Iterator[Advice]:
    sentence = passage.current
    length = len(sentence.parse.text)
    # The writer cannot shorten what is quoted.
    own = length - sum(end - start for start, end in sentence.quotations)
    level = level_reached(_LIMITS, own)
    is_cut = bool(passage.earlier) and not sentence.opens_paragraph and not passage.at(-1).parse.is_finished
    if level is not None and not is_cut:
        yield Advice(RULE, Place(0, 0, length), {"length": length}, level=level)
