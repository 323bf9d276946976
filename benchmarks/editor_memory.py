"""Prints the memory of the editor and its worker over 10,000 edits, each of them analysed.

python benchmarks/editor_memory.py TEXT
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from headless import Editor

from writeaid.text.spans import Edit, Span

EDITS = 10_000
WORD = "とても"


def measure(path, home):
    editor = Editor(home)
    editor.window.filing.open(path)
    editor.wait_for_analysis()
    review, area = editor.window.review, editor.window.area
    rng = random.Random(0)
    offset = 0
    for step in range(EDITS):
        # A word is inserted and then deleted, so that the text stays the same size.
        if step % 2:
            edit = Edit(Span(offset, offset + len(WORD)), WORD, "")
        else:
            offset = rng.randrange(len(area.text))
            edit = Edit(Span(offset, offset), "", WORD)
        review.apply(edit, area.text)
        editor.wait_for_analysis()
        if (step + 1) % 1_000 == 0:
            window, worker = editor.megabytes("VmRSS")
            print(f"{step + 1:6,} edits  editor {window:.1f} MB  worker {worker:.1f} MB", flush=True)
    review.stop()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        measure(Path(sys.argv[1]), folder)
