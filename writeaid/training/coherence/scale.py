"""Weighs links and the grid against flow, and calibrates the score on published prose."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from writeaid.discourse.coherence import COHERENCE_FILE, FLOW_TERMS, Evidence, steady_mean
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.results import BANDS
from writeaid.text.sentences import Line
from writeaid.training.evaluation.prose import displaced, shuffled

_LONGEST = 12
# Other orders cannot teach this weight. On dev it cancels what nine in ten needlessly repeated topics would gain.
_REPEATED_TOPIC = -1.0


def fit_scale(sections: Iterable[list[Line]], models: Path) -> None:
    reader, evidence = Reader(models), Evidence(models)
    rng = random.Random(0)

    def terms(lines: Sequence[Line], order: Sequence[int]) -> NDArray[np.float64]:
        """A row for each sentence, with NaN for None."""
        moved = [
            lines[source]._replace(opens_paragraph=line.opens_paragraph)
            for line, source in zip(lines, order, strict=True)
        ]
        sentences = reader.read(moved)
        reader.trim(0)
        return np.array(evidence([Passage.around(sentences, index) for index in range(len(lines))]), dtype=float)

    published, differences = [], []
    for section in sections:
        lines = section[:_LONGEST]
        count = len(lines)
        original = terms(lines, range(count))
        rivals = [disorder(list(range(count)), rng) for disorder in (displaced, displaced, shuffled)]
        differences += [np.nansum(original - terms(lines, order), 0) for order in rivals]
        if count >= _LONGEST // 2:
            published.append(original)

    weights = _weights(np.array(differences))
    centres = np.nanmean(np.concatenate(published), 0)
    means = [steady_mean(np.nansum((text - centres) * weights), len(text)) for text in published]
    calibration = np.polyfit(np.quantile(means, [0.1, 0.5]), [np.log(band / (100 - band)) for band in BANDS], 1)
    np.savez(models / COHERENCE_FILE, weights=weights, centres=centres, calibration=calibration)


def _weights(differences: NDArray[np.float64]) -> NDArray[np.float64]:
    """The flow terms share a weight of 1: they were trained together, and the search adds them as they are.

    No tie to the sentence before may lower the score.
    """
    features = np.column_stack([differences[:, :FLOW_TERMS].sum(1), differences[:, FLOW_TERMS:-1]])
    signs = np.resize([1, -1], len(features))
    fitted = LogisticRegression(C=0.05, fit_intercept=False).fit(features * signs[:, None], signs).coef_[0]
    return np.concatenate([np.ones(FLOW_TERMS), (fitted[1:] / fitted[0]).clip(min=0), [_REPEATED_TOPIC]])
