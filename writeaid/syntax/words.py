"""Words, as UniDic divides them."""

import csv
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import fugashi
import unidic_lite

from writeaid.errors import DamagedResourceError

_FUNCTION_WORDS = frozenset({"助詞", "助動詞", "補助記号", "空白"})


@dataclass(slots=True, eq=False)
class Word:
    """A word form. It has no position, so that every occurrence shares one object."""

    surface: str
    pos: str
    subpos: str
    detail: str
    conjugation: str
    form: str
    lemma: str
    """UniDic's headword, the same for all spellings: する is 為る."""
    base: str
    """The dictionary form in the writer's spelling."""
    is_content: bool


def split_words(text: str) -> tuple[list[Word], list[int]]:
    """The words of a normalised sentence, and the offset of each."""
    words = []
    starts = []
    position = 0
    # One line for each word, and then EOS. Lines are cheaper to look up than fugashi's nodes are to make.
    for word in map(_word, _tagger().parse(text).split("\n")[:-1]):
        # MeCab skips white space, so lengths cannot simply be summed.
        position = text.index(word.surface, position)
        words.append(word)
        starts.append(position)
        position += len(word.surface)
    return words, starts


@cache
def _tagger() -> fugashi.GenericTagger:
    folder = Path(unidic_lite.DICDIR)
    try:
        return fugashi.GenericTagger(f'-O "" -d "{folder.as_posix()}" -r "{(folder / "mecabrc").as_posix()}"')
    except RuntimeError as error:
        raise DamagedResourceError(folder) from error


@lru_cache(maxsize=50_000)
def _word(line: str) -> Word:
    surface, _, features = line.rpartition("\t")
    fields = next(csv.reader([features]))
    pos, subpos, detail, _, conjugation, form = [field.strip("*") for field in fields[:6]]
    is_known = len(fields) > 10
    # UniDic tells homographs apart with a tail, as in 私-代名詞.
    lemma = (fields[7].partition("-")[0] or surface) if is_known else surface
    base = (fields[10] or surface) if is_known else surface
    return Word(surface, pos, subpos, detail, conjugation, form, lemma, base, pos not in _FUNCTION_WORDS)
