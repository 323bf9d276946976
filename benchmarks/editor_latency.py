"""Run by speed.py: opens a file in the real window and types into it. Linux only; it needs no display."""

import json
import os
import re
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

KEYS = 30


def peak_megabytes(process_id):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process_id}/status").read_text())[1]) / 1024


def measure(path, folder):
    started = time.perf_counter()
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QPlainTextEdit

    from writeaid.editor.app import prepare
    from writeaid.editor.window import Window

    def since(start):
        return 1000 * (time.perf_counter() - start)

    def wait_until(condition):
        while not condition():
            application.processEvents()
            time.sleep(0.001)

    def key_to_paint(widget):
        timings = []
        for _ in range(KEYS):
            start = time.perf_counter()
            QTest.keyClick(widget, "a")
            application.processEvents()
            timings.append(since(start))
            QTest.qWait(80)
        return median(timings)

    def key_to_underlines():
        analyses.clear()
        start = time.perf_counter()
        QTest.keyClick(window.area, "a")
        wait_until(lambda: analyses)
        return since(start)

    application = QApplication([])
    prepare(application, "ja")
    window = Window(Path(folder))
    analyses = []
    window.review.analysed.connect(analyses.append)
    window.show()
    application.processEvents()
    results = {"start to window, ms": since(started)}
    window.filing.open(path)
    results["key to paint while analysing, ms"] = key_to_paint(window.area)
    wait_until(lambda: analyses and window.review.is_fresh)
    results["key to fresh underlines, ms"] = median(key_to_underlines() for _ in range(KEYS))
    results["editor and worker, MB"] = peak_megabytes(os.getpid()) + peak_megabytes(window.client.process.processId())
    window.review.stop()

    bare = QPlainTextEdit(window.area.text)
    bare.setFont(window.area.font())
    bare.resize(window.area.size())
    bare.show()
    return results | {"key to paint in a bare QPlainTextEdit, ms": key_to_paint(bare)}


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"
    with TemporaryDirectory() as home:
        print(json.dumps(measure(Path(sys.argv[1]), home)))
