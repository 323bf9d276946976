"""The editor's side of the worker: sends requests, drops superseded replies, and restarts it if it dies or hangs."""

import sys
from collections.abc import Callable
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from writeaid.editor.protocol import Failure, Progress, Ready, Reply, Request, frame, unframe
from writeaid.messages import tr

_SILENCE_MS = 15_000
_RESTART_MS = 200
_MOST_RESTARTS = 3


class WorkerClient(QObject):
    ready = Signal(object)
    progressed = Signal(int, int)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._numbers = count()
        self._awaited: dict[str, tuple[Request, Callable[[Any], None]]] = {}
        self._buffer = bytearray()
        self._restarts = 0
        self._is_wanted = False
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._receive)
        self.process.stateChanged.connect(self._on_state)
        self.watchdog = QTimer(self, singleShot=True, interval=_SILENCE_MS)
        self.watchdog.timeout.connect(self.process.kill)
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_MS)
        self._restart.timeout.connect(self.start)

    def start(self) -> None:
        if self.process.state() != QProcess.ProcessState.NotRunning:
            return
        self._is_wanted = True
        self._buffer.clear()
        # -P keeps a writeaid folder in the working directory from being imported.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "writeaid"]
        self.process.start(sys.executable, [*module, "--worker"])
        for request, _ in self._awaited.values():
            self._send(request)

    def stop(self) -> None:
        self._is_wanted = False
        self._awaited.clear()
        self._restart.stop()
        self.process.kill()
        self.process.waitForFinished()

    def ask(self, method: str, *arguments: object, then: Callable[[Any], None]) -> None:
        """Calls `then` with the result, unless the same method is asked for again first."""
        request = Request(next(self._numbers), method, arguments)
        self._awaited[method] = request, then
        if self.process.state() == QProcess.ProcessState.NotRunning:
            self.start()
        else:
            self._send(request)

    def _send(self, request: Request) -> None:
        self.process.write(frame(request))
        if not self.watchdog.isActive():
            self.watchdog.start()

    def _receive(self) -> None:
        self._buffer += self.process.readAllStandardOutput().data()
        for message in unframe(self._buffer):
            match message:
                case Ready(rule_titles):
                    self.ready.emit(rule_titles)
                case Progress(done, total):
                    self.progressed.emit(done, total)
                case Reply(number, value):
                    self._restarts = 0
                    if then := self._settle(number):
                        then(value)
                case Failure(None, cause):
                    self._give_up(cause)
                case Failure(number, cause) if self._settle(number):
                    self.failed.emit(cause)
        if self._awaited:
            self.watchdog.start()
        else:
            self.watchdog.stop()

    def _settle(self, number: int | None) -> Callable[[Any], None] | None:
        method = next((request.method for request, _ in self._awaited.values() if request.number == number), None)
        return self._awaited.pop(method)[1] if method else None

    def _on_state(self, state: QProcess.ProcessState) -> None:
        if state != QProcess.ProcessState.NotRunning:
            return
        self.watchdog.stop()
        self._restarts += 1
        if self._is_wanted and self._restarts > _MOST_RESTARTS:
            self._give_up(tr("The analysis keeps stopping. Your text is safe, and the next edit tries again."))
        elif self._is_wanted:
            self._restart.start()

    def _give_up(self, cause: str) -> None:
        self._is_wanted = False
        self._restarts = 0
        self._awaited.clear()
        self.failed.emit(cause)
