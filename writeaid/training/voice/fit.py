"""Fits the shipped voice model."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from writeaid.advice.voice_model import VOICE_FILE
from writeaid.training.voice.examples import Example

_FEWEST_SIGHTINGS = 3


def fit_voice(examples: Sequence[Example], models: Path) -> None:
    sightings = Counter(name for example in examples for name in example.features)
    vectoriser = DictVectorizer(sparse=False).fit(
        [{name: 1 for name, count in sightings.items() if count >= _FEWEST_SIGHTINGS}]
    )
    named = vectoriser.transform([example.features for example in examples])
    features = np.column_stack([named, [example.meanings for example in examples]])
    model = LogisticRegression(C=0.3, max_iter=2000).fit(features, [example.was_passive for example in examples])
    weights, meaning_weights = np.split(model.coef_[0].astype(np.float32), [named.shape[1]])
    np.savez_compressed(
        models / VOICE_FILE,
        names=vectoriser.feature_names_,
        weights=weights,
        meaning_weights=meaning_weights,
        bias=model.intercept_[0],
    )
