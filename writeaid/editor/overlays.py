"""What is drawn over and beside the text: arcs for links, and a strip where the flow weakens."""

from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QTextCursor
from PySide6.QtWidgets import QToolTip, QWidget

from writeaid.editor.review import Review
from writeaid.editor.theme import LOOKS, REFERENT, tint
from writeaid.messages import tr
from writeaid.text.spans import Span

_STRIP_WIDTH = 14
_WEAK_TRANSITION = 45
_SURE_LINK = 0.5


class _Overlay(QWidget):
    """Its cursors keep their places between analyses, so nothing jumps while the writer types."""

    def __init__(self, review: Review) -> None:
        super().__init__(review.area)
        self._review, self._area = review, review.area
        review.detail_changed.connect(self._refresh)
        review.area.resized.connect(self._place)
        review.area.verticalScrollBar().valueChanged.connect(lambda: self.update())

    def _refresh(self) -> None:
        raise NotImplementedError

    def _place(self) -> None:
        raise NotImplementedError

    def _point(self, offset: int) -> QTextCursor:
        return self._area.cursor_over(Span(offset, offset))


class LinkArcs(_Overlay):
    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.arcs: list[tuple[QTextCursor, QTextCursor]] = []

    def _refresh(self) -> None:
        detail, text = self._review.detail, self._area.text
        self.arcs = [
            (
                self._point((link.anaphor.start + link.anaphor.end) // 2),
                self._point((link.compound.start + link.compound.end) // 2),
            )
            for link in (detail.links if detail else [])
            if link.compound
            and link.probability >= _SURE_LINK
            and "。" in text[link.compound.end : link.anaphor.start].replace("．", "。")
            and (link.role == "ガ" or (link.role == "=" and link.anaphor.of(text) not in link.compound.of(text)))
        ]
        self.update()

    def _place(self) -> None:
        self.setGeometry(self._area.viewport().geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        colour = tint(REFERENT.colour, 170)
        for ends in self.arcs:
            source, target = (QPointF(rect.x(), rect.top() + 1) for rect in map(self._area.cursorRect, ends))
            path = QPainterPath(source)
            path.quadTo(QPointF((source.x() + target.x()) / 2, min(source.y(), target.y()) - 18), target)
            painter.strokePath(path, QPen(colour, 1.3))
            painter.setPen(QPen(colour, 6, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoint(target)


class FlowStrip(_Overlay):
    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.setAccessibleName(tr("Where the flow weakens"))
        self._weak: list[tuple[QTextCursor, QTextCursor, float]] = []

    def bars(self) -> list[tuple[QRect, QTextCursor, float]]:
        bars = []
        for start, end, score in self._weak:
            top, bottom = self._area.cursorRect(start).top(), self._area.cursorRect(end).bottom()
            bars.append((QRect(0, top, _STRIP_WIDTH, bottom - top), start, score))
        return bars

    def _refresh(self) -> None:
        transitions = self._review.detail.transitions if self._review.detail else []
        self._weak = [
            (self._point(scored.span.start), self._point(scored.span.end), scored.score)
            for scored in transitions
            if scored.score < _WEAK_TRANSITION
        ]
        self.update()

    def _place(self) -> None:
        page = self._area.viewport().geometry()
        self.setGeometry(page.left() - _STRIP_WIDTH, page.top(), _STRIP_WIDTH, page.height())

    def _bar_at(self, y: float) -> tuple[QRect, QTextCursor, float] | None:
        return min(
            (bar for bar in self.bars() if bar[0].top() <= y <= bar[0].bottom()), key=lambda bar: bar[2], default=None
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for rect, _, score in self.bars():
            painter.setBrush(tint(LOOKS["order"].colour, int(170 - 130 * score / _WEAK_TRANSITION)))
            painter.drawRoundedRect(rect.adjusted(5, 0, -5, 0), 2, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if bar := self._bar_at(event.position().y()):
            self._area.go_to(self._area.snapshot.offset(bar[1].position()))
            self._area.setFocus()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bar := self._bar_at(event.y())):
            QToolTip.showText(
                event.globalPos(), tr("This sentence follows weakly from those before: {score}", score=round(bar[2]))
            )
            return True
        return super().event(event)
