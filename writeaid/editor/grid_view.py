"""The entity grid as a picture: a row for each topic, a column for each sentence."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from writeaid.editor.review import Review
from writeaid.editor.theme import REFERENT, tint
from writeaid.messages import tr

_MOST_THREADS = 15
_DEPTHS = {"は": 150, "が": 115, "φ": 90, "を": 65, "他": 30}


class GridView(QTableWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.setAccessibleName(tr("Topics by sentence"))
        self.setToolTip(tr("は topic, が subject, を object, φ omitted subject, 他 other. Click to go there."))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setShowGrid(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setDefaultSectionSize(self.fontMetrics().height() + 10)
        review.detail_changed.connect(self._refresh)
        self.itemClicked.connect(self._go_to)
        self.itemActivated.connect(self._go_to)

    def set_wanted(self, is_wanted: bool) -> None:
        self._review.wants_threads = is_wanted
        self._review.request_detail(force=is_wanted)

    def _refresh(self) -> None:
        threads = self._review.detail.threads[:_MOST_THREADS] if self._review.detail else []
        numbers = [number for thread in threads for number, _, _ in thread.mentions]
        columns = range(min(numbers, default=0), max(numbers, default=-1) + 1)
        self.clear()
        self.setRowCount(len(threads))
        self.setColumnCount(len(columns))
        self.setVerticalHeaderLabels([thread.name for thread in threads])
        self.setHorizontalHeaderLabels([str(number + 1) for number in columns])
        for row, thread in enumerate(threads):
            for number, role, span in thread.mentions:
                item = QTableWidgetItem(role)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setBackground(tint(REFERENT.colour, _DEPTHS[role]))
                item.setData(Qt.ItemDataRole.UserRole, span.start)
                self.setItem(row, number - columns.start, item)

    def _go_to(self, item: QTableWidgetItem) -> None:
        if self._review.is_fresh:
            self._review.area.go_to(item.data(Qt.ItemDataRole.UserRole))
