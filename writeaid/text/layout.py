"""Where each sentence stands in the text as typed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from writeaid.text.blocks import Block, describe_lines, split_blocks
from writeaid.text.memo import Memo
from writeaid.text.revisions import Piece, Place, Replacement, Words
from writeaid.text.sentences import Sentence, split_sentences
from writeaid.text.spans import Edit, Span

# Every edit makes another version of a whole paragraph, however long, so few old ones are kept.
_SPARE_PARAGRAPHS = 8


def _split_each(paragraphs: list[str]) -> list[list[Sentence]]:
    return [split_sentences(paragraph) for paragraph in paragraphs]


class Splitter:
    """Divides one version of a text after another, looking again only at the lines that changed."""

    def __init__(self) -> None:
        self._lines = Memo(describe_lines, _SPARE_PARAGRAPHS)
        self._sentences: Memo[str, list[Sentence]] = Memo(_split_each, _SPARE_PARAGRAPHS)

    def __call__(self, text: str, also_at: int) -> tuple[list[Block], list[list[Sentence]]]:
        blocks = [b for b in split_blocks(text, self._lines) if b.is_prose or b.start <= also_at < b.end]
        paragraphs = self._sentences([text[block.start : block.end] for block in blocks])
        self._lines.trim()
        self._sentences.trim()
        return blocks, paragraphs


class Layout:
    def __init__(self, text: str, splitter: Splitter | None = None, also_at: int = -1) -> None:
        """It covers the prose, and whatever other block holds `also_at`."""
        blocks, paragraphs = (splitter or Splitter())(text, also_at)
        self.text = text
        self.sentences = [sentence for paragraph in paragraphs for sentence in paragraph]
        self.lines = [sentence.line for sentence in self.sentences]
        self.paragraph_starts = [block.start for block, own in zip(blocks, paragraphs, strict=True) for _ in own]

    def span(self, at: int, place: Place) -> Span:
        index = at + place.sentence
        start, end = self.sentences[index].typed_range(place.start, place.end)
        return Span(self.paragraph_starts[index] + start, self.paragraph_starts[index] + end)

    def sentence_span(self, index: int) -> Span:
        return self.span(index, Place(0, 0, len(self.sentences[index].text)))

    def paragraph_at(self, offset: int) -> range:
        """The indices of the sentences of the paragraph at the offset; none if there is no prose there."""
        stop = bisect_right(self.paragraph_starts, offset)
        if not stop or offset > self.paragraph_starts[stop - 1] + len(self.sentences[stop - 1].typed):
            return range(0)
        return range(bisect_left(self.paragraph_starts, self.paragraph_starts[stop - 1]), stop)

    def sentence_at(self, offset: int) -> int | None:
        """The sentence at the offset, or the nearest one of the same paragraph."""
        paragraph = self.paragraph_at(offset)
        begun = bisect_right(paragraph, offset, key=lambda index: self.sentence_span(index).start)
        return paragraph[max(begun - 1, 0)] if paragraph else None

    def sentences_in(self, span: Span) -> range:
        indices = range(len(self.sentences))
        first = bisect_left(indices, span.start, key=lambda index: self.sentence_span(index).end)
        return range(first, bisect_right(indices, span.end, key=lambda index: self.sentence_span(index).start))

    def offset_in(self, index: int, offset: int) -> int:
        """From an offset of the text as typed to one of the sentence's normalised text."""
        return bisect_right(self.sentences[index].origin, offset - self.paragraph_starts[index]) - 1

    def edit(self, at: int, replacements: Sequence[Replacement]) -> Edit:
        """One edit that makes all the replacements."""
        spans = sorted((self.span(at, place), index) for index, (place, _) in enumerate(replacements))
        whole = Span(spans[0][0].start, spans[-1][0].end)
        position = whole.start
        parts = []
        for span, index in spans:
            parts.append(self.text[position : span.start])
            parts += [self.spell(at, piece) for piece in replacements[index].pieces]
            position = span.end
        return Edit(whole, whole.of(self.text), "".join(parts))

    def spell(self, at: int, piece: Piece) -> str:
        if isinstance(piece, Words):
            return self.sentences[at + piece.place.sentence].plain(piece.place.start, piece.place.end)
        if isinstance(piece, Place):
            return self.span(at, piece).of(self.text)
        paragraph = self.sentences[at].typed
        return piece.replace("、", "，") if "，" in paragraph and "、" not in paragraph else piece
