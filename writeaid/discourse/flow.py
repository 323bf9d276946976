"""How well one sentence follows another, by a small network over their encodings."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from writeaid.syntax.graphs import Graph
from writeaid.syntax.parse import Parse

FLOW_GRAPH = "flow.onnx"
REACH = 3
"""How many sentences apart a pair may stand and still count."""


class PairScores(NamedTuple):
    """Log odds for some sentences, whatever their order."""

    follows: NDArray[np.float32]
    """`follows[a, b, d]`: that b stands d + 1 places after a."""
    edges: NDArray[np.float32]
    """`edges[a]`: that a opens a paragraph, and that it closes one."""

    def of_orders(self, orders: NDArray[np.int64]) -> NDArray[np.float32]:
        """The sum over the pairs of each order, one order to a row."""
        total = np.zeros(len(orders), dtype=np.float32)
        for distance in range(1, REACH + 1):
            total += self.follows[orders[:, :-distance], orders[:, distance:], distance - 1].sum(1)
        return total


def flow_inputs(parses: Sequence[Parse]) -> dict[str, NDArray[Any]]:
    encodings = [parse.encoding for parse in parses]
    return {
        "states": np.concatenate([encoding.states for encoding in encodings]),
        "meanings": np.concatenate([encoding.stored_meanings for encoding in encodings]),
        "traits": np.concatenate([encoding.traits for encoding in encodings]),
        "counts": np.array([len(parse.phrases) for parse in parses], dtype=np.int64),
    }


class Flow:
    def __init__(self, models: Path) -> None:
        self._graph = Graph(models / FLOW_GRAPH)

    def __call__(self, parses: Sequence[Parse]) -> PairScores:
        return PairScores(*self._graph(**flow_inputs(parses)))
