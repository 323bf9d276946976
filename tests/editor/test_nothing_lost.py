import errno
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QProcess, QUrl

import writeaid
from writeaid.editor import exports
from writeaid.files.documents import read_document
from writeaid.files.word import word_bytes

DRAFT = "私は遅刻した。先生が私を叱った。深く反省した。"
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals")

TYPIST = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from writeaid.editor.window import Window
application = QApplication([])
window = Window(Path(sys.argv[1]))
def type_one():
    window.area.insertPlainText("あ")
    print(window.client.process.processId(), flush=True)
timer = QTimer(interval=100, timeout=type_one)
timer.start()
application.exec()
"""


def is_running(process_id):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process_id)], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


@posix_only
def test_a_killed_editor_leaves_its_draft_and_no_worker(launch, prompts, tmp_path):
    with subprocess.Popen([sys.executable, "-c", TYPIST, str(tmp_path / "home")], stdout=subprocess.PIPE) as editor:
        workers = [int(editor.stdout.readline()) for _ in range(35)]
        writer = launch()
        writer.filing.offer_recovery()
        assert prompts.shown == [], "a running copy's draft is its own"
        editor.kill()
        typed = len(workers) + len(editor.stdout.readlines())
    prompts.answers = ["復元する"]
    writer.filing.offer_recovery()
    assert typed - 20 <= len(writer.area.text) <= typed + 1
    assert writer.filing.is_modified
    writer.wait_until(lambda: not is_running(workers[0]))


def test_a_recovered_draft_does_not_overwrite_a_newer_file(launch, prompts, tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("元の文。", "utf-8")
    first = launch()
    first.filing.open(path)
    first.type("下書き。")
    first.wait_until(lambda: list(tmp_path.glob("home/recovery/*.json")))
    shutil.copy(next(tmp_path.glob("home/recovery/*.json")), tmp_path / "home/recovery/left.json")
    path.write_text("新しい文。", "utf-8")
    second = launch()
    prompts.answers = ["復元する"]
    second.filing.offer_recovery()
    assert second.area.text == "下書き。元の文。"
    assert not second.filing.save()
    assert path.read_text("utf-8") == "新しい文。"


def test_closing_asks_and_cancel_keeps_the_window(writer, prompts):
    writer.type(DRAFT)
    assert not writer.window.close()
    assert prompts.shown == ["無題 の変更を保存しますか？"]


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "空きがありません"), (errno.EROFS, "読み取り専用")])
def test_a_failed_save_keeps_both_texts(writer, prompts, tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "a.txt"
    path.write_text("元の文。", "utf-8")
    writer.filing.open(path)
    writer.type(DRAFT)
    monkeypatch.setattr(os, "fsync", fail)
    assert not writer.filing.save()
    assert cause in prompts.shown[0]
    assert (path.read_text("utf-8"), writer.area.text, writer.window.isWindowModified()) == (
        "元の文。",
        DRAFT + "元の文。",
        True,
    )


def test_utf8_is_offered_for_a_character_that_does_not_fit(writer, prompts, tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes("野家に行った。\r\n".encode("cp932"))
    writer.filing.open(path)
    writer.type("𠮷")
    prompts.answers = ["UTF-8 で保存"]
    assert writer.filing.save()
    assert path.read_bytes() == "𠮷野家に行った。\r\n".encode()


def test_an_imported_word_file_is_never_replaced(writer, prompts, tmp_path):
    path = tmp_path / "a.docx"
    path.write_bytes(original := word_bytes(DRAFT))
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    writer.area.insertFromMimeData(dropped)
    writer.wait_until(lambda: writer.area.text)
    writer.type("朝、")
    prompts.paths = [path, path, tmp_path / "b.docx", tmp_path / "b.pdf"]
    writer.filing.save()
    writer.filing.export(".docx", exports.word_bytes)
    assert (path.read_bytes(), len(prompts.shown)) == (original, 2)
    writer.filing.export(".docx", exports.word_bytes)
    writer.filing.export(".pdf", exports.pdf_bytes)
    assert read_document(tmp_path / "b.docx").text == f"朝、{DRAFT}\n"
    assert b"/FontFile" in (tmp_path / "b.pdf").read_bytes()


def test_an_unreadable_file_leaves_the_text(writer, prompts, tmp_path):
    (tmp_path / "a.txt").write_bytes(bytes(range(256)))
    writer.type(DRAFT)
    prompts.answers = ["保存しない"]
    writer.filing.open(tmp_path / "a.txt")
    assert writer.area.text == DRAFT
    assert prompts.shown[-1].startswith("a.txt を開けませんでした")


@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_worker_is_replaced(writer, name):
    writer.write("雨が降った。")
    client = writer.window.client
    client.watchdog.setInterval(3000)
    os.kill(client.process.processId(), getattr(signal, name))
    writer.write(DRAFT)
    assert writer.underlined == ["先生が私を叱った"]


def test_the_worker_ends_with_the_window(writer):
    writer.window.close()
    writer.qtbot.wait(500)
    assert writer.window.client.process.state() == QProcess.ProcessState.NotRunning


def test_a_damaged_model_is_named_and_editing_goes_on(launch, tmp_path, monkeypatch):
    package = Path(writeaid.__file__).parent
    shutil.copytree(package, tmp_path / "copy" / "writeaid")
    shutil.copytree(writeaid.bundled.RESOURCES, tmp_path / "copy" / "writeaid" / "resources", dirs_exist_ok=True)
    (tmp_path / "copy/writeaid/resources/models/links.onnx").write_bytes(b"cut short")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "copy"))
    writer = launch()
    writer.type(DRAFT)
    writer.wait_until(lambda: "links.onnx" in writer.window.panel.score.verdict.text())
    assert writer.area.text == DRAFT


@pytest.mark.parametrize("character", ["a", "っ", "あ"])
def test_an_endless_line_opens_and_is_analysed(writer, tmp_path, character):
    path = tmp_path / "line.txt"
    path.write_text(character * 100_000, "utf-8")
    writer.filing.open(path)
    writer.wait_for_analysis()
    assert writer.area.text == character * 100_000
