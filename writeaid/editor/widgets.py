"""Small widgets that keep the writer's words as text, and that a screen reader can name."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

Widget = TypeVar("Widget", bound=QWidget)


def named(widget: Widget, name: str) -> Widget:
    widget.setAccessibleName(name)
    return widget


def button(label: str, action: Callable[[], object]) -> QPushButton:
    widget = QPushButton(label, autoDefault=False)
    widget.clicked.connect(lambda: action())
    return widget


def plain_label(text: str = "") -> QLabel:
    label = QLabel(text, wordWrap=True)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label


def without_mnemonics(text: str) -> str:
    """For a button or a menu, where & would underline the next letter."""
    return text.replace("&", "&&").replace("\t", " ")
