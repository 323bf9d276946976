"""Marks findings and referents in the text. Extra selections leave the document and any composition untouched."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from writeaid.editor.review import Review
from writeaid.editor.theme import LOOKS, REFERENT, tint
from writeaid.text.spans import Span

# Units either side of the screen that are decorated too, so that scrolling shows no gap.
_MARGIN = 3000


class Underlines(QObject):
    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._review = review
        for signal in (review.marks_changed, review.current_changed, review.detail_changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        review, area = self._review, self._review.area
        visible = area.visible
        first, last = area.snapshot.position(visible.start) - _MARGIN, area.snapshot.position(visible.end) + _MARGIN
        selections = []
        for mark in sorted(review.marks, key=lambda mark: mark.finding.span.start - mark.finding.span.end):
            if mark.cursor.selectionEnd() >= first and mark.cursor.selectionStart() <= last:
                look = LOOKS[mark.finding.kind]
                style = QTextCharFormat()
                style.setUnderlineStyle(look.underline)
                style.setUnderlineColor(look.colour)
                if mark is review.current:
                    style.setBackground(tint(look.colour, 35))
                selections.append(_selection(mark.cursor, style))
        highlight = QTextCharFormat()
        highlight.setBackground(tint(REFERENT.colour, 60))
        selections += [_selection(area.cursor_over(span), highlight) for span in self.referents()]
        area.setExtraSelections(selections)

    def referents(self) -> list[Span]:
        """What the words at the caret refer to."""
        review = self._review
        if not review.is_fresh:
            return []
        if review.current and review.current.finding.kind == "link":
            return review.current.finding.candidates
        caret = review.area.caret
        links = review.detail.links if review.detail else []
        return [link.compound for link in links if link.compound and link.anaphor.start <= caret <= link.anaphor.end]


def _selection(cursor: QTextCursor, style: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, style
    return selection
