"""Makes a quantised network give a sentence the same result in any batch.

onnxruntime scales a layer's input by its least and greatest value in the whole batch. Here every such input is clipped
to fixed bounds and given two more columns that hold those bounds, so the scale never varies. They have no weight.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

SMALLEST_QUANTISED = 10_000
"""Quantising the input of a smaller product costs more than it saves."""

_CLIPPED_SHARE = 1e-5
_SATURATING = 30.0

Module = TypeVar("Module", bound=nn.Module)


class _Bounded(nn.Module):
    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.low, self.high = np.quantile(sample.numpy(), [_CLIPPED_SHARE, 1 - _CLIPPED_SHARE]).tolist()

    def forward(self, inputs: Tensor) -> Tensor:
        bounds = torch.tensor([self.low, self.high]).expand(*inputs.shape[:-1], 2)
        return torch.cat([inputs.clamp(self.low, self.high), bounds], -1)


class _PinnedLSTM(nn.Module):
    """Two more units, with every gate wide open, hold the least and greatest state that any unit can have reached."""

    def __init__(self, lstm: nn.LSTM, sample: Tensor) -> None:
        super().__init__()
        self.bounded = _Bounded(sample)
        self.lstm = nn.LSTM(lstm.input_size + 2, lstm.hidden_size + 2, batch_first=True)
        by_gate = {name: weights.unflatten(0, (4, -1)) for name, weights in lstm.state_dict().items()}
        widened = {name: pad(weights, (0, 2) * (weights.dim() - 1)) for name, weights in by_gate.items()}
        widened["bias_ih_l0"][:, -2:] = _SATURATING
        widened["bias_ih_l0"][2, -1] = -_SATURATING
        self.lstm.load_state_dict({name: weights.flatten(0, 1) for name, weights in widened.items()})

    def forward(self, inputs: Tensor) -> tuple[Tensor]:
        return (self.lstm(self.bounded(inputs))[0][..., :-2],)


def _pinned_linear(linear: nn.Linear, sample: Tensor) -> nn.Module:
    wider = deepcopy(linear)
    wider.weight = nn.Parameter(pad(linear.weight, (0, 2)))
    return nn.Sequential(_Bounded(sample), wider)


def pinned(network: Module, run_on_sample: Callable[[Module], object]) -> Module:
    """A copy whose layers are bounded by what they are given in a sample of real text."""
    network = deepcopy(network).eval().requires_grad_(False)
    given: dict[nn.Module, list[Tensor]] = {}
    hooks = [
        layer.register_forward_pre_hook(lambda called, inputs: given.setdefault(called, []).append(inputs[0].flatten()))
        for layer in network.modules()
    ]
    run_on_sample(network)
    for hook in hooks:
        hook.remove()
    for name, layer in list(network.named_modules()):
        if isinstance(layer, nn.LSTM):
            network.set_submodule(name, _PinnedLSTM(layer, torch.cat(given[layer])))
        elif isinstance(layer, nn.Linear) and layer.weight.numel() >= SMALLEST_QUANTISED:
            network.set_submodule(name, _pinned_linear(layer, torch.cat(given[layer])))
    return network.requires_grad_(False)
