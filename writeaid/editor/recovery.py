"""A copy of unsaved text that outlives a crash."""

import json
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from writeaid.files.atomic import write_atomically
from writeaid.files.documents import Document

FORMAT_VERSION = 1


class Draft(NamedTuple):
    text: str
    path: Path | None
    stored_digest: str | None
    """Of the file as it was when the draft began, to tell whether it has changed since."""


class RecoveryFile:
    """Each window has its own, locked for as long as its process lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)

    @classmethod
    def new(cls, folder: Path) -> "RecoveryFile":
        return cls(folder / "recovery" / f"{uuid.uuid4().hex}.json")

    @classmethod
    def abandoned(cls, folder: Path) -> Iterator[tuple["RecoveryFile", Draft]]:
        """Those that no running copy holds. One that cannot be read is left where it is."""
        for path in sorted((folder / "recovery").glob("*.json")):
            recovery = cls(path)
            if recovery._lock.tryLock(0):
                if draft := recovery._read():
                    yield recovery, draft
                else:
                    recovery.release()

    def keep(self, text: str, document: Document) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        record = {
            "version": FORMAT_VERSION,
            "text": text,
            "path": str(document.path) if document.path else None,
            "stored_digest": document.stored_digest,
        }
        write_atomically(self.path, json.dumps(record, ensure_ascii=False).encode("utf-8", "surrogatepass"))

    def discard(self) -> None:
        if self._lock.isLocked():
            self.path.unlink(missing_ok=True)
            self.release()

    def release(self) -> None:
        self._lock.unlock()

    def _read(self) -> Draft | None:
        try:
            record = json.loads(self.path.read_bytes().decode("utf-8", "surrogatepass"))
            if record["version"] != FORMAT_VERSION:
                return None
            return Draft(record["text"], Path(record["path"]) if record["path"] else None, record["stored_digest"])
        except (OSError, ValueError, KeyError, TypeError):
            return None
