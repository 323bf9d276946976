"""Measures on published prose: false alarms, and how well the score and the search know the author's order."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice, pairwise
from pathlib import Path
from statistics import fmean, median
from typing import TypeVar

from writeaid.analyzer import Analyzer
from writeaid.discourse.reader import Reader
from writeaid.text.layout import Layout
from writeaid.text.sentences import split_sentences
from writeaid.training.coherence.faults import spoilt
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
    """Those whose sentences all differ, and stay sentences of prose wherever they stand."""
    drawn = list(texts)
    random.Random(0).shuffle(drawn)
    whole = (text for text in drawn if len(set(text)) == len(text) and all(map(_stands_alone, text)))
    return list(islice(whole, most))


def _stands_alone(sentence: str) -> bool:
    return _sentences(sentence * 2) == [sentence] * 2 and bool(Layout(sentence).lines)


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


def displaced(sentences: list[Item], rng: random.Random) -> list[Item]:
    """With one moved."""
    source, target = rng.sample(range(len(sentences)), 2)
    order = list(sentences)
    order.insert(target, order.pop(source))
    return order


def _score(analyzer: Analyzer, sentences: list[str]) -> float:
    return analyzer.analyze("".join(sentences)).score or 0.0


def discrimination(analyzer: Analyzer, texts: list[list[str]], with_swaps: bool = True) -> dict[str, float]:
    """How often the original scores strictly higher than a shuffle, and than one adjacent swap."""
    rng = random.Random(0)
    wins: dict[str, list[bool]] = {"shuffle": [], "swap": []}
    score = partial(_score, analyzer)
    for text in texts:
        original = score(text)
        wins["shuffle"] += [original > score(shuffled(text, rng)) for _ in range(_RIVALS)]
        if with_swaps:
            wins["swap"] += [
                original > score([*text[:i], text[i + 1], text[i], *text[i + 2 :]]) for i in range(len(text) - 1)
            ]
    return {name: fmean(outcomes) for name, outcomes in wins.items() if outcomes}


def faults_noticed(analyzer: Analyzer, reader: Reader, texts: list[list[str]]) -> dict[str, float]:
    """How often the original scores strictly higher than with one sentence spoilt, or another text's in its place."""
    rng = random.Random(0)
    wins: dict[str, list[bool]] = defaultdict(list)
    for text, foreign in pairwise(texts):
        lines = Layout("".join(text)).lines
        sentences = [line.text for line in lines]
        original = _score(analyzer, sentences)
        middle = rng.randrange(1, len(lines))
        changes = [(fault, index, line.text) for fault, index, line in spoilt(lines, reader)]
        changes += [("intruder", middle, rng.choice(foreign)), ("sentence said twice", middle, sentences[middle] * 2)]
        for fault, index, words in changes:
            wins[fault].append(original > _score(analyzer, [*sentences[:index], words, *sentences[index + 1 :]]))
        reader.trim(0)
    return {fault: fmean(outcomes) for fault, outcomes in sorted(wins.items())}


def steadiness(analyzer: Analyzer, texts: list[list[str]]) -> dict[str, float]:
    """The middle score, and how far a score moves when one comma is deleted."""
    rng = random.Random(0)
    scores, shifts = [], []
    for text in map("".join, texts):
        scores.append(_score(analyzer, [text]))
        if commas := [index for index, character in enumerate(text) if character in "、，"]:
            comma = rng.choice(commas)
            shifts.append(abs(scores[-1] - _score(analyzer, [text[:comma], text[comma + 1 :]])))
    return {"median score": median(scores), "mean shift from deleting a comma": fmean(shifts)}


def restoration(analyzer: Analyzer, texts: list[list[str]]) -> dict[str, float]:
    """What `reorder` puts first for a shuffled paragraph, and for one with a single sentence displaced."""
    rng = random.Random(0)
    exact, taus, mended, flagged = [], [], [], []
    for text in texts:
        best = analyzer.reorder("".join(shuffled(text, rng)), 0)[0].texts
        exact.append(list(best) == text)
        taus.append(fmean(1 if text.index(a) < text.index(b) else -1 for a, b in combinations(best, 2)))
        mended.append(list(analyzer.reorder("".join(displaced(text, rng)), 0)[0].texts) == text)
        flagged.append(any(finding.kind == "order" for finding in analyzer.analyze("".join(text)).findings))
    return {
        "exact": fmean(exact),
        "tau": fmean(taus),
        "one move restored": fmean(mended),
        "originals flagged": fmean(flagged),
    }
