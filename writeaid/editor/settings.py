"""The writer's choices, kept between runs."""

from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QByteArray, QSettings

from writeaid.advice.findings import Level
from writeaid.editor.protocol import Options

FORMAT_VERSION = 1
_MOST_RECENT = 10

Value = TypeVar("Value")


class _Setting(Generic[Value]):
    def __init__(self, default: Value) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> Value:
        return cast(Value, settings.store.value(self._name, self._default, type(self._default)))

    def __set__(self, settings: "Settings", value: Value) -> None:
        settings.store.setValue("version", FORMAT_VERSION)
        settings.store.setValue(self._name, value)


class Settings:
    geometry = _Setting(QByteArray())
    layout = _Setting(QByteArray())
    language = _Setting("")
    theme = _Setting("system")
    text_size = _Setting(13)
    target_length = _Setting(0)
    level = _Setting("normal")
    shows_arcs = _Setting(False)
    disabled_rules = _Setting(list[str]())
    recent_files = _Setting(list[str]())

    def __init__(self, folder: Path) -> None:
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    @property
    def options(self) -> Options:
        return Options(Level.__members__.get(self.level.upper(), Level.NORMAL), frozenset(self.disabled_rules))

    def remember_file(self, path: Path) -> None:
        self.recent_files = list(dict.fromkeys([str(path), *self.recent_files]))[:_MOST_RECENT]
