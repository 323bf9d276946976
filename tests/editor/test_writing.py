from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFocusEvent, QInputMethodEvent, QTextCharFormat
from PySide6.QtWidgets import QApplication

from writeaid.editor.offsets import Snapshot


@given(st.text("あa𠮷🙂\n", max_size=20))
def test_offsets_match_utf16(text):
    snapshot = Snapshot(text)
    positions = [len(text[:offset].encode("utf-16-le")) // 2 for offset in range(len(text) + 1)]
    assert [snapshot.position(offset) for offset in range(len(text) + 1)] == positions
    assert [snapshot.offset(position) for position in positions] == list(range(len(text) + 1))


def test_the_text_comes_back_as_it_went_in(writer):
    text = "a\u00a0b\u2028c\t𠮷\n\n　d\n"
    writer.area.load(text)
    writer.area.selectAll()
    assert writer.area.text == writer.area.createMimeDataFromSelection().text() == text


def test_analysis_leaves_a_composition_alone(writer):
    writer.type("私は遅刻した。先生が私を叱った。", composing="はんせい")
    writer.wait_for_analysis()
    assert writer.underlined
    assert writer.area.textCursor().block().layout().preeditAreaText() == "はんせい"
    writer.type("反省")
    assert writer.area.text == "私は遅刻した。先生が私を叱った。反省"


def test_a_composition_survives_a_click_a_focus_change_and_a_save(writer, qtbot, prompts, tmp_path):
    writer.type("", composing="あ")
    QApplication.sendEvent(writer.area, QFocusEvent(QEvent.Type.FocusOut))
    writer.type("", composing="い")
    qtbot.mouseClick(writer.area.viewport(), Qt.MouseButton.LeftButton)
    writer.type("", composing="う")
    prompts.paths = [tmp_path / "a.txt"]
    writer.filing.save()
    assert (tmp_path / "a.txt").read_text("utf-8") == "あいう"


def test_a_composition_dropped_by_a_focus_change_is_kept_but_a_cancelled_one_is_not(writer, qtbot):
    writer.type("", composing="いぬ")
    writer.type("")
    qtbot.wait(10)
    writer.area.finish_composing()
    writer.type("", composing="ねこ")
    writer.type("")
    QApplication.sendEvent(writer.area, QFocusEvent(QEvent.Type.FocusOut))
    assert writer.area.text == "ねこ"


def test_a_composition_is_legible_in_the_dark(writer):
    writer.window.set_theme("dark")
    black = QTextCharFormat()
    black.setForeground(QColor("black"))
    attribute = QInputMethodEvent.Attribute(QInputMethodEvent.AttributeType.TextFormat, 0, 2, black)
    QApplication.sendEvent(writer.area, QInputMethodEvent("ねこ", [attribute]))
    [shown] = writer.area.textCursor().block().layout().formats()
    assert shown.format.fontUnderline()
    assert not shown.format.hasProperty(QTextCharFormat.Property.ForegroundBrush)


def test_replace_all_is_one_undo_step(writer):
    writer.type("𠮷と猫と猫")
    bar = writer.window.find_bar
    bar.query.setText("猫")
    bar.replacement.setText("子猫")
    bar.find_next()
    assert writer.area.textCursor().selectionStart() == 3
    bar.replace_all()
    assert writer.area.text == "𠮷と子猫と子猫"
    writer.area.undo()
    assert writer.area.text == "𠮷と猫と猫"


def test_the_count_shows_the_target(writer):
    writer.window.settings.target_length = 800
    writer.write("あ" * 401)
    assert writer.window.length.text() == "401 / 800字 · 400字詰 2枚（21行）"


def test_settings_are_remembered(launch):
    first = launch()
    first.window.zoom(3)
    first.window.close()
    assert launch().area.font().pointSize() == first.area.font().pointSize() == 16
