"""A sentence that clearly belongs elsewhere."""

from collections.abc import Iterator
from itertools import accumulate
from statistics import fmean

import numpy as np

from writeaid.advice.findings import Level
from writeaid.advice.fixes import move_beside, whole_sentence
from writeaid.advice.rules import Advice, Rule, level_reached
from writeaid.discourse.coherence import Evidence
from writeaid.discourse.ordering import is_movable, ordinal
from writeaid.discourse.passage import Passage
from writeaid.messages import Message

NUMBERING = Rule(
    "ordinal-order",
    "order",
    Message("Points out of sequence"),
    Message("Point {number} comes before point {earlier}."),
)
MISPLACED = Rule(
    "misplaced-sentence",
    "order",
    Message("Sentence out of place"),
    Message("This sentence interrupts those around it, and reads on better in another place."),
)

# Gains in log odds at which each level begins.
_GAINS = {Level.QUIET: 3.8, Level.NORMAL: 3.0, Level.STRICT: 2.3}
# Searching costs a run of the network, so only a sentence that fits badly is tried elsewhere.
_POOR_FIT = -1.0
_FARTHEST_MOVE = 4


def check(passage: Passage, evidence: Evidence) -> Iterator[Advice]:
    is_alone = passage.current.opens_paragraph and (not passage.later or passage.at(1).opens_paragraph)
    if is_alone or not is_movable(passage.current.parse) or passage.current.is_quoted(passage.current.parse.root):
        return
    if advice := _numbering(passage) if ordinal(passage.current.parse) else _misplacement(passage, evidence):
        yield advice


def _rank(passage: Passage, offset: int) -> int | None:
    found = ordinal(passage.at(offset).parse)
    return found[1] if found and found[0] == "numbered" else None


def _numbering(passage: Passage) -> Advice | None:
    own = _rank(passage, 0)
    following = next((offset for offset in passage.later if _rank(passage, offset)), None)
    if own is None or following is None or _rank(passage, following) != own - 1:
        return None
    # A list that ends at 2 may be followed by another that starts at 1.
    if any(_rank(passage, offset) == own - 1 for offset in passage.earlier):
        return None
    if any(_rank(passage, offset) == own for offset in passage.later) or not is_movable(passage.at(following).parse):
        return None
    parameters = {"number": own, "earlier": own - 1}
    candidates = (whole_sentence(passage, following),)
    return Advice(
        NUMBERING, whole_sentence(passage), parameters, (move_beside(passage, following),), candidates, Level.QUIET
    )


def _misplacement(passage: Passage, evidence: Evidence) -> Advice | None:
    inner = [offset for offset in (0, *passage.later[:1]) if not passage.at(offset).opens_paragraph]
    if len(passage.sentences) < 3 or fmean(evidence.joint(passage, offset) for offset in inner) > _POOR_FIT:
        return None
    paragraphs = list(accumulate(sentence.opens_paragraph for sentence in passage.sentences))
    centre = passage.centre
    others = [index for index in range(len(paragraphs)) if index != centre]
    # The sentence goes before or after a neighbour, into that neighbour's paragraph.
    moves = {
        (index - centre, before): (position + (not before), paragraphs[index])
        for position, index in enumerate(others)
        if abs(index - centre) <= _FARTHEST_MOVE
        and abs(paragraphs[index] - paragraphs[centre]) <= 1
        and is_movable(passage.sentences[index].parse)
        for before in (index < centre, index > centre)
        # Drawing a paragraph break elsewhere is not a move.
        if position + (not before) != centre
    }
    if not moves:
        return None
    positions, joined = zip((centre, paragraphs[centre]), *moves.values(), strict=True)
    orders = np.array([[*others[:position], centre, *others[position:]] for position in positions])
    numbers = np.where(orders == centre, np.array(joined)[:, None], np.array(paragraphs)[orders])
    breaks = np.diff(numbers, prepend=0, append=-1) != 0
    scores = evidence.flow([sentence.parse for sentence in passage.sentences])
    edges = scores.edges[orders, 0] * breaks[:, :-1] + scores.edges[orders, 1] * breaks[:, 1:]
    staying, *moving = (scores.of_orders(orders) + edges.sum(1)).tolist()
    total, best = max(zip(moving, moves, strict=True))
    level = level_reached(_GAINS, total - staying)
    if level is None:
        return None
    return Advice(MISPLACED, whole_sentence(passage), {}, (move_beside(passage, *best),), level=level)
