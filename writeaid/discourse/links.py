"""The resolver's best readings, as ranges of the text."""

from collections.abc import Iterator, Sequence

from writeaid.discourse.resolver import is_stated
from writeaid.discourse.results import Link
from writeaid.discourse.roles import READER, UNSPECIFIED, WRITER, Exophor
from writeaid.discourse.sentence import ResolvedSentence
from writeaid.text.layout import Layout
from writeaid.text.revisions import Place

_EXOPHORS: dict[int, Exophor] = {WRITER: "writer", READER: "reader", UNSPECIFIED: "unspecified"}


def sentence_links(
    layout: Layout, sentences: Sequence[ResolvedSentence], index: int, with_stated: bool = False
) -> Iterator[Link]:
    parse = sentences[index].parse
    for (phrase_index, role), reading in sorted(sentences[index].resolution.filled.items()):
        phrase = parse.phrases[phrase_index]
        if role != "=" and (not phrase.is_predicate or (not with_stated and is_stated(parse, phrase, reading))):
            continue
        anaphor = layout.span(index, Place(0, phrase.start, phrase.core_end if role == "=" else phrase.end))
        if reading.outside is None:
            source = sentences[index - reading.back].parse
            target = source.phrases[reading.phrase]
            head = layout.span(index, Place(-reading.back, target.start, target.core_end))
            compound = layout.span(index, Place(-reading.back, source.chunk_opener(target).start, target.core_end))
            yield Link(anaphor, role, head, None, reading.probability, compound)
        elif reading.outside in _EXOPHORS:
            yield Link(anaphor, role, None, _EXOPHORS[reading.outside], reading.probability)
