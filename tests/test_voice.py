import pytest

from writeaid.syntax.voice.conjugation import Conjugable, inflect_like, passive_of
from writeaid.syntax.words import split_words


def first_rewrite(analyzer, marked, voice):
    """^ stands before the verb."""
    text = marked.replace("^", "")
    suggestions = analyzer.rewrite(text, marked.index("^"), voice)
    return suggestions[0].apply(text) if suggestions else None


@pytest.mark.parametrize(
    ("active", "passive"),
    [
        *[("書いた", "書かれた"), ("脱いで", "脱がれて"), ("話します", "話されます"), ("待てば", "待たれれば")],
        *[("呼んだら", "呼ばれたら"), ("読まない", "読まれない"), ("切ったり", "切られたり"), ("使わず", "使われず")],
        *[("見る", "見られる"), ("褒めている", "褒められている"), ("問うた", "問われた"), ("信じれば", "信じられれば")],
    ],
)
def test_conjugation_both_ways(active, passive):
    verb, *tail = split_words(active)[0]
    form, replaced = inflect_like(passive_of(verb), verb, tail)
    assert form + active[len(verb.surface) + replaced :] == passive

    stem, auxiliary, *tail = split_words(passive)[0]
    form, replaced = inflect_like(Conjugable(stem.base, stem.conjugation), auxiliary, tail)
    assert form + passive[len(stem.surface + auxiliary.surface) + replaced :] == active


@pytest.mark.parametrize(
    ("active", "passive"),
    [
        ("犬が子どもを^追いかけた。", "子どもが犬に追いかけられた。"),
        ("有名な建築家がこの美術館を^設計しました。", "この美術館は有名な建築家によって設計されました。"),
        ("市長が選手に花束を^贈った。", "花束が市長から選手に贈られた。"),
        ("記者が私に理由を^尋ねた。", "私は記者に理由を尋ねられた。"),
        ("隣の男が妹の足を^踏んだ。", "妹が隣の男に足を踏まれた。"),
        ("大きな犬が郵便屋に^ほえた。", "郵便屋が大きな犬にほえられた。"),
        ("母は弟も^褒めた。", "弟も母に褒められた。"),
        ("政府がこの制度を^見直すべきだ。", "この制度は政府によって見直されるべきだ。"),
        ("若者が短歌を^読み始めた。", "短歌が若者に読まれ始めた。"),
        ("消防が避難訓練を^行った。", "避難訓練が消防によって行われた。"),
        ("台風が町を^襲ったので、祭りは中止になった。", "町が台風に襲われたので、祭りは中止になった。"),
        ("これは祖父が^書いた手紙だ。", "これは祖父によって書かれた手紙だ。"),
        ("｜狼《おおかみ》が**羊**を^襲った．", "**羊**が｜狼《おおかみ》に襲われた．"),
    ],
)
def test_passive(analyzer, active, passive):
    assert first_rewrite(analyzer, active, "passive") == passive


@pytest.mark.parametrize(
    ("passive", "active"),
    [
        ("弟は犬に^かまれた。", "犬が弟をかんだ。"),
        ("この橋は県によって^建設されました。", "県がこの橋を建設しました。"),
        ("私は母に日記を^捨てられた。", "母が私の日記を捨てた。"),
        ("私は駅員に行き先を^聞かれた。", "駅員が私に行き先を聞いた。"),
        ("弟は母に^頼まれた。", "母が弟に頼んだ。"),
        ("子犬は皆に^かわいがられた。", "皆が子犬をかわいがった。"),
        ("計画は住民に^反対されている。", "住民が計画に反対している。"),
    ],
)
def test_active(analyzer, passive, active):
    assert first_rewrite(analyzer, passive, "active") == active


@pytest.mark.parametrize(
    ("text", "voice"),
    [
        ("雨が^降った。", "passive"),
        ("妹は公園を^歩いた。", "passive"),
        ("兄は漢字を^書ける。", "passive"),
        ("父は首を^ひねった。", "passive"),
        ("弟は道草を^食った。", "passive"),
        ("窓を^開けてある。", "passive"),
        ("私は母に髪を^切ってもらった。", "passive"),
        ("窓を^開けてください。", "passive"),
        ("私は本を^読みたい。", "passive"),
        ("母が野菜を^切って、鍋に入れた。", "passive"),
        ("弟を^叱った先生が来た。", "passive"),
        ("^猫が魚を食べた。", "passive"),
        ("社長は新聞を^読まれた。", "active"),
        ("私にはこの魚は^食べられない。", "active"),
        ("昔のことが^思い出される。", "active"),
        ("私は雨に^降られた。", "active"),
        ("姉は主将に^選ばれた。", "active"),
    ],
)
def test_no_rewrite(analyzer, text, voice):
    assert first_rewrite(analyzer, text, voice) is None


def test_the_passive_of_not_knowing_is_a_state(analyzer):
    assert first_rewrite(analyzer, "若者がこの歌を^知らない。", "passive") == "この歌は若者に知られていない。"


@pytest.mark.parametrize(
    ("text", "rule", "mended"),
    [
        ("私は遅刻した。先生が私を叱った。深く反省した。", "passive-keeps-topic", "先生に叱られた"),
        ("妹は庭で花を摘んでいた。大きな蜂が妹を刺した。妹は泣いた。", "passive-keeps-topic", "大きな蜂に刺された"),
        ("その村は海辺にあった。巨大な津波が村を飲み込んだ。", "passive-keeps-topic", "巨大な津波に飲み込まれた"),
        (
            "私は台所に立った。大きな魚が私によって料理された。私は満足した。",
            "active-keeps-topic",
            "大きな魚を料理した",
        ),
    ],
)
def test_advice(analyzer, text, rule, mended):
    report = analyzer.analyze(text)
    [finding] = report.findings
    assert (finding.kind, finding.rule, finding.suggestions[0].replacement) == ("voice", rule, mended)
    revised = analyzer.analyze(finding.suggestions[0].apply(text))
    assert revised.findings == []
    assert revised.score > report.score


@pytest.mark.parametrize(
    "text",
    [
        "私は店に寄った。私はパンを食べた。",
        "私は道に迷った。親切な人が私に道を教えてくれた。",
        "猫は木から下りられなくなった。消防士がその猫を助けた。消防士は以前にも犬を救った。",
        "この洗剤は強い。幼児がこの洗剤を飲んではならない。",
        "この免許は人気がある。毎年、三万人がこの免許を申請する。",
        "この切手は珍しい。祖父がこの切手を持っている。",
        "この手紙は誰のものか。実は姉がこの手紙を書いた。",
        "私は遅刻した。「先生が私を叱った」と日記に書いた。",
    ],
)
def test_no_advice(analyzer, text):
    assert analyzer.analyze(text).findings == []
