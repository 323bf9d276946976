"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from writeaid.editor import exports
from writeaid.editor.widgets import without_mnemonics
from writeaid.messages import tr

if TYPE_CHECKING:
    from writeaid.editor.window import Window

_Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_review(bar.addMenu(tr("&Review")))
        self._fill_view(bar.addMenu(tr("&View")))
        help_menu = bar.addMenu(tr("&Help"))
        _add(help_menu, tr("Open a sample essay"), window.filing.open_sample)
        _add(help_menu, tr("About writeaid"), window.show_about)

    def list_rules(self, titles: dict[str, str]) -> None:
        self.rules.clear()
        disabled = self._window.settings.disabled_rules
        for name, title in titles.items():
            _toggle(self.rules, title, name not in disabled, partial(self._window.switch_rule, name))

    def _fill_file(self, menu: QMenu) -> None:
        window, filing = self._window, self._window.filing
        _add(menu, tr("New"), filing.new, _Key.New)
        _add(menu, tr("Open…"), filing.open, _Key.Open)
        self.recent = menu.addMenu(tr("Open recent"))
        menu.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        _add(menu, tr("Save"), filing.save, _Key.Save)
        _add(menu, tr("Save as…"), filing.save_as, _Key.SaveAs, "Ctrl+Shift+S")
        menu.addSeparator()
        _add(menu, tr("Export to Word…"), lambda: filing.export(".docx", exports.word_bytes))
        _add(menu, tr("Export to PDF…"), lambda: filing.export(".pdf", exports.pdf_bytes))
        _add(menu, tr("Print…"), lambda: exports.print_text(window, window.area), _Key.Print)
        menu.addSeparator()
        _add(menu, tr("Quit"), window.close, _Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._window.settings.recent_files:
            _add(self.recent, without_mnemonics(name), partial(self._window.filing.open, Path(name)))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _fill_edit(self, menu: QMenu) -> None:
        area, find_bar = self._window.area, self._window.find_bar
        _add(menu, tr("Undo"), area.undo, _Key.Undo)
        _add(menu, tr("Redo"), area.redo, _Key.Redo)
        menu.addSeparator()
        _add(menu, tr("Cut"), area.cut, _Key.Cut)
        _add(menu, tr("Copy"), area.copy, _Key.Copy)
        _add(menu, tr("Paste"), area.paste, _Key.Paste)
        _add(menu, tr("Select all"), area.selectAll, _Key.SelectAll)
        menu.addSeparator()
        _add(menu, tr("Find and replace…"), find_bar.enter, _Key.Find, _Key.Replace)
        _add(menu, tr("Find next"), find_bar.find_next, _Key.FindNext)
        _add(menu, tr("Find previous"), find_bar.find_previous, _Key.FindPrevious)
        menu.addSeparator()
        _add(menu, tr("Set a target length…"), self._window.choose_target)

    def _fill_review(self, menu: QMenu) -> None:
        window, review = self._window, self._window.review
        _add(menu, tr("Next finding"), lambda: review.step(1), "F8")
        _add(menu, tr("Previous finding"), lambda: review.step(-1), "Shift+F8")
        _add(menu, tr("Apply the first fix"), review.accept, "Ctrl+Return", "Ctrl+1")
        _add(menu, tr("Apply the second fix"), lambda: review.accept(choice=1), "Ctrl+2")
        _add(menu, tr("Apply the third fix"), lambda: review.accept(choice=2), "Ctrl+3")
        _add(menu, tr("Dismiss"), review.dismiss, "Ctrl+.")
        _add(menu, tr("Bring back dismissed findings"), review.restore_dismissed)
        menu.addSeparator()
        _add(menu, tr("Reorder the paragraph…"), window.preview_orders, "Ctrl+R")
        menu.addSeparator()
        levels = {"quiet": tr("Only the surest"), "normal": tr("Normal"), "strict": tr("Strict")}
        _choice(menu.addMenu(tr("How much to report")), levels, window.settings.level, window.set_level)
        self.rules = menu.addMenu(tr("Rules"))

    def _fill_view(self, menu: QMenu) -> None:
        window, settings = self._window, self._window.settings
        _toggle(menu, tr("Drafting mode"), False, window.set_drafting).setShortcut(QKeySequence("Ctrl+Shift+D"))
        _toggle(menu, tr("Show links"), settings.shows_arcs, window.show_arcs).setShortcut(QKeySequence("Ctrl+L"))
        menu.addAction(window.grid_dock.toggleViewAction())
        menu.addSeparator()
        _add(menu, tr("Larger text"), lambda: window.zoom(1), _Key.ZoomIn, "Ctrl+=", "Ctrl+;")
        _add(menu, tr("Smaller text"), lambda: window.zoom(-1), _Key.ZoomOut)
        menu.addSeparator()
        themes = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
        _choice(menu.addMenu(tr("Theme")), themes, settings.theme, window.set_theme)
        languages = {"": tr("Follow the system"), "ja": "日本語", "en": "English"}
        _choice(menu.addMenu(tr("Language")), languages, settings.language, window.set_language)


def _add(menu: QMenu, label: str, action: Callable[[], object], *keys: QKeySequence.StandardKey | str) -> QAction:
    item = menu.addAction(label)
    groups = (QKeySequence.keyBindings(key) if isinstance(key, _Key) else [QKeySequence(key)] for key in keys)
    # Qt ignores a shortcut that is listed twice.
    item.setShortcuts(list({sequence.toString(): sequence for group in groups for sequence in group}.values()))
    item.triggered.connect(lambda: action())
    return item


def _toggle(menu: QMenu, label: str, is_on: bool, action: Callable[[bool], object]) -> QAction:
    item = menu.addAction(label)
    item.setCheckable(True)
    item.setChecked(is_on)
    item.toggled.connect(lambda is_on: action(is_on))
    return item


def _choice(menu: QMenu, labels: dict[str, str], chosen: str, action: Callable[[str], object]) -> None:
    group = QActionGroup(menu)
    for name, label in labels.items():
        item = _add(menu, label, partial(action, name))
        item.setCheckable(True)
        item.setChecked(name == chosen)
        group.addAction(item)
