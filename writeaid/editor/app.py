"""Starts the editor."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from writeaid.bundled import RESOURCES
from writeaid.editor.settings import Settings
from writeaid.editor.storage import data_folder
from writeaid.editor.theme import japanese_font
from writeaid.editor.window import Window
from writeaid.messages import default_language


def run(path: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    folder = data_folder()
    prepare(application, Settings(folder).language)
    # Python's handler would never run inside Qt's loop; the recovery file covers unsaved text.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window(folder)
    window.show()

    def begin() -> None:
        if path:
            window.filing.open(path)
        window.filing.offer_recovery()

    QTimer.singleShot(0, window, begin)
    return application.exec()


def prepare(application: QApplication, language: str) -> None:
    """The language goes into the environment, where the worker finds it too."""
    if not language and sys.platform != "linux":
        language = "ja" if QLocale.system().uiLanguages()[0].startswith("ja") else "en"
    language = os.environ.setdefault("WRITEAID_LANGUAGE", language or default_language())
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)
    application.setApplicationName("writeaid")
    application.setDesktopFileName("writeaid")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "writeaid.svg")))
    application.setStyle("Fusion")
    application.setFont(japanese_font(max(10, application.font().pointSizeF())))
