"""Trains the flow network to prefer the author's text to other orders, intruding sentences and made faults."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, permutations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from writeaid.discourse.flow import FLOW_GRAPH, REACH, flow_inputs
from writeaid.discourse.reader import Reader
from writeaid.syntax.parse import Parse
from writeaid.text.sentences import Line
from writeaid.training.coherence.faults import spoilt
from writeaid.training.coherence.network import FlowNetwork
from writeaid.training.resolver.checkpoints import optimise
from writeaid.training.resolver.export import write_graph

_SHORTEST, _LONGEST = 3, 9
_PER_BATCH = 16
_MOST_FOR_ALL_ORDERS = 6
_SHUFFLES = 300
_LEVEL_WEIGHT = 3
_FAULTS_PER_RUN = 1
_NEAREST_INTRUDER = 10


class Run(NamedTuple):
    """Consecutive sentences, then one from elsewhere, then spoilt versions of some, all encoded."""

    inputs: dict[str, NDArray[Any]]
    edges: NDArray[np.float32]
    """Of the consecutive sentences."""
    spoilt: tuple[int, ...]
    """The sentence that each spoilt version stands in for."""


def encode_runs(sections: Iterable[list[Line]], reader: Reader) -> Iterator[Run]:
    rng = random.Random(0)
    foreign: list[Parse] = []
    for lines in sections:
        parses = reader.parse([line.text for line in lines])
        opens = [line.opens_paragraph for line in lines]
        edges = np.array([opens, [*opens[1:], True]], dtype=np.float32).T
        for start, stop in _cuts(opens):
            distant = parses[: max(0, start - _NEAREST_INTRUDER)] + parses[stop + _NEAREST_INTRUDER :]
            faults = list(spoilt(lines[start:stop], reader))
            faults = rng.sample(faults, min(len(faults), _FAULTS_PER_RUN))
            others = [rng.choice(distant or foreign or parses), *reader.parse([line.text for *_, line in faults])]
            yield Run(
                flow_inputs(parses[start:stop] + others), edges[start:stop], tuple(index for _, index, _ in faults)
            )
        foreign = parses
        reader.trim(0)


def _cuts(opens: list[bool]) -> Iterator[tuple[int, int]]:
    """Whole paragraphs where they fit."""
    start = 0
    while len(opens) - start >= _SHORTEST:
        last = min(start + _LONGEST, len(opens))
        stop = next((index for index in range(start + _SHORTEST + 1, last) if opens[index]), last)
        yield start, stop
        start = stop


def _rival_orders(count: int, rng: random.Random) -> set[tuple[int, ...]]:
    """All of them where they are few; or else every move of a sentence or of a block, and some shuffles."""
    original = tuple(range(count))
    if count <= _MOST_FOR_ALL_ORDERS:
        return set(permutations(original)) - {original}
    moves = {
        (*original[:a], *original[b:c], *original[a:b], *original[c:]) for a, b, c in combinations(range(count + 1), 3)
    }
    return (moves | {tuple(rng.sample(original, count)) for _ in range(_SHUFFLES)}) - {original}


def _replacing(count: int, index: int, other: int) -> tuple[int, ...]:
    return (*range(index), other, *range(index + 1, count))


@cache
def _contest(count: int, spoilt: tuple[int, ...]) -> Tensor:
    """Which of the network's outputs each contestant adds up, the author's text first.

    Its rivals are other orders, the intruder in each place, each sentence said twice, and the spoilt versions.
    """
    orders = np.array(
        [
            range(count),
            *_rival_orders(count, random.Random(0)),
            *(_replacing(count, index, count) for index in range(count)),
            *(_replacing(count, index, index - 1) for index in range(1, count)),
            *(_replacing(count, index, other) for other, index in enumerate(spoilt, count + 1)),
        ]
    )
    size, rows = count + 1 + len(spoilt), np.arange(len(orders))[:, None]
    follows, edges = np.zeros((len(orders), size, size, REACH)), np.zeros((len(orders), size, 2))
    for distance in range(1, REACH + 1):
        follows[rows, orders[:, :-distance], orders[:, distance:], distance - 1] = 1
    edges[rows, orders[:, [0, -1]], [0, 1]] = 1
    return torch.cat([torch.from_numpy(part).flatten(1) for part in (follows, edges)], 1).float()


def _loss(network: FlowNetwork, run: Run) -> Tensor:
    count = len(run.edges)
    follows, edges = network(**_tensors(run))
    totals = _contest(count, run.spoilt) @ torch.cat([follows.flatten(), edges.flatten()])
    # Ranking alone leaves each sentence's level free; these pin it, so that texts can be compared.
    order = torch.tensor([*range(count), -_NEAREST_INTRUDER])
    is_true = ((order - order[:, None])[..., None] == torch.arange(1, REACH + 1)).float()
    level = binary_cross_entropy_with_logits(follows[: count + 1, : count + 1] - np.log(count), is_true)
    edge = binary_cross_entropy_with_logits(edges[:count] - 1, torch.from_numpy(run.edges))
    loss: Tensor = totals.logsumexp(0) - totals[0] + _LEVEL_WEIGHT * level + edge
    return loss


def _tensors(run: Run) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in run.inputs.items()}


def train_flow(runs: list[Run], epochs: int, checkpoint: Path, models: Path) -> None:
    rng = random.Random(0)
    queue = [run for _ in range(epochs) for run in rng.sample(runs, len(runs))]
    network = FlowNetwork()

    def loss_at(step: int) -> Tensor:
        batch = queue[step * _PER_BATCH : (step + 1) * _PER_BATCH]
        return torch.stack([_loss(network, run) for run in batch]).mean()

    optimiser = torch.optim.AdamW(network.parameters(), lr=1.5e-3, weight_decay=0.1, fused=True)
    optimise(network, optimiser, loss_at, len(queue) // _PER_BATCH, checkpoint)
    inputs = _tensors(runs[0])
    write_graph(network, inputs, {name: {0: f"{name}_count"} for name in inputs}, models / FLOW_GRAPH, quantise=False)
