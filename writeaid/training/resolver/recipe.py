"""The stages by which the shipped parser and resolver are trained. Each resumes from what it left in `work`."""

import logging
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from joblib import Memory

from writeaid.discourse.reader import Reader
from writeaid.syntax.vocabulary import VOCABULARY_FILE, Vocabulary
from writeaid.syntax.words import split_words
from writeaid.training import annotated
from writeaid.training.passages import sample_sections
from writeaid.training.resolver.examples import Example, gold_examples
from writeaid.training.resolver.export import export
from writeaid.training.resolver.fit import fit
from writeaid.training.resolver.language_model import pretrain
from writeaid.training.resolver.network import STATE_SIZE, Network
from writeaid.training.resolver.pointers import Linker
from writeaid.training.resolver.pseudo import pseudo_examples
from writeaid.training.resolver.reader import Reader as WordReader
from writeaid.training.resolver.teacher import Teacher, TeacherParser
from writeaid.training.resolver.transformer import Transformer
from writeaid.training.resolver.vocabulary import VECTORS_FILE

_log = logging.getLogger(__name__)

# Characters drawn from each prose set.
_SELF_LABELLED = {"essays": 1_400_000, "news": 600_000, "wikipedia": 700_000, "whitepapers": 300_000}
_TEACHER_LABELLED = {"essays": 100_000, "news": 60_000, "wikipedia": 50_000, "whitepapers": 40_000}
_TEACHER_DRAWS = range(2, 8)
# On dev, it makes 85% of the links given 0.8 or more right.
_TEMPERATURE = 1.2


def train_resolver(corpora: Path, sentences: Sequence[str], encoder: str, work: Path, models: Path) -> None:
    vectors, vocabulary, cached = work / VECTORS_FILE, Vocabulary(work / VOCABULARY_FILE), Memory(work, verbose=0).cache
    gold: list[Example] = cached(_gold)(corpora, work, encoder)

    _log.info("A language model, from which the teacher and the student both start")
    reader = WordReader(vectors)
    rows = [vocabulary.encode(split_words(sentence)[0]).astype(np.uint16) for sentence in sentences]
    pretrain(reader, rows, 1, work / "language-model.pt")

    _log.info("A first network, on the annotated corpora alone, labels much prose cheaply")
    first = Network(vectors)
    fit(first, [gold] * 5, 2e-3, 2e-3, work / "first.pt")
    export(first, 1.0, gold, work, work / "first")
    prose: list[Example] = cached(_labelled_by_first)(corpora, work / "first")
    student = Network(vectors)
    student.reader.load_state_dict(reader.state_dict())
    fit(student, [prose[0::2] + gold, prose[1::2] + gold], 2e-3, 1e-3, work / "mixed.pt")
    fit(student, [gold + prose[start::20] for start in range(5)], 1.2e-3, 6e-4, work / "settled.pt")

    _log.info("The teacher labels less prose, better")
    teacher = Teacher(vectors, Transformer(encoder).hint_size)
    teacher.reader.load_state_dict(reader.state_dict())
    fit(teacher, [gold] * 5, 2e-3, 1e-3, work / "teacher.pt")
    export(teacher, 1.0, gold, work, work / "teacher")
    taught = [
        example
        for draw in _TEACHER_DRAWS
        for example in cached(_labelled_by_teacher)(corpora, work / "teacher", encoder, draw)
    ]

    _log.info("Two copies of the student learn from it apart, and their weights are averaged")
    copies = [deepcopy(student), deepcopy(student)]
    for turn, copy in enumerate(copies):
        fit(copy, [taught + gold, taught[turn::2] + gold], 1.2e-3, 6e-4, work / f"taught-{turn}.pt")
    weights = [copy.state_dict() for copy in copies]
    student.load_state_dict({name: torch.stack([own[name] for own in weights]).mean(0) for name in weights[0]})

    _log.info("A new linker learns from the finished encoder")
    student.requires_grad_(False).linker = Linker(STATE_SIZE)
    draws = [taught, taught, taught[::2], taught[1::4], taught[3::8]]
    fit(student, [examples + gold for examples in draws], 3e-3, 0, work / "linker.pt")
    export(student, _TEMPERATURE, gold, work, models)


def _gold(corpora: Path, work: Path, encoder: str) -> list[Example]:
    documents = (one for name in annotated.CORPORA for one in annotated.read_documents(corpora, name, "train"))
    return gold_examples(documents, Vocabulary(work / VOCABULARY_FILE), Transformer(encoder))


def _labelled_by_first(corpora: Path, first: Path) -> list[Example]:
    sections = sample_sections(corpora, _SELF_LABELLED, seed=1)
    return list(pseudo_examples(sections, Reader(first), Vocabulary(first / VOCABULARY_FILE)))


def _labelled_by_teacher(corpora: Path, teacher: Path, encoder: str, draw: int) -> list[Example]:
    reader = Reader(teacher, TeacherParser(teacher, Transformer(encoder)))
    sections = sample_sections(corpora, _TEACHER_LABELLED, seed=draw)
    return list(pseudo_examples(sections, reader, Vocabulary(teacher / VOCABULARY_FILE)))
