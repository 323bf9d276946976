"""A sentence that clearly belongs elsewhere."""

from collections.abc import Iterator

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
_GAINS = {Level.QUIET: 8.0, Level.NORMAL: 6.0, Level.STRICT: 4.5}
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
    first, last = _paragraph(passage)
    joints = [evidence.joint(passage, offset) for offset in (0, 1) if first < offset <= last]
    if last - first < 2 or sum(joints) / len(joints) > _POOR_FIT:
        return None
    scores = evidence.flow([sentence.parse for sentence in passage.sentences])
    others = [index for index in range(len(passage.sentences)) if index != passage.centre]
    reach = range(max(first, -_FARTHEST_MOVE), min(last, _FARTHEST_MOVE) + 1)
    targets = [0, *(offset for offset in reach if offset and is_movable(passage.at(offset).parse))]
    orders = np.array([np.insert(others, passage.centre + offset, passage.centre) for offset in targets])
    totals = scores.of_orders(orders)
    totals += scores.edges[orders[:, passage.centre + first], 0] + scores.edges[orders[:, passage.centre + last], 1]
    best = int(totals.argmax())
    level = level_reached(_GAINS, totals[best] - totals[0])
    if level is None:
        return None
    fix = move_beside(passage, targets[best], before=targets[best] < 0)
    return Advice(MISPLACED, whole_sentence(passage), {}, (fix,), level=level)


def _paragraph(passage: Passage) -> tuple[int, int]:
    """The offsets of the first and last sentences of the current paragraph, as far as the passage shows it."""
    first = next((offset for offset in (0, *passage.earlier) if passage.at(offset).opens_paragraph), -passage.centre)
    last = next((offset - 1 for offset in passage.later if passage.at(offset).opens_paragraph), len(passage.later))
    return first, last
