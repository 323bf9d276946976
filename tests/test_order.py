import pytest

from writeaid.discourse.ordering import MOST_SENTENCES

STORY = [
    "ある町に小さなパン屋があった。",
    "その店のパンは安くておいしかった。",
    "しかし、店主は去年、病気で倒れた。",
    "そのため、店は今も閉まったままである。",
]


def test_the_authors_order_scores_above_its_reverse(analyzer):
    assert analyzer.analyze("".join(STORY)).score > analyzer.analyze("".join(reversed(STORY))).score + 10


def test_reorder_restores_a_story_and_keeps_its_surroundings(analyzer):
    text = "題\n　" + "".join(STORY[index] for index in (3, 0, 1, 2)) + "\n"
    orders = analyzer.reorder(text, 5)
    assert orders[0].apply(text) == "題\n　" + "".join(STORY) + "\n"
    assert [order.apply(text) for order in orders if order.is_current] == [text]
    assert [order.score for order in orders] == sorted(
        (analyzer.analyze(order.apply(text)).score for order in orders), reverse=True
    )


def test_ordinals_stay_in_sequence(analyzer):
    text = "第一に、費用が安い。第二に、時間がかからない。理由は二つある。だから私は賛成だ。"
    revisions = [order.apply(text) for order in analyzer.reorder(text, 0)]
    assert len(revisions) > 1
    assert all(revision.index("第一に") < revision.index("第二に") for revision in revisions)


def test_quotations_stay_whole_and_an_unfinished_sentence_stays_last(analyzer):
    text = "雨が降った。父は「帰ろう。もう遅い」と言った。私たちは駅へ走った。そして電車に"
    for order in analyzer.reorder(text, 0):
        assert "父は「帰ろう。もう遅い」と言った。" in order.texts
        assert order.texts[-1] == "そして電車に"


def test_a_long_paragraph_is_reordered_around_the_caret(analyzer):
    text = "".join(f"{day}日目は{weather}だった。" for day in range(1, 21) for weather in ("晴れ", "雨"))
    best = analyzer.reorder(text, len(text))[0]
    assert (len(best.sentences), best.span.end) == (MOST_SENTENCES, len(text))
    assert sorted(best.apply(text)) == sorted(text)


@pytest.mark.parametrize(("text", "offset"), [("", 0), ("# 題\n雨だ。晴れた。", 2), ("雨だ。晴れた。", 99)])
def test_nothing_to_reorder(analyzer, text, offset):
    assert analyzer.reorder(text, offset) == []


def test_points_out_of_sequence(analyzer):
    text = "理由は二つある。第二に、時間がかからない。第一に、費用が安い。"
    [finding] = analyzer.analyze(text).findings
    assert (finding.kind, finding.span.of(text)) == ("order", "第二に、時間がかからない。")
    assert finding.suggestions[0].apply(text) == "理由は二つある。第一に、費用が安い。第二に、時間がかからない。"


def test_a_second_list_may_start_again(analyzer):
    text = "第一に、安い。第二に、速い。欠点もある。第一に、重い。第二に、うるさい。"
    assert [finding for finding in analyzer.analyze(text).findings if finding.rule == "ordinal-order"] == []


def test_repeating_the_topic_does_not_raise_the_score(analyzer):
    text = "祖母は毎朝六時に起きる。{0}庭の花に水をやる。{0}それから新聞を読む。"
    assert analyzer.analyze(text.format("祖母は")).score < analyzer.analyze(text.format("")).score


def test_points_stay_behind_the_sentence_that_counts_them(analyzer):
    text = "私は制服に賛成だ。理由は二つある。第一に、朝が楽だ。第二に、費用が安い。だから残すべきだ。"
    assert all(order.sentences.index(1) < order.sentences.index(2) for order in analyzer.reorder(text, 0))


def test_a_single_move_is_among_the_orders(analyzer):
    text = "学んだことは二つある。第二に、勇気が要る。第一に、準備が大切だ。私は来年も参加したい。"
    assert (0, 2, 1, 3) in [order.sentences for order in analyzer.reorder(text, 0)]
