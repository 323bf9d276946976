"""Run by speed.py: opens a file in the real window and types into it."""

import json
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from headless import Editor, milliseconds_since

KEYS = 30


def measure(path, home):
    started = time.perf_counter()
    editor = Editor(home)
    results = {"start to window, ms": milliseconds_since(started)}
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QPlainTextEdit

    def key_to(widget, outcome, pause):
        timings = []
        for _ in range(KEYS):
            start = time.perf_counter()
            QTest.keyClick(widget, "a")
            outcome()
            timings.append(milliseconds_since(start))
            QTest.qWait(pause)
        return median(timings)

    area, paint = editor.window.area, editor.application.processEvents
    editor.window.filing.open(path)
    results["key to paint while analysing, ms"] = key_to(area, paint, 80)
    QTest.keyClick(area, "a")
    editor.wait_for_analysis()
    results["key to fresh underlines, ms"] = key_to(area, editor.wait_for_analysis, 0)
    results["editor and worker, MB"] = sum(editor.megabytes("VmHWM"))
    editor.window.review.stop()

    bare = QPlainTextEdit(area.text)
    bare.setFont(area.font())
    bare.resize(area.size())
    bare.show()
    return results | {"key to paint in a bare QPlainTextEdit, ms": key_to(bare, paint, 80)}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(json.dumps(measure(Path(sys.argv[1]), folder)))
