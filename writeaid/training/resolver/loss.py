"""The training loss of a batch of examples."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from writeaid.discourse.roles import CASES
from writeaid.syntax.vocabulary import UNKNOWN_ROW
from writeaid.training.resolver.examples import Example, LabelledSentence
from writeaid.training.resolver.network import Network, head_probabilities
from writeaid.training.resolver.pointers import IMPOSSIBLE, NOWHERE

_IGNORED = -1
_HIDDEN_LEMMAS = 0.05


def batch_loss(network: Network, examples: Sequence[Example]) -> Tensor:
    sentences = [sentence for example in examples for sentence in example.sentences]
    encoded: dict[int, tuple[Tensor, ...]] = {}
    loss = torch.zeros(())
    # Short and long sentences are read apart, which saves most of the padding.
    by_length = sorted(sentences, key=lambda sentence: len(sentence.rows))
    for start, stop in pairwise([0, len(sentences) * 3 // 5, len(sentences)]):
        if group := by_length[start:stop]:
            parsing, encodings = _parse(network, group)
            loss = loss + parsing
            encoded |= zip(map(id, group), encodings, strict=True)
    first, second, mentions, predicates = _link(network, examples, encoded)
    answers = _answers(examples, mentions.shape)
    case_answers = (
        answers[torch.arange(len(examples))[:, None], predicates, : len(CASES)] & (predicates >= 0)[..., None, None]
    )
    loss = loss + 0.3 * _marginal(first[:, :, : len(CASES)], case_answers) + _marginal(second, case_answers)
    return (loss + _marginal(mentions, answers[:, :, len(CASES) :])) / (30 * len(examples))


def _padded(arrays: Sequence[NDArray[np.integer]], padding: int = 0) -> Tensor:
    return pad_sequence([torch.from_numpy(array.astype(np.int64)) for array in arrays], True, padding)


def _parse(network: Network, sentences: Sequence[LabelledSentence]) -> tuple[Tensor, list[tuple[Tensor, ...]]]:
    rows = _padded([sentence.rows for sentence in sentences])
    if network.training:
        rows[..., 0].masked_fill_(torch.rand(rows.shape[:2]) < _HIDDEN_LEMMAS, UNKNOWN_ROW)
    embedded = network.reader.embedding(rows)
    if network.hint_size:
        hints = pad_sequence([torch.from_numpy(sentence.hints) for sentence in sentences], True)
        embedded = torch.cat([embedded, hints.float()], -1)
    words, boundaries = network.read_words(embedded, torch.tensor([len(sentence.rows) for sentence in sentences]))
    anchors = _padded([sentence.anchors for sentence in sentences])
    anchors = anchors + torch.arange(len(sentences))[:, None, None] * words.shape[1]
    counts = [len(sentence.anchors) for sentence in sentences]
    anchored = words.flatten(0, 1).index_select(0, anchors.flatten()).view(*anchors.shape, -1)
    states, keys, arcs, tags = network.read_phrases(anchored, torch.tensor(counts))

    labels = _padded([sentence.labels for sentence in sentences], _IGNORED)
    real = labels[..., 1] != _IGNORED
    loss = (
        _summed(boundaries, _padded([sentence.boundaries for sentence in sentences], _IGNORED))
        + _summed(arcs, labels[..., 0])
        + 0.5 * _summed(tags[..., 2:], labels[..., 3])
        + 0.5 * binary_cross_entropy_with_logits(tags[real][:, :2], labels[real][:, 1:3].float(), reduction="sum")
    )
    trees = head_probabilities(arcs.detach())
    joined = torch.cat([states, keys], -1)[real].split(counts)
    return loss, [(joined[row], trees[row, :count, :count]) for row, count in enumerate(counts)]


def _link(
    network: Network, examples: Sequence[Example], encoded: dict[int, tuple[Tensor, ...]]
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    joined = pad_sequence([torch.cat([encoded[id(s)][0] for s in example.sentences]) for example in examples], True)
    longest = joined.shape[1]
    tree = torch.zeros(len(examples), longest, longest)
    places = torch.full((len(examples), longest, 2), NOWHERE)
    for row, example in enumerate(examples):
        start = 0
        for index, sentence in enumerate(example.sentences):
            stop = start + len(sentence.anchors)
            tree[row, start:stop, start:stop] = encoded[id(sentence)][1]
            places[row, start:stop] = torch.tensor([index, sentence.paragraph])
            start = stop
    traits = _padded([np.concatenate([s.traits for s in example.sentences]) for example in examples])
    flags = [np.concatenate([s.labels[:, 2] for s in example.sentences]) for example in examples]
    predicates = _padded([np.flatnonzero(flag) for flag in flags], _IGNORED)
    state_size = network.tags.in_features
    states, keys = joined.split([state_size, joined.shape[2] - state_size], -1)
    asked = torch.arange(longest).expand(len(examples), -1)
    first, second, mentions = network.linker(states, asked, predicates, keys, traits, places, tree)
    return first, second, mentions, predicates


def _answers(examples: Sequence[Example], shape: torch.Size) -> Tensor:
    answers = np.zeros((shape[0], shape[1], len(CASES) + 1, shape[3]), dtype=bool)
    for row, example in enumerate(examples):
        for (phrase, role), choices in example.answers.items():
            answers[row, phrase, role, choices] = True
    return torch.from_numpy(answers)


def _summed(scores: Tensor, labels: Tensor) -> Tensor:
    return cross_entropy(scores.flatten(0, 1), labels.flatten(), ignore_index=_IGNORED, reduction="sum")


def _marginal(scores: Tensor, answers: Tensor) -> Tensor:
    """Any right choice will do. A question with none in reach is not asked."""
    answers = answers & (scores > IMPOSSIBLE / 2)
    asked = answers.any(-1)
    scores, answers = scores[asked], answers[asked]
    return (scores.logsumexp(-1) - scores.masked_fill(~answers, IMPOSSIBLE).logsumexp(-1)).sum()
