"""Searches the orders of a paragraph on pair scores alone."""

import re
from collections.abc import Sequence
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from writeaid.discourse.flow import REACH, PairScores
from writeaid.syntax.parse import Parse

MOST_SENTENCES = 30
"""A longer paragraph is reordered only around the caret."""

# It holds every order of seven sentences, so the search is exact up to there.
_BEAM = 5040
# In log odds. On dev it restores far more paragraphs with one displaced sentence, and nearly as many shuffled ones.
_UPHEAVAL_COST = 0.7
_NUMBERS = {numeral: value for digits in ("一二三四五六七八九", "123456789") for value, numeral in enumerate(digits, 1)}
_NUMBERED = re.compile(r"(?:そして|また|まず)?、?(?:第(.)(?:に|の|は|点)|(.)(?:つ|点|番)[目め])")
_SEQUENCE = re.compile(r"(まず|最初に|初めに|はじめに)|(次に|つぎに)|(?:そして)?、?(最後に)")
_ANNOUNCEMENT = re.compile(r"[二三四五2-5](?:つ|点)(?:[がを]?[あ挙]|だ|で[すあ]|の理由)")


def ordinal(parse: Parse) -> tuple[str, int] | None:
    """The series that the sentence's opening belongs to, and its rank there."""
    if (numbered := _NUMBERED.match(parse.text)) and (rank := _NUMBERS.get(numbered[1] or numbered[2])):
        return "numbered", rank
    if sequence := _SEQUENCE.match(parse.text):
        return "sequence", sequence.lastindex or 0
    return None


def is_movable(parse: Parse) -> bool:
    """Not a sentence still being written, nor a piece of a long quotation."""
    return parse.is_finished and all(
        parse.text.count(opening) == parse.text.count(closing) for opening, closing in ("「」", "『』")
    )


def _must_precede(parses: Sequence[Parse]) -> NDArray[np.bool_]:
    """`[a, b]`: a comes before b in every order.

    Ordinals keep their sequence, and stay behind 理由は二つある. Nothing passes a fixed sentence.
    """
    count = len(parses)
    ranks = [ordinal(parse) for parse in parses]
    numbered = [rank[1] for rank in ranks if rank and rank[0] == "numbered"]
    is_one_series = len(set(numbered)) == len(numbered)
    fixed = [not is_movable(parse) for parse in parses]
    precedes = np.zeros((count, count), dtype=bool)
    for a, b in combinations(range(count), 2):
        first, second = ranks[a], ranks[b]
        if any(fixed[a : b + 1]):
            precedes[a, b] = True
        elif first and second and (first[0] == second[0] or max(first[1], second[1]) >= 3):
            is_backwards = first[0] == second[0] and first[1] > second[1] and is_one_series and _is_single(ranks)
            precedes[(b, a) if is_backwards else (a, b)] = first[0] == second[0] or first[0] == "numbered"
        elif second and not first and _ANNOUNCEMENT.search(parses[a].text):
            precedes[a, b] = True
    return precedes


def _is_single(ranks: list[tuple[str, int] | None]) -> bool:
    named = [rank for rank in ranks if rank]
    return len(set(named)) == len(named) and len({series for series, _ in named}) == 1


def best_orders(
    parses: Sequence[Parse], scores: PairScores, first: int, stop: int, count: int
) -> list[tuple[int, ...]]:
    """The best orders of `parses[first:stop]`, counted from 0. The sentences around them stay and give context.

    A draft is mostly near its right order, so one that moves several sentences must clearly beat every single move.
    """
    precedes = _must_precede(parses[first:stop])

    def ranked(orders: NDArray[np.int64]) -> list[tuple[float, tuple[int, ...]]]:
        whole = np.tile(np.arange(len(parses)), (len(orders), 1))
        whole[:, first:stop] = first + orders
        totals = scores.of_orders(whole) + scores.edges[whole[:, first], 0] + scores.edges[whole[:, stop - 1], 1]
        return [(totals[row], tuple(orders[row].tolist())) for row in np.argsort(-totals, kind="stable")[:count]]

    small = ranked(_single_moves(precedes))
    to_beat = small[0][0] + _UPHEAVAL_COST if small else -np.inf
    large = [order for total, order in ranked(_search(scores, first, precedes)) if total > to_beat]
    return [*large[: count // 2], *(order for _, order in small)][:count]


def _single_moves(precedes: NDArray[np.bool_]) -> NDArray[np.int64]:
    """The allowed orders that move one sentence, or none."""
    size = len(precedes)
    moves = set()
    for source, target in product(range(size), repeat=2):
        order = list(range(size))
        order.insert(target, order.pop(source))
        moves.add(tuple(order))
    orders = np.array(sorted(moves))
    places = orders.argsort(1)
    earlier, later = precedes.nonzero()
    allowed: NDArray[np.int64] = orders[(places[:, earlier] < places[:, later]).all(1)]
    return allowed


def _search(scores: PairScores, first: int, precedes: NDArray[np.bool_]) -> NDArray[np.int64]:
    """A beam of allowed orders, built from the left."""
    size = len(precedes)
    orders = np.arange(first)[None]
    totals = np.zeros(1, dtype=np.float32)
    waiting = np.ones((1, size), dtype=bool)
    for step in range(size):
        rows, added = np.nonzero(waiting & ~(waiting @ precedes))
        gains = scores.edges[first + added, 0] * (step == 0) + scores.edges[first + added, 1] * (step == size - 1)
        for distance in range(min(REACH, orders.shape[1])):
            gains += scores.follows[orders[rows, -1 - distance], first + added, distance]
        totals = totals[rows] + gains
        kept = np.argsort(-totals, kind="stable")[:_BEAM]
        rows, added, totals = rows[kept], added[kept], totals[kept]
        orders = np.column_stack([orders[rows], first + added])
        waiting = waiting[rows] & (np.arange(size) != added[:, None])
    return orders[:, first:] - first
