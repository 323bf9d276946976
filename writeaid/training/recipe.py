"""How each shipped model is made. Later steps read the earlier ones' output from the models folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from writeaid.discourse.reader import Reader
from writeaid.text.sentences import Line
from writeaid.training.coherence.flow import encode_runs, train_flow
from writeaid.training.coherence.scale import fit_scale
from writeaid.training.introductions import Habits, fit_introductions
from writeaid.training.lexicon import build_lexicon, count_verbs
from writeaid.training.passages import all_sections, sample_sections
from writeaid.training.resolver.recipe import train_resolver
from writeaid.training.resolver.vocabulary import VECTORS_FILE, build_vocabulary
from writeaid.training.voice.examples import voice_examples
from writeaid.training.voice.fit import fit_voice

# Characters drawn from each prose set.
_FOR_INTRODUCTIONS = {"essays": 1_000_000, "news": 300_000, "wikipedia": 400_000, "whitepapers": 300_000}
_FOR_FLOW = {"essays": 7_000_000, "news": 1_000_000, "wikipedia": 2_500_000, "whitepapers": 1_500_000}
_FOR_SCALE = {"essays": 250_000, "modern": 100_000, "whitepapers": 30_000, "news": 20_000}


@dataclass
class Recipe:
    corpora: Path
    work: Path
    models: Path
    juman: Path
    chive: Path | None
    encoder: str

    def __post_init__(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(0)
        torch.set_flush_denormal(True)

    def lexicon(self) -> None:
        build_lexicon(self.juman)
        count_verbs(self._sentences)

    def resolver(self) -> None:
        if not (self.work / VECTORS_FILE).exists():
            assert self.chive is not None
            build_vocabulary(self._sentences[::3], self.chive, self.work)
        train_resolver(self.corpora, self._sentences, self.encoder, self.work, self.models)

    def introductions(self) -> None:
        habits = Habits(all_sections(self.corpora, "train"))
        fit_introductions(habits, sample_sections(self.corpora, _FOR_INTRODUCTIONS), self.models)

    def voice(self) -> None:
        fit_voice(list(voice_examples(all_sections(self.corpora, "train"), Reader(self.models))), self.models)

    def coherence(self) -> None:
        runs = list(encode_runs(sample_sections(self.corpora, _FOR_FLOW), Reader(self.models)))
        train_flow(runs, 4, self.work / "flow.pt", self.models)
        fit_scale(sample_sections(self.corpora, _FOR_SCALE, "dev"), self.models)

    @cached_property
    def _sentences(self) -> Sequence[str]:
        sections: Iterator[list[Line]] = all_sections(self.corpora, "train")
        return [line.text for section in sections for line in section]
