"""The network that scores pairs of sentences from their phrases' encodings."""

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from writeaid.discourse.flow import REACH
from writeaid.syntax.parse import MEANING_SIZE
from writeaid.syntax.traits import Trait
from writeaid.training.resolver.network import STATE_SIZE

_SIZE = 64
_GLANCES = 3
_MATCHES = 3 + 2 * _GLANCES


class FlowNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.1)
        self.phrase = nn.Linear(STATE_SIZE, 2 * _SIZE)
        self.meaning = nn.Linear(MEANING_SIZE, _SIZE, bias=False)
        self.glances = nn.Linear(2 * _SIZE, _GLANCES)
        self.summary = nn.Linear((3 + _GLANCES) * 2 * _SIZE + 3 * MEANING_SIZE + 1, 2 * _SIZE)
        self.own = nn.Linear(2 * _SIZE, _SIZE)
        self.other = nn.Linear(2 * _SIZE, _SIZE, bias=False)
        self.matches = nn.Linear(_MATCHES, _SIZE, bias=False)
        nn.init.normal_(self.matches.weight, std=0.7)
        self.sides = nn.Linear(2 * _SIZE, 4 * _SIZE)
        self.pair = nn.Sequential(nn.Linear(6 * _SIZE, 2 * _SIZE), nn.ReLU(), nn.Linear(2 * _SIZE, REACH))
        self.edges = nn.Linear(2 * _SIZE, 2)

    def forward(self, states: Tensor, meanings: Tensor, traits: Tensor, counts: Tensor) -> tuple[Tensor, Tensor]:
        """`PairScores` for the sentences whose phrases are given in a row, `counts` of them to each."""
        meanings = meanings.float()
        stops = counts.cumsum(0)
        order = torch.arange(states.shape[0])
        member = ((order < stops[:, None]) & (order >= (stops - counts)[:, None])).float()
        mean = member / counts[:, None]

        phrases = relu(self.phrase(self.dropout(states.float())))
        glances = (self.glances(phrases).T[None] + (member[:, None] - 1) * 1e4).softmax(-1)
        pooled = [phrases[stops - counts], phrases[stops - 1], mean @ phrases, (glances @ phrases).flatten(1)]
        pooled += [4 * words for words in (meanings[stops - counts], meanings[stops - 1], mean.sqrt() @ meanings / 2)]
        summary = self.dropout(relu(self.summary(torch.cat([*pooled, counts[:, None].float().log()], -1))))

        # What each phrase finds of itself in each sentence, and how prominent that is there.
        near = relu(meanings @ meanings.T)
        lemma, compound = (
            (traits[:, trait, None] == traits[:, trait]).float() for trait in (Trait.LEMMA, Trait.COMPOUND)
        )
        prominent = glances.flatten(0, 1).T
        found = torch.cat(
            [
                ((near * near * near) @ member.T).log1p()[..., None],
                (lemma @ member.T).clamp(max=1)[..., None],
                (compound @ member.T).clamp(max=1)[..., None],
                (lemma @ prominent).unflatten(1, (-1, _GLANCES)) * 2,
                (near @ prominent).unflatten(1, (-1, _GLANCES)) * 2,
            ],
            -1,
        )
        own = self.own(phrases) + self.meaning(meanings) * 4
        seen = relu(own[:, None] + self.other(summary)[None] + self.matches(found))
        views = (mean.sqrt() @ seen.flatten(1)).unflatten(1, (-1, _SIZE)) * 0.5

        before, after = self.sides(summary).split(2 * _SIZE, -1)
        before, after = before[:, None], after[None]
        joined = torch.cat([views, views.transpose(0, 1), relu(before + after), before * after], -1)
        return self.pair(joined), self.edges(summary)
