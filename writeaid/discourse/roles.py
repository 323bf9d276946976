"""The relations that the resolver finds, and the referents outside the text."""

from typing import Literal

Role = Literal["ガ", "ヲ", "ニ", "="]
Exophor = Literal["writer", "reader", "unspecified"]

CASES: tuple[Role, ...] = ("ガ", "ヲ", "ニ")
ROLES: tuple[Role, ...] = (*CASES, "=")

# The resolver's first choices, ahead of the phrases. A "thing" is an unspecified object or situation.
OUTSIDE = ("none", "writer", "reader", "unspecified", "thing")
NONE, WRITER, READER, UNSPECIFIED, THING = range(len(OUTSIDE))

WINDOW = 6
"""How many earlier sentences the resolver sees."""
