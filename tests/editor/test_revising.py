from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel

from writeaid.editor.order_dialog import OrderDialog
from writeaid.text.spans import Span

DRAFT = "𠮷野家🙂の前で転んだ。私は遅刻した。先生が私を叱った。深く反省した。"
REVISED = DRAFT.replace("先生が私を叱った", "先生に叱られた")
PARAGRAPH = "私は朝、駅へ向かった。しかし、電車は止まっていた。そこで、バスに乗った。"


def test_type_accept_and_undo(writer, qtbot):
    for character in DRAFT:
        writer.type(character)
    writer.wait_for_analysis()
    assert writer.underlined == ["先生が私を叱った"]
    assert writer.window.panel.score.number.text().isdigit()

    qtbot.mouseClick(writer.window.panel.cards[0].accept_buttons[0], Qt.MouseButton.LeftButton)
    assert writer.area.text == REVISED
    writer.wait_for_analysis()
    assert (writer.underlined, writer.window.panel.cards) == ([], [])

    qtbot.keyClick(writer.area, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert writer.area.text == DRAFT
    writer.wait_until(lambda: writer.underlined == ["先生が私を叱った"])


def test_a_stale_suggestion_is_not_applied(writer):
    writer.write(DRAFT)
    [mark] = writer.review.marks
    writer.area.go_to(0)
    writer.type("朝、")
    writer.review.accept(mark)
    assert writer.area.text == "朝、" + DRAFT


def test_underlines_keep_their_place_while_typing(writer):
    writer.write(DRAFT)
    [card] = writer.window.panel.cards
    writer.area.go_to(0)
    writer.type("🙂朝、")
    assert writer.underlined == ["先生が私を叱った"]
    writer.wait_for_analysis()
    assert (writer.underlined, writer.window.panel.cards) == (["先生が私を叱った"], [card])


def test_the_sentence_being_typed_is_left_alone(writer):
    writer.write("私は遅刻した。先生は「遅い")
    assert writer.underlined == []
    writer.area.go_to(0)
    writer.wait_until(lambda: writer.underlined == ["「"])


def test_the_caret_on_a_link_shows_its_antecedent(writer):
    text = "姉は大学で化学を学んでいる。毎晩遅くまで実験室に残っている。"
    writer.write(text)
    writer.area.go_to(text.index("残っ") + 1)
    writer.wait_until(lambda: writer.highlighted == ["姉"])
    assert len(writer.window.arcs.arcs) == 1


def test_stepping_through_findings_shows_their_effect(writer):
    writer.write(DRAFT)
    writer.review.step(1)
    assert writer.area.caret == DRAFT.index("先生")
    [card] = writer.window.panel.cards
    writer.wait_until(lambda: "+" in card.effect.text())
    writer.review.accept()
    assert writer.area.text == REVISED


def test_a_dismissal_survives_edits_and_a_restart(launch):
    first = launch()
    first.write(DRAFT)
    first.review.dismiss(first.review.marks[0])
    first.write("次の日は早く起きた。")
    second = launch()
    second.write("春のことだ。" + DRAFT)
    assert first.underlined == second.underlined == []
    second.review.restore_dismissed()
    assert second.underlined == ["先生が私を叱った"]


def test_a_rule_can_be_switched_off_for_good(launch):
    first = launch()
    first.write(DRAFT)
    next(action for action in first.window.menus.rules.actions() if action.text() == "受身で視点を保つ").trigger()
    first.wait_until(lambda: not first.underlined)
    second = launch()
    second.write(DRAFT)
    assert second.underlined == []


def test_drafting_hides_all_feedback(writer):
    writer.write(DRAFT)
    writer.window.set_drafting(True)
    assert (writer.area.extraSelections(), writer.window.panel.isVisible()) == ([], False)
    writer.window.set_drafting(False)
    writer.wait_until(lambda: writer.underlined)


def test_the_context_menu_rewrites_any_predicate(writer):
    writer.write("猫が魚を食べた。")
    writer.window.context_menu.open(writer.area.cursorRect(writer.area.cursor_over(Span(5, 5))).center())
    voices = writer.window.context_menu.menu.actions()[0].menu()
    writer.wait_until(lambda: len(voices.actions()) > 1)
    voices.actions()[1].trigger()
    writer.window.context_menu.menu.close()
    assert writer.area.text == "魚が猫に食べられた。"


def preview(writer):
    writer.write("　" + PARAGRAPH)
    writer.window.preview_orders()
    writer.wait_until(lambda: writer.window.findChild(OrderDialog))
    dialog = writer.window.findChild(OrderDialog)
    dialog.choices.setCurrentRow(next(row for row in range(6) if "今の順序" in dialog.choices.item(row).text()))
    dialog.sentences.setCurrentRow(0)
    dialog.move_selected(1)
    writer.wait_until(dialog.apply_button.isEnabled)
    return dialog


def test_a_new_order_is_one_undo_step(writer):
    preview(writer).apply_button.click()
    assert writer.area.text == "　しかし、電車は止まっていた。私は朝、駅へ向かった。そこで、バスに乗った。"
    writer.area.undo()
    assert writer.area.text == "　" + PARAGRAPH


def test_cancelling_the_preview_changes_nothing(writer):
    preview(writer).reject()
    assert writer.area.text == "　" + PARAGRAPH


def test_the_grid_shows_the_running_topic(writer):
    writer.window.grid_dock.show()
    writer.write("猫は庭にいた。犬が猫を見つけた。猫は逃げた。")
    grid = writer.window.grid
    assert [grid.verticalHeaderItem(0).text(), *(grid.item(0, column).text() for column in range(3))] == [
        "猫",
        "は",
        "を",
        "は",
    ]


def test_markup_in_the_text_stays_text_on_cards(writer):
    writer.write("私は遅刻した。先生が私を叱った<i>。「<h1>題は")
    writer.area.moveCursor(QTextCursor.MoveOperation.Start)
    writer.wait_until(lambda: "「" in writer.underlined)
    texts = [label.text() for label in writer.window.panel.cards[-1].findChildren(QLabel)]
    assert any("&lt;h1&gt;" in text for text in texts)
    assert not any("<h1>" in text for text in texts)


def test_the_sample_shows_every_kind(writer):
    writer.window.panel.sample_button.click()
    writer.wait_for_analysis()
    assert {card.mark.finding.kind for card in writer.window.panel.cards} == {"link", "voice", "order", "style"}
