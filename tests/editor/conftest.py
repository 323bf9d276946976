import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from writeaid.editor import dialogs
from writeaid.editor.window import Window

PATIENCE = 30_000


class Writer:
    """Uses a real window, and its real worker, as a person would."""

    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.window = Window(folder)
        self.area, self.review, self.filing = self.window.area, self.window.review, self.window.filing
        self.window.show()

    def type(self, text, composing=""):
        event = QInputMethodEvent(composing, [])
        event.setCommitString(text)
        QApplication.sendEvent(self.area, event)

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait_for_analysis(self):
        self.wait_until(lambda: self.review.is_fresh and self.review.detail)

    def write(self, text):
        self.type(text)
        self.wait_for_analysis()

    @property
    def underlined(self):
        selections = self.area.extraSelections()
        return [one.cursor.selectedText() for one in selections if one.format.underlineStyle().value]

    @property
    def highlighted(self):
        selections = self.area.extraSelections()
        return [one.cursor.selectedText() for one in selections if not one.format.underlineStyle().value]


class Prompts:
    """Stands in for the person at the modal dialogs."""

    def __init__(self):
        self.answers, self.paths, self.shown = [], [], []

    def ask(self, parent, question, *answers, cancel=None):
        self.shown.append(question)
        answer = self.answers.pop(0) if self.answers else None
        assert answer is None or answer in answers
        return answer

    def warn(self, parent, message):
        self.shown.append(message)

    def choose_to_save(self, parent, proposal, filters):
        return self.paths.pop(0)


@pytest.fixture
def prompts(monkeypatch):
    prompts = Prompts()
    for name in ("ask", "warn", "choose_to_save"):
        monkeypatch.setattr(dialogs, name, getattr(prompts, name))
    return prompts


@pytest.fixture
def launch(qtbot, tmp_path, prompts):
    writers = []

    def launch():
        writers.append(Writer(qtbot, tmp_path / "home"))
        return writers[-1]

    yield launch
    for writer in writers:
        prompts.answers = ["保存しない"]
        writer.window.close()
        writer.window.deleteLater()


@pytest.fixture
def writer(launch):
    return launch()
