"""The network with a pretrained transformer's help. It is too slow to ship, so it labels prose for the one that is."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from torch import Tensor, nn

from writeaid.syntax.graphs import Inputs
from writeaid.syntax.parser import Parser
from writeaid.syntax.words import Word
from writeaid.training.resolver.network import Network
from writeaid.training.resolver.reader import WORD_SIZE
from writeaid.training.resolver.transformer import Transformer


class Teacher(Network):
    def __init__(self, vectors_file: Path, hint_size: int) -> None:
        super().__init__(vectors_file)
        self.hint_size = hint_size
        self.hint = nn.Linear(hint_size, 2 * WORD_SIZE)
        self.hint_in = nn.Linear(2 * WORD_SIZE, WORD_SIZE)
        self.hint_in.weight.data.mul_(0.3)

    def read_words(self, embedded: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """`embedded` holds each word's embedding and then its hint, which joins both before and after the reader."""
        embedded, hints = embedded.split([WORD_SIZE, self.hint_size], -1)
        hints = self.hint(self.word_dropout(hints))
        return self._with_boundaries(self._context(embedded + self.hint_in(hints), lengths) + hints, embedded)


class TeacherParser(Parser):
    def __init__(self, models: Path, transformer: Transformer) -> None:
        super().__init__(models)
        self._transformer = transformer

    def _word_inputs(self, sentences: Sequence[list[Word]]) -> list[Inputs]:
        pairs = zip(super()._word_inputs(sentences), self._transformer(sentences), strict=True)
        return [inputs | {"hints": hints.astype(np.float32)} for inputs, hints in pairs]
