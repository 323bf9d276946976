"""Scores the advice and the rewriter on labelled cases."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from writeaid.advice.findings import Finding
from writeaid.analyzer import Analyzer
from writeaid.text.spans import Span
from writeaid.training.evaluation.counts import Counts
from writeaid.training.voice.examples import roughly

Scores = dict[str, Counts]


def read_cases(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, path.read_text("utf-8").splitlines())


def findings_at(analyzer: Analyzer, text: str, anchor: str, *kinds: str) -> list[Finding]:
    start = text.rindex(anchor) if text.count(anchor) > 1 else text.index(anchor)
    span = Span(start, start + len(anchor))
    return [
        finding for finding in analyzer.analyze(text).findings if finding.kind in kinds and finding.span.overlaps(span)
    ]


def score_links(analyzer: Analyzer, cases: Path) -> Scores:
    scores: Scores = defaultdict(Counts)
    for case in read_cases(cases / "links.jsonl"):
        text = case["text"]
        found = findings_at(analyzer, text, case["anchor"], "link")
        scores["weak links"].decide(bool(found), case["weak"])
        if not (found and case["weak"]):
            continue
        fixes = found[0].suggestions
        if case["antecedent"]:
            scores["first fix names the antecedent"].decide(
                bool(fixes) and case["antecedent"] in fixes[0].replacement, True
            )
        if fixes:
            left = len(analyzer.analyze(fixes[0].apply(text)).findings)
            scores["first fix leaves one finding fewer"].decide(left < len(analyzer.analyze(text).findings), True)
    return scores


def score_voice_advice(analyzer: Analyzer, cases: Path) -> Scores:
    counts = Counts()
    for case in read_cases(cases / "suggest.jsonl"):
        counts.decide(bool(findings_at(analyzer, case["text"], case["verb"], "voice")), case["suggest"])
    return {"voice advice": counts}


def loosely(sentence: str) -> str:
    return re.sub("^私[はが]", "", sentence.replace("、", ""))


def score_rewrites(analyzer: Analyzer, cases: Path) -> Scores:
    counts = Counts()
    for case in read_cases(cases / "voice.jsonl"):
        text = case["text"]
        offered = analyzer.rewrite(text, text.index(case["verb"]), case["to"])
        is_right = bool(offered) and loosely(offered[0].apply(text)) in map(loosely, case["accept"])
        counts.add(is_right, bool(offered), bool(case["accept"]))
    return {"first rewrite": counts}


def score_essays(analyzer: Analyzer, cases: Path) -> tuple[Scores, int]:
    """Also the number of discourse findings on the revisions."""
    scores: Scores = defaultdict(Counts)
    on_revisions = 0
    for path in sorted((cases / "essays").glob("*-draft.txt")):
        draft = path.read_text("utf-8")
        revision = analyzer.analyze(path.with_name(path.name.replace("draft", "clean")).read_text("utf-8"))
        for fault in json.loads(path.with_name(path.name.replace("draft.txt", "faults.json")).read_text("utf-8")):
            scores["faults found"].decide(
                bool(findings_at(analyzer, draft, fault["anchor"], "link", "voice", "order")), True
            )
        scores["revision scores higher"].decide((revision.score or 0) > (analyzer.analyze(draft).score or 0), True)
        on_revisions += sum(finding.kind != "style" for finding in revision.findings)
    return scores, on_revisions


def score_acceptance(analyzer: Analyzer, cases: Path) -> Scores:
    """Over every case and draft: whether taking a finding's first suggestion keeps the score at least as high."""
    texts = [case["text"] for name in ("links", "suggest") for case in read_cases(cases / f"{name}.jsonl")]
    counts = Counts()
    for text in texts + [path.read_text("utf-8") for path in (cases / "essays").glob("*-draft.txt")]:
        report = analyzer.analyze(text)
        for fix in (finding.suggestions[0] for finding in report.findings if finding.suggestions):
            counts.decide((analyzer.analyze(fix.apply(text)).score or 0) >= (report.score or 0), True)
    return {"first suggestion does not lower the score": counts}


def score_pairs(analyzer: Analyzer, path: Path) -> Scores:
    """Rewrites one sentence of each pair, and compares it `roughly` with the other."""
    scores: Scores = defaultdict(Counts)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            source, target = row["sentence_A_Ja"], row["sentence_B_Ja"]
            verb = len(source) - 1
            offered = analyzer.rewrite(source, verb, "active") or analyzer.rewrite(source, verb, "passive")
            matches = [roughly(fix.apply(source)) == roughly(target) for fix in offered]
            if row["entailment_label_Ja"] == "entailment":
                scores[f"{path.stem}: first rewrite is the other sentence"].add(any(matches[:1]), bool(offered), 1)
            elif path.stem == "janli":
                scores[f"{path.stem}: swapped roles produced"].decide(any(matches), True)
    return scores
