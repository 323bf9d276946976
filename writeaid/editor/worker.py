"""The worker process: takes requests on standard input and answers on standard output."""

import os
import signal
import sys
import threading
import time
import traceback
from queue import SimpleQueue

from writeaid.editor.protocol import Failure, Progress, Ready, Reply, Request, frame, unframe
from writeaid.errors import WriteaidError
from writeaid.messages import tr

# Work shorter than this is finished even if a newer request is waiting.
_PATIENCE = 0.1


class _InterruptedError(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        # A library's stray print must not land among the replies.
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._inbox: SimpleQueue[Request] = SimpleQueue()
        self._pending: dict[str, Request] = {}
        self._last_word = time.monotonic()
        threading.Thread(target=self._listen, daemon=True).start()

    def run(self) -> int:
        from writeaid.advice.checks import RULES
        from writeaid.analyzer import Analyzer
        from writeaid.editor.service import Service

        try:
            analyzer = Analyzer()
        except WriteaidError as error:
            self._send(Failure(None, str(error)))
            return 2
        self._send(Ready({name: rule.title.render() for name, rule in RULES.items()}))
        service = Service(analyzer, self._report_progress)
        while True:
            request = self._next()
            self._last_word = time.monotonic()
            try:
                self._send(Reply(request.number, getattr(service, request.method)(*request.arguments)))
            except _InterruptedError:
                self._pending.setdefault(request.method, request)
            except WriteaidError as error:
                self._send(Failure(request.number, str(error)))
            except Exception as error:
                traceback.print_exc()
                self._send(Failure(request.number, tr("The analysis failed: {cause}", cause=repr(error))))

    def _next(self) -> Request:
        """The oldest request that nothing has superseded, except that an analysis waits for shorter ones."""
        while not self._pending or not self._inbox.empty():
            request = self._inbox.get()
            self._pending[request.method] = request
        first = min(self._pending.values(), key=lambda r: (r.method not in ("preview", "rewrites"), r.number))
        return self._pending.pop(first.method)

    def _report_progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._last_word > _PATIENCE:
            self._last_word = time.monotonic()
            self._send(Progress(done, total))
            if not self._inbox.empty():
                raise _InterruptedError

    def _listen(self) -> None:
        buffer = bytearray()
        while chunk := os.read(0, 1 << 16):
            buffer += chunk
            for request in unframe(buffer):
                self._inbox.put(request)
        # The editor has gone, however it went.
        os._exit(0)

    def _send(self, message: object) -> None:
        self._output.write(frame(message))
        self._output.flush()


def serve() -> int:
    # Ctrl+C in the terminal is the editor's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    return _Worker().run()
