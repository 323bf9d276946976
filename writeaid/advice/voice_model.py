"""How likely a published author would be to write a clause in the passive."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from writeaid.advice.voice_features import Features, meanings, shipped_features
from writeaid.discourse.frames import active_frame
from writeaid.discourse.passage import Passage
from writeaid.syntax.graphs import load_arrays
from writeaid.syntax.voice.clause import Clause

VOICE_FILE = "voice.npz"


class VoiceModel:
    """A logistic regression, fitted to clauses with a stated agent and a given patient."""

    def __init__(self, models: Path) -> None:
        arrays = load_arrays(models / VOICE_FILE)
        self._weights = dict(zip(arrays["names"].tolist(), arrays["weights"].tolist(), strict=True))
        self._meaning_weights, self._bias = arrays["meaning_weights"], float(arrays["bias"])

    def log_odds(self, passage: Passage, clause: Clause) -> float:
        frame = active_frame(passage, clause)
        return self.weigh(shipped_features(passage, clause, frame), meanings(frame))

    def weigh(self, features: Features, meaning: NDArray[np.float32]) -> float:
        named = sum(self._weights.get(name, 0.0) * value for name, value in features.items())
        return float(named + meaning @ self._meaning_weights + self._bias)
