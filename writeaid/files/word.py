"""Word files: their text in, and plain paragraphs out."""

import io
from zipfile import ZipFile

import docx
from docx.oxml.ns import qn

from writeaid.files.errors import FileError
from writeaid.limits import MOST_BYTES
from writeaid.messages import tr

_SKIPPED = "ancestor::w:rt or ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent"
_CONTENT = f".//w:r[not({_SKIPPED})]/*[self::w:t or self::w:tab or self::w:br or self::w:cr]"
_AS_TEXT = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n"}
# XML cannot hold these.
_CONTROLS = dict.fromkeys([*range(9), 11, 12, *range(14, 32)], " ")


def read_word(data: bytes) -> str:
    """The body's paragraphs, tables included, as they read with tracked changes accepted and without ruby."""
    if len(data) > MOST_BYTES:
        raise _too_large()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
        body = docx.Document(io.BytesIO(data)).element.body if size <= 2 * MOST_BYTES else None
    except Exception as error:  # zipfile, zlib, lxml and python-docx each have their own
        raise FileError(tr("This Word file is damaged, or is protected by a password.")) from error
    if body is None:
        raise _too_large()
    paragraphs = body.xpath(".//w:p[not(ancestor::w:txbxContent)]")
    return "".join(
        "".join(_AS_TEXT.get(part.tag, part.text or "") for part in p.xpath(_CONTENT)) + "\n" for p in paragraphs
    )


def _too_large() -> FileError:
    return FileError(tr("The file is larger than {limit} MB.", limit=MOST_BYTES // 1_000_000))


def word_bytes(text: str) -> bytes:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    properties = document.styles["Normal"].element.get_or_add_rPr()
    properties.get_or_add_rFonts().set(qn("w:eastAsia"), "Yu Mincho")
    properties.append(properties.makeelement(qn("w:lang"), {qn("w:eastAsia"): "ja-JP"}))
    for line in text.removesuffix("\n").split("\n"):
        document.add_paragraph(line.translate(_CONTROLS))
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()
