"""A predicate's verb, and the auxiliaries that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from writeaid.syntax.lexicon import VerbCounts, transitivity, verb_counts, word_list
from writeaid.syntax.parse import Parse
from writeaid.syntax.phrases import Phrase
from writeaid.syntax.words import Word

PASSIVE_AUXILIARIES = frozenset({"れる", "られる"})
_E_ROW = dict(zip("うくぐすつぬぶむる", "えけげせてねべめれ", strict=True))
_USUAL_OBJECT_SHARE = 0.12


@dataclass(frozen=True, slots=True)
class Verb:
    word: Word
    """The word that takes れる or られる: the last of a compound, or the する of 提出する."""
    start: int
    """The offset of `word`."""
    lemma: str
    """Of the whole verb: 提出する."""
    spellings: frozenset[str]
    tail: Sequence[Word]
    """The rest of the phrase."""

    @property
    def end(self) -> int:
        return self.start + len(self.word.surface)

    @property
    def counts(self) -> VerbCounts:
        return verb_counts(self.lemma)

    @property
    def has_reru(self) -> bool:
        """Passive in form; it may as well be potential, honorific or spontaneous."""
        return bool(self.tail) and self.tail[0].lemma in PASSIVE_AUXILIARIES

    @property
    def is_potential(self) -> bool:
        """UniDic files 話せる under 話す."""
        base, lemma = self.word.base, self.word.lemma
        return (
            self.word.conjugation.startswith("下一段")
            and base[-2:-1] == _E_ROW.get(lemma[-1]) != lemma[-2:-1]
            and (len(base) > 2 and not lemma.endswith(("出る", "得る", "寝る", "経る")))
        )

    @property
    def is_transitive(self) -> bool:
        kind = "他" if self.word.lemma == "がる" else transitivity(self.word)
        counts = self.counts
        return kind == "他" or (
            kind != "自" and counts.after_object > _USUAL_OBJECT_SHARE * (counts.total - counts.passive)
        )

    def is_in(self, name: str) -> bool:
        return not self.spellings.isdisjoint(word_list(f"verbs.{name}"))

    def is_followed_by(self, name: str) -> bool:
        return any(map(word_list(f"verbs.{name}").has, self.tail))

    def as_okonau(self) -> "Verb":
        """行った is 行く to the dictionary as often as not, even after 点検を."""
        word = replace(self.word, lemma="行う", base="行う", conjugation="五段-ワア行")
        return replace(self, word=word, lemma=word.lemma, spellings=frozenset({word.lemma}))


def verb_at(words: Sequence[Word], index: int) -> tuple[int, str]:
    """Where the verb that ends at `index` begins, and its lemma."""
    if index and words[index].lemma == "為る" and words[index - 1].pos in ("名詞", "接尾辞"):
        first = index - 2 if index > 1 and words[index - 1].pos == "接尾辞" else index - 1
        return first, "".join(word.lemma for word in words[first:index]) + "する"
    if index and words[index].lemma == "がる":
        return index - 1, words[index - 1].surface + "がる"
    return index, words[index].lemma


def find_verb(parse: Parse, phrase: Phrase) -> Verb | None:
    words = phrase.words
    opening = next((index for index, word in enumerate(words) if word.pos == "動詞" or word.lemma == "がる"), None)
    if opening is None:
        return None
    # The corpora keep 大切にする in one phrase, like the copula 学生である.
    if words[opening].lemma != "為る" and any(word.pos in ("助詞", "助動詞") for word in words[:opening]):
        return None
    index = opening
    # 歌い始める is made passive as 歌われ始める, but 焼き尽くす as 焼き尽くされる.
    while words[index + 1 : index + 2] and words[index + 1].pos == "動詞":
        if word_list("verbs.phases").has(words[index + 1]):
            break
        index += 1
    position = phrase.first_word + index
    first, lemma = verb_at(parse.words, position)
    stem = parse.text[parse.starts[min(first, phrase.first_word + opening)] : parse.starts[position]]
    spellings = {lemma, stem + words[index].base} if index == opening else {stem + words[index].base}
    return Verb(words[index], parse.starts[position], lemma, frozenset(spellings), words[index + 1 :])
