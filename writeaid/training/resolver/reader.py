"""The part of the network that reads a sentence's words, once in each direction."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding

from writeaid.syntax.vocabulary import UNKNOWN_ROW

WORD_SIZE = 192


class WordEmbedding(nn.Module):
    """The sum of a word's learned features and its projected chiVe vector."""

    vectors: Tensor

    def __init__(self, vectors_file: Path) -> None:
        super().__init__()
        with np.load(vectors_file) as arrays:
            self.first_vector = int(arrays["first"])
            vectors = torch.from_numpy(arrays["vectors"])
        self.register_buffer("vectors", torch.cat([torch.zeros_like(vectors[:1]), vectors]), persistent=False)
        self.learned = nn.Embedding(self.first_vector, WORD_SIZE, padding_idx=UNKNOWN_ROW)
        self.learned.weight.data.mul_(0.1)
        self.projection = nn.Linear(vectors.shape[1], WORD_SIZE, bias=False)
        nn.init.orthogonal_(self.projection.weight, gain=6)

    def forward(self, rows: Tensor) -> Tensor:
        vectors = embedding((rows[..., -1] - self.first_vector + 1).clamp(min=0), self.vectors)
        summed: Tensor = self.learned(rows[..., :-1]).sum(-2) + self.projection(vectors)
        return summed

    def table(self) -> Tensor:
        """One table with the projection folded in, whose rows need only be summed."""
        return torch.cat([self.learned.weight, self.projection(self.vectors[1:])])


class Direction(nn.Module):
    """Two LSTM layers that never see the other direction, so that they can be pretrained as a language model."""

    def __init__(self) -> None:
        super().__init__()
        self.lower = nn.LSTM(WORD_SIZE, WORD_SIZE, batch_first=True)
        self.upper = nn.LSTM(WORD_SIZE, WORD_SIZE, batch_first=True)
        self.dropout = nn.Dropout(0.0)

    def forward(self, words: Tensor) -> Tensor:
        lower: Tensor = self.lower(words)[0]
        upper: Tensor = self.upper(self.dropout(lower))[0]
        return lower + upper


class Reader(nn.Module):
    def __init__(self, vectors_file: Path) -> None:
        super().__init__()
        self.embedding = WordEmbedding(vectors_file)
        self.rightwards = Direction()
        self.leftwards = Direction()

    def read(self, words: Tensor, lengths: Tensor | None) -> tuple[Tensor, Tensor]:
        return self.rightwards(words), reverse(self.leftwards(reverse(words, lengths)), lengths)


def reverse(states: Tensor, lengths: Tensor | None) -> Tensor:
    """Reverses each sequence and leaves its padding behind it. Without `lengths` there is no padding."""
    if lengths is None:
        return states.flip(1)
    batch, longest, size = states.shape
    order = (lengths[:, None] - 1 - torch.arange(longest)) % longest + torch.arange(batch)[:, None] * longest
    return states.reshape(-1, size).index_select(0, order.flatten()).view_as(states)
