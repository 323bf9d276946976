import random
import shutil
import tracemalloc
import unicodedata
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from writeaid import Analyzer, Level, StaleSuggestionError, TextTooLongError, WriteaidError
from writeaid.bundled import MODELS
from writeaid.limits import MOST_CHARACTERS
from writeaid.syntax.parser import Parser
from writeaid.text.layout import Layout, Splitter

INSERTIONS = [
    "",
    "。",
    "\n",
    "「",
    "」",
    "彼は",
    "その写真を",
    "𠮷",
    "先生が私を叱った。",
    "（",
    "）",
    "\n\n# ",
    "第一に、",
]


def outline(report):
    return report.score, [(finding.rule, finding.message, len(finding.suggestions)) for finding in report.findings]


@pytest.mark.parametrize("text", ["", " \n", "This is English. So is this.", "雨が降った。", "# 題だ。"])
def test_no_score_says_why(analyzer, text):
    report = analyzer.analyze(text)
    assert (report.score, report.findings) == (None, [])
    assert report.why_no_score


@pytest.mark.parametrize(
    "reform",
    [
        lambda text: text.replace("、", "，").replace("。", "．"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n").replace("　", ""),
        lambda text: "\ufeff# 題\n\n" + text + "\n- 参考文献\n",
        lambda text: text.replace("提灯", "｜提灯《ちょうちん》").replace("会長", "**会長**"),
        lambda text: "\n".join(line[i : i + 30] for line in text.split("\n") for i in range(0, len(line) or 1, 30)),
    ],
    ids=["，．", "decomposed", "CRLF", "blank lines", "Markdown", "ruby", "wrapped"],
)
def test_every_form_reads_the_same(analyzer, sample, reform):
    assert outline(analyzer.analyze(reform(sample))) == outline(analyzer.analyze(sample))


def test_incremental_matches_fresh(analyzer, sample):
    rng = random.Random(1)
    text = sample * 3
    for step in range(40):
        for _ in range(rng.choice([1, 1, 2])):
            start = rng.randrange(len(text))
            text = text[:start] + rng.choice(INSERTIONS) + text[start + rng.choice([0, 0, 3, 40]) :]
        report = analyzer.analyze(text)
        if step % 5 == 4:
            fresh = Analyzer().analyze(text)
            assert report.findings == fresh.findings
            for link, expected in zip(report.links, fresh.links, strict=True):
                assert link == replace(expected, probability=pytest.approx(expected.probability, abs=1e-4))
            assert report.score == pytest.approx(fresh.score, abs=1e-4)


def test_a_sentence_is_encoded_alike_in_any_company(sample):
    parser = Parser(MODELS)
    texts = [line.text for line in Layout(sample).lines] + ["猫、" * 100, "あ"]
    for text, together in zip(texts, parser.parse(texts), strict=True):
        assert np.array_equal(parser.parse([text])[0].encoding.states, together.encoding.states)


def test_old_versions_of_a_long_paragraph_are_not_kept():
    splitter, text = Splitter(), "雨が降った。" * 500
    tracemalloc.start()
    sizes = []
    for count in range(40):
        Layout(f"{text}猫が{count}匹いる。", splitter)
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[-1] < 1.2 * sizes[15]


def test_edits_far_apart_leave_the_text_between_unparsed(monkeypatch):
    parsed, parse = [], Parser.parse
    monkeypatch.setattr(Parser, "parse", lambda parser, texts: parsed.extend(texts) or parse(parser, texts))
    analyzer, text = Analyzer(), "".join(f"{day}日に雨が降った。" for day in range(60))
    # Enough passing sentences to push the rest out of the caches.
    for count in range(400):
        analyzer.analyze(f"{text}猫が{count}匹いる。")
    parsed.clear()
    analyzer.analyze(f"朝だ。{text}夜だ。")
    assert parsed == ["朝だ。", "夜だ。"]


@settings(max_examples=60)
@given(
    st.lists(
        st.sampled_from(
            [*INSERTIONS, "私は遅刻した。", "\0", "\ud800", "AI と\t人間", "を", "れた", "**", "🙂", "それは"]
        ),
        max_size=14,
    ),
    st.data(),
)
def test_any_text_gives_offsets_inside_it(analyzer, pieces, data):
    text = "".join(pieces)
    offset = data.draw(st.integers(0, len(text)))
    report = analyzer.analyze(text)
    spans = [finding.span for finding in report.findings] + [link.anaphor for link in report.links]
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    edits = [fix for finding in report.findings for fix in finding.suggestions]
    for edit in [*edits, *analyzer.rewrite(text, offset, "passive"), *analyzer.rewrite(text, offset, "active")]:
        assert edit.apply(text) == text[: edit.span.start] + edit.replacement + text[edit.span.end :] != text
    assert all(sorted(order.apply(text)) == sorted(text) for order in analyzer.reorder(text, offset))


def test_a_suggestion_refuses_changed_text(analyzer, sample):
    suggestion = analyzer.analyze(sample).findings[0].suggestions[0]
    with pytest.raises(StaleSuggestionError):
        suggestion.apply("前置き。" + sample)


def test_levels_and_rules_change_the_findings_but_not_the_score(sample):
    reports = [Analyzer(level=level).analyze(sample) for level in Level]
    reports.insert(0, Analyzer(level=Level.QUIET, disabled_rules={"ordinal-order"}).analyze(sample))
    counts = [len(report.findings) for report in reports]
    assert counts[0] < counts[1] < counts[2] <= counts[3]
    assert len({report.score for report in reports}) == 1


def test_messages_in_english(sample):
    assert Analyzer(language="en").analyze(sample).findings[0].message.startswith("The subject jumps to “主人”")


def test_paragraphs_and_transitions_are_scored(analyzer, sample):
    report = analyzer.analyze(sample)
    assert [scored.span.of(sample) for scored in report.paragraphs] == [
        line.strip() for line in sample.splitlines()[2:]
    ]
    assert len(report.transitions) == sample.count("。") - 1
    assert all(0 < scored.score < 100 for scored in report.paragraphs + report.transitions)


def test_stopped_work_is_taken_up_again(sample):
    def stop(done, total):
        if done:
            raise TimeoutError

    text = "".join(sample.replace("今年", f"{year}年前") for year in range(8))
    analyzer = Analyzer()
    with pytest.raises(TimeoutError):
        analyzer.analyze(text, stop)
    assert outline(analyzer.analyze(text)) == outline(Analyzer().analyze(text))


def test_text_past_the_limit_is_refused(analyzer):
    with pytest.raises(TextTooLongError, match="1,000,000"):
        analyzer.analyze("あ" * (MOST_CHARACTERS + 1))


@pytest.mark.parametrize("name", ["words.onnx", "vocabulary.npz", "coherence.npz"])
def test_a_damaged_model_is_named(tmp_path, name):
    shutil.copytree(MODELS, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_bytes((MODELS / name).read_bytes()[:300])
    with pytest.raises(WriteaidError, match=name):
        Analyzer(models=tmp_path)
