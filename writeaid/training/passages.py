"""Prose as the product reads it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from writeaid.discourse.reader import Reader
from writeaid.discourse.resolver import Resolution
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.text.sentences import Line, split_sentences
from writeaid.training.prose import TRAINING_SETS, read_sections


def section_lines(section: list[str]) -> list[Line]:
    return [sentence.line for paragraph in section for sentence in split_sentences(paragraph)]


def unresolved(lines: Sequence[Line], reader: Reader) -> list[ResolvedSentence]:
    """Parsed, but without links, which saves a third of the time where none are needed."""
    parses = reader.parse([line.text for line in lines])
    return [ResolvedSentence(parse, Resolution({}, {}), *line[1:]) for parse, line in zip(parses, lines, strict=True)]


def all_sections(corpora: Path, split: str) -> Iterator[list[Line]]:
    names = TRAINING_SETS if split == "train" else (*TRAINING_SETS, "modern")
    return (section_lines(section) for name in names for section in read_sections(corpora, name, split))


def sample_sections(
    corpora: Path, characters: Mapping[str, int], split: str = "train", seed: int = 0
) -> Iterator[list[Line]]:
    """Sections of three sentences or more, drawn at random until each set has given its share of characters."""
    for name, wanted in characters.items():
        sections = list(read_sections(corpora, name, split))
        random.Random(seed).shuffle(sections)
        for section in sections:
            lines = section_lines(section)
            if len(lines) >= 3:
                yield lines
                wanted -= sum(map(len, section))
            if wanted <= 0:
                break
