"""The part of the network that links phrases: arguments to predicates, and mentions to earlier mentions."""

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from writeaid.discourse.roles import CASES, OUTSIDE, WINDOW
from writeaid.syntax.parse import MEANING_SIZE
from writeaid.syntax.traits import Trait

IMPOSSIBLE = -1e4
NOWHERE = 1000
"""The sentence number of padding, which puts it out of reach."""

_CASE_SIZE, _MENTION_SIZE = 64, 48
_GLANCES = 2
_NEIGHBOURS = 4
_PAIR_FEATURES = 38
_PHRASE_STEPS = torch.tensor([-7, -3, -2, -1, 0, 1, 2, 3, 6, 12])[:, None, None]
_SENTENCE_STEPS = torch.arange(3)[:, None, None]


def rows_at(table: Tensor, asked: Tensor) -> Tensor:
    """`table[b, asked[b, q]]`"""
    offsets = torch.arange(table.shape[0])[:, None] * table.shape[1]
    return table.flatten(0, 1)[asked + offsets]


def _add_product(total: Tensor, inputs: Tensor, layer: nn.Linear) -> Tensor:
    """`total + layer(inputs)` as one operator, which saves a pass over the largest tensors there are."""
    return torch.addmm(total.flatten(0, 2), inputs.flatten(0, 2), layer.weight.T).view_as(total)


