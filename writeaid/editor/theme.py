"""Colours, fonts and the look of each kind of finding."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette, QTextCharFormat
from PySide6.QtWidgets import QApplication

_Underline = QTextCharFormat.UnderlineStyle
_Role = QPalette.ColorRole
_JAPANESE_FAMILIES = ("Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", "Noto Sans JP")


class Look(NamedTuple):
    """Each kind differs in symbol and underline as well as colour."""

    symbol: str
    underline: QTextCharFormat.UnderlineStyle
    on_light: str
    on_dark: str

    @property
    def colour(self) -> QColor:
        return QColor(self.on_dark if is_dark() else self.on_light)


LOOKS = {
    "link": Look("●", _Underline.WaveUnderline, "#c2410c", "#fb923c"),
    "voice": Look("◆", _Underline.SingleUnderline, "#1d4ed8", "#7db3ff"),
    "order": Look("▲", _Underline.DashUnderline, "#7e22ce", "#d3a6ff"),
    "style": Look("■", _Underline.DotLine, "#57534e", "#b8b2ab"),
}
REFERENT = Look("", _Underline.NoUnderline, "#0f766e", "#4fd8c4")

# Each role's colour in the light theme and in the dark.
_PALETTE = {
    _Role.Window: ("#f3f1ec", "#242426"),
    _Role.Base: ("#fdfcfa", "#1b1b1d"),
    _Role.AlternateBase: ("#f3f1ec", "#2c2c2f"),
    _Role.Button: ("#f7f5f1", "#343438"),
    _Role.Text: ("#24211d", "#e6e3de"),
    _Role.WindowText: ("#24211d", "#e6e3de"),
    _Role.ButtonText: ("#24211d", "#e6e3de"),
    _Role.PlaceholderText: ("#6f6a62", "#a09b93"),
    _Role.Mid: ("#d8d4cc", "#45454a"),
    _Role.Highlight: ("#bcd6f5", "#2f5382"),
    _Role.HighlightedText: ("#24211d", "#ffffff"),
    _Role.ToolTipBase: ("#fdfcfa", "#343438"),
    _Role.ToolTipText: ("#24211d", "#e6e3de"),
}


def apply_theme(name: str) -> None:
    """`light`, `dark`, or `system`."""
    is_system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = name == "dark" or (name == "system" and is_system_dark)
    palette = QPalette(QColor(_PALETTE[_Role.Button][dark]), QColor(_PALETTE[_Role.Window][dark]))
    for role, colours in _PALETTE.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, palette.color(_Role.PlaceholderText))
    QApplication.setPalette(palette)


def is_dark() -> bool:
    return QApplication.palette().color(_Role.Base).lightness() < 128


def tint(colour: QColor, alpha: int = 45) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


@cache
def japanese_family() -> str:
    """Named outright: under another locale, fallback gives 直 and 骨 their Chinese forms."""
    if installed := next(filter(QFontDatabase.hasFamily, _JAPANESE_FAMILIES), None):
        return installed
    bundled = files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf"
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(bundled)))[0]


def japanese_font(points: float) -> QFont:
    font = QFont(japanese_family())
    font.setPointSizeF(points)
    return font
