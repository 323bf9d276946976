# PyInstaller recipe for Linux, Windows and macOS. See docs/packaging.md.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parent
icon = str(root / "resources" / "icons" / "writeaid.png")

analysis = Analysis(
    [str(root / "packaging" / "launch.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "resources"), "writeaid/resources"),
        (str(root / "LICENSE"), "."),
        (str(root / "NOTICE"), "."),
        *collect_data_files("unidic_lite"),
        *collect_data_files("noto_cjk_sans_jp_regular"),
        *collect_data_files("docx"),
        *copy_metadata("writeaid"),
    ],
    # These are imported by name.
    hiddenimports=["writeaid.cli.check", "noto_cjk_sans_jp_regular"],
    excludes=["writeaid.training", "torch", "sklearn", "scipy", "pandas", "spacy", "onnx", "tkinter"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="writeaid",
    icon=None if sys.platform == "linux" else icon,
    # `check` and the worker need standard streams; the editor hides the console it is given.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="writeaid")
if sys.platform == "darwin":
    BUNDLE(folder, name="writeaid.app", icon=icon, bundle_identifier="org.writeaid.writeaid")
