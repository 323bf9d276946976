"""The coherence paper's resolvers, by maximum entropy: ANT, ANT+ANA and ANT+ANA_SCM."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.linear_model import LogisticRegression

from writeaid.discourse.roles import WINDOW
from writeaid.training.evaluation.counts import Counts
from writeaid.training.papers.mentions import ALTERNATING, EMBEDDED, Column, Rows, Table

SYSTEMS = ("ANT", "ANT+ANA", "ANT+ANA_SCM")
Floats = NDArray[np.float32]
_SIZES = {Column.ROLE: 5, Column.KIND: 9, Column.NAME_CLASS: 9, Column.FORM: 4, Column.PLACE: 3}


class Task(Enum):
    NOUNS = "NP"
    ZEROS = "ZERO"
    """Section 4.2: subjects only, in plain voice, outside quoted and relative clauses, at most one sentence back."""
    ALL_ZEROS = "ZERO, unrestricted"


class Pairs(NamedTuple):
    """Each anaphor against each noun of the text."""

    anaphors: Rows
    own: Floats
    features: Floats
    allowed: NDArray[np.bool_]
    right: NDArray[np.bool_]


class Links(NamedTuple):
    antecedent: NDArray[np.int64]
    probability: NDArray[np.float64]
    margin: NDArray[np.float64]
    """How far the evidence that there is an antecedent passes the system's threshold."""

    @property
    def is_anaphoric(self) -> NDArray[np.bool_]:
        return self.margin > 0


def _one_hot(rows: Rows) -> Floats:
    return np.concatenate([np.eye(size, dtype=np.float32)[rows[:, column]] for column, size in _SIZES.items()], 1)


def pair_up(text: Table, task: Task) -> Pairs:
    anaphors = text.nouns if task is Task.NOUNS else text.gaps
    if task is Task.ZEROS:
        anaphors = anaphors[
            (anaphors[:, Column.ROLE] == 0)
            & (anaphors[:, Column.FORM] != ALTERNATING)
            & (anaphors[:, Column.PLACE] != EMBEDDED)
        ]
    later, earlier = anaphors[:, None], text.nouns[None]
    back = later[..., Column.SENTENCE] - earlier[..., Column.SENTENCE]
    precedes = (back > 0) | ((back == 0) & (earlier[..., Column.PHRASE] < later[..., Column.PHRASE]))
    allowed = precedes & (back <= (1 if task is Task.ZEROS else WINDOW))
    if task is not Task.NOUNS:
        allowed &= (back > 0) | (earlier[..., Column.HEAD] != later[..., Column.PHRASE])
    same = later == earlier
    role = np.eye(_SIZES[Column.ROLE], dtype=bool)[text.nouns[:, Column.ROLE]][None]
    # The Salience Reference List holds the latest noun of each role.
    in_role = precedes[..., None] & role
    is_listed = (in_role & (in_role[:, ::-1].cumsum(1)[:, ::-1] == 1)).any(-1, keepdims=True)
    spelt_alike = same[..., Column.LEMMA : Column.LAST_CHARACTER + 1]
    is_over = ((back == 0) & (earlier[..., Column.HEAD] > later[..., Column.PHRASE]))[..., None]
    form = np.eye(_SIZES[Column.FORM], dtype=bool)[anaphors[:, Column.FORM]][:, None]
    is_subject = (later[..., Column.ROLE] == 0)[..., None]
    facts = [
        spelt_alike,
        same[..., Column.KIND : Column.NAME_CLASS + 1],
        back[..., None] > np.arange(3),
        np.log1p(precedes[:, ::-1].cumsum(1)[:, ::-1])[..., None],
        role & is_listed,
        role & is_listed & is_subject,
        role & is_over,
        role & (back > 0)[..., None],
        form & spelt_alike[..., :1],
        form & same[..., Column.KIND, None],
        form & is_listed,
        spelt_alike[..., :2] & (back > 1)[..., None],
    ]
    own, theirs = _one_hot(anaphors), _one_hot(text.nouns)
    shape = allowed.shape
    broadcast = [np.broadcast_to(part, (*shape, part.shape[-1])) for part in (*facts, own[:, None], theirs[None])]
    own = np.column_stack([own, anaphors[:, Column.SENTENCE] == 0, np.log1p(anaphors[:, Column.PHRASE])])
    return Pairs(
        anaphors, own, np.concatenate(broadcast, -1, dtype=np.float32), allowed, allowed & same[..., Column.ENTITY]
    )


class _Linear(NamedTuple):
    weights: NDArray[np.float64]
    bias: float

    @classmethod
    def fit(cls, examples: Iterable[tuple[Floats, ArrayLike]]) -> "_Linear":
        features, labels = map(np.concatenate, zip(*examples, strict=True))
        model = LogisticRegression(max_iter=300).fit(features, labels)
        return cls(model.coef_[0], float(model.intercept_[0]))

    def __call__(self, features: Floats) -> NDArray[np.float64]:
        return features @ self.weights + self.bias


