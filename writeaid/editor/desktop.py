"""What must be settled before Qt starts, because Qt would abort or fail silently."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from writeaid.errors import WriteaidError
from writeaid.messages import tr

_DEBIAN_PACKAGES = "libegl1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"


def prepare_desktop() -> None:
    if sys.platform != "linux":
        return
    _use_ibus_protocol_for_fcitx()
    if os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb" or os.environ.get("WAYLAND_DISPLAY"):
        return
    if not os.environ.get("DISPLAY"):
        raise WriteaidError(tr("There is no display for the editor. “writeaid check FILE” needs none."))
    _load_window_plugin()


def _use_ibus_protocol_for_fcitx() -> None:
    """PySide6 has no plugin for fcitx, but fcitx5 also speaks ibus's protocol, through the portal."""
    named = os.environ.get("QT_IM_MODULE") or os.environ.get("XMODIFIERS", "")
    if "fcitx" in named and not (os.environ.get("WAYLAND_DISPLAY") and "QT_IM_MODULE" not in os.environ):
        os.environ["QT_IM_MODULE"] = "ibus"
        os.environ["IBUS_USE_PORTAL"] = "1"


def _load_window_plugin() -> None:
    package = find_spec("PySide6")
    plugin = Path(package.origin).parent / "Qt/plugins/platforms/libqxcb.so" if package and package.origin else None
    if plugin is None or not plugin.exists():
        return
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        raise WriteaidError(
            tr(
                "The editor needs the system library {library}. On Debian or Ubuntu: sudo apt install {packages}",
                library=re.split("[: ]", str(error))[0],
                packages=_DEBIAN_PACKAGES,
            )
        ) from error
