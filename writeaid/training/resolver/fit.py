"""Fits the network to examples."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from writeaid.training.resolver.checkpoints import optimise
from writeaid.training.resolver.examples import Example
from writeaid.training.resolver.loss import batch_loss
from writeaid.training.resolver.network import Network

_PHRASES_PER_BATCH = 450
_SORTED_TOGETHER = 1000


def fit(
    network: Network, epochs: Sequence[Sequence[Example]], rate: float, reader_rate: float, checkpoint: Path
) -> None:
    """The word embeddings stay as they are, or words outside the annotated corpora would be left behind."""
    batches = [batch for seed, examples in enumerate(epochs) for batch in _batches(examples, random.Random(seed))]
    network.reader.embedding.requires_grad_(False)
    learned = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
    groups = [
        {"params": [p for name, p in learned.items() if name.startswith("reader")], "lr": reader_rate},
        {"params": [p for name, p in learned.items() if not name.startswith("reader")], "lr": rate},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    optimise(network, optimiser, lambda step: batch_loss(network, batches[step]), len(batches), checkpoint)


def _size(example: Example) -> int:
    return sum(len(sentence.anchors) for sentence in example.sentences)


def _batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    shuffled = rng.sample(examples, len(examples))
    batches: list[list[Example]] = []
    for start in range(0, len(shuffled), _SORTED_TOGETHER):
        batches.append([])
        for example in sorted(shuffled[start : start + _SORTED_TOGETHER], key=_size):
            if batches[-1] and _size(example) * (len(batches[-1]) + 1) > _PHRASES_PER_BATCH:
                batches.append([])
            batches[-1].append(example)
    rng.shuffle(batches)
    return batches
