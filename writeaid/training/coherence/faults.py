"""Spoils one sentence of good prose, in the ways that the checks warn of, and by needless repetition."""

from collections.abc import Iterator, Sequence

from writeaid.discourse.coreference import is_pronoun, is_substantial, same_name
from writeaid.discourse.passage import Passage
from writeaid.discourse.reader import Reader
from writeaid.discourse.salience import stated_subject
from writeaid.syntax.nouns import Kind, determiner, is_agent, is_first_person, kinds
from writeaid.text.sentences import Line
from writeaid.training.passages import unresolved
from writeaid.training.voice.examples import Draft, verbs_with_given_patient

FAULTS = ("subject deleted", "noun made a pronoun", "voice flipped", "topic repeated")


def spoilt(lines: Sequence[Line], reader: Reader) -> Iterator[tuple[str, int, Line]]:
    """Each fault that can be made: which of FAULTS it is, the index of its sentence, and the new sentence."""
    sentences = unresolved(lines, reader)
    for index in range(1, len(lines)):
        if lines[index].quotations or lines[index].opens_paragraph:
            continue
        passage = Passage((sentences[index - 1], sentences[index]), 1)
        texts = (
            _without_new_subject(passage),
            _with_vague_pronoun(passage),
            _in_other_voice(passage, list(lines[index - 1 : index + 1]), reader),
            _with_repeated_topic(passage),
        )
        yield from (
            (fault, index, lines[index]._replace(text=text)) for fault, text in zip(FAULTS, texts, strict=True) if text
        )


def _without_new_subject(passage: Passage) -> str | None:
    before, subject = stated_subject(passage.at(-1)), stated_subject(passage.current)
    if not (before and subject and is_agent(before) and is_agent(subject)) or is_first_person(subject):
        return None
    if is_pronoun(subject) or same_name(passage.mention(before, -1), passage.mention(subject)):
        return None
    parse = passage.current.parse
    return parse.text[: parse.leftmost(subject).start] + parse.text[parse.stop(subject) :]


def _with_vague_pronoun(passage: Passage) -> str | None:
    parse = passage.current.parse
    for noun in passage.nouns(0):
        phrase, kind = noun.phrase, kinds(noun.phrase)[0]
        first = parse.leftmost(phrase)
        if (
            phrase.particles not in ("は", "が", "を", "に")
            or phrase.core.pos == "代名詞"
            or not is_substantial(phrase)
        ):
            continue
        alike = [same_name(noun, other) for other in passage.nouns(-1) if kinds(other.phrase)[0] is kind]
        if first in (parse.chunk_opener(phrase), determiner(parse, phrase)) and any(alike) and not all(alike):
            return parse.text[: first.start] + ("彼" if kind is Kind.PERSON else "それ") + parse.text[phrase.core_end :]
    return None


def _in_other_voice(passage: Passage, lines: list[Line], reader: Reader) -> str | None:
    for verb, is_passive in verbs_with_given_patient(passage.current.parse, lines[0].text):
        if draft := Draft(lines, 1, verb).in_voice(reader, "active" if is_passive else "passive"):
            return draft.lines[1].text
    return None


def _with_repeated_topic(passage: Passage) -> str | None:
    topic, parse = stated_subject(passage.at(-1)), passage.current.parse
    if topic is None or topic.particles != "は" or not is_substantial(topic) or stated_subject(passage.current):
        return None
    position = parse.stop(parse.phrases[0]) if parse.phrases[0].core.pos == "接続詞" else 0
    return f"{parse.text[:position]}{passage.at(-1).parse.noun(topic)}は{parse.text[position:]}"
