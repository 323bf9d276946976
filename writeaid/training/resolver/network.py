"""The whole network: words to phrase boundaries, phrases to a tree, and both to links."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from writeaid.syntax.phrases import NAME_CLASSES, Boundary
from writeaid.training.resolver.pointers import IMPOSSIBLE, Linker
from writeaid.training.resolver.reader import WORD_SIZE, Reader, reverse

STATE_SIZE = 320
_ARC_SIZE = 128
_FARTHEST_ARC = 15
_DROPOUT = 0.3


class _BothWays(nn.Module):
    """A bidirectional LSTM layer. Packed sequences would take PyTorch off its fast path on the CPU."""

    def __init__(self) -> None:
        super().__init__()
        self.rightwards = nn.LSTM(STATE_SIZE, STATE_SIZE // 2, batch_first=True)
        self.leftwards = nn.LSTM(STATE_SIZE, STATE_SIZE // 2, batch_first=True)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        return torch.cat(
            [self.rightwards(states)[0], reverse(self.leftwards(reverse(states, lengths))[0], lengths)], -1
        )


class Network(nn.Module):
    hint_size = 0
    """How many numbers it is told of each word beside the embedding. Only the teacher is told any."""

    def __init__(self, vectors_file: Path) -> None:
        super().__init__()
        self.reader = Reader(vectors_file)
        self.reader.rightwards.dropout.p = self.reader.leftwards.dropout.p = _DROPOUT / 2
        self.dropout = nn.Dropout(_DROPOUT)
        self.word_dropout = nn.Dropout(_DROPOUT / 2)
        self.word_norm = nn.LayerNorm(2 * WORD_SIZE)
        self.boundary = nn.Sequential(nn.Linear(3 * WORD_SIZE, 96), nn.ReLU(), nn.Linear(96, len(Boundary)))
        self.phrase = nn.Sequential(nn.Linear(7 * WORD_SIZE, STATE_SIZE), nn.LayerNorm(STATE_SIZE))
        self.layers = nn.ModuleList([_BothWays(), _BothWays()])
        self.phrase_norm = nn.LayerNorm(STATE_SIZE)
        self.arc_ends = nn.Sequential(nn.Linear(STATE_SIZE, 2 * _ARC_SIZE), nn.LeakyReLU(0.1))
        self.arc = nn.Linear(_ARC_SIZE, _ARC_SIZE)
        self.arc_length = nn.Linear(_ARC_SIZE, _FARTHEST_ARC + 1)
        self.tags = nn.Linear(STATE_SIZE, 2 + len(NAME_CLASSES))
        self.linker = Linker(STATE_SIZE)

    def read_words(self, embedded: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's state, and scores for the boundary before it."""
        return self._with_boundaries(self._context(embedded, lengths), embedded)

    def _context(self, embedded: Tensor, lengths: Tensor) -> Tensor:
        return torch.cat(self.reader.read(self.word_dropout(embedded), lengths), -1)

    def _with_boundaries(self, context: Tensor, embedded: Tensor) -> tuple[Tensor, Tensor]:
        states = torch.cat([self.word_norm(context), embedded], -1)
        return states, self.boundary(self.word_dropout(states))

    def read_phrases(self, anchors: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Each phrase's state, its keys as a candidate, scores for its head, and its tags.

        `anchors` holds the states of each phrase's first, core and last word.
        """
        core = anchors[:, :, 1, 2 * WORD_SIZE :]
        shortcut = self.phrase(self.dropout(torch.cat([anchors[..., : 2 * WORD_SIZE].flatten(2), core], -1)))
        lower = self.layers[0](self.word_dropout(shortcut), lengths)
        upper = self.layers[1](self.dropout(lower), lengths)
        states = self.dropout(self.phrase_norm(0.2 * shortcut + lower + upper))
        keys = self.linker.keys(states, normalize(core, dim=-1))
        return states, keys, self._arcs(states, lengths), self.tags(states)

    def _arcs(self, states: Tensor, lengths: Tensor) -> Tensor:
        """Japanese depends rightwards only."""
        dependents, heads = self.arc_ends(states).split(_ARC_SIZE, -1)
        order = torch.arange(states.shape[1])
        length = order - order[:, None]
        by_length = self.arc_length(dependents).gather(
            2, length.clamp(0, _FARTHEST_ARC).expand(states.shape[0], -1, -1)
        )
        impossible = (length <= 0) | (order >= lengths[:, None, None])
        scores: Tensor = self.arc(dependents) @ heads.transpose(1, 2) * 0.25 + by_length + impossible * IMPOSSIBLE
        return scores


def head_probabilities(arcs: Tensor) -> Tensor:
    """The last phrase has no head, and gets a row of zeros."""
    return arcs.softmax(-1) * (arcs > IMPOSSIBLE / 2)
