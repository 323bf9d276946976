"""Findings that the writer has waved away. One holds for as long as its sentence stays as it is."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QSettings

from writeaid.advice.findings import Finding

FORMAT_VERSION = 1


class Dismissals:
    """Only digests are stored, so none of the writer's text is. QSettings merges what running copies write."""

    def __init__(self, folder: Path) -> None:
        self._store = QSettings(str(folder / "dismissals.ini"), QSettings.Format.IniFormat)

    def covers(self, finding: Finding, text: str) -> bool:
        return self._store.contains(_key(finding, text))

    def add(self, finding: Finding, text: str) -> None:
        self._store.setValue("version", FORMAT_VERSION)
        self._store.setValue(_key(finding, text), finding.rule)
        self._store.sync()

    def remove(self, finding: Finding, text: str) -> None:
        self._store.remove(_key(finding, text))


def _key(finding: Finding, text: str) -> str:
    identity = f"{finding.rule}\n{finding.span.start - finding.sentence.start}\n{finding.sentence.of(text)}"
    return "dismissed/" + hashlib.sha256(identity.encode("utf-8", "surrogatepass")).hexdigest()[:32]
