"""The main window, which joins the parts."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QDockWidget, QInputDialog, QLabel, QMainWindow, QMessageBox, QVBoxLayout, QWidget

from writeaid.discourse.results import Order
from writeaid.editor.client import WorkerClient
from writeaid.editor.context_menu import ContextMenu
from writeaid.editor.dismissals import Dismissals
from writeaid.editor.filing import Filing
from writeaid.editor.find_bar import FindBar
from writeaid.editor.grid_view import GridView
from writeaid.editor.menus import Menus
from writeaid.editor.order_dialog import OrderDialog
from writeaid.editor.overlays import FlowStrip, LinkArcs
from writeaid.editor.panel import Panel
from writeaid.editor.review import Review
from writeaid.editor.settings import Settings
from writeaid.editor.text_area import TextArea
from writeaid.editor.theme import apply_theme
from writeaid.editor.underlines import Underlines
from writeaid.limits import MOST_CHARACTERS
from writeaid.messages import tr
from writeaid.text.counting import measure

_TEXT_SIZES = range(8, 41)
_NOTICE_MS = 8000


class Window(QMainWindow):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.settings = Settings(folder)
        apply_theme(self.settings.theme)
        self.client = WorkerClient(self)
        self.client.start()
        self.area = TextArea()
        self.review = Review(self.area, self.client, self.settings, Dismissals(folder))
        self.filing = Filing(self, self.area, self.settings, folder)
        self.underlines = Underlines(self.review)
        self.arcs, self.strip = LinkArcs(self.review), FlowStrip(self.review)
        self.context_menu = ContextMenu(self.review)
        self.panel, self.grid = Panel(self.review), GridView(self.review)
        self.find_bar = FindBar(self.area)
        self.length = QLabel()
        self._had_grid = False
        self._lay_out()
        self.menus = Menus(self)

        self.client.ready.connect(self.menus.list_rules)
        self.filing.loaded.connect(self.review.restart)
        self.filing.renamed.connect(self._show_name)
        self.filing.troubled.connect(self.notify)
        self.review.text_settled.connect(self._show_length)
        self.panel.sample_button.clicked.connect(self.filing.open_sample)
        self.area.document().modificationChanged.connect(self.setWindowModified)
        self.grid_dock.visibilityChanged.connect(self.grid.set_wanted)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self.zoom(0)
        self.show_arcs(self.settings.shows_arcs)
        self.filing.new()
        self.area.setFocus()

    def notify(self, message: str) -> None:
        self.statusBar().showMessage(message, _NOTICE_MS)

    def preview_orders(self) -> None:
        self.area.finish_composing()
        text, offset = self.area.text, self.area.caret

        def show(orders: list[Order]) -> None:
            if not orders or len(orders[0].sentences) < 2:
                self.notify(tr("Put the caret in a paragraph of two sentences or more."))
            elif text == self.area.text:
                OrderDialog(self, self.review, text, offset, orders).open()

        self.client.ask("reorder", text, offset, then=show)

    def set_drafting(self, is_drafting: bool) -> None:
        if is_drafting:
            self._had_grid = self.grid_dock.isVisible()
        self.review.set_drafting(is_drafting)
        self.panel_dock.setVisible(not is_drafting)
        self.grid_dock.setVisible(self._had_grid and not is_drafting)
        self.strip.setVisible(not is_drafting)
        self.show_arcs(self.settings.shows_arcs)

    def show_arcs(self, is_shown: bool) -> None:
        self.settings.shows_arcs = is_shown
        self.arcs.setVisible(is_shown and not self.review.is_drafting)

    def set_level(self, name: str) -> None:
        self.settings.level = name
        self.review.reanalyse()

    def switch_rule(self, name: str, is_on: bool) -> None:
        self.settings.disabled_rules = sorted(set(self.settings.disabled_rules) - {name} | (set() if is_on else {name}))
        self.review.reanalyse()

    def set_theme(self, name: str) -> None:
        self.settings.theme = name
        apply_theme(name)
        self.underlines.refresh()

    def set_language(self, language: str) -> None:
        self.settings.language = language
        self.notify(tr("The language changes the next time writeaid starts."))

    def zoom(self, steps: int) -> None:
        self.settings.text_size = min(max(self.settings.text_size + steps, _TEXT_SIZES[0]), _TEXT_SIZES[-1])
        self.area.set_text_size(self.settings.text_size)

    def choose_target(self) -> None:
        prompt = tr("Characters to aim for, or 0 for no target:")
        target, is_chosen = QInputDialog.getInt(
            self, "writeaid", prompt, self.settings.target_length, 0, MOST_CHARACTERS, 100
        )
        if is_chosen:
            self.settings.target_length = target
            self._show_length()

    def show_about(self) -> None:
        about = tr(
            "writeaid shows where a reader of Japanese will lose the thread. It works offline: your text stays here."
        )
        QMessageBox.about(self, tr("About writeaid"), about)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.filing.may_leave():
            event.ignore()
            return
        self.settings.geometry, self.settings.layout = self.saveGeometry(), self.saveState()
        self.settings.store.sync()
        self.filing.close()
        self.review.stop()

    def _lay_out(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.area)
        column.addWidget(self.find_bar)
        self.setCentralWidget(page)
        self.panel_dock = self._dock("findings", tr("Findings"), self.panel, Qt.DockWidgetArea.RightDockWidgetArea)
        self.panel_dock.setTitleBarWidget(QWidget())
        self.grid_dock = self._dock(
            "topics", tr("Topics by sentence"), self.grid, Qt.DockWidgetArea.BottomDockWidgetArea
        )
        self.grid_dock.toggleViewAction().setShortcut(QKeySequence("Ctrl+T"))
        self.grid_dock.hide()
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.statusBar().addPermanentWidget(self.length)
        self.resize(1200, 800)
        self.resizeDocks([self.panel_dock], [390], Qt.Orientation.Horizontal)
        self.restoreGeometry(self.settings.geometry)
        self.restoreState(self.settings.layout)
        self.panel_dock.show()

    def _dock(self, name: str, title: str, widget: QWidget, side: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        dock.setWidget(widget)
        self.addDockWidget(side, dock)
        return dock

    def _follow_system_theme(self) -> None:
        self.set_theme(self.settings.theme)

    def _show_name(self) -> None:
        self.setWindowTitle(f"{self.filing.name.replace('[*]', '[*][*]')}[*] – writeaid")

    def _show_length(self) -> None:
        length, target = measure(self.area.text), self.settings.target_length
        count = f"{length.characters:,} / {target:,}" if target else f"{length.characters:,}"
        self.length.setText(
            tr(
                "{count} characters · 400字詰 sheets: {sheets} ({lines} lines)",
                count=count,
                sheets=length.sheets,
                lines=length.manuscript_lines,
            )
        )
