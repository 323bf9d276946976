"""Copies of the text for handing in: Word, PDF and paper."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QWidget

from writeaid.editor.text_area import TextArea
from writeaid.editor.theme import japanese_font

_PRINTED_POINTS = 10.5


def pdf_bytes(area: TextArea) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait, QMarginsF()))
    _print(area, writer)
    return bytes(buffer.data().data())


def word_bytes(area: TextArea) -> bytes:
    from writeaid.files import word  # python-docx is slow to import

    return word.word_bytes(area.text)


def print_text(parent: QWidget, area: TextArea) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if QPrintDialog(printer, parent).exec():
        _print(area, printer)


def _print(area: TextArea, device: QPagedPaintDevice) -> None:
    copy: QTextDocument = area.document().clone()
    copy.setDefaultFont(japanese_font(_PRINTED_POINTS))
    copy.print_(device)
