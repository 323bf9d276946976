"""The output formats of `writeaid check`."""

import json
from collections.abc import Callable, Iterator, Sequence

from writeaid.advice.findings import Finding
from writeaid.cli.html_report import as_html
from writeaid.cli.results import Checked, printable

_CONTEXT = 30


def as_json(results: Sequence[Checked]) -> str:
    files = [
        {
            "path": result.path,
            "score": result.score,
            "findings": [_as_data(result, finding) for finding in result.findings],
        }
        for result in results
    ]
    return json.dumps(files, ensure_ascii=False, indent=2) + "\n"


def _as_data(result: Checked, finding: Finding) -> dict[str, object]:
    line, column = result.position(finding.span.start)
    return {
        "kind": finding.kind,
        "rule": finding.rule,
        "start": finding.span.start,
        "end": finding.span.end,
        "line": line,
        "column": column,
        "message": finding.message,
        "suggestions": [
            {"start": fix.span.start, "end": fix.span.end, "replacement": fix.replacement, "label": fix.label}
            for fix in finding.suggestions
        ],
    }


def as_text(results: Sequence[Checked]) -> str:
    return "".join(f"{printable(line)}\n" for result in results for line in _lines(result))


def _lines(result: Checked) -> Iterator[str]:
    text = result.text
    for finding in result.findings:
        span, sentence = finding.span, finding.sentence
        line, column = result.position(span.start)
        yield f"{result.path}:{line}:{column}: {finding.message} [{finding.rule}]"
        before, after = text[sentence.start : span.start], text[span.end : sentence.end]
        yield f"    {before[-_CONTEXT:]}【{span.of(text)}】{after[:_CONTEXT]}"
        yield from (f"    → {suggestion.label}" for suggestion in finding.suggestions)
    yield f"{result.path}: {result.summary}"


FORMATS: dict[str, Callable[[Sequence[Checked]], str]] = {"text": as_text, "json": as_json, "html": as_html}
