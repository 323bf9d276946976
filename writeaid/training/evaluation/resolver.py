"""Scores the parser and the resolver, from raw text, against an annotated corpus."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from cohesion_tools.evaluators.coreference import CoreferenceResolutionEvaluator
from cohesion_tools.evaluators.pas import PASAnalysisEvaluator
from rhoknp import BasePhrase, Document
from rhoknp.cohesion import RelTag

from writeaid.discourse.links import sentence_links
from writeaid.discourse.reader import Reader
from writeaid.discourse.results import Link
from writeaid.discourse.roles import CASES
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.text.layout import Layout
from writeaid.text.revisions import Place
from writeaid.text.spans import Span
from writeaid.training.annotated import EXOPHORS, is_predicate
from writeaid.training.evaluation.counts import Counts

_EXOPHOR_NAMES = {"writer": "著者", "reader": "読者", "unspecified": "不特定:人"}
_SURE = 0.8


class _Alignment:
    def __init__(self, gold: Document) -> None:
        self.phrases = gold.base_phrases
        self._ends = list(accumulate(len(phrase.text) for phrase in self.phrases))

    def __call__(self, span: Span) -> BasePhrase:
        """The gold phrase in which the span ends."""
        return self.phrases[bisect_right(self._ends, span.end - 1)]


def score_resolver(models: Path, documents: Iterable[Document], with_stated: bool = False) -> dict[str, Counts]:
    """`with_stated` also submits the arguments that the parse takes to be stated, as published systems do."""
    reader = Reader(models)
    scores: dict[str, Counts] = defaultdict(Counts)
    for gold in documents:
        layout = Layout(gold.text)
        sentences = reader.read(layout.lines)
        reader.trim(0)
        links = [link for i in range(len(sentences)) for link in sentence_links(layout, sentences, i, with_stated)]
        _score_parse(gold, layout, sentences, scores)
        _score_links(gold, links, scores)
    return scores


def _score_parse(
    gold: Document, layout: Layout, sentences: Sequence[ResolvedSentence], scores: dict[str, Counts]
) -> None:
    align = _Alignment(gold)
    arcs = []
    names = set()
    for index, sentence in enumerate(sentences):
        phrases = sentence.parse.phrases
        aligned = [
            align(layout.span(index, Place(0, phrase.start, phrase.core_end))).global_index for phrase in phrases
        ]
        arcs += [(aligned[phrase.index], aligned[phrase.head]) for phrase in phrases[:-1]]
        names |= {(aligned[phrase.index], phrase.name_class) for phrase in phrases if phrase.name_class}
    gold_arcs = {(phrase.global_index, phrase.parent.global_index) for phrase in align.phrases if phrase.parent}
    scores["dependencies"].add(len(gold_arcs.intersection(arcs)), len(arcs), len(gold_arcs))
    gold_names = {
        (morpheme.base_phrase.global_index, name.category.name)
        for name in gold.named_entities
        for morpheme in name.morphemes
        if morpheme == morpheme.base_phrase.head and name.category.name != "OPTIONAL"
    }
    scores["name classes of phrases"].add(len(names & gold_names), len(names), len(gold_names))


def _score_links(gold: Document, links: list[Link], scores: dict[str, Counts]) -> None:
    """With cohesion-tools, by writing the links into a copy of the gold document."""
    align = _Alignment(gold)
    chosen = {
        (align(link.anaphor).global_index, link.role): link for link in sorted(links, key=lambda x: x.probability)
    }
    annotation = gold.to_knp()
    predicted = Document.from_knp(re.sub("<rel [^>]*/>", "", annotation))
    for (index, role), link in chosen.items():
        predicted.base_phrases[index].rel_tags.append(_tag(role, link, align))
    predicted = predicted.reparse()
    # rhoknp's class-level entity table must be the gold document's while it is scored against.
    gold = Document.from_knp(annotation)

    arguments = PASAnalysisEvaluator(list(EXOPHORS), CASES, lambda predicate: is_predicate(predicate.base_phrase))
    table = arguments.run(predicted, gold)
    for name, columns in (
        ("zero, in text", ["zero_endophora"]),
        ("zero, with exophora", ["zero_endophora", "exophora"]),
    ):
        for metric in table[columns].to_numpy().flat:
            scores[name].add(metric.tp, metric.tp_fp, metric.tp_fn)
    mentions = CoreferenceResolutionEvaluator(list(EXOPHORS))
    for metric in mentions.run(predicted, gold):
        scores["coreference"].add(metric.tp, metric.tp_fp, metric.tp_fn)

    verdicts = {key[1:]: verdict for key, verdict in (arguments.comp_result | mentions.comp_result).items()}
    for key, link in chosen.items():
        if key in verdicts:
            is_right, is_sure = verdicts[key] != "wrong", link.probability >= _SURE
            scores[f"links at {_SURE} or more"].decide(is_sure, is_right)
            if link.role != "=":
                scores[f"zero links at {_SURE} or more"].decide(is_sure, is_right)


def _tag(role: str, link: Link, align: _Alignment) -> RelTag:
    if link.antecedent is None:
        return RelTag(role, _EXOPHOR_NAMES[str(link.exophor)], None, None, None)
    target = align(link.antecedent)
    return RelTag(role, target.head.text, target.sentence.sid, target.index, None)
