"""Drives the real window with no display. Linux only."""

import os
import re
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_LOGGING_RULES"] = "default.warning=false"


class Editor:
    def __init__(self, home):
        # Imported here so that start-up can be timed.
        from PySide6.QtWidgets import QApplication

        from writeaid.editor.app import prepare
        from writeaid.editor.window import Window

        self.application = QApplication([])
        prepare(self.application, "ja")
        self.window = Window(Path(home))
        self.is_analysed = False
        self.window.review.analysed.connect(lambda _: setattr(self, "is_analysed", True))
        self.window.show()
        self.application.processEvents()

    def wait_for_analysis(self):
        from PySide6.QtTest import QTest

        self.is_analysed = False
        while not (self.is_analysed and self.window.review.is_fresh):
            QTest.qWait(1)

    def megabytes(self, field):
        """A field of /proc/PID/status, for the editor and for its worker."""
        statuses = (Path(f"/proc/{pid}/status") for pid in (os.getpid(), self.window.client.process.processId()))
        return [int(re.search(rf"{field}:\s*(\d+)", status.read_text())[1]) / 1024 for status in statuses]


def milliseconds_since(start):
    return 1000 * (time.perf_counter() - start)
