"""What `writeaid evaluate` prints: one function for each part, each yielding lines."""

import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from writeaid.advice.findings import Level
from writeaid.advice.topic_voice import THRESHOLDS
from writeaid.advice.voice_features import GROUPS
from writeaid.advice.voice_model import VoiceModel
from writeaid.analyzer import Analyzer
from writeaid.discourse.reader import Reader
from writeaid.text.layout import Layout
from writeaid.training.annotated import CORPORA, read_documents
from writeaid.training.evaluation import cases, prose
from writeaid.training.evaluation.resolver import score_resolver
from writeaid.training.papers import coherence, passivization
from writeaid.training.papers.anaphora import SYSTEMS, Resolvers, Task, score_links
from writeaid.training.papers.gold import gold_sentences
from writeaid.training.papers.mentions import Table, join, tabulate
from writeaid.training.passages import all_sections
from writeaid.training.voice.examples import voice_examples

_MOST_TEXTS = 200
_ORDER_SETS = ("news", "essays", "modern")


class Setup(NamedTuple):
    corpora: Path
    cases: Path | None
    models: Path
    split: str


def _rows(rows: Mapping[str, object]) -> Iterator[str]:
    return (
        f"  {name:44}{value:.3f}" if isinstance(value, float) else f"  {name:44}{value}" for name, value in rows.items()
    )


def resolver(setup: Setup) -> Iterator[str]:
    for name in CORPORA:
        yield f"{name}, from raw text"
        yield from _rows(score_resolver(setup.models, read_documents(setup.corpora, name, setup.split)))
        yield f"{name}, with the arguments that the parse takes to be stated"
        whole = score_resolver(setup.models, read_documents(setup.corpora, name, setup.split), with_stated=True)
        yield from _rows({row: counts for row, counts in whole.items() if row.startswith("zero,")})


def advice(setup: Setup) -> Iterator[str]:
    analyzer = Analyzer(models=setup.models)
    for name in ("modern", "essays"):
        yield f"Findings per 1,000 characters of {name}"
        yield from _rows(prose.findings_per_thousand(analyzer, setup.corpora, name, setup.split))
    if setup.cases:
        yield "Labelled cases"
        essays, on_revisions = cases.score_essays(analyzer, setup.cases)
        for score in (cases.score_links, cases.score_voice_advice, cases.score_rewrites, cases.score_acceptance):
            yield from _rows(score(analyzer, setup.cases))
        yield from _rows({**essays, "discourse findings on the revisions": on_revisions})
    yield "Active and passive pairs"
    for path in sorted((setup.corpora / "pairs").glob("*.tsv")):
        yield from _rows(cases.score_pairs(analyzer, path))


def order(setup: Setup) -> Iterator[str]:
    analyzer = Analyzer(models=setup.models)
    for name in _ORDER_SETS:
        texts = prose.openings(setup.corpora, name, setup.split, _MOST_TEXTS)
        yield f"The original against other orders, {len(texts)} texts of {name}"
        yield from _rows(prose.discrimination(analyzer, texts) | prose.steadiness(analyzer, texts))
        if name != "news":
            yield f"The original against made faults, the same texts of {name}"
            yield from _rows(prose.faults_noticed(analyzer, Reader(setup.models), texts))
            paragraphs = prose.paragraphs(setup.corpora, name, setup.split, _MOST_TEXTS)
            yield f"Reordering, {len(paragraphs)} paragraphs of {name}"
            yield from _rows(prose.restoration(analyzer, paragraphs))


def voice(setup: Setup) -> Iterator[str]:
    """The shipped model and the paper's best, on the same clauses from prose."""
    reader, model = Reader(setup.models), VoiceModel(setup.models)
    train, test = (list(voice_examples(all_sections(setup.corpora, split), reader)) for split in ("train", setup.split))
    instances = [
        [passivization.Instance(one.features, one.was_passive) for one in examples] for examples in (train, test)
    ]
    odds = [model.weigh(one.features, one.meanings) for one in test]
    yield f"Clauses with a stated agent and a given patient: {len(test)}"
    yield from _rows(
        {
            "paper's SVM, degree 2": passivization.decide(passivization.polynomial_svm(2), GROUPS, *instances),
            "shipped model, at even odds": passivization.tally((one > 0 for one in odds), instances[1]),
            "shipped model, at its default threshold": passivization.tally(
                (one >= THRESHOLDS[Level.NORMAL] for one in odds), instances[1]
            ),
            "passives that survive a round trip": fmean(bool(one.came_back) for one in test if one.was_passive),
        }
    )


