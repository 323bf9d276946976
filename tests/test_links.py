import pytest

# A text, the words that the finding covers, its rule, and the sentence as each fix leaves it.
WEAK = [
    (
        "母は叔母に電話をかけた。彼女は少し疲れた声をしていた。",
        "彼女",
        "ambiguous-referent",
        ["母は少し疲れた声をしていた。", "叔母は少し疲れた声をしていた。"],
    ),
    (
        "市は図書館と体育館を建てた。それは駅に近い。",
        "それ",
        "ambiguous-referent",
        ["図書館は駅に近い。", "体育館は駅に近い。"],
    ),
    (
        "午前中に銀行と郵便局に寄った。そこに財布を忘れてきた。",
        "そこ",
        "ambiguous-referent",
        ["銀行に財布を忘れてきた。", "郵便局に財布を忘れてきた。"],
    ),
    (
        "机の上に赤い箱と青い箱がある。その箱を開けてはいけない。",
        "その箱",
        "ambiguous-referent",
        ["赤い箱を開けてはいけない。", "青い箱を開けてはいけない。"],
    ),
    (
        "弟が友達と廊下でぶつかった。額を切ったそうだ。",
        "切ったそうだ",
        "ambiguous-subject",
        ["弟は額を切ったそうだ。", "友達は額を切ったそうだ。"],
    ),
    (
        "教授は学生に課題を出した。徹夜で仕上げて提出した。",
        "提出した",
        "subject-change",
        ["学生は徹夜で仕上げて提出した。"],
    ),
    (
        "市は住民に立ち退きを求めた。しかし、先祖代々の土地だとして断った。",
        "断った",
        "subject-change",
        ["しかし、住民は先祖代々の土地だとして断った。"],
    ),
    (
        "母は昔、教員だった。当時の校舎は木造だった。冬は教室が冷え込んだ。暖房はストーブだけだった。彼女は今もその話をする。",
        "彼女",
        "distant-referent",
        ["母は今もその話をする。"],
    ),
    (
        "私は駅で犬の写真と猫の写真を拾った。それを交番に届けた。",
        "それ",
        "ambiguous-referent",
        ["犬の写真を交番に届けた。", "猫の写真を交番に届けた。"],
    ),
    (
        "去年は仙台と盛岡を訪れた。そこで古い友人に会った。",
        "そこ",
        "ambiguous-referent",
        ["仙台で古い友人に会った。", "盛岡で古い友人に会った。"],
    ),
    (
        "私は管理人に雨漏りのことを尋ねた。修理の予定はないと答えた。",
        "答えた",
        "subject-change",
        ["管理人は修理の予定はないと答えた。"],
    ),
    (
        "父は弟に庭の草を抜かせた。汗だくになって夕方まで働いた。",
        "働いた",
        "subject-change",
        ["弟は汗だくになって夕方まで働いた。"],
    ),
    ("春から一人暮らしを始めた。その手紙を読んで、涙が止まらなかった。", "その手紙", "missing-referent", []),
    ("高齢者の事故が増えている。同氏は免許の返納を勧める。", "同氏", "missing-referent", []),
    ("電気自動車の普及が進んでいる。同社は来年、新型車を発売する。", "同社", "missing-referent", []),
    ("川の水が茶色く濁っている。先週ようやく謝罪したそうだ。", "謝罪したそうだ", "missing-subject", []),
    (
        "その本は三百ページもあった。私は図書館で分厚い歴史の本を借りた。",
        "その本",
        "late-referent",
        ["その本は三百ページもあった。"],
    ),
]

SOUND = [
    "山田さんは教師になった。彼は今も元気だ。",
    "兄は選手として大会に出た。彼は二位に入った。",
    "私は図書館へ行った。本を三冊借りた。",
    "その港町は戦争で一度焼けた。今は観光客でにぎわう。",
    "昨日、『雪国』を読み終えた。この作品は冒頭が有名だ。",
    "姉は男性店員に道を聞いた。彼女はすぐに歩き出した。",
    "バターと砂糖をよく混ぜる。それを型に入れる。",
    "店長は学生に皿を洗わせた。その間に売り上げを数えた。",
    "私は兄に留守番を頼んだ。夕方まで家にいてほしいと言った。",
    "市には公園と図書館が少ない。そこで市長は計画を改めた。",
    "ごみは年々増えている。対策が必要だと考える。",
    "物価が上がった。これは家計を圧迫する。その結果、外食が減った。この夏は特に厳しい。",
    "父は妹を駅まで送った。そのまま車で家に帰った。",
    "私は店員に修理を頼んだ。三十分ほど店内で待った。",
    "私は隣の席の生徒に消しゴムを頼んだ。すぐに貸してくれた。",
    "母は弟に弁当を渡した。彼は礼も言わずに出かけた。",
    "努力と工夫が必要だ。それは誰もが知っている。",
    "東京と大阪では家賃が高い。そこで、地方への移住を考えた。",
    "川の魚が減っている。その原因はまだ分かっていない。",
    "父は去年、中古のトラックを買った。その車で毎日市場へ通っている。",
    "朝日運輸は新しい物流拠点を開いた。同社は人手不足に悩んできた。",
    "友人が話しかけてきた。「市は図書館と体育館を建てた。それは駅に近い。その写真もある」と言う。",
]


@pytest.mark.parametrize(("text", "covered", "rule", "mended"), WEAK)
def test_weak_link(analyzer, text, covered, rule, mended):
    [finding] = analyzer.analyze(text).findings
    assert (finding.kind, finding.rule, finding.span.of(text)) == ("link", rule, covered)
    revisions = [suggestion.apply(text) for suggestion in finding.suggestions]
    assert [revision.split("。")[-2] + "。" for revision in revisions] == mended
    assert [analyzer.analyze(revision).findings for revision in revisions] == [[]] * len(mended)


@pytest.mark.parametrize("text", SOUND)
def test_sound_link(analyzer, text):
    assert analyzer.analyze(text).findings == []


def test_an_introduction_counts_from_any_distance(analyzer):
    rest = "春になった。桜が咲いた。風が暖かい。鳥も鳴く。川は光る。空は青い。道は長い。"
    rest += "その手紙を読んで、涙が止まらなかった。"
    assert [finding.rule for finding in analyzer.analyze(rest).findings] == ["missing-referent"]
    assert analyzer.analyze("祖母から手紙が届いた。" + rest).findings == []


def test_links_name_omitted_arguments_and_the_writer(analyzer):
    text = "姉は大学で化学を学んでいる。毎晩、実験室に残っている。"
    [link] = [link for link in analyzer.analyze(text).links if link.role == "ガ"]
    assert (link.anaphor.of(text), link.antecedent.of(text), link.exophor) == ("残っている", "姉", None)
    assert 0.5 < link.probability <= 1

    links = analyzer.analyze("昨日、映画を見に行きました。").links
    assert {(link.antecedent, link.exophor) for link in links if link.role == "ガ"} == {(None, "writer")}
