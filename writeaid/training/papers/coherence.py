"""Table 5 of the coherence paper: each system chooses between a text and a shuffle of it."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from writeaid.discourse.sentence import GRID_ROLE_OF, GRID_ROLES
from writeaid.training.evaluation.prose import shuffled
from writeaid.training.papers.anaphora import SYSTEMS, Links, Resolvers, Task, pair_up
from writeaid.training.papers.mentions import Column, Table, join

PAPER_ACCURACY = {
    "entity grid (-coref)": 0.673,
    "entity grid (+coref)": 0.707,
    "NP: ANT": 0.733,
    "NP: ANT+ANA": 0.732,
    "NP: ANT+ANA_SCM": 0.761,
    "ZERO: ANT": 0.523,
    "ZERO: ANT+ANA": 0.517,
    "ZERO: ANT+ANA_SCM": 0.631,
    "grid + NP": 0.782,
    "grid + ZERO": 0.729,
    "grid + NP + ZERO": 0.794,
}
READINGS = ("log P", "-log(1-P)")
SHUFFLES = 20

_BEST_GRID, _BEST_NOUNS, _BEST_ZEROS = "entity grid (+coref)", "NP: ANT+ANA_SCM", "ZERO: ANT+ANA_SCM"
_RANKED = {
    "entity grid (-coref)": ["entity grid (-coref)"],
    _BEST_GRID: [_BEST_GRID],
    "grid + NP": [_BEST_GRID, _BEST_NOUNS],
    "grid + ZERO": [_BEST_GRID, _BEST_ZEROS],
    "grid + NP + ZERO": [_BEST_GRID, _BEST_NOUNS, _BEST_ZEROS],
}
_ABSENT = len(GRID_ROLES)

Measures = dict[str, NDArray[np.float64]]
"""For each grid its transition shares, and for each resolver its score under each of READINGS."""


class Outcome(NamedTuple):
    accuracy: float
    ties: float


def transitions(text: Table, entities: NDArray[np.int64], sentences: int) -> NDArray[np.float64]:
    names, entity = np.unique(entities, return_inverse=True)
    grid = np.full((len(names), sentences), _ABSENT)
    np.minimum.at(grid, (entity, text.nouns[:, Column.SENTENCE]), np.take(GRID_ROLE_OF, text.nouns[:, Column.ROLE]))
    pairs = (grid[:, :-1] * (_ABSENT + 1) + grid[:, 1:]).ravel()
    return np.bincount(pairs, minlength=(_ABSENT + 1) ** 2) / max(len(pairs), 1)


def link_scores(links: Links) -> NDArray[np.float64]:
    """Equations 1 and 2. log P is a mean over the links found; −log(1 − P) gives an anaphor without one nothing."""
    found = links.probability[links.is_anaphoric].clip(1e-6, 1 - 1e-6)
    return np.array(
        [np.log(found).sum() / max(len(found), 1), -np.log1p(-found).sum() / max(len(links.probability), 1)]
    )


def measure(sentences: Sequence[Table], resolvers: Sequence[Resolvers]) -> Measures:
    text = join(sentences)
    links = {
        f"{resolver.task.value}: {system}": found
        for resolver in resolvers
        for system, found in resolver.resolve(pair_up(text, resolver.task)).items()
    }
    chains = np.arange(len(text.nouns))
    best = links[f"{Task.NOUNS.value}: {SYSTEMS[-1]}"]
    for noun in np.flatnonzero(best.is_anaphoric):
        chains[noun] = chains[best.antecedent[noun]]
    grids = {"entity grid (-coref)": text.nouns[:, Column.LEMMA], _BEST_GRID: chains}
    measures = {name: transitions(text, entities, len(sentences)) for name, entities in grids.items()}
    return measures | {name: link_scores(found) for name, found in links.items()}


def contrasts(texts: Sequence[Sequence[Table]], resolvers: Sequence[Resolvers], shuffles: int = SHUFFLES) -> Measures:
    """A row for each text and shuffle: the original's measures less the shuffle's."""
    rng = random.Random(0)
    rows = []
    for sentences in texts:
        original = measure(sentences, resolvers)
        for _ in range(shuffles):
            other = measure([sentences[index] for index in shuffled(list(range(len(sentences))), rng)], resolvers)
            rows.append({name: original[name] - other[name] for name in original})
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def outcomes(train: Measures, test: Measures, reading: str) -> dict[str, Outcome]:
    def columns(measures: Measures, names: list[str]) -> NDArray[np.float64]:
        return np.column_stack(
            [measures[name] if "grid" in name else measures[name][:, READINGS.index(reading)] for name in names]
        )

    table = {}
    for name in PAPER_ACCURACY:
        if name in _RANKED:
            differences = columns(train, _RANKED[name])
            signs = np.resize([1, -1], len(differences))
            ranker = make_pipeline(StandardScaler(with_mean=False), LinearSVC(fit_intercept=False, C=0.01))
            margins = ranker.fit(differences * signs[:, None], signs).decision_function(columns(test, _RANKED[name]))
        else:
            margins = columns(test, [name])[:, 0]
        is_tie = np.isclose(margins, 0)
        table[name] = Outcome(float(((margins > 0) & ~is_tie).mean()), float(is_tie.mean()))
    return table
