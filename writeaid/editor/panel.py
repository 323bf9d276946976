"""The side panel: the score, and the cards of the findings nearest the caret."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from writeaid.editor.cards import Card, appearance
from writeaid.editor.review import Mark, Review
from writeaid.editor.score_view import ScoreView
from writeaid.editor.widgets import named, plain_label
from writeaid.messages import tr

_MOST_CARDS = 20


class Panel(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self._focused: Mark | None = None
        self.cards: list[Card] = []
        self.score = ScoreView()
        self.count = plain_label()
        self.count.setContentsMargins(10, 0, 10, 0)
        self.sample_button = QPushButton(tr("Open a sample essay"))
        self._column = QVBoxLayout()
        self._column.addStretch()
        holder = QWidget()
        holder.setLayout(self._column)
        self._scroll = named(QScrollArea(widgetResizable=True), tr("Findings"))
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(holder)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 0)
        for widget in (self.score, self.sample_button, self.count, self._scroll):
            layout.addWidget(widget)
        self.setMinimumWidth(300)

        review.analysed.connect(self.score.show_analysis)
        review.analysed.connect(self._show_count)
        review.marks_changed.connect(self._show_count)
        review.marks_changed.connect(self._refresh)
        review.current_changed.connect(self._refresh)
        review.detail_changed.connect(self._show_paragraph)
        review.text_settled.connect(lambda: self.sample_button.setVisible(not review.area.text))
        review.client.progressed.connect(self.score.show_progress)
        review.client.failed.connect(self.score.show_problem)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_cards([])
            self._refresh()

    def _show_count(self) -> None:
        count = len(self._review.marks)
        self.count.setText(
            tr("Findings: {count}", count=count) if count else tr("No findings.") if self._review.area.text else ""
        )

    def _refresh(self) -> None:
        review = self._review
        position = review.area.textCursor().position()
        before = sum(mark.cursor.selectionEnd() < position for mark in review.marks)
        first = max(0, min(before - _MOST_CARDS // 4, len(review.marks) - _MOST_CARDS))
        self._show_cards(review.marks[first : first + _MOST_CARDS])
        for card in self.cards:
            card.set_current(card.mark is review.current)
            if card.mark is review.current is not self._focused:
                self._focus(card)
        self._focused = review.current
        self._show_paragraph()

    def _show_cards(self, marks: list[Mark]) -> None:
        """A card that would look the same is kept, so that the panel does not flicker."""
        if marks == [card.mark for card in self.cards]:
            return
        spare = list(self.cards)
        self.cards = []
        for index, mark in enumerate(marks):
            look = appearance(mark)
            card = next((card for card in spare if card.appearance == look), None) or self._new_card(mark)
            if card in spare:
                spare.remove(card)
            card.mark = mark
            self.cards.append(card)
            if self._column.indexOf(card) != index:
                self._column.removeWidget(card)
                self._column.insertWidget(index, card)
        for card in spare:
            self._column.removeWidget(card)
            card.hide()
            card.deleteLater()

    def _new_card(self, mark: Mark) -> Card:
        card = Card(mark)
        card.selected.connect(self._review.select)
        card.accepted.connect(self._review.accept)
        card.dismissed.connect(self._review.dismiss)
        return card

    def _focus(self, card: Card) -> None:
        mark = card.mark
        QTimer.singleShot(0, card, lambda: self._scroll.ensureWidgetVisible(card, 0, 8))

        def show(changes: list[float]) -> None:
            if card in self.cards and card.mark is mark is self._review.current:
                card.show_effects(changes)

        if mark.finding.suggestions and self._review.is_fresh:
            self._review.client.ask("effects", mark.basis, mark.finding.suggestions, then=show)

    def _show_paragraph(self) -> None:
        if detail := self._review.detail:
            caret = self._review.area.caret
            around = (scored.score for scored in detail.paragraphs if scored.span.start - 1 <= caret <= scored.span.end)
            self.score.show_paragraph(next(around, None))
