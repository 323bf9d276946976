"""Writes the network as the three ONNX graphs that the app runs."""

import math
import shutil
import warnings
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import onnxslim
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from writeaid.discourse.resolver import LINKS_GRAPH, READINGS_KEPT
from writeaid.discourse.roles import CASES, NONE, OUTSIDE
from writeaid.syntax.parser import PHRASES_GRAPH, WORDS_GRAPH
from writeaid.syntax.traits import Trait
from writeaid.syntax.vocabulary import VOCABULARY_FILE
from writeaid.training.resolver.examples import Example
from writeaid.training.resolver.loss import batch_loss
from writeaid.training.resolver.network import Network, head_probabilities
from writeaid.training.resolver.pinning import SMALLEST_QUANTISED, pinned
from writeaid.training.resolver.pointers import NOWHERE, rows_at
from writeaid.training.resolver.reader import WORD_SIZE

_SAMPLE_SIZE = 64


class _Words(nn.Module):
    table: Tensor
    scales: Tensor

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        table = network.reader.embedding.table().detach()
        scales = table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("table", (table / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, lengths: Tensor, rows: Tensor, *hints: Tensor) -> tuple[Tensor, Tensor]:
        embedded = (self.scales[rows].transpose(2, 3) @ self.table[rows].float())[:, :, 0]
        states, boundaries = self.network.read_words(torch.cat([embedded, *hints], -1), lengths[:, 0])
        return states.half(), boundaries.argmax(-1)


class _Phrases(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, lengths: Tensor, anchors: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        states, keys, arcs, tags = self.network.read_phrases(anchors.float(), lengths[:, 0])
        decided = torch.cat([(tags[..., :2] > 0).long(), tags[..., 2:].argmax(-1, keepdim=True)], -1)
        # Half precision halves what is kept of each sentence.
        return states.half(), keys.half(), head_probabilities(arcs), decided


class _Links(nn.Module):
    """For each case of each predicate, then each phrase's antecedent: P(none), and the likeliest entities."""

    def __init__(self, network: Network, temperature: float) -> None:
        super().__init__()
        self.linker = network.linker
        self.temperature = temperature

    def forward(
        self,
        lengths: Tensor,
        states: Tensor,
        predicates: Tensor,
        keys: Tensor,
        traits: Tensor,
        places: Tensor,
        tree: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        own_count, predicate_count, count = lengths[:, :3].split(1, 1)
        order = torch.arange(keys.shape[1])
        asked = torch.minimum(count - own_count + torch.arange(states.shape[1]), count - 1)
        predicates = predicates - (torch.arange(predicates.shape[1]) >= predicate_count).long()
        places = places + (order >= count)[..., None] * NOWHERE
        spread = (asked[..., None] == order).float()
        tree = spread.transpose(1, 2) @ (tree @ spread)
        _, cases, mentions = self.linker(states.float(), asked, predicates, keys.float(), traits, places, tree)
        scores = torch.cat([cases.flatten(1, 2), mentions.flatten(1, 2)], 1)
        # The antecedents move up over the predicates' padding.
        rows = torch.arange(scores.shape[1])
        rows = rows + (rows >= len(CASES) * predicate_count) * len(CASES) * (predicates.shape[1] - predicate_count)
        shares = (rows_at(scores, rows % scores.shape[1]) / self.temperature).softmax(-1)

        # Mentions spelt alike pool their probability, and the likeliest of them stands for the rest.
        outside = -torch.arange(NONE + 1, len(OUTSIDE)).expand(keys.shape[0], -1)
        spelling = torch.cat([outside, traits[..., Trait.COMPOUND]], 1)
        filled = shares[..., NONE + 1 :]
        pooled = filled @ (spelling[:, :, None] == spelling[:, None]).float()
        best = filled.topk(READINGS_KEPT)[1]
        names = spelling.gather(1, best.flatten(1)).view_as(best)
        rank = torch.arange(READINGS_KEPT)
        repeated = ((names[..., None] == names[:, :, None]) & (rank[:, None] > rank)).float().sum(-1) > 0
        probabilities, rank = (pooled.gather(2, best) * ~repeated).topk(READINGS_KEPT)
        return shares[..., NONE], probabilities, best.gather(2, rank) + NONE + 1


def export(network: Network, temperature: float, sample: Sequence[Example], work: Path, models: Path) -> None:
    """`sample` shows each quantised layer the range of its input."""
    network.eval().requires_grad_(False)
    models.mkdir(exist_ok=True)
    shutil.copy(work / VOCABULARY_FILE, models)
    steady = pinned(network, lambda copy: batch_loss(copy, sample[:: 1 + len(sample) // _SAMPLE_SIZE]))
    word_inputs = {"rows": torch.ones(2, 9, 6, dtype=torch.long)}
    if network.hint_size:
        word_inputs["hints"] = torch.ones(2, 9, network.hint_size)
    _write_batched(_Words(steady), word_inputs, models / WORDS_GRAPH)
    phrases, phrase_inputs = _Phrases(steady), {"anchors": torch.ones(2, 3, 3, 3 * WORD_SIZE).half()}
    states, keys, tree, _ = _write_batched(phrases, phrase_inputs, models / PHRASES_GRAPH)
    link_inputs = {
        "states": states,
        "predicates": torch.tensor([[1, 2], [0, 2]]),
        "keys": torch.cat([keys, keys], 1),
        "traits": torch.zeros(2, 6, len(Trait), dtype=torch.long),
        "places": torch.zeros(2, 6, 2, dtype=torch.long),
        "tree": tree,
    }
    # Its sums over candidates vary in the last digit with the padding, which quantising would magnify.
    _write_batched(_Links(network, temperature), link_inputs, models / LINKS_GRAPH, quantise=False)


def _write_batched(module: nn.Module, inputs: dict[str, Tensor], path: Path, quantise: bool = True) -> list[Tensor]:
    """Writes a graph for `Graph.on_each`."""
    lengths = torch.tensor([[tensor.shape[1] for tensor in inputs.values()]] * 2)
    axes = {name: {0: "batch", 1: f"{name}_count"} for name in inputs}
    if "tree" in axes:
        axes["tree"] = {0: "batch", 1: "states_count", 2: "states_count"}
    return write_graph(module, {"lengths": lengths} | inputs, axes | {"lengths": {0: "batch"}}, path, quantise)


def write_graph(
    module: nn.Module, inputs: dict[str, Tensor], axes: dict[str, dict[int, str]], path: Path, quantise: bool
) -> list[Tensor]:
    """`axes` names the inputs' axes that vary. It returns the outputs for `inputs`."""
    outputs = {f"output_{index}": result for index, result in enumerate(module(*inputs.values()))}
    axes = axes | {name: {axis: f"{name}_{axis}" for axis in range(result.dim())} for name, result in outputs.items()}
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        exact = Path(folder, path.name) if quantise else path
        # The older exporter keeps each LSTM one operator, which onnxruntime can quantise.
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            dynamo=False,
        )
        if quantise:
            _quantise(exact, path)
    # On inputs as small as a sentence, each node that only shuffles shapes costs as much as one that computes.
    onnx.save(onnxslim.slim(onnx.load(path)), path)
    return list(outputs.values())


def _quantise(exact: Path, path: Path) -> None:
    graph = onnx.load(exact).graph
    small = {weights.name for weights in graph.initializer if math.prod(weights.dims) < SMALLEST_QUANTISED}
    skipped = [node.name for node in graph.node if node.op_type == "MatMul" and node.input[1] in small]
    # Seven-bit weights cannot overflow on processors without VNNI.
    quantize_dynamic(
        exact,
        path,
        ["LSTM", "MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        nodes_to_exclude=skipped,
    )