def passivization_paper(setup: Setup) -> Iterator[str]:
    for name in CORPORA:
        train, dev, test = (
            list(passivization.gold_instances(read_documents(setup.corpora, name, split)))
            for split in ("train", "dev", setup.split)
        )
        by_threshold = passivization.preference_table(dev, passivization.threshold_range(train))
        theta = max(by_threshold, key=lambda theta: by_threshold[theta].f1)
        yield f"Table 3, {name}, gold structure; θ = {theta} is best on dev"
        yield from _rows(
            {f"θ = {key}": counts for key, counts in passivization.preference_table(test, by_threshold).items()}
        )
        yield f"Table 4, {name}, gold structure; the paper's F1 in brackets"
        table = passivization.model_table(train, test, theta)
        yield from _rows({f"{model} [{passivization.PAPER_F1[model]:.3f}]": counts for model, counts in table.items()})


def coherence_paper(setup: Setup) -> Iterator[str]:
    def gold(name: str, split: str) -> list[list[Table]]:
        return [
            tables
            for document in read_documents(setup.corpora, name, split)
            if (tables := tabulate(gold_sentences(document)))
        ]

    train = [join(text) for name in CORPORA for text in gold(name, "train")]
    resolvers = {task: Resolvers(train, task) for task in Task}
    for name in CORPORA:
        yield from _anaphora_tables(name, gold(name, setup.split), resolvers)
    reader = Reader(setup.models)

    def contrasts(name: str, split: str, shuffles: int) -> coherence.Measures:
        texts = []
        for sentences in prose.openings(setup.corpora, name, split, _MOST_TEXTS):
            texts.append(tabulate(reader.read(Layout("".join(sentences)).lines)))
            reader.trim(0)
        return coherence.contrasts(texts, [resolvers[Task.NOUNS], resolvers[Task.ZEROS]], shuffles)

    # `modern` is never trained on, so it borrows the essays' ranker.
    rankers = {name: contrasts(name, "train", coherence.SHUFFLES // 2) for name in ("news", "essays")}
    for name in _ORDER_SETS:
        test = contrasts(name, setup.split, coherence.SHUFFLES)
        tables = {
            reading: coherence.outcomes(rankers.get(name, rankers["essays"]), test, reading)
            for reading in coherence.READINGS
        }
        yield f"Table 5, {name}: accuracy (ties) with {' and with '.join(tables)}; the paper's in brackets"
        yield from _rows(
            {
                f"{system} [{figure:.3f}]": "   ".join(
                    f"{table[system].accuracy:.3f} ({table[system].ties:.2f})" for table in tables.values()
                )
                for system, figure in coherence.PAPER_ACCURACY.items()
            }
        )
        texts = prose.openings(setup.corpora, name, setup.split, _MOST_TEXTS)
        yield from _rows(
            {"shipped score": prose.discrimination(Analyzer(models=setup.models), texts, with_swaps=False)["shuffle"]}
        )


def _anaphora_tables(name: str, texts: list[list[Table]], resolvers: Mapping[Task, Resolvers]) -> Iterator[str]:
    original = {task: score_links(resolver, map(join, texts)) for task, resolver in resolvers.items()}
    best = SYSTEMS[-1]
    yield f"Table 1, {name}, gold structure; the paper's F1 in brackets"
    yield from _rows(
        {"all zeros [0.346]": original[Task.ALL_ZEROS][best], "restricted [0.597]": original[Task.ZEROS][best]}
    )
    rng = random.Random(0)
    for number, task, figures in ((3, Task.NOUNS, (0.595, 0.528)), (4, Task.ZEROS, (0.597, 0.567))):
        yield f"Table {number}, {name}, gold structure; the paper's F1 in brackets"
        yield from _rows(
            {
                f"original, {system}{f' [{figures[0]}]' * (system == best)}": counts
                for system, counts in original[task].items()
            }
        )
        for trial in range(1, 6):
            counts = score_links(resolvers[task], (join(rng.sample(text, len(text))) for text in texts))[best]
            yield from _rows({f"random {trial}, {best} [{figures[1]}]": counts})
