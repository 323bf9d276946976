"""Trains the flow network to prefer the author's order to swaps, single moves and shuffles."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from writeaid.discourse.flow import FLOW_GRAPH, REACH, flow_inputs
from writeaid.syntax.parser import Parser
from writeaid.text.sentences import Line
from writeaid.training.coherence.network import FlowNetwork
from writeaid.training.resolver.checkpoints import optimise
from writeaid.training.resolver.export import write_graph

_SHORTEST, _LONGEST = 3, 9
_PER_BATCH = 16
_SHUFFLES = 24


class Run(NamedTuple):
    """Consecutive sentences, encoded."""

    inputs: dict[str, NDArray[Any]]
    edges: NDArray[np.float32]


def encode_runs(sections: Iterable[list[Line]], parser: Parser) -> Iterator[Run]:
    for lines in sections:
        parses = parser.parse([line.text for line in lines])
        opens = [line.opens_paragraph for line in lines]
        edges = np.array([opens, [*opens[1:], True]], dtype=np.float32).T
        for start, stop in _cuts(opens):
            inputs = flow_inputs(parses[start:stop])
            yield Run(inputs | {"meanings": inputs["meanings"].astype(np.float16)}, edges[start:stop])


def _cuts(opens: list[bool]) -> Iterator[tuple[int, int]]:
    """Whole paragraphs where they fit."""
    start = 0
    while len(opens) - start >= _SHORTEST:
        last = min(start + _LONGEST, len(opens))
        stop = next((index for index in range(start + _SHORTEST + 1, last) if opens[index]), last)
        yield start, stop
        start = stop


def rival_orders(count: int, rng: random.Random, shuffles: int) -> list[list[int]]:
    """Every single move, adjacent swaps among them, and some shuffles."""
    original = list(range(count))
    moves = {
        tuple(np.insert(np.delete(original, source), target, source).tolist())
        for source in original
        for target in original
    }
    shuffled = {tuple(rng.sample(original, count)) for _ in range(shuffles)}
    return [list(order) for order in sorted((moves | shuffled) - {tuple(original)})]


def _loss(network: FlowNetwork, run: Run, orders: Tensor) -> Tensor:
    inputs = {name: torch.from_numpy(array) for name, array in run.inputs.items()}
    follows, edges = network(**inputs | {"meanings": inputs["meanings"].float()})
    totals = edges[orders[:, 0], 0] + edges[orders[:, -1], 1]
    for distance in range(1, REACH + 1):
        totals = totals + follows[orders[:, :-distance], orders[:, distance:], distance - 1].sum(1)
    # Ranking alone leaves each sentence's level free; these pin it, so that texts can be compared.
    order = torch.arange(len(edges))
    apart = (order - order[:, None])[..., None]
    is_true = (apart == torch.arange(1, REACH + 1)).float()
    level = binary_cross_entropy_with_logits(follows - np.log(len(edges) - 1), is_true, (apart != 0).float())
    edge = binary_cross_entropy_with_logits(edges - 1, torch.from_numpy(run.edges))
    loss: Tensor = totals.logsumexp(0) - totals[0] + 3 * level + edge
    return loss


def train_flow(runs: list[Run], epochs: int, checkpoint: Path, models: Path) -> None:
    rng = random.Random(0)
    orders = {
        count: [torch.tensor([list(range(count)), *rival_orders(count, rng, _SHUFFLES)]) for _ in range(50)]
        for count in range(_SHORTEST, _LONGEST + 1)
    }
    queue = [run for _ in range(epochs) for run in rng.sample(runs, len(runs))]
    network = FlowNetwork()

    def loss_at(step: int) -> Tensor:
        batch = queue[step * _PER_BATCH : (step + 1) * _PER_BATCH]
        return torch.stack([_loss(network, run, rng.choice(orders[len(run.edges)])) for run in batch]).mean()

    optimiser = torch.optim.AdamW(network.parameters(), lr=1.5e-3, weight_decay=0.1, fused=True)
    optimise(network, optimiser, loss_at, len(queue) // _PER_BATCH, checkpoint)
    inputs = {name: torch.from_numpy(array) for name, array in runs[0].inputs.items()}
    write_graph(network, inputs | {"meanings": inputs["meanings"].float()}, models / FLOW_GRAPH, quantise=False)
