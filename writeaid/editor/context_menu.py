"""The text's context menu, with the other voice of the predicate under the pointer."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from writeaid.advice.findings import Suggestion
from writeaid.editor.review import Review
from writeaid.editor.widgets import without_mnemonics
from writeaid.messages import tr

_LONGEST_LABEL = 40


class ContextMenu(QObject):
    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._review = review
        self.menu: QMenu | None = None
        review.area.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        review.area.customContextMenuRequested.connect(self.open)

    def open(self, point: QPoint) -> None:
        area = self._review.area
        area.finish_composing()
        if self.menu:
            self.menu.deleteLater()
        text, offset = area.text, area.snapshot.offset(area.cursorForPosition(point).position())
        menu = self.menu = area.createStandardContextMenu()
        separator = menu.insertSeparator(menu.actions()[0])
        voices = QMenu(tr("Change the voice"), menu)
        menu.insertMenu(separator, voices)
        waiting = voices.addAction("…")
        waiting.setEnabled(False)

        def fill(suggestions: list[Suggestion]) -> None:
            waiting.setText(tr("No rewrite for this word"))
            waiting.setVisible(not suggestions)
            for suggestion in suggestions:
                label = suggestion.label + text[suggestion.span.end : suggestion.span.end + 4].partition("\n")[0]
                action = voices.addAction(
                    without_mnemonics(label if len(label) <= _LONGEST_LABEL else f"…{label[-_LONGEST_LABEL:]}")
                )
                action.triggered.connect(lambda _=False, suggestion=suggestion: self._review.apply(suggestion, text))

        self._review.client.ask("rewrites", text, offset, then=fill)
        menu.popup(area.viewport().mapToGlobal(point))
