"""The score, set against published prose."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QWidget

from writeaid.discourse.results import BANDS
from writeaid.editor.protocol import Analysis
from writeaid.editor.theme import REFERENT, japanese_font, tint
from writeaid.editor.widgets import named, plain_label
from writeaid.messages import tr


class _Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(14)
        self.score: float | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        unit = (self.width() - 12) / 100
        for start in (0, *BANDS):
            painter.fillRect(QRectF(6 + start * unit, 4, (100 - start) * unit, 6), tint(REFERENT.colour, 55))
        if self.score is not None:
            painter.setBrush(self.palette().text())
            painter.drawEllipse(QPointF(6 + self.score * unit, 7), 5, 5)


class ScoreView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = named(QLabel("–"), tr("Coherence"))
        self.number.setFont(japanese_font(26))
        self.verdict = plain_label(tr("Starting the analysis…"))
        self.paragraph = plain_label()
        self.gauge = _Gauge()
        self.progress = named(QProgressBar(textVisible=False), tr("Progress of the analysis"))
        self.progress.setFixedHeight(6)
        self.progress.hide()
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.number, 0, 0, 2, 1)
        grid.addWidget(QLabel(f"<b>{tr('Coherence')}</b>"), 0, 1, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(self.verdict, 1, 1, Qt.AlignmentFlag.AlignTop)
        for row, widget in enumerate((self.gauge, self.paragraph, self.progress), 2):
            grid.addWidget(widget, row, 0, 1, 2)
        grid.setColumnStretch(1, 1)

    def show_analysis(self, analysis: Analysis) -> None:
        if analysis.score is None:
            self._show(None, analysis.why_no_score or "")
            return
        low, middle = BANDS
        if analysis.score >= middle:
            verdict = tr("As connected as the better half of published prose.")
        elif analysis.score >= low:
            verdict = tr("Within the usual range of published prose.")
        else:
            verdict = tr("Less connected than most published prose.")
        self._show(analysis.score, verdict)

    def show_problem(self, message: str) -> None:
        self._show(None, message)

    def show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.progress.show()

    def show_paragraph(self, score: float | None) -> None:
        self.paragraph.setText("" if score is None else tr("This paragraph: {score}", score=round(score)))

    def _show(self, score: float | None, verdict: str) -> None:
        self.progress.hide()
        self.number.setText("–" if score is None else str(round(score)))
        self.verdict.setText(verdict)
        self.gauge.score = score
        self.gauge.update()
