"""A self-contained page with each essay marked up and its notes below, for a teacher to hand back."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise

from writeaid.cli.results import Checked
from writeaid.messages import default_language, tr

_STYLE = """
body { max-width: 42em; margin: 2em auto; padding: 0 1em; color: #222; line-height: 1.9;
  font-family: "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif }
section + section { break-before: page; margin-top: 4em }
h1 { font-size: 1.2em; overflow-wrap: anywhere }
.essay { white-space: pre-wrap; border-block: 1px solid #ccc; padding: 1em 0 }
mark { background: none; color: inherit; text-decoration: underline 2px; text-underline-offset: .3em }
.link { text-decoration-style: wavy; text-decoration-color: #c2410c }
.voice { text-decoration-style: dashed; text-decoration-color: #1d4ed8 }
.order { text-decoration-style: double; text-decoration-color: #7e22ce }
.style { text-decoration-style: dotted; text-decoration-color: #57534e }
sup { font-weight: bold; line-height: 0 }
li { margin-bottom: .6em; break-inside: avoid }
"""


def as_html(results: Sequence[Checked]) -> str:
    sections = "".join(map(_section, results))
    return (
        f'<!doctype html>\n<html lang="{default_language()}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{escape(tr('writeaid report'))}</title>\n<style>{_STYLE}</style>\n{sections}</html>\n"
    )


def _section(result: Checked) -> str:
    notes = "".join(
        f"<li><b>{escape(finding.title)}</b> "
        f'<mark class="{finding.kind}" lang="ja">{escape(finding.span.of(result.text))}</mark>'
        f"<br>{escape(finding.message)}{''.join(f'<br>→ {escape(fix.label)}' for fix in finding.suggestions)}</li>\n"
        for finding in result.findings
    )
    return (
        f"<section>\n<h1>{escape(result.path)}</h1>\n<p>{escape(result.summary)}</p>\n"
        f'<div class="essay" lang="ja">{_marked_up(result)}</div>\n<ol>\n{notes}</ol>\n</section>\n'
    )


def _marked_up(result: Checked) -> str:
    """Findings may overlap, so the text is cut at every end of one, and the shortest sets each piece's style."""
    cuts = sorted(
        {0, len(result.text), *(end for finding in result.findings for end in (finding.span.start, finding.span.end))}
    )
    by_length = sorted(result.findings, key=lambda finding: finding.span.end - finding.span.start)
    parts = []
    for start, end in pairwise(cuts):
        piece = escape(result.text[start:end])
        covering = next((finding for finding in by_length if finding.span.start <= start < finding.span.end), None)
        parts.append(f'<mark class="{covering.kind}">{piece}</mark>' if covering else piece)
        parts += [
            f"<sup>{number}</sup>" for number, finding in enumerate(result.findings, 1) if finding.span.end == end
        ]
    return "".join(parts)
