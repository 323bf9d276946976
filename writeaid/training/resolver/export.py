"""Writes the network as the three quantised ONNX graphs that the app runs."""

import math
import shutil
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import onnxslim
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn.functional import pad

from writeaid.discourse.resolver import LINKS_GRAPH, READINGS_KEPT
from writeaid.discourse.roles import NONE, OUTSIDE
from writeaid.syntax.parser import PHRASES_GRAPH, WORDS_GRAPH
from writeaid.syntax.traits import Trait
from writeaid.syntax.vocabulary import VOCABULARY_FILE
from writeaid.training.resolver.network import Network, head_probabilities
from writeaid.training.resolver.reader import WordEmbedding

_SMALLEST_QUANTISED = 10_000


class _Words(nn.Module):
    table: Tensor
    scales: Tensor

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        assert isinstance(network.reader.embedding, WordEmbedding)
        table = network.reader.embedding.table().detach()
        scales = table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("table", (table / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, rows: Tensor, *hints: Tensor) -> tuple[Tensor, Tensor]:
        embedded = (self.table[rows].float() * self.scales[rows]).sum(1)
        states, boundaries = self.network.read_words(torch.cat([embedded, *hints], -1)[None])
        return states[0], boundaries[0].argmax(-1)


class _Phrases(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, words: Tensor, anchors: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        states, keys, arcs, tags = self.network.read_phrases(words[anchors][None])
        decided = torch.cat([(tags[0, :, :2] > 0).long(), tags[0, :, 2:].argmax(-1, keepdim=True)], -1)
        # Half precision halves what is kept of each sentence.
        return states[0].half(), keys[0].half(), head_probabilities(arcs)[0], decided


class _Links(nn.Module):
    """For each case of each predicate, then each phrase's antecedent: P(none), and the likeliest entities."""

    def __init__(self, network: Network, temperature: float) -> None:
        super().__init__()
        self.linker = network.linker
        self.temperature = temperature

    def forward(
        self, states: Tensor, tree: Tensor, predicates: Tensor, keys: Tensor, traits: Tensor, places: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        earlier = keys.shape[0] - states.shape[0]
        asked = torch.arange(earlier, keys.shape[0])
        tree = pad(tree, (earlier, 0, earlier, 0))
        inputs = (states.float(), asked, predicates, keys.float(), traits, places, tree)
        _, cases, mentions = self.linker(*(tensor[None] for tensor in inputs))
        shares = (torch.cat([cases.flatten(0, 2), mentions.flatten(0, 2)]) / self.temperature).softmax(-1)

        # Mentions spelt alike pool their probability, and the likeliest of them stands for the rest.
        spelling = torch.cat([-1 - torch.arange(len(OUTSIDE)), traits[:, Trait.COMPOUND]])[NONE + 1 :]
        filled = shares[:, NONE + 1 :]
        pooled = filled @ (spelling[:, None] == spelling).float()
        best = filled.topk(READINGS_KEPT)[1]
        names = spelling[best]
        order = torch.arange(READINGS_KEPT)
        repeated = ((names[:, :, None] == names[:, None]) & (order[:, None] > order)).float().sum(-1) > 0
        probabilities, rank = (pooled.gather(1, best) * ~repeated).topk(READINGS_KEPT)
        return shares[:, NONE], probabilities, best.gather(1, rank) + NONE + 1


def export(network: Network, temperature: float, work: Path, models: Path) -> None:
    network.eval().requires_grad_(False)
    models.mkdir(exist_ok=True)
    shutil.copy(work / VOCABULARY_FILE, models)
    words, phrases = _Words(network), _Phrases(network)
    word_inputs = {"rows": torch.ones(9, 6, dtype=torch.long)}
    if network.hint_size:
        word_inputs["hints"] = torch.ones(9, network.hint_size)
    word_states, anchors = words(*word_inputs.values())[0], torch.arange(9).view(3, 3)
    states, keys, tree, _ = phrases(word_states, anchors)
    window = {
        "keys": torch.cat([keys, keys]),
        "traits": torch.zeros(6, len(Trait), dtype=torch.long),
        "places": torch.zeros(6, 2, dtype=torch.long),
    }
    sentence = {"states": states, "tree": tree, "predicates": torch.tensor([1, 2])}
    write_graph(words, word_inputs, models / WORDS_GRAPH)
    write_graph(phrases, {"words": word_states, "anchors": anchors}, models / PHRASES_GRAPH)
    write_graph(_Links(network, temperature), sentence | window, models / LINKS_GRAPH)


def write_graph(module: nn.Module, inputs: dict[str, Tensor], path: Path, quantise: bool = True) -> None:
    axes = {name: {0: f"{name}_count"} for name in inputs}
    if "tree" in axes:
        axes["tree"][1] = "tree_count"
    outputs = {f"output_{index}": result for index, result in enumerate(module(*inputs.values()))}
    axes |= {name: {axis: f"{name}_{axis}" for axis in range(result.dim())} for name, result in outputs.items()}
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


def _quantise(exact: Path, path: Path) -> None:
    graph = onnx.load(exact).graph
    # Quantising the input of a small product costs more than it saves.
    small = {weights.name for weights in graph.initializer if math.prod(weights.dims) < _SMALLEST_QUANTISED}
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
