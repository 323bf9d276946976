"""Pretrains the reader to predict each word from either side."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding

from writeaid.training.resolver.checkpoints import optimise
from writeaid.training.resolver.reader import WORD_SIZE, Reader

_WORDS_PER_BATCH = 1500


class _LanguageModel(nn.Module):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader
        self.following = nn.Linear(WORD_SIZE, WORD_SIZE)
        self.preceding = nn.Linear(WORD_SIZE, WORD_SIZE)

    def forward(self, rows: NDArray[np.uint16]) -> Tensor:
        """The choice is among the batch's own words, which costs little and needs no closed vocabulary."""
        distinct, inverse = np.unique(rows.reshape(-1, rows.shape[-1]), axis=0, return_inverse=True)
        choices = self.reader.embedding(torch.from_numpy(distinct.astype(np.int64)))
        answers = torch.from_numpy(inverse).view(rows.shape[:2])
        rightwards, leftwards = self.reader.read(embedding(answers, choices), None)
        guesses = torch.cat([self.following(rightwards[:, :-1]), self.preceding(leftwards[:, 1:])])
        return cross_entropy(
            (guesses @ choices.T).flatten(0, 1), torch.cat([answers[:, 1:], answers[:, :-1]]).flatten()
        )


def pretrain(reader: Reader, sentences: Sequence[NDArray[np.uint16]], epochs: int, checkpoint: Path) -> None:
    batches = [batch for epoch in range(epochs) for batch in _batches(sentences, random.Random(epoch))]
    model = _LanguageModel(reader)
    optimiser = torch.optim.AdamW(model.parameters(), lr=4e-3, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    optimise(model, optimiser, lambda step: model(np.stack(batches[step])), len(batches), checkpoint)


def _batches(sentences: Sequence[NDArray[np.uint16]], rng: random.Random) -> list[list[NDArray[np.uint16]]]:
    """Each holds sentences of one length, so that none is padded."""
    by_length: dict[int, list[NDArray[np.uint16]]] = {}
    for sentence in rng.sample(sentences, len(sentences)):
        if 4 <= len(sentence) <= 100:
            by_length.setdefault(len(sentence), []).append(sentence)
    batches = [
        group[start : start + _WORDS_PER_BATCH // length]
        for length, group in by_length.items()
        for start in range(0, len(group), _WORDS_PER_BATCH // length)
    ]
    rng.shuffle(batches)
    return batches
