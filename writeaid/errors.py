"""Errors whose message is fit to show to the writer."""

from pathlib import Path

from writeaid.messages import tr


class WriteaidError(Exception):
    """Something the writer can understand and mend."""


class DamagedResourceError(WriteaidError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("{path} is missing or damaged. Reinstall writeaid.", path=str(path)))


class TextTooLongError(WriteaidError):
    """The text is over the limit that `analyze` accepts."""


class StaleSuggestionError(WriteaidError):
    """The text has changed where the suggestion would apply."""
