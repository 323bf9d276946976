import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from writeaid.syntax.words import split_words
from writeaid.text.blocks import split_blocks
from writeaid.text.counting import measure
from writeaid.text.normalisation import normalise
from writeaid.text.sentences import LONGEST_SENTENCE, split_sentences

PIECES = [
    *"猫がは走る。、「」（）()｜《》*`[]　 \n\r\t\0\ud800𠮷🙂ｶﾞ\u3099\u200b．，3.!?",
    "かんじ",
    "**",
    "https://a.example/b",
]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


def sentences(text):
    prose = (text[block.start : block.end] for block in split_blocks(text) if block.is_prose)
    return [sentence.text for paragraph in prose for sentence in split_sentences(paragraph)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("彼は「疲れた。帰る」と言った。", ["彼は「疲れた。帰る」と言った。"]),
        ("「行こう。」「いやだ。」二人は黙った。", ["「行こう。」", "「いやだ。」", "二人は黙った。"]),
        ("「行こう。」と彼は言った。", ["「行こう。」と彼は言った。"]),
        ("本当か？と思った。違った！よかった。", ["本当か?と思った。", "違った!", "よかった。"]),
        ("彼は「疲れた。帰った。\n雨だ。晴れた」。", ["彼は「疲れた。", "帰った。", "雨だ。", "晴れた」。"]),
        ("値は３．１４である．次に，述べる．", ["値は3.14である。", "次に、述べる。"]),
        ("費用は1,000円だ．使うのはＡＩ．", ["費用は1,000円だ。", "使うのはAI。"]),
        ("序論\n本稿は猫を論じる。", ["本稿は猫を論じる。"]),
        ("未来のために\nわたしは走る。", ["わたしは走る。"]),
        ("それを読\nんだ。", ["それを読んだ。"]),
        ("パンを食\r\nべた。", ["パンを食べた。"]),
        ("# 題\n\n- 項目だ。\n1. 項目だ。\n\n```\nコードだ。\n```\n> 引用だ。\n\n本文だ。", ["本文だ。"]),
        ("---\ntitle: 題だ。\n---\n本文だ。", ["本文だ。"]),
        ("｜漢字《かんじ》を**読む**。", ["漢字を読む。"]),
        ("[説明](https://a.example/)と`x.y()`を見た。", ["説明とXを見た。"]),
        ("猫（三歳。雄）が来た。", ["猫が来た。"]),
        (unicodedata.normalize("NFD", "猫が") + "⼈にｶﾞﾌﾞリ。", ["猫が人にガブリ。"]),
        ("This is English. It has two sentences.", []),
        ("", []),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize("width", [12, 20, 25, 40])
def test_wrapped_lines_read_as_unwrapped(sample, width):
    wrapped = "\n".join(
        line[start : start + width] for line in sample.split("\n") for start in range(0, len(line) or 1, width)
    )
    assert sentences(wrapped) == sentences(sample)


def test_an_endless_line_is_cut():
    assert {len(sentence) for sentence in sentences("あ" * 30 * LONGEST_SENTENCE)} == {LONGEST_SENTENCE}


@given(awkward_text)
def test_normalised_text_maps_back_in_order(text):
    normalised = normalise(text)
    origin = list(normalised.origin)
    assert len(origin) == len(normalised.text) + 1
    assert origin == sorted(set(origin))
    assert origin[-1] <= len(text)


@given(awkward_text)
def test_words_stand_where_they_say(text):
    for sentence in split_sentences(text):
        words, starts = split_words(sentence.text)
        assert [
            sentence.text[start : start + len(word.surface)] for word, start in zip(words, starts, strict=True)
        ] == [word.surface for word in words]
        assert "".join(word.surface for word in words).replace(" ", "") == sentence.text.replace(" ", "")


def test_words_survive_the_next_parse():
    words, _ = split_words("猫が走る")
    split_words("犬も歩いた")
    assert [word.lemma for word in words] == ["猫", "が", "走る"]


@pytest.mark.parametrize(
    ("text", "characters", "lines"),
    [
        ("", 0, 0),
        ("あ" * 20, 20, 1),
        ("あ" * 21, 21, 2),
        ("あ" * 20 + "。", 21, 1),
        ("あ\n\nい\n", 2, 3),
        ("か\u3099", 1, 1),
    ],
)
def test_manuscript_count(text, characters, lines):
    assert measure(text) == (characters, lines)
