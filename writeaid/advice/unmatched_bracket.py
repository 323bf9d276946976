"""A bracket without its partner in the paragraph."""

import re
from collections.abc import Iterator

from writeaid.advice.findings import Level
from writeaid.advice.rules import Advice, Rule
from writeaid.discourse.passage import Passage
from writeaid.messages import Message
from writeaid.text.revisions import Place
from writeaid.text.sentences import BRACKET

RULE = Rule("unmatched-bracket", "style", Message("Unmatched bracket"), Message("This {bracket} has no partner."))

# 1) and a) number the items of a list, and :) is a face.
_LIST_MARK = re.compile(r"(?:\b[0-9a-zA-Z]{1,2}|[:;]-?)\)$", re.ASCII)


def check(passage: Passage) -> Iterator[Advice]:
    sentence = passage.current
    text = sentence.parse.text
    for bracket in BRACKET.finditer(text):
        is_paired = any(start <= bracket.start() < end for start, end in sentence.quotations)
        is_paired |= bracket[0] in "“”" and '"' in text
        if not is_paired and not _LIST_MARK.search(text, 0, bracket.end()):
            yield Advice(RULE, Place(0, *bracket.span()), {"bracket": bracket[0]}, level=Level.QUIET)
