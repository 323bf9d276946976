"""A document on disk: its text, and how to write that text back the way it was stored."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import charset_normalizer

from writeaid.files.atomic import write_atomically
from writeaid.files.errors import ChangedOutsideError, FileError, UnencodableError, describe
from writeaid.limits import MOST_BYTES, MOST_CHARACTERS
from writeaid.messages import tr

SUFFIXES = (".txt", ".md", ".markdown", ".docx")
_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp", "euc_jis_2004"]
_LINE_END = re.compile(r"\r\n|[\r\n\u2029]")
_BOM = "\ufeff"


@dataclass(frozen=True, slots=True)
class Document:
    text: str = ""
    """With every line end as \\n."""
    path: Path | None = None
    stored: bytes | None = None
    """The bytes last seen on disk; None if the text did not come from a text file."""
    encoding: str = "utf_8"
    has_bom: bool = False
    line_end: str = "\n"

    @property
    def is_imported(self) -> bool:
        """Whether `path` holds more than its text, and so must not be saved over."""
        return self.path is not None and self.stored is None

    @property
    def encoding_name(self) -> str:
        return self.encoding.upper().replace("_", "-")

    @property
    def stored_digest(self) -> str | None:
        return None if self.stored is None else sha256(self.stored).hexdigest()

    def in_utf8(self) -> "Document":
        return replace(self, encoding="utf_8", has_bom=False)

    def encode(self, text: str) -> bytes:
        if self.stored is not None and text == self.text:
            return self.stored
        wanted = _BOM * self.has_bom + text.replace("\n", self.line_end)
        data = wanted.encode(self.encoding, "replace")
        # Reading it back also catches look-alikes, as when CP932 turns 〜 into ～.
        written = data.decode(self.encoding)
        if written != wanted:
            raise UnencodableError(
                next(own for own, kept in zip(wanted, written, strict=False) if own != kept), self.encoding_name
            )
        return data

    def save(self, text: str, path: Path, overwrite: bool = False) -> "Document":
        if path.suffix.lower() == ".docx":
            raise FileError(tr("A Word file cannot be saved as text. Use Export instead."))
        data = self.encode(text)
        try:
            if not overwrite and path == self.path and path.exists() and path.read_bytes() != self.stored:
                raise ChangedOutsideError
            write_atomically(path, data)
        except OSError as error:
            raise FileError(describe(error)) from error
        return replace(self, text=text, path=path, stored=data)


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileError(describe(error)) from error
    if path.suffix.lower() == ".docx":
        from writeaid.files.word import read_word  # python-docx is slow to import

        return Document(_within_limit(read_word(data)), path)
    return replace(decode_document(data), path=path)


def decode_document(data: bytes) -> Document:
    if len(data) > 4 * MOST_CHARACTERS + 4:
        raise _too_long()
    # Its measure of messiness would reject real prose that is heavy in punctuation.
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise FileError(tr("This is not text in UTF-8, UTF-16 with a byte order mark, Shift_JIS or EUC-JP."))
    text = str(match).removeprefix(_BOM)
    encoding = match.encoding
    if encoding == "utf_16":
        encoding += "_le" if data.startswith(b"\xff\xfe") else "_be"
    line_ends = Counter(_LINE_END.findall(text)).most_common(1)
    return Document(
        _within_limit(_LINE_END.sub("\n", text)),
        None,
        data,
        encoding,
        match.bom,
        line_ends[0][0] if line_ends else "\n",
    )


def _within_limit(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    return text


def _too_long() -> FileError:
    return FileError(tr("The text has more than {limit:,} characters.", limit=MOST_CHARACTERS))