class Resolvers:
    def __init__(self, texts: Iterable[Table], task: Task) -> None:
        self.task = task
        train = [pairs for pairs in (pair_up(text, task) for text in texts) if pairs.allowed.any()]
        self._antecedent = _Linear.fit((pairs.features[pairs.allowed], pairs.right[pairs.allowed]) for pairs in train)
        self._anaphoricity = _Linear.fit((pairs.own, pairs.right.any(1)) for pairs in train)
        self._match = _Linear.fit(map(_matches, train))
        self._selected = _Linear.fit((self._with_winner(pairs)[1], pairs.right.any(1)) for pairs in train)
        self._thresholds = dict.fromkeys(SYSTEMS, 0.0)
        self._thresholds = self._best_thresholds(train)

    def _best_thresholds(self, train: list[Pairs]) -> dict[str, float]:
        """For F1 on the training texts. Most omitted subjects there are exophoric, so even odds would find few."""
        resolved = [self.resolve(pairs) for pairs in train]
        wanted = sum(int(pairs.right.any(1).sum()) for pairs in train)
        thresholds = {}
        for system in SYSTEMS:
            margins = np.concatenate([links[system].margin for links in resolved])
            right = np.concatenate(
                [_is_right(pairs, links[system]) for pairs, links in zip(train, resolved, strict=True)]
            )
            order = np.argsort(-margins)
            f1 = right[order].cumsum() / (np.arange(len(order)) + 1 + wanted)
            thresholds[system] = float(margins[order[f1.argmax()]])
        return thresholds

    def resolve(self, pairs: Pairs) -> dict[str, Links]:
        if not pairs.allowed.any():
            none = np.zeros(len(pairs.anaphors), dtype=np.int64)
            return dict.fromkeys(SYSTEMS, Links(none, np.zeros(len(none)), np.zeros(len(none))))
        odds = np.where(pairs.allowed, self._antecedent(pairs.features), -np.inf)
        best, top = odds.argmax(1), odds.max(1)
        # Denis and Baldridge's integer programme falls apart by anaphor, and this is its exact solution.
        linked = np.where(top > 0, odds.clip(min=0).sum(1), top)
        winner, winner_features = self._with_winner(pairs)
        anaphoric, selected = self._anaphoricity(pairs.own), self._selected(winner_features)
        decisions = (
            (best, top, top),
            (best, top, linked + anaphoric),
            (winner, selected, linked + selected),
        )
        return {
            system: Links(choice, (1 + np.tanh(log_odds / 2)) / 2, margin - self._thresholds[system])
            for system, (choice, log_odds, margin) in zip(SYSTEMS, decisions, strict=True)
        }

    def _with_winner(self, pairs: Pairs) -> tuple[NDArray[np.int64], Floats]:
        """The tournament: each noun in turn, from the nearest, challenges the winner so far."""
        as_challenger, as_holder = (pairs.features @ weights for weights in np.split(self._match.weights, 2))
        rows = np.arange(len(pairs.anaphors))
        winner = np.full(len(rows), -1)
        for noun in reversed(range(pairs.allowed.shape[1])):
            wins = as_challenger[:, noun] + as_holder[rows, winner] + self._match.bias > 0
            winner[pairs.allowed[:, noun] & (wins | (winner < 0))] = noun
        return winner, np.column_stack([pairs.own, pairs.features[rows, winner] * (winner >= 0)[:, None]])


def _matches(pairs: Pairs) -> tuple[Floats, NDArray[np.bool_]]:
    """The nearest right antecedent against each wrong noun; the earlier of the two is the challenger."""
    nearest = pairs.right.shape[1] - 1 - pairs.right[:, ::-1].argmax(1)
    anaphor, wrong = np.nonzero(pairs.allowed & ~pairs.right & pairs.right.any(1, keepdims=True))
    right = nearest[anaphor]
    sides = [pairs.features[anaphor, pick(right, wrong)] for pick in (np.minimum, np.maximum)]
    return np.column_stack(sides), right < wrong


def _is_right(pairs: Pairs, links: Links) -> NDArray[np.bool_]:
    return pairs.right[np.arange(len(pairs.right)), links.antecedent]


def score_links(resolvers: Resolvers, texts: Iterable[Table]) -> dict[str, Counts]:
    scores = {system: Counts() for system in SYSTEMS}
    for pairs in (pair_up(text, resolvers.task) for text in texts):
        for system, links in resolvers.resolve(pairs).items():
            found = int(links.is_anaphoric.sum())
            right = int((_is_right(pairs, links) & links.is_anaphoric).sum()) if found else 0
            scores[system].add(right, found, int(pairs.right.any(1).sum()))
    return scores