def pair_features(
    asked: Tensor, traits: Tensor, places: Tensor, tree: Tensor, meanings: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """How each asked phrase stands to each candidate, how many phrases back that lies, and whether it is in reach.

    `places` holds each phrase's sentence and paragraph, and `tree[b, i, j]` the probability that i depends on j.
    """
    # Features lie along the second axis until the end: comparing and joining along a short last axis is slow.
    columns = torch.cat([traits[..., : Trait.TOPIC], traits[..., Trait.TOPIC :].cumsum(1), places], -1)
    own, others = rows_at(columns, asked).transpose(1, 2)[..., None], columns.transpose(1, 2)[:, :, None]
    words, chunks, marks_between, sentences, paragraphs = (own - others).split([Trait.CHUNK, 1, 2, 1, 1], 1)
    order = torch.arange(traits.shape[1])
    back = asked[:, :, None] - order
    reachable = (sentences[:, 0] >= 0) & (sentences[:, 0] <= WINDOW)
    flags = torch.cat(
        [
            words == 0,
            (chunks == 0) & (sentences == 0),
            sentences > _SENTENCE_STEPS,
            paragraphs > 0,
            back[:, None] > _PHRASE_STEPS,
            marks_between > 0,
            marks_between > 1,
        ],
        1,
    )

    lemmas = traits[..., Trait.LEMMA]
    repeats = (lemmas[:, :, None] == lemmas[:, None]).float()
    seen = (reachable & (back > 0)).float()
    heads, children = rows_at(tree, asked), rows_at(tree.transpose(1, 2), asked)
    amounts = [
        (seen @ repeats).log1p(),
        (seen @ (repeats * (order[:, None] > order))).clamp(max=1),
        (seen * traits[:, None, :, Trait.TOPIC]) @ repeats > 0,
        relu(sentences[:, 0] - 3.0) / 3,
        rows_at(meanings, asked) @ meanings.transpose(1, 2),
        heads,
        children,
        heads @ tree,
        heads @ tree.transpose(1, 2),
        children @ tree.transpose(1, 2),
        heads @ tree @ tree.transpose(1, 2),
    ]
    features = torch.cat([flags.float(), torch.stack([amount.float() for amount in amounts], 1)], 1)
    return features.permute(0, 2, 3, 1).contiguous(), back, reachable & (back != 0)


class Pointer(nn.Module):
    """Scores, for each role of each asked phrase, the choices outside the text and then every candidate."""

    def __init__(self, state_size: int, size: int, roles: int, glances: int = 0) -> None:
        super().__init__()
        self.size, self.roles = size, roles + glances
        self.keys = nn.Linear(state_size, 2 * size)
        self.query = nn.Linear(state_size, size)
        self.wanted = nn.Linear(state_size, self.roles * size)
        self.pair = nn.Linear(_PAIR_FEATURES, size, bias=False)
        nn.init.normal_(self.pair.weight, std=0.3)
        self.score = nn.Linear(size, self.roles, bias=False)
        self.outside = nn.Sequential(nn.Linear(state_size, size), nn.ReLU(), nn.Linear(size, self.roles * len(OUTSIDE)))

    def forward(self, states: Tensor, keys: Tensor, features: Tensor, allowed: Tensor) -> tuple[Tensor, Tensor]:
        """The scores as [text, asked, role, choice], and the pairs' hidden layer."""
        hidden = _add_product(self.query(states)[:, :, None] + keys[:, None, :, : self.size], features, self.pair)
        wanted = self.wanted(states).unflatten(-1, (self.roles, self.size)).flatten(1, 2)
        fit = (wanted @ keys[..., self.size :].transpose(1, 2) * self.size**-0.5).unflatten(1, (-1, self.roles))
        inside = self.score(relu(hidden)).transpose(2, 3) + fit + (~allowed[:, :, None]) * IMPOSSIBLE
        return torch.cat([self.outside(states).unflatten(-1, (self.roles, len(OUTSIDE))), inside], -1), hidden


class SecondThought(nn.Module):
    """Rescores each predicate's arguments, knowing the first guesses for its other cases and for its neighbours."""

    def __init__(self, state_size: int) -> None:
        super().__init__()
        guesses = (_NEIGHBOURS + 1) * len(CASES)
        self.context = nn.Linear(state_size + (len(CASES) + _GLANCES) * _CASE_SIZE + guesses * len(OUTSIDE), _CASE_SIZE)
        self.guesses = nn.Linear(guesses, _CASE_SIZE, bias=False)
        nn.init.normal_(self.guesses.weight, std=0.5)
        self.score = nn.Linear(_CASE_SIZE, len(CASES), bias=False)
        self.outside = nn.Linear(_CASE_SIZE, len(CASES) * len(OUTSIDE))
        self.dropout = nn.Dropout(0.2)

    def forward(self, states: Tensor, first: Tensor, hidden: Tensor, values: Tensor, neighbours: Tensor) -> Tensor:
        attention = first.softmax(-1)
        own = attention[:, :, : len(CASES)].detach()
        others = (neighbours @ own.flatten(2)[:, None]).transpose(1, 2).reshape(*own.shape[:2], -1, own.shape[3])
        guesses = torch.cat([own, others], 2)
        attended = (attention[..., len(OUTSIDE) :].flatten(1, 2) @ values).reshape(*states.shape[:2], -1)
        context = self.context(torch.cat([states, self.dropout(attended), guesses[..., : len(OUTSIDE)].flatten(2)], -1))
        hidden = _add_product(hidden + context[:, :, None], guesses[..., len(OUTSIDE) :].transpose(2, 3), self.guesses)
        outside = self.outside(relu(context)).unflatten(-1, (len(CASES), len(OUTSIDE)))
        return first[:, :, : len(CASES)] + torch.cat([outside, self.score(relu(hidden)).transpose(2, 3)], -1)


class Linker(nn.Module):
    def __init__(self, state_size: int) -> None:
        super().__init__()
        self.cases = Pointer(state_size, _CASE_SIZE, len(CASES), _GLANCES)
        self.second_thought = SecondThought(state_size)
        self.mentions = Pointer(state_size, _MENTION_SIZE, 1)

    def keys(self, states: Tensor, meanings: Tensor) -> Tensor:
        """All that is kept of a phrase as a candidate."""
        return torch.cat([self.cases.keys(states), self.mentions.keys(states), meanings], -1)

    def forward(
        self,
        states: Tensor,
        asked: Tensor,
        predicates: Tensor,
        keys: Tensor,
        traits: Tensor,
        places: Tensor,
        tree: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """First and second scores for the predicates' cases, and scores for the antecedents of all asked phrases.

        `states` are those of the asked phrases, and `predicates` indexes them; -1 there is padding.
        """
        case_keys, mention_keys, meanings = keys.split([2 * _CASE_SIZE, 2 * _MENTION_SIZE, MEANING_SIZE], -1)
        features, back, allowed = pair_features(asked, traits, places, tree, meanings)
        mentions, _ = self.mentions(states, mention_keys, features, allowed & (back > 0))

        real, predicates = predicates >= 0, predicates.clamp(min=0)
        states, positions = rows_at(states, predicates), rows_at(asked, predicates)
        first, hidden = self.cases(states, case_keys, rows_at(features, predicates), rows_at(allowed, predicates))
        neighbours = _neighbours(positions, places, tree) * real[:, None, None]
        return first, self.second_thought(states, first, hidden, case_keys[..., _CASE_SIZE:], neighbours), mentions


def _neighbours(positions: Tensor, places: Tensor, tree: Tensor) -> Tensor:
    """Among the predicates of one sentence: each one's head, its dependents, the one before and the one after."""
    sentence = rows_at(places, positions)[..., 0]
    depends = rows_at(rows_at(tree, positions).transpose(1, 2), positions)
    order = torch.arange(positions.shape[1])
    before = ((order[:, None] - order == 1) & (sentence[:, :, None] == sentence[:, None])).float()
    return torch.stack([depends.transpose(1, 2), depends, before, before.transpose(1, 2)], 1)
