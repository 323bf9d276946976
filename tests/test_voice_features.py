import pytest

from writeaid.advice.voice_features import paper_features
from writeaid.bundled import MODELS
from writeaid.discourse.frames import active_frame
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.voice import clause_of
from writeaid.text.layout import Layout


def features(reader, text):
    sentences = reader.read(Layout(text).lines)
    passage = Passage.around(sentences, 1)
    clause = clause_of(passage, passage.current.parse.root)
    return paper_features(passage, clause, active_frame(passage, clause))


@pytest.mark.parametrize(
    ("active", "passive"),
    [
        ("大きな犬が田中さんを追いかけた。", "田中さんは大きな犬に追いかけられた。"),
        ("警官が田中さんを呼んでいました。", "田中さんは警官によって呼ばれていました。"),
        ("老人が田中さんに道を尋ねた。", "田中さんは老人に道を尋ねられた。"),
    ],
)
def test_no_feature_sees_the_surface_voice(active, passive):
    reader = Reader(MODELS)
    found = [features(reader, "田中さんは公園に行った。" + sentence) for sentence in (active, passive)]
    assert found[0] == found[1]
    assert any(name.endswith("srl_order TOPIC") for name in found[0])
