"""A card for one finding: its reason, and each mend as before and after."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QToolButton, QVBoxLayout

from writeaid.advice.findings import Suggestion
from writeaid.editor.review import Mark
from writeaid.editor.theme import LOOKS, REFERENT
from writeaid.editor.widgets import button, named, plain_label
from writeaid.messages import tr

_CONTEXT = 14
_LONGEST = 70


class Card(QFrame):
    selected = Signal(object)
    accepted = Signal(object, int)
    dismissed = Signal(object)

    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self.mark = mark
        self.appearance = appearance(mark)
        finding = mark.finding
        self._look = LOOKS[finding.kind]
        self.setAccessibleName(finding.title)
        self.setAccessibleDescription(finding.message)

        title = QLabel(
            f'<b style="color:{self._look.colour.name()}">{self._look.symbol} {escape(finding.title)}</b>',
            wordWrap=True,
        )
        self.dismiss_button = named(QToolButton(autoRaise=True), tr("Dismiss"))
        self.dismiss_button.setText("✕")
        self.dismiss_button.setToolTip(tr("Dismiss"))
        self.dismiss_button.clicked.connect(lambda: self.dismissed.emit(self.mark))
        header = QHBoxLayout()
        header.addWidget(title, 1)
        header.addWidget(self.dismiss_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 8, 10)
        column.addLayout(header)
        column.addWidget(plain_label(finding.message))
        before = finding.span.start, finding.span.end
        column.addWidget(_excerpt(mark, *before, finding.span.of(mark.basis), self._look.colour.name()))

        self.accept_buttons: list[QPushButton] = []
        for choice, suggestion in enumerate(finding.suggestions):
            apply = button(tr("Apply"), partial(self._accept, choice))
            self.accept_buttons.append(named(apply, tr("Apply: {fix}", fix=suggestion.label)))
            row = QHBoxLayout()
            row.addWidget(_preview(mark, suggestion), 1)
            row.addWidget(apply, 0, Qt.AlignmentFlag.AlignTop)
            column.addLayout(row)
        self.effect = plain_label()
        self.effect.hide()
        column.addWidget(self.effect)
        self._is_current: bool | None = None
        self.set_current(False)

    def set_current(self, is_current: bool) -> None:
        if is_current != self._is_current:
            self._is_current = is_current
            border = self._look.colour.name() if is_current else self.palette().mid().color().name()
            page = self.palette().base().color().name()
            self.setStyleSheet(f"Card {{ background: {page}; border: 1px solid {border}; border-radius: 6px }}")
            self.effect.hide()

    def show_effects(self, changes: list[float]) -> None:
        self.effect.setText(
            tr("Score if applied: {changes}", changes=" / ".join(f"{change:+.1f}" for change in changes))
        )
        self.effect.show()

    def _accept(self, choice: int) -> None:
        self.accepted.emit(self.mark, choice)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selected.emit(self.mark)


def appearance(mark: Mark) -> tuple[object, ...]:
    """Marks that agree in this have identical cards."""
    finding = mark.finding
    fixes = tuple((fix.label, fix.span.start - finding.span.start) for fix in finding.suggestions)
    return finding.message, finding.sentence.of(mark.basis), finding.span.start - finding.sentence.start, fixes


def _preview(mark: Mark, suggestion: Suggestion) -> QLabel:
    sentence = mark.finding.sentence
    if sentence.start <= suggestion.span.start and suggestion.span.end <= sentence.end:
        return _excerpt(
            mark, suggestion.span.start, suggestion.span.end, suggestion.replacement, REFERENT.colour.name(), "→ "
        )
    return plain_label(f"→ {suggestion.label}")


def _excerpt(mark: Mark, start: int, end: int, middle: str, colour: str, lead: str = "") -> QLabel:
    """The finding's sentence, with `middle` in colour in place of the given range."""
    sentence = mark.finding.sentence
    before, after = mark.basis[sentence.start : start], mark.basis[end : sentence.end]
    before = f"…{before[-_CONTEXT:]}" if len(before) > _CONTEXT + 1 else before
    after = f"{after[:_CONTEXT]}…" if len(after) > _CONTEXT + 1 else after
    middle = f"{middle[: _LONGEST // 2]}…{middle[-_LONGEST // 2 :]}" if len(middle) > _LONGEST else middle
    parts = [escape(part.replace("\n", "")) for part in (before, middle, after)]
    label = QLabel(
        f'{lead}{parts[0]}<span style="color:{colour}; font-weight:600">{parts[1]}</span>{parts[2]}', wordWrap=True
    )
    label.setTextFormat(Qt.TextFormat.RichText)
    return label
