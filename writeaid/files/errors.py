"""Why a file could not be read or written."""

import errno

from writeaid.errors import WriteaidError
from writeaid.messages import tr


class FileError(WriteaidError):
    """A file could not be read or written. The message names the cause but not the file."""


class UnencodableError(FileError):
    def __init__(self, character: str, encoding: str) -> None:
        super().__init__(
            tr("{encoding} cannot hold the character “{character}”.", encoding=encoding, character=character)
        )


class ChangedOutsideError(FileError):
    def __init__(self) -> None:
        super().__init__(tr("Another program has changed this file since it was opened."))


def describe(error: OSError) -> str:
    causes = {
        errno.ENOENT: tr("There is no such file or folder."),
        errno.EISDIR: tr("This is a folder."),
        errno.EACCES: tr("Permission is denied."),
        errno.EROFS: tr("The disk is read-only."),
        errno.ENOSPC: tr("The disk is full."),
    }
    return causes.get(error.errno or 0) or error.strerror or str(error)
