"""Find and replace."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from writeaid.editor.text_area import TextArea
from writeaid.editor.widgets import button, named, plain_label
from writeaid.messages import tr
from writeaid.text.spans import Edit, Span


class FindBar(QWidget):
    def __init__(self, area: TextArea) -> None:
        super().__init__()
        self._area = area
        self.query = named(QLineEdit(placeholderText=tr("Find")), tr("Find"))
        self.replacement = named(QLineEdit(placeholderText=tr("Replace with")), tr("Replace with"))
        self.status = plain_label()
        self.status.setWordWrap(False)
        row = QHBoxLayout(self)
        row.addWidget(self.query)
        for label, action in ((tr("Previous"), self.find_previous), (tr("Next"), self.find_next)):
            row.addWidget(button(label, action))
        row.addWidget(self.replacement)
        for label, action in (
            (tr("Replace"), self.replace),
            (tr("Replace all"), self.replace_all),
            (tr("Close"), self.leave),
        ):
            row.addWidget(button(label, action))
        row.addWidget(self.status)
        self.query.returnPressed.connect(self.find_next)
        self.replacement.returnPressed.connect(self.replace)
        self.hide()

    def enter(self) -> None:
        if selected := self._area.textCursor().selectedText().partition("\u2029")[0]:
            self.query.setText(selected)
        self.show()
        self.query.setFocus()
        self.query.selectAll()

    def leave(self) -> None:
        self.hide()
        self._area.setFocus()

    def find_next(self) -> None:
        text, query = self._area.text, self.query.text()
        found = text.find(query, self._selection().end)
        self._select(found if found >= 0 else text.find(query))

    def find_previous(self) -> None:
        text, query = self._area.text, self.query.text()
        found = text.rfind(query, 0, self._selection().start)
        self._select(found if found >= 0 else text.rfind(query))

    def replace(self) -> None:
        text, query, selection = self._area.text, self.query.text(), self._selection()
        if query and selection.of(text) == query:
            self._area.apply(Edit(selection, query, self.replacement.text()), text)
        self.find_next()

    def replace_all(self) -> None:
        text, query = self._area.text, self.query.text()
        count = text.count(query) if query else 0
        if count:
            span = Span(text.find(query), text.rfind(query) + len(query))
            self._area.apply(Edit(span, span.of(text), span.of(text).replace(query, self.replacement.text())), text)
        self.status.setText(tr("Replaced: {count}", count=count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)

    def _selection(self) -> Span:
        cursor: QTextCursor = self._area.textCursor()
        return Span(*map(self._area.snapshot.offset, (cursor.selectionStart(), cursor.selectionEnd())))

    def _select(self, start: int) -> None:
        if query := self.query.text():
            self.status.setText(tr("Matches: {count}", count=self._area.text.count(query)))
            if start >= 0:
                self._area.setTextCursor(self._area.cursor_over(Span(start, start + len(query))))
