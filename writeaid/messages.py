"""The one message catalogue. Messages are written in English and translated by resources/translations."""

import locale
import os
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import polib

from writeaid.bundled import RESOURCES

LANGUAGES = ("ja", "en")


class Message(NamedTuple):
    """Text that is yet to be put into a language."""

    template: str
    parameters: Mapping[str, "str | int | tuple[str, ...]"] = {}

    def render(self, language: str | None = None) -> str:
        translate = translator(language or default_language())
        # A tuple is a list of the writer's own words.
        values = {
            name: translate(" or ").join(translate("“{words}”").format(words=words) for words in value)
            if isinstance(value, tuple)
            else value
            for name, value in self.parameters.items()
        }
        return translate(self.template).format(**values)


def tr(template: str, /, **parameters: str | int) -> str:
    """The message in the user's language."""
    return Message(template, parameters).render()


def default_language() -> str:
    """English where the locale names a language other than Japanese; Japanese where it names none."""
    names = (os.environ.get(name) for name in ("WRITEAID_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or "C"
    return "ja" if name.lower().startswith("ja") or name.partition(".")[0] in ("C", "POSIX") else "en"


@cache
def translator(language: str) -> Callable[[str], str]:
    entries = polib.pofile(str(RESOURCES / "translations" / "ja.po")) if language == "ja" else []
    catalogue = {entry.msgid: entry.msgstr for entry in entries}
    return lambda template: catalogue.get(template) or template
