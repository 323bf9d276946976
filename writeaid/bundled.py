"""Where the shipped models, lexicon and translations lie."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the folder inside the package; a checkout has it alongside.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
MODELS = RESOURCES / "models"
LEXICON = RESOURCES / "lexicon"
