import pytest


@pytest.mark.parametrize(
    ("text", "rule", "covered", "mended"),
    [
        ("朝は晴れていました。昼に雨が降った。夜は冷えました。", "mixed-style", "降った", []),
        ("朝は晴れていた。昼に雨が降りました。夜は冷えた。", "mixed-style", "降りました", []),
        ("雨が降って、" * 25 + "川があふれた。", "long-sentence", "雨が降って、" * 25 + "川があふれた。", []),
        ("父は「行くぞと言った。私も立った。", "unmatched-bracket", "「", []),
        ("父は町（北の方へ行った。", "unmatched-bracket", "（", []),
        ("私の夢は、教師になりたい。", "twisted-sentence", "なりたい", ["私の夢は、教師になることだ。"]),
        (
            "私の目標は、海外で働きたいと思います。",
            "twisted-sentence",
            "働きたいと思います",
            ["私の目標は、海外で働くことです。"],
        ),
        (
            "志望の理由は、法律を学びたいです。",
            "twisted-sentence",
            "学びたいです",
            ["志望の理由は、法律を学びたいからです。"],
        ),
        ("私の趣味は、本を読みます。", "twisted-sentence", "読みます", ["私の趣味は、本を読むことです。"]),
    ],
)
def test_style_finding(analyzer, text, rule, covered, mended):
    [finding] = analyzer.analyze(text).findings
    assert (finding.kind, finding.rule, finding.span.of(text)) == ("style", rule, covered)
    assert [suggestion.apply(text) for suggestion in finding.suggestions] == mended


@pytest.mark.parametrize(
    "text",
    [
        "朝は晴れていた。母は「傘が要ります」と言った。夜は冷えた。",
        "朝は晴れていました。まさに秋晴れ。夜は冷えました。",
        "手順は 1) 切る、2) 焼く、の二つだ。",
        "私の夢は、教師になることだ。",
        "私の夢は、去年かなった。",
        "この夢は、必ずかなえたい。",
        "目標は人を成長させる。",
    ],
)
def test_no_style_finding(analyzer, text):
    assert [finding for finding in analyzer.analyze(text).findings if finding.kind == "style"] == []
