"""Measures on published prose: false alarms, and how well the score and the search know the author's order."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from writeaid.analyzer import Analyzer
from writeaid.text.sentences import split_sentences
from writeaid.training.prose import read_documents, read_sections

_RIVALS = 20

Item = TypeVar("Item")


def findings_per_thousand(analyzer: Analyzer, corpora: Path, name: str, split: str) -> dict[str, float]:
    """Each document is analysed whole, as its author would have it."""
    counts: Counter[str] = Counter()
    characters = 0
    for sections in read_documents(corpora, name, split):
        text = "\n".join(paragraph for section in sections for paragraph in section)
        characters += len(text)
        counts.update(finding.kind for finding in analyzer.analyze(text).findings)
    return {kind: 1000 * counts[kind] / characters for kind in ("link", "voice", "order", "style")}


def _sentences(paragraph: str) -> list[str]:
    ranges = (sentence.typed_range(0, len(sentence.text)) for sentence in split_sentences(paragraph))
    return [paragraph[start:end] for start, end in ranges]


def _sample(texts: Iterator[list[str]], most: int) -> list[list[str]]:
    whole = [
        text
        for text in texts
        if len(set(text)) == len(text) and all(_sentences(one + one) == [one, one] for one in text)
    ]
    return random.Random(0).sample(whole, min(most, len(whole)))


def openings(corpora: Path, name: str, split: str, most: int) -> list[list[str]]:
    """The first 6 to 12 sentences of sections."""
    sections = (
        [one for paragraph in section[:12] for one in _sentences(paragraph)][:12]
        for section in read_sections(corpora, name, split)
    )
    return _sample((sentences for sentences in sections if len(sentences) >= 6), most)


def paragraphs(corpora: Path, name: str, split: str, most: int) -> list[list[str]]:
    """Those of 4 to 6 sentences."""
    found = (_sentences(paragraph) for section in read_sections(corpora, name, split) for paragraph in section)
    return _sample((sentences for sentences in found if 4 <= len(sentences) <= 6), most)


def shuffled(sentences: list[Item], rng: random.Random) -> list[Item]:
    """Never the same order."""
    while (order := rng.sample(sentences, len(sentences))) == sentences:
        pass
    return order


def discrimination(analyzer: Analyzer, texts: list[list[str]], with_swaps: bool = True) -> dict[str, float]:
    """How often the original scores strictly higher than a shuffle, and than one adjacent swap."""
    rng = random.Random(0)
    wins: dict[str, list[bool]] = {"shuffle": [], "swap": []}

    def score(sentences: list[str]) -> float:
        return analyzer.analyze("".join(sentences)).score or 0.0

    for text in texts:
        original = score(text)
        wins["shuffle"] += [original > score(shuffled(text, rng)) for _ in range(_RIVALS)]
        if with_swaps:
            wins["swap"] += [
                original > score([*text[:i], text[i + 1], text[i], *text[i + 2 :]]) for i in range(len(text) - 1)
            ]
    return {name: fmean(outcomes) for name, outcomes in wins.items() if outcomes}


def restoration(analyzer: Analyzer, texts: list[list[str]]) -> dict[str, float]:
    """What `reorder` puts first for a shuffled paragraph, and for one with a single sentence displaced."""
    rng = random.Random(0)
    exact, taus, mended, flagged = [], [], [], []
    for text in texts:
        best = analyzer.reorder("".join(shuffled(text, rng)), 0)[0].texts
        exact.append(list(best) == text)
        taus.append(fmean(1 if text.index(a) < text.index(b) else -1 for a, b in combinations(best, 2)))
        source, target = rng.sample(range(len(text)), 2)
        displaced = list(text)
        displaced.insert(target, displaced.pop(source))
        mended.append(list(analyzer.reorder("".join(displaced), 0)[0].texts) == text)
        flagged.append(any(finding.kind == "order" for finding in analyzer.analyze("".join(text)).findings))
    return {
        "exact": fmean(exact),
        "tau": fmean(taus),
        "one move restored": fmean(mended),
        "originals flagged": fmean(flagged),
    }
