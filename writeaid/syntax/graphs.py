"""Loads the shipped models: ONNX graphs and plain arrays."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from writeaid.errors import DamagedResourceError

Inputs = dict[str, NDArray[Any]]

# A batch takes shorter sentences until padding one would cost more than a call does.
_SHORTEST_SHARE = 0.9
_LARGEST_BATCH = 8


class Graph:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        # Every batch has another shape, so remembered allocation plans and pools would only pile up.
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        try:
            self._session = onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base class
            raise DamagedResourceError(path) from error

    def __call__(self, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs: list[NDArray[Any]] = self._session.run(None, inputs)
        return outputs

    def on_each(self, sentences: Sequence[Inputs]) -> list[list[NDArray[Any]]]:
        """Each sentence's outputs, with padding left at their ends. They do not depend on the other sentences."""
        lengths = [[len(array) for array in inputs.values()] for inputs in sentences]
        outputs: list[list[NDArray[Any]]] = [[]] * len(sentences)
        for batch in _batches([own[0] for own in lengths]):
            padded = {name: _stacked([sentences[index][name] for index in batch]) for name in sentences[0]}
            results = self(lengths=np.array([lengths[index] for index in batch], dtype=np.int64), **padded)
            for index, *own in zip(batch, *results, strict=True):
                outputs[index] = own
        return outputs


def _batches(lengths: list[int]) -> list[list[int]]:
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        last = batches[-1] if batches else []
        if 0 < len(last) < _LARGEST_BATCH and lengths[index] + 1 >= _SHORTEST_SHARE * lengths[last[0]]:
            last.append(index)
        else:
            batches.append([index])
    return batches


def _stacked(arrays: list[NDArray[Any]]) -> NDArray[Any]:
    if len(arrays) == 1:
        return arrays[0][None]
    stack = np.zeros((len(arrays), *max(array.shape for array in arrays)), arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return stack


def load_arrays(path: Path) -> dict[str, NDArray[Any]]:
    try:
        with np.load(path) as arrays:
            return dict(arrays)
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise DamagedResourceError(path) from error
