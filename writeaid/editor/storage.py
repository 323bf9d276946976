"""Where the editor keeps its own files."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    usual = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "writeaid")
    return Path(os.environ.get("WRITEAID_HOME") or usual)
