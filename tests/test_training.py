import random

import pytest

from writeaid.bundled import MODELS
from writeaid.discourse.reader import Reader
from writeaid.text.layout import Layout
from writeaid.training.coherence.faults import spoilt
from writeaid.training.evaluation.prose import displaced, shuffled


@pytest.fixture(scope="module")
def reader():
    return Reader(MODELS)


@pytest.mark.parametrize(
    ("text", "fault", "sentence"),
    [
        ("母は台所にいた。父は庭で木を切った。", "subject deleted", "庭で木を切った。"),
        ("兄が弟を呼んだ。母は弟に菓子を渡した。", "noun made a pronoun", "母は彼に菓子を渡した。"),
        ("弟は道を歩いていた。弟は犬にかまれた。", "voice flipped", "犬が弟をかんだ。"),
        ("姉は駅に着いた。しかし、切符を忘れた。", "topic repeated", "しかし、姉は切符を忘れた。"),
    ],
)
def test_made_faults(reader, text, fault, sentence):
    assert (fault, 1, sentence) in [
        (name, index, line.text) for name, index, line in spoilt(Layout(text).lines, reader)
    ]


@pytest.mark.parametrize("disorder", [displaced, shuffled])
def test_a_rival_order_is_never_the_original(disorder):
    rng = random.Random(0)
    for original in [[0, 1], [0, 1, 2]] * 20:
        rival = disorder(original, rng)
        assert sorted(rival) == original != rival
