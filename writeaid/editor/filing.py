"""Opening, saving and recovering the window's document, without ever losing text."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from writeaid.bundled import RESOURCES
from writeaid.editor import dialogs
from writeaid.editor.recovery import Draft, RecoveryFile
from writeaid.editor.settings import Settings
from writeaid.editor.text_area import TextArea
from writeaid.files.atomic import write_atomically
from writeaid.files.documents import SUFFIXES, Document, read_document
from writeaid.files.errors import ChangedOutsideError, FileError, UnencodableError, describe
from writeaid.messages import tr

_RECOVERY_MS = 1000
_EXCERPT = 60


class Filing(QObject):
    loaded = Signal()
    renamed = Signal()
    troubled = Signal(str)

    def __init__(self, window: QWidget, area: TextArea, settings: Settings, folder: Path) -> None:
        super().__init__(window)
        self._window, self._area, self._settings, self._folder = window, area, settings, folder
        self.document = Document()
        self._recovery = RecoveryFile.new(folder)
        self._timer = QTimer(self, singleShot=True, interval=_RECOVERY_MS)
        self._timer.timeout.connect(self._keep_draft)
        area.textChanged.connect(self._schedule_draft)
        # Queued, because a dialog must not open in the middle of a drop.
        area.file_dropped.connect(lambda path: QTimer.singleShot(0, self, lambda: self.open(path)))

    @property
    def name(self) -> str:
        return self.document.path.name if self.document.path else tr("Untitled")

    @property
    def is_modified(self) -> bool:
        return self._area.text != self.document.text

    def new(self) -> None:
        if self.may_leave():
            self._load(Document())

    def open_sample(self) -> None:
        if self.may_leave():
            self._load(Document(read_document(RESOURCES / "samples" / "sample.txt").text))

    def open(self, path: Path | None = None) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        filters = f"{tr('Documents')} ({patterns});;{tr('All files')} (*)"
        path = path or dialogs.choose_to_open(self._window, self._proposal("").parent, filters)
        if path is None or not self.may_leave():
            return
        try:
            self._load(read_document(path.absolute()))
        except FileError as error:
            dialogs.warn(self._window, tr("Could not open {name}. {cause}", name=path.name, cause=str(error)))
        else:
            self._settings.remember_file(path.absolute())

    def save(self) -> bool:
        path = self.document.path
        return self.save_as() if path is None or self.document.is_imported else self._save_to(path, overwrite=False)

    def save_as(self) -> bool:
        suffix = ".txt" if self.document.path is None or self.document.is_imported else self.document.path.suffix
        path = dialogs.choose_to_save(
            self._window, self._proposal(suffix), f"{tr('Text')} (*.txt *.md);;{tr('All files')} (*)"
        )
        return path is not None and self._save_to(path, overwrite=False)

    def export(self, suffix: str, render: Callable[[TextArea], bytes]) -> None:
        self._area.finish_composing()
        proposal = self._proposal(suffix)
        if proposal == self.document.path:
            proposal = proposal.with_stem(tr("{name} (revised)", name=proposal.stem))
        path = dialogs.choose_to_save(self._window, proposal, f"*{suffix}")
        if path is None:
            return
        try:
            if (
                self.document.path
                and path.exists()
                and self.document.path.exists()
                and path.samefile(self.document.path)
            ):
                dialogs.warn(
                    self._window, tr("That would replace the original, and lose what it holds. Choose another name.")
                )
            else:
                write_atomically(path, render(self._area))
        except OSError as error:
            self._warn_unsaved(path, describe(error))

    def may_leave(self) -> bool:
        """Asks about unsaved changes first."""
        self._area.finish_composing()
        if not self.is_modified:
            return True
        save = tr("Save")
        answer = dialogs.ask(self._window, tr("Save the changes to {name}?", name=self.name), save, tr("Don't save"))
        return self.save() if answer == save else answer is not None

    def close(self) -> None:
        self._timer.stop()
        self._recovery.discard()

    def offer_recovery(self) -> None:
        for recovery, draft in RecoveryFile.abandoned(self._folder):
            question = tr(
                "Unsaved changes to {name} were left when writeaid last stopped. Recover them?\n\n{excerpt}",
                name=draft.path.name if draft.path else tr("Untitled"),
                excerpt=draft.text.strip()[:_EXCERPT],
            )
            recover = tr("Recover")
            answer = dialogs.ask(self._window, question, recover, tr("Discard"), cancel=tr("Later"))
            if answer == recover and self.may_leave():
                self._recover(recovery, draft)
                return
            if answer in (None, recover):
                recovery.release()
            else:
                recovery.discard()

    def _recover(self, recovery: RecoveryFile, draft: Draft) -> None:
        try:
            document = read_document(draft.path) if draft.path else Document()
        except FileError:
            document = Document()
        if document.stored is not None and document.stored_digest != draft.stored_digest:
            # The file has changed since, so that saving must ask first.
            document = replace(document, text="", stored=b"")
        self._recovery.discard()
        self._recovery = recovery
        self._show(document, draft.text)
        self._area.document().setModified(True)

    def _load(self, document: Document) -> None:
        self._recovery.discard()
        self._show(document, document.text)

    def _show(self, document: Document, text: str) -> None:
        self.document = document
        self._area.load(text)
        self.renamed.emit()
        self.loaded.emit()

    def _save_to(self, path: Path, overwrite: bool, document: Document | None = None) -> bool:
        self._area.finish_composing()
        document = document or self.document
        try:
            self.document = document.save(self._area.text, path, overwrite)
        except UnencodableError as error:
            wanted = dialogs.ask(self._window, str(error), tr("Save as UTF-8"))
            return wanted is not None and self._save_to(path, overwrite, document.in_utf8())
        except ChangedOutsideError as error:
            elsewhere = tr("Save under another name")
            answer = dialogs.ask(self._window, str(error), elsewhere, tr("Overwrite"))
            return self.save_as() if answer == elsewhere else answer is not None and self._save_to(path, True, document)
        except FileError as error:
            self._warn_unsaved(path, str(error))
            return False
        self._area.document().setModified(False)
        self._recovery.discard()
        self._settings.remember_file(path)
        self.renamed.emit()
        return True

    def _warn_unsaved(self, path: Path, cause: str) -> None:
        dialogs.warn(
            self._window, tr("Could not save {name}. {cause} Your text is still here.", name=path.name, cause=cause)
        )

    def _proposal(self, suffix: str) -> Path:
        return self.document.path.with_suffix(suffix) if self.document.path else Path.home() / f"{self.name}{suffix}"

    def _schedule_draft(self) -> None:
        """Not restarted by each key, or steady typing would put it off for ever."""
        if not self._timer.isActive():
            self._timer.start()

    def _keep_draft(self) -> None:
        area = self._area
        text = area.text[: area.caret] + area.composing + area.text[area.caret :]
        try:
            if text == self.document.text:
                self._recovery.discard()
            else:
                self._recovery.keep(text, self.document)
        except OSError as error:
            self.troubled.emit(tr("The recovery copy could not be written. {cause}", cause=describe(error)))
