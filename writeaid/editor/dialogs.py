"""Questions and notices. File names and the writer's words in them are never read as markup."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from writeaid.messages import tr


def ask(parent: QWidget, question: str, *answers: str, cancel: str | None = None) -> str | None:
    """The answer chosen, or None for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setEscapeButton(box.addButton(cancel or tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    box.exec()
    return next(
        (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), None
    )


def warn(parent: QWidget, message: str) -> None:
    _box(parent, QMessageBox.Icon.Warning, message).exec()


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "writeaid", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def choose_to_open(parent: QWidget, folder: Path, filters: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open"), str(folder), filters)
    return Path(name) if name else None


def choose_to_save(parent: QWidget, proposal: Path, filters: str) -> Path | None:
    dialog = QFileDialog(parent, tr("Save"), str(proposal), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
