"""Previews a paragraph in other sentence orders. Nothing changes until the writer applies one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from writeaid.discourse.results import Order
from writeaid.editor.review import Review
from writeaid.editor.theme import LOOKS, tint
from writeaid.editor.widgets import button, named, plain_label
from writeaid.messages import tr

_POSITION = Qt.ItemDataRole.UserRole


class OrderDialog(QDialog):
    def __init__(self, parent: QWidget, review: Review, basis: str, offset: int, orders: list[Order]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Reorder the paragraph"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._review, self._basis, self._offset, self._orders = review, basis, offset, orders
        self._current = next(order for order in orders if order.is_current)
        self._shown: Order | None = None
        self._is_open = True

        self.choices = named(QListWidget(), tr("Best orders"))
        self.choices.setWordWrap(True)
        self.choices.setFixedWidth(210)
        self.choices.addItems([self._describe(order) for order in orders])
        self.sentences = named(QListWidget(), tr("Sentences"))
        self.sentences.setWordWrap(True)
        self.sentences.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.sentences.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sentences.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.sentences.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.sentences.setAlternatingRowColors(True)
        self.sentences.setSpacing(4)
        self.score = plain_label()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply_button = self.buttons.addButton(tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole)
        for label, keys, direction in ((tr("Move up"), "Alt+Up", -1), (tr("Move down"), "Alt+Down", 1)):
            mover = button(label, partial(self.move_selected, direction))
            mover.setShortcut(QKeySequence(keys))
            self.buttons.addButton(mover, QDialogButtonBox.ButtonRole.ResetRole)

        grid = QGridLayout(self)
        grid.addWidget(plain_label(tr("Best orders")), 0, 0)
        grid.addWidget(plain_label(tr("Drag a sentence, or move it with Alt+↑ and Alt+↓.")), 0, 1)
        grid.addWidget(self.choices, 1, 0)
        grid.addWidget(self.sentences, 1, 1)
        grid.addWidget(self.score, 2, 0, 1, 2)
        grid.addWidget(self.buttons, 3, 0, 1, 2)
        self.resize(860, 560)

        self.choices.currentRowChanged.connect(self._choose)
        self.sentences.model().rowsMoved.connect(self._on_moved)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.choices.setCurrentRow(0)

    @property
    def arrangement(self) -> tuple[int, ...]:
        return tuple(self.sentences.item(row).data(_POSITION) for row in range(self.sentences.count()))

    def move_selected(self, direction: int) -> None:
        row = self.sentences.currentRow()
        if row >= 0 and 0 <= row + direction < self.sentences.count():
            self.sentences.insertItem(row + direction, self.sentences.takeItem(row))
            self.sentences.setCurrentRow(row + direction)
            self._on_moved()

    def done(self, result: int) -> None:
        self._is_open = False
        if result == QDialog.DialogCode.Accepted and self._shown:
            self._review.apply(self._shown, self._basis)
        super().done(result)

    def _describe(self, order: Order) -> str:
        sequence = " ".join(str(position + 1) for position in order.sentences)
        heading = tr("Current order") if order.is_current else f"{order.score - self._current.score:+.1f}"
        return f"{heading}\n{sequence}"

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.sentences.clear()
            for position in self._orders[row].sentences:
                item = QListWidgetItem()
                item.setData(_POSITION, position)
                self.sentences.addItem(item)
            self._rescore()

    def _on_moved(self) -> None:
        self.choices.setCurrentRow(-1)
        self._rescore()

    def _rescore(self) -> None:
        self._shown = None
        self.apply_button.setEnabled(False)
        self._label([[] for _ in self.arrangement])
        self._review.client.ask("arrange", self._basis, self._offset, self.arrangement, then=self._show)

    def _show(self, result: tuple[Order, list[list[str]]]) -> None:
        if not self._is_open:
            return
        self._shown, linked = result
        self._label(linked)
        self.apply_button.setEnabled(not self._shown.is_current)
        self.score.setText(
            tr("Coherence: {before} → {after}", before=f"{self._current.score:.1f}", after=f"{self._shown.score:.1f}")
        )

    def _label(self, linked: list[list[str]]) -> None:
        moved = _moved(self.arrangement)
        for row, (position, words) in enumerate(zip(self.arrangement, linked, strict=True)):
            sentence = "".join(self._current.texts[position].splitlines())
            note = tr("Refers back to: {words}", words="、".join(words)) if words else ""
            item = self.sentences.item(row)
            item.setText(f"{'▲ ' * (position in moved)}{position + 1}. {sentence}\n{note}")
            item.setBackground(tint(LOOKS["order"].colour, 40 * (position in moved)))


def _moved(arrangement: tuple[int, ...]) -> set[int]:
    """The fewest sentences whose moving explains the order."""
    runs: list[list[int]] = [[]]
    for position in arrangement:
        longest = max((run for run in runs if not run or run[-1] < position), key=len)
        runs.append([*longest, position])
    unmoved = max(runs, key=len)
    return set(arrangement) - set(unmoved)
