import ast
from pathlib import Path
from string import Formatter

import polib
import pytest

import writeaid
from writeaid.bundled import RESOURCES
from writeaid.messages import default_language


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_the_catalogue_matches_the_source():
    used = {
        node.args[0].value
        for path in Path(writeaid.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "Message", "translate")
        and isinstance(node.args[0], ast.Constant)
    }
    catalogue = polib.pofile(str(RESOURCES / "translations" / "ja.po"))
    assert {entry.msgid for entry in catalogue if entry.msgstr} == used
    assert [entry.msgid for entry in catalogue if fields(entry.msgid) != fields(entry.msgstr)] == []


@pytest.mark.parametrize(
    ("name", "language"), [("ja_JP.UTF-8", "ja"), ("en_GB.UTF-8", "en"), ("de_DE", "en"), ("C.UTF-8", "ja")]
)
def test_language_follows_the_locale(monkeypatch, name, language):
    for variable in ("WRITEAID_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert default_language() == language
