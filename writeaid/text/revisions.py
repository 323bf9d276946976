"""Changes described in normalised sentences, so that they hold wherever those sentences stand."""

from typing import NamedTuple


class Place(NamedTuple):
    """A range of a sentence's normalised text. `sentence` counts from the one under discussion."""

    sentence: int
    start: int
    end: int


class Words(NamedTuple):
    """A copy of the words at a place, without their markup or asides."""

    place: Place


Piece = str | Place | Words
"""New text, or the writer's own. A `Place` carries it over exactly as typed."""


class Replacement(NamedTuple):
    place: Place
    pieces: tuple[Piece, ...]
