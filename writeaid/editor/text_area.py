"""The writing surface: typography, input methods, and edits that keep the undo history."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from writeaid.editor.offsets import Snapshot
from writeaid.editor.theme import japanese_font
from writeaid.messages import tr
from writeaid.text.spans import Edit, Span

_CHARACTERS_PER_LINE = 38
_LEADING = 0.45
_SMALLEST_MARGIN = 28
_LONGEST_WRAPPED_AT_WORDS = 5_000


class TextArea(QTextEdit):
    """A QTextEdit, since QPlainTextEdit cannot space its lines."""

    file_dropped = Signal(Path)
    resized = Signal()
    typed = Signal()
    """The writer has typed or erased, as opposed to undoing, pasting or moving about."""

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptRichText(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Essay"))
        self.setPlaceholderText(tr("Write in Japanese here."))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoFillBackground(True)
        self.setBackgroundRole(self.viewport().backgroundRole())
        self.document().setDocumentMargin(16)
        self.composing = self._just_dropped = ""
        self._snapshot: Snapshot | None = None
        self.document().contentsChange.connect(self._forget_snapshot)

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            # toPlainText would turn no-break spaces into spaces.
            self._snapshot = Snapshot(self.document().toRawText().replace("\u2029", "\n"))
        return self._snapshot

    @property
    def text(self) -> str:
        return self.snapshot.text

    @property
    def caret(self) -> int:
        return self.snapshot.offset(self.textCursor().position())

    @property
    def visible(self) -> Span:
        corners = (QPoint(0, 0), self.viewport().rect().bottomRight())
        return Span(*(self.snapshot.offset(self.cursorForPosition(corner).position()) for corner in corners))

    def load(self, text: str) -> None:
        self.finish_composing()
        # An endless line must be gone before wrapping at words comes back.
        self.clear()
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._prepare_for(text)
        self.setPlainText(text)
        spacing = QTextBlockFormat()
        spacing.setLineHeight(100 + 100 * _LEADING / 1.5, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.setBlockFormat(spacing)
        self.document().clearUndoRedoStacks()
        self.document().setModified(False)

    def cursor_over(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.snapshot.position(span.start))
        cursor.setPosition(self.snapshot.position(span.end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def go_to(self, offset: int) -> None:
        self.finish_composing()
        self.setTextCursor(self.cursor_over(Span(offset, offset)))

    def apply(self, edit: Edit, basis: str) -> bool:
        """As one undo step, and only if the text is still the one that the edit was made for."""
        self.finish_composing()
        if self.text != basis:
            return False
        cursor = self.cursor_over(edit.span)
        cursor.beginEditBlock()
        cursor.insertText(edit.replacement)
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        return True

    def finish_composing(self) -> None:
        """Keeps what the input method has not yet committed. Some input methods would throw it away."""
        if self.composing:
            QGuiApplication.inputMethod().commit()
        if unsaved := self.composing or self._just_dropped:
            event = QInputMethodEvent()
            event.setCommitString(unsaved)
            self.inputMethodEvent(event)
            QGuiApplication.inputMethod().reset()

    def set_text_size(self, points: int) -> None:
        self.setFont(japanese_font(points))
        self._centre()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Under fcitx, Qt's commit() drops the composition, and Qt calls it itself just before the focus moves.
        self._just_dropped = "" if event.preeditString() or event.commitString() else self.composing
        if self._just_dropped:
            QTimer.singleShot(0, self, self._accept_the_drop)
        self.composing = event.preeditString()
        legible = QInputMethodEvent(
            event.preeditString(), [self._legible(attribute) for attribute in event.attributes()]
        )
        legible.setCommitString(event.commitString(), event.replacementStart(), event.replacementLength())
        super().inputMethodEvent(legible)
        if event.commitString():
            self.typed.emit()

    def _accept_the_drop(self) -> None:
        """Nothing followed from it, so the writer cancelled the composition."""
        self._just_dropped = ""

    def _legible(self, attribute: QInputMethodEvent.Attribute) -> QInputMethodEvent.Attribute:
        """Input methods choose colours for a white page."""
        if attribute.type != QInputMethodEvent.AttributeType.TextFormat:
            return attribute
        style = QTextCharFormat()
        style.setFontUnderline(True)
        if attribute.value.background().style() != Qt.BrushStyle.NoBrush:
            style.setBackground(self.palette().highlight())
            style.setForeground(self.palette().highlightedText())
        return QInputMethodEvent.Attribute(attribute.type, attribute.start, attribute.length, style)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's own Enter resets the spacing of an empty line, and its Shift+Enter inserts U+2028.
        if event.matches(QKeySequence.StandardKey.InsertParagraphSeparator) or event.matches(
            QKeySequence.StandardKey.InsertLineSeparator
        ):
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)
            is_shortcut = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if (
                event.text()
                and not is_shortcut
                and (event.text().isprintable() or event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete))
            ):
                self.typed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_composing()
        super().mousePressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.finish_composing()
        super().focusOutEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre()
        # New margins resize the page again, so the event's own size may be out of date.
        super().resizeEvent(QResizeEvent(self.viewport().size(), event.oldSize()))

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace("\u2029", "\n"))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if local := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.file_dropped.emit(Path(local[0]))
        else:
            self._prepare_for(source.text())
            self.insertPlainText(source.text())
            self.ensureCursorVisible()

    def _prepare_for(self, text: str) -> None:
        """Qt looks for a word's end afresh on every line, which takes minutes in an endless one."""
        if max(map(len, text.split("\n"))) > _LONGEST_WRAPPED_AT_WORDS:
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)

    def _forget_snapshot(self) -> None:
        self._snapshot = None

    def _centre(self) -> None:
        line = (
            self.fontMetrics().horizontalAdvance("あ" * _CHARACTERS_PER_LINE)
            + 2 * int(self.document().documentMargin())
            + 2
        )
        margin = max(_SMALLEST_MARGIN, (self.width() - self.verticalScrollBar().sizeHint().width() - line) // 2)
        self.setViewportMargins(margin, 0, margin, 0)
        self.resized.emit()
