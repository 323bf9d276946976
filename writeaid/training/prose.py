"""Unannotated prose."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

TRAINING_SETS = ("news", "essays", "whitepapers", "wikipedia")

Section = list[str]
"""Paragraphs that were contiguous in their source."""


def read_documents(corpora: Path, name: str, split: str) -> Iterator[list[Section]]:
    with gzip.open(corpora / "prose" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        yield from (document["sections"] for document in map(json.loads, lines) if document["split"] == split)


def read_sections(corpora: Path, name: str, split: str) -> Iterator[Section]:
    return (section for document in read_documents(corpora, name, split) for section in document)
