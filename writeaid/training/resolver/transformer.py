"""What a frozen pretrained transformer makes of each word. Only the teacher is given this."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from writeaid.syntax.words import Word

# The middle layers know most about syntax, and leaving out the rest saves a third of the time.
_LAYERS = (4, 8)
_PER_BATCH = 8


class Transformer:
    def __init__(self, name: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        self._model = AutoModel.from_pretrained(name, num_hidden_layers=_LAYERS[-1]).eval()
        self.hint_size: int = self._model.config.hidden_size * len(_LAYERS)

    def __call__(self, sentences: Sequence[Sequence[Word]]) -> list[NDArray[np.float16]]:
        """For each word, the mean state of the tokens that overlap it."""
        by_length = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))
        hints: dict[int, NDArray[np.float16]] = {}
        for start in range(0, len(sentences), _PER_BATCH):
            batch = by_length[start : start + _PER_BATCH]
            hints.update(zip(batch, self._encode([sentences[index] for index in batch]), strict=True))
        return [hints[index] for index in range(len(sentences))]

    @torch.inference_mode()
    def _encode(self, sentences: Sequence[Sequence[Word]]) -> list[NDArray[np.float16]]:
        texts = ["".join(word.surface for word in words) for words in sentences]
        tokens = self._tokenizer(texts, padding=True, truncation=True, return_offsets_mapping=True, return_tensors="pt")
        spans = tokens.pop("offset_mapping")
        layers = self._model(**tokens, output_hidden_states=True).hidden_states
        # A few dimensions are huge in every token, and would drown the rest.
        states = torch.cat([layers[layer] for layer in _LAYERS], -1).clamp(-3, 3)
        hints = []
        for words, own, span in zip(sentences, states, spans, strict=True):
            edges = torch.tensor(list(accumulate((len(word.surface) for word in words), initial=0)))[:, None]
            overlaps = ((span[:, 0] < edges[1:]) & (span[:, 1] > edges[:-1])).float()
            hints.append((overlaps @ own / overlaps.sum(1, keepdim=True).clamp(min=1)).half().numpy())
        return hints
