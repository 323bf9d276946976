"""How each shipped model is made. Later steps read the earlier ones' output from the models folder."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from joblib import Memory

from writeaid.discourse.reader import Reader
from writeaid.syntax.vocabulary import VOCABULARY_FILE, Vocabulary
from writeaid.syntax.words import split_words
from writeaid.text.sentences import Line
from writeaid.training import annotated
from writeaid.training.coherence.flow import encode_runs, train_flow
from writeaid.training.coherence.scale import fit_scale
from writeaid.training.introductions import Habits, fit_introductions
from writeaid.training.lexicon import build_lexicon, count_verbs
from writeaid.training.passages import all_sections, sample_sections
from writeaid.training.resolver.examples import Example, gold_example
from writeaid.training.resolver.export import export
from writeaid.training.resolver.fit import fit
from writeaid.training.resolver.language_model import pretrain
from writeaid.training.resolver.network import Network
from writeaid.training.resolver.pseudo import pseudo_examples
from writeaid.training.resolver.reader import Reader as WordReader
from writeaid.training.resolver.vocabulary import VECTORS_FILE, build_vocabulary
from writeaid.training.voice.examples import voice_examples
from writeaid.training.voice.fit import fit_voice

_log = logging.getLogger(__name__)

# Characters drawn from each prose set.
_FOR_RESOLVER = {"essays": 1_400_000, "news": 600_000, "wikipedia": 700_000, "whitepapers": 300_000}
_FOR_INTRODUCTIONS = {"essays": 1_000_000, "news": 300_000, "wikipedia": 400_000, "whitepapers": 300_000}
_FOR_FLOW = {"essays": 7_000_000, "news": 1_000_000, "wikipedia": 2_500_000, "whitepapers": 1_500_000}
_FOR_SCALE = {"essays": 250_000, "modern": 100_000, "whitepapers": 30_000, "news": 20_000}
_TEMPERATURE = 1.0


@dataclass
class Recipe:
    corpora: Path
    work: Path
    models: Path
    juman: Path
    chive: Path | None

    def __post_init__(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(0)
        torch.set_flush_denormal(True)

    def lexicon(self) -> None:
        build_lexicon(self.juman)
        count_verbs(self._sentences)

    def resolver(self) -> None:
        vectors = self.work / VECTORS_FILE
        if not vectors.exists():
            assert self.chive is not None
            build_vocabulary(self._sentences[::3], self.chive, self.work)
        vocabulary = Vocabulary(self.work / VOCABULARY_FILE)
        gold = [
            gold_example(document, vocabulary)
            for name in annotated.CORPORA
            for document in annotated.read_documents(self.corpora, name, "train")
        ]

        _log.info("A first network, on the annotated corpora alone, to parse the prose")
        first = Network(vectors)
        fit(first, [gold] * 5, 2e-3, 2e-3, self.work / "first.pt")
        export(first, 1.0, self.work, self.work / "first")
        prose: list[Example] = Memory(self.work, verbose=0).cache(_label_prose)(self.corpora, self.work / "first")

        _log.info("The shipped network: language model, then prose and gold together, then mostly gold")
        reader = WordReader(vectors)
        rows = [vocabulary.encode(split_words(sentence)[0]).astype(np.uint16) for sentence in self._sentences]
        pretrain(reader, rows, 1, self.work / "language-model.pt")
        network = Network(vectors)
        network.reader.load_state_dict(reader.state_dict())
        fit(network, [prose[0::2] + gold, prose[1::2] + gold], 2e-3, 1e-3, self.work / "mixed.pt")
        fit(network, [gold + prose[start::20] for start in range(5)], 1.2e-3, 6e-4, self.work / "final.pt")
        export(network, _TEMPERATURE, self.work, self.models)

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


def _label_prose(corpora: Path, models: Path) -> list[Example]:
    sections = sample_sections(corpora, _FOR_RESOLVER, seed=1)
    return list(pseudo_examples(sections, Reader(models), Vocabulary(models / VOCABULARY_FILE)))
