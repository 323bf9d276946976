"""The words that send a reader back to look for something."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from writeaid.discourse.coreference import is_substantial
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.syntax.lexicon import word_list
from writeaid.syntax.nouns import determiner
from writeaid.syntax.phrases import Phrase
from writeaid.text.revisions import Place


class Form(Enum):
    PERSON = "彼, 彼女"
    THING = "それ"
    PLACE = "そこ"
    SAME = "同社, 同氏"
    NOUN = "その写真, この案"


class Anaphor(NamedTuple):
    form: Form
    phrase: Phrase
    place: Place
    text: str


_OPENING = re.compile("彼|同|そ[れこの]|この")
GENDERS = {"彼": "male", "彼女": "female"}


def anaphors(sentence: ResolvedSentence) -> Iterator[Anaphor]:
    parse = sentence.parse
    for noun in sentence.nouns if _OPENING.search(parse.text) else ():
        start = parse.chunk_opener(noun).start
        text = parse.noun(noun)
        form = None
        if text in GENDERS and noun.core.pos == "代名詞":
            form = Form.PERSON
        elif text == "それ" and _is_about_a_thing(sentence, noun):
            form = Form.THING
        elif text == "そこ" and _is_about_a_place(sentence, noun):
            form = Form.PLACE
        elif len(text) == 2 and text[0] == "同" and text[1] in word_list("discourse.same_heads"):
            form = Form.SAME
        elif (
            (pointer := determiner(parse, noun))
            and pointer.core_end == start
            and pointer.core.surface in ("この", "その")
        ):
            form, start = Form.NOUN if is_substantial(noun) else None, start - len(pointer.core.surface)
        if form and not sentence.is_quoted(noun):
            yield Anaphor(form, noun, Place(0, start, noun.core_end), parse.text[start : noun.core_end])


def _is_about_a_thing(sentence: ResolvedSentence, pronoun: Phrase) -> bool:
    """Not それ for a whole statement, which is known, felt or explained, nor the connective それに."""
    parse = sentence.parse
    head = parse.head(pronoun)
    if head is None or pronoun.particles not in ("を", "は", "が", "に", "には"):
        return False
    if pronoun.particles == "に" and (parse.stop(pronoun) > pronoun.end or head.index != pronoun.index + 1):
        return False
    ending = (word.lemma for word in parse.root.words)
    is_explained = pronoun.particles in ("は", "が") and (head.is_nominal or not {"から", "為"}.isdisjoint(ending))
    return not is_explained and not word_list("discourse.about_statements").has(head.core)


def _is_about_a_place(sentence: ResolvedSentence, pronoun: Phrase) -> bool:
    """Not the connective そこで、, nor そこへ for "just then"."""
    parse = sentence.parse
    has_comma = parse.stop(pronoun) > pronoun.end
    opens_sentence = pronoun.index == 0 and (has_comma or pronoun.head == parse.root.index)
    is_connective = opens_sentence and (pronoun.particles == "へ" or (pronoun.particles == "で" and has_comma))
    return pronoun.particles in ("で", "では", "に", "には", "へ", "を", "は", "の", "から") and not is_connective
