"""Keeps the analysis in step with the text, and carries out the writer's decisions on findings."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor

from writeaid.advice.findings import Finding
from writeaid.editor.client import WorkerClient
from writeaid.editor.dismissals import Dismissals
from writeaid.editor.protocol import Analysis, Detail
from writeaid.editor.settings import Settings
from writeaid.editor.text_area import TextArea
from writeaid.text.spans import Edit, Span

_PAUSE_MS = 60
_DETAIL_MARGIN = 1500
_SENTENCE_ENDS = tuple("。．！？!?」』")


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    """A finding, with a cursor that keeps its place while the text changes."""

    finding: Finding
    cursor: QTextCursor
    basis: str
    """The text that it was found in."""

    @property
    def is_intact(self) -> bool:
        return self.cursor.selectedText().replace("\u2029", "\n") == self.finding.span.of(self.basis)


class Review(QObject):
    analysed = Signal(object)
    marks_changed = Signal()
    current_changed = Signal()
    detail_changed = Signal()
    text_settled = Signal()

    def __init__(self, area: TextArea, client: WorkerClient, settings: Settings, dismissals: Dismissals) -> None:
        super().__init__(area)
        self.area, self.client = area, client
        self._settings, self._dismissals = settings, dismissals
        self.marks: list[Mark] = []
        self.current: Mark | None = None
        self.detail: Detail | None = None
        self.is_drafting = False
        self.wants_threads = False
        self._findings: list[Finding] = []
        self._basis = ""
        self._sent: str | None = None
        self._typing_at: int | None = None
        self._was_typed = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._settle)
        area.textChanged.connect(self._pause.start)
        area.typed.connect(self._note_typing)
        area.cursorPositionChanged.connect(self._pause.start)
        area.verticalScrollBar().valueChanged.connect(lambda: self._pause.start())
        area.resized.connect(self._pause.start)

    @property
    def is_fresh(self) -> bool:
        return self.area.text == self._basis

    def restart(self) -> None:
        """For a newly loaded text."""
        self._was_typed = False
        self.detail = None
        self.detail_changed.emit()
        self._show([], self.area.text)
        text = self.area.text
        if not self.is_drafting:
            self.client.ask(
                "preview", text, self._settings.options, self.area.visible, then=lambda found: self._show(found, text)
            )
        self.reanalyse()

    def stop(self) -> None:
        self.is_drafting = True
        self._pause.stop()
        self.client.stop()

    def reanalyse(self) -> None:
        self._sent = None
        self._settle()

    def set_drafting(self, is_drafting: bool) -> None:
        self.is_drafting = is_drafting
        self.restart()

    def apply(self, edit: Edit, basis: str) -> bool:
        if not self.area.apply(edit, basis):
            return False
        self._was_typed = False
        self._settle()
        self.area.setFocus()
        return True

    def accept(self, mark: Mark | None = None, choice: int = 0) -> None:
        mark = mark or self.current
        if mark and choice < len(mark.finding.suggestions):
            self.apply(mark.finding.suggestions[choice], mark.basis)

    def dismiss(self, mark: Mark | None = None) -> None:
        if mark := mark or self.current:
            self._dismissals.add(mark.finding, mark.basis)
            self._set_marks([other for other in self.marks if other is not mark])

    def restore_dismissed(self) -> None:
        for finding in self._findings:
            self._dismissals.remove(finding, self._basis)
        self._show(self._findings, self._basis)

    def select(self, mark: Mark) -> None:
        self.area.go_to(self.area.snapshot.offset(mark.cursor.selectionStart()))
        self._set_current(mark)

    def step(self, direction: int) -> None:
        """To the next finding, or with -1 the previous one, wrapping around."""
        if not self.marks:
            return
        if self.current:
            index = self.marks.index(self.current) + direction
        else:
            position = self.area.textCursor().position()
            index = sum(mark.cursor.selectionStart() < position for mark in self.marks) - (direction < 0)
        self.select(self.marks[index % len(self.marks)])

    def _note_typing(self) -> None:
        self._was_typed = True

    def _settle(self) -> None:
        self._pause.stop()
        text = self.area.text
        if text != self._sent:
            self._typing_at = self.area.caret if self._was_typed else None
            self._was_typed = False
            self._sent = text
            self.detail = None
            self._set_marks([mark for mark in self.marks if mark.is_intact])
            self.text_settled.emit()
            if not self.is_drafting:
                self.client.ask(
                    "analyze", text, self._settings.options, then=lambda result: self._receive(result, text)
                )
        elif self._typing_at not in (None, self.area.caret) and not self.area.composing:
            self._typing_at = None
            self._show(self._findings, self._basis)
        self._follow_caret()
        self.request_detail()

    def _receive(self, analysis: Analysis, text: str) -> None:
        if text == self.area.text and not self.is_drafting:
            self._show(analysis.findings, text)
            self.analysed.emit(analysis)
            self.request_detail(force=True)
        elif text == self._sent:
            # The text may yet return to this, by an undo or a cancelled composition.
            self._sent = None
            self._pause.start()

    def _show(self, findings: list[Finding], basis: str) -> None:
        if basis != self.area.text:
            return
        self._findings, self._basis = findings, basis
        shown = (f for f in findings if not self._is_being_typed(f) and not self._dismissals.covers(f, basis))
        self._set_marks([Mark(finding, self.area.cursor_over(finding.span), basis) for finding in shown])
        self._follow_caret()

    def _is_being_typed(self, finding: Finding) -> bool:
        """Whether the last key fell inside the finding's sentence, other than to finish it."""
        sentence, caret = finding.sentence, self._typing_at
        if caret is None or not sentence.start < caret <= sentence.end:
            return False
        return caret < sentence.end or not sentence.of(self._basis).endswith(_SENTENCE_ENDS)

    def _set_marks(self, marks: list[Mark]) -> None:
        if marks != self.marks:
            self.marks = marks
            self.current = self.current if self.current in marks else None
            self.marks_changed.emit()

    def _follow_caret(self) -> None:
        position = self.area.textCursor().position()
        around = [mark for mark in self.marks if mark.cursor.selectionStart() <= position <= mark.cursor.selectionEnd()]
        if self.current not in around:
            self.current = min(around, key=lambda mark: mark.finding.span.end - mark.finding.span.start, default=None)
        self.current_changed.emit()

    def _set_current(self, mark: Mark) -> None:
        self.current = mark
        self.current_changed.emit()

    def request_detail(self, force: bool = False) -> None:
        """Links and finer scores for what is on screen, so that their cost does not grow with the essay."""
        if self.is_drafting or not self.is_fresh:
            return
        text, visible = self._basis, self.area.visible
        if force or (
            self.detail and not self.detail.within.start <= visible.start <= visible.end <= self.detail.within.end
        ):
            within = Span(max(0, visible.start - _DETAIL_MARGIN), visible.end + _DETAIL_MARGIN)
            self.client.ask(
                "detail", text, within, self.wants_threads, then=lambda detail: self._show_detail(detail, text)
            )

    def _show_detail(self, detail: Detail, text: str) -> None:
        if text == self.area.text and not self.is_drafting:
            self.detail = detail
            self.detail_changed.emit()
