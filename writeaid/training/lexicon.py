"""Builds the generated parts of the lexicon: JUMAN's classes, and verb counts from prose."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from writeaid.syntax.lexicon import JUMAN_FILE, VERB_COUNTS_FILE
from writeaid.syntax.voice.verbs import PASSIVE_AUXILIARIES, verb_at
from writeaid.syntax.words import split_words

# An entry names its partner's kind, so it is itself the opposite.
_OWN_KIND = {"他": "自", "自": "他", "同形": "同形"}


def build_lexicon(juman: Path) -> None:
    tables: dict[str, dict[str, str]] = {"categories": {}, "transitivity": {}}
    entries = [
        line for name in ("ContentW.dic", "Suffix.dic") for line in (juman / name).read_text("utf-8").splitlines()
    ]
    for entry in entries:
        if category := re.search(r'カテゴリ:([^ "]+)', entry):
            for spelling in _spellings(entry):
                _add(tables["categories"], spelling, category[1].replace(":", ";").split(";"))
        if partner := re.search("自他動詞:(他|自|同形)", entry):
            for spelling in _spellings(entry):
                kind = _OWN_KIND[partner[1]]
                if tables["transitivity"].setdefault(spelling, kind) != kind:
                    tables["transitivity"][spelling] = "同形"
    grouped = {name: _group(table) for name, table in tables.items()}
    JUMAN_FILE.write_text(json.dumps(grouped, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def count_verbs(sentences: Iterable[str]) -> None:
    total: Counter[str] = Counter()
    passive: Counter[str] = Counter()
    after_object: Counter[str] = Counter()
    for sentence in sentences:
        words = split_words(sentence)[0]
        for index, word in enumerate(words):
            if word.pos == "動詞":
                first, lemma = verb_at(words, index)
                total[lemma] += 1
                passive[lemma] += any(after.lemma in PASSIVE_AUXILIARIES for after in words[index + 1 : index + 2])
                after_object[lemma] += first > 0 and words[first - 1].surface == "を"
    counts = {lemma: f"{count} {passive[lemma]} {after_object[lemma]}" for lemma, count in total.items() if count > 1}
    VERB_COUNTS_FILE.write_text(json.dumps(counts, ensure_ascii=False, indent=0, sort_keys=True) + "\n", "utf-8")


def _spellings(entry: str) -> list[str]:
    """The usual spellings. Kana readings are too ambiguous, and rare spellings stand in brackets with a cost."""
    listed = re.search(r"\(見出し語 ((?:[^()]|\([^()]*\))*)\)", entry)
    usual = re.search("代表表記:([^/]+)", entry)
    spellings = re.sub(r"\(.*?\)", "", listed[1]).split() if listed else []
    return [spelling for spelling in spellings if not re.fullmatch("[ぁ-ゖー]+", spelling)] + (
        [usual[1]] if usual else []
    )


def _add(table: dict[str, str], spelling: str, categories: list[str]) -> None:
    known = table[spelling].split(";") if spelling in table else []
    table[spelling] = ";".join(dict.fromkeys(known + categories))


def _group(table: dict[str, str]) -> dict[str, str]:
    groups = defaultdict(list)
    for spelling, value in sorted(table.items()):
        groups[value].append(spelling)
    return {value: " ".join(spellings) for value, spellings in sorted(groups.items())}
