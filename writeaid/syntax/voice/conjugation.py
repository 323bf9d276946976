"""Verb forms, so that another verb can take one's place before the same endings."""

from collections.abc import Sequence
from typing import NamedTuple

from writeaid.syntax.lexicon import word_list
from writeaid.syntax.words import Word

# A 五段 verb's ending before ない, ます, ば and た, and whether that た becomes だ.
_GODAN = {
    "う": ("わ", "い", "え", "っ", False),
    "く": ("か", "き", "け", "い", False),
    "ぐ": ("が", "ぎ", "げ", "い", True),
    "す": ("さ", "し", "せ", "し", False),
    "つ": ("た", "ち", "て", "っ", False),
    "ぬ": ("な", "に", "ね", "ん", True),
    "ぶ": ("ば", "び", "べ", "ん", True),
    "む": ("ま", "み", "め", "ん", True),
    "る": ("ら", "り", "れ", "っ", False),
}
_PAST_LIKE = frozenset({"た", "て", "たり", "てる", "ちゃう", "たって"})
_VOICING = str.maketrans("たてち", "だでじ")
_UNVOICING = str.maketrans("だでじ", "たてち")
_CLASSICAL_NEGATIVES = frozenset({"ず", "ぬ"})


class Conjugable(NamedTuple):
    base: str
    conjugation: str
    """As UniDic names it."""


def passive_of(verb: Word) -> Conjugable | None:
    base, conjugation = verb.base, verb.conjugation
    if conjugation.startswith("五段") and base[-1] in _GODAN:
        stem = base[:-1] + _GODAN[base[-1]][0]
    elif conjugation.startswith(("上一段", "下一段")):
        stem = base[:-1] + "ら"
    elif base.endswith("ずる"):
        stem = base[:-2] + "じら"
    elif conjugation.endswith("サ行変格"):
        root = base.removesuffix("る").removesuffix("す")
        stem = root + ("せら" if root in word_list("verbs.serareru_roots") else "さ")
    else:
        return None
    return Conjugable(stem + "れる", "下一段")


def inflect_like(verb: Conjugable, model: Word, following: Sequence[Word]) -> tuple[str, int] | None:
    """`verb` in the form that `model` has, and how many characters after `model` that text also replaces."""
    after = following[0] if following else None
    if model.form.startswith(("終止形", "連体形")):
        is_classical = after is not None and after.lemma == "べし" and verb.base == "する"
        return ("す" if is_classical else verb.base), 0
    forms = _forms(verb, after is not None and after.lemma in _CLASSICAL_NEGATIVES)
    if forms is None:
        return None
    negative, continuative, conditional, past, is_voiced = forms
    if model.form.startswith("未然形"):
        return negative, 0
    if model.form.startswith("仮定形-一般"):
        return conditional, 0
    if not model.form.startswith("連用形"):
        return None
    if after is not None and after.lemma in _PAST_LIKE:
        return past + after.surface[0].translate(_VOICING if is_voiced else _UNVOICING), 1
    return continuative, 0


def _forms(verb: Conjugable, before_classical: bool) -> tuple[str, str, str, str, bool] | None:
    base, conjugation = verb
    if conjugation.startswith("五段") and base[-1] in _GODAN:
        stem = base[:-1]
        negative, continuative, conditional, past, is_voiced = _GODAN[base[-1]]
        if base.endswith(("行く", "いく")):
            past = "っ"
        elif base.endswith(("問う", "請う", "乞う")):
            past = "う"
        return stem + negative, stem + continuative, stem + conditional, stem + past, is_voiced
    if base.endswith("ずる"):
        return _forms(Conjugable(base[:-2] + "じる", "上一段"), before_classical)
    if conjugation.startswith(("上一段", "下一段")):
        stem = base[:-1]
        return stem, stem, stem + "れ", stem, False
    if conjugation.endswith("サ行変格"):
        root = base.removesuffix("る").removesuffix("す")
        # 愛する and its like say 愛さない.
        is_godan = len(root) == 1 and root not in word_list("verbs.serareru_roots")
        negative = "さ" if is_godan else "せ" if before_classical else "し"
        return root + negative, root + "し", root + "すれ", root + "し", False
    return None
