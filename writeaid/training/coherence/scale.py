"""Weighs links against flow, and calibrates the score on published prose."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from writeaid.discourse.coherence import COHERENCE_FILE, FLOW_TERMS, Evidence
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.text.sentences import Line
from writeaid.training.coherence.flow import rival_orders

_RIVALS = 3
_LONGEST = 12
# The median published text scores 80, and the median shuffled one 35.
_PUBLISHED, _SHUFFLED = 0.80, 0.35


def fit_scale(sections: Iterable[list[Line]], models: Path) -> None:
    reader, evidence = Reader(models), Evidence(models)
    rng = random.Random(0)

    def total(lines: Sequence[Line], order: Sequence[int]) -> NDArray[np.float64]:
        moved = [
            lines[source]._replace(opens_paragraph=line.opens_paragraph)
            for line, source in zip(lines, order, strict=True)
        ]
        sentences = reader.read(moved)
        reader.trim(0)
        terms = np.sum(evidence([Passage.around(sentences, index) for index in range(len(lines))]), 0)
        # The flow terms were trained together, and the search for orders adds them as they are.
        return np.array([terms[:FLOW_TERMS].sum(), *terms[FLOW_TERMS:]])

    published, shuffled, differences = [], [], []
    for section in sections:
        lines = section[:_LONGEST]
        count = len(lines)
        original = total(lines, range(count))
        differences += [
            original - total(lines, order) for order in rng.sample(rival_orders(count, rng, count), _RIVALS)
        ]
        if count >= _LONGEST // 2:
            published.append(original / count)
            shuffled.append(total(lines, rng.sample(range(count), count)) / count)

    signs = np.resize([1, -1], len(differences))
    fitted = LogisticRegression(fit_intercept=False).fit(np.array(differences) * signs[:, None], signs).coef_[0]
    weights = fitted / fitted[0]
    values = np.array(published) @ weights
    targets = [np.log(share / (1 - share)) for share in (_PUBLISHED, _SHUFFLED)]
    slope, intercept = np.polyfit([np.median(values), np.median(np.array(shuffled) @ weights)], targets, 1)
    bands = 100 / (1 + np.exp(-slope * np.quantile(values, [0.1, 0.5]) - intercept))
    np.savez(
        models / COHERENCE_FILE,
        weights=[*[1.0] * FLOW_TERMS, *weights[1:]],
        calibration=[slope, intercept],
        bands=bands,
    )
