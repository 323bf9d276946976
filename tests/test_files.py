import errno
import io
import os

import docx
import pytest
from docx.oxml import parse_xml

from writeaid.files.documents import read_document
from writeaid.files.errors import ChangedOutsideError, FileError, UnencodableError
from writeaid.files.word import word_bytes
from writeaid.limits import MOST_CHARACTERS

TEXT = "私は遅刻した。\n先生が私を叱った。\n"
FORMS = [
    ("utf-8", ""),
    ("utf-8", "\ufeff"),
    ("utf-16-le", "\ufeff"),
    ("utf-16-be", "\ufeff"),
    ("cp932", ""),
    ("euc-jp", ""),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "作文 1.txt"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("encoding", "bom"), FORMS)
def test_an_edit_keeps_the_form_of_the_file(path, encoding, bom, line_end):
    path.write_bytes((bom + TEXT.replace("\n", line_end)).encode(encoding))
    document = read_document(path)
    assert document.text == TEXT
    document.save(TEXT + "反省した。\n", path)
    assert path.read_bytes() == (bom + (TEXT + "反省した。\n").replace("\n", line_end)).encode(encoding)


def test_short_windows_text(path):
    path.write_bytes("髙橋は①を選んだ。".encode("cp932"))
    assert read_document(path).text == "髙橋は①を選んだ。"


def test_unchanged_text_keeps_mixed_line_ends(path):
    data = "一。\r\n二。\n三。\r\n".encode()
    path.write_bytes(data)
    document = read_document(path)
    document.save(document.text, path)
    assert path.read_bytes() == data


@pytest.mark.parametrize("character", ["𠮷", "\u2014", "\u00a0", "\u301c"])
def test_a_character_is_never_replaced(path, character):
    path.write_bytes(TEXT.encode("cp932"))
    with pytest.raises(UnencodableError, match=character):
        read_document(path).save(TEXT + character, path)
    assert path.read_bytes() == TEXT.encode("cp932")


def test_a_full_disk_leaves_the_old_file(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(TEXT, "utf-8")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="空きがありません"):
        read_document(path).save("新しい。", path)
    assert path.read_text("utf-8") == TEXT
    assert list(path.parent.iterdir()) == [path]


def test_a_change_from_outside_is_not_overwritten(path):
    path.write_text(TEXT, "utf-8")
    document = read_document(path)
    path.write_text("別の人の文。", "utf-8")
    with pytest.raises(ChangedOutsideError):
        document.save("私の文。", path)
    assert path.read_text("utf-8") == "別の人の文。"


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and modes")
def test_saving_follows_links_and_keeps_permissions(path):
    path.write_text(TEXT, "utf-8")
    path.chmod(0o640)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    read_document(link).save("新しい。", link)
    assert (link.is_symlink(), path.read_text("utf-8"), path.stat().st_mode & 0o777) == (True, "新しい。", 0o640)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "テキストではありません"),
        ("a.docx", b"PK\x03\x04 cut short", "壊れて"),
        ("a.txt", b"a" * (MOST_CHARACTERS + 1), "1,000,000字"),
    ],
    ids=["binary", "damaged Word file", "too long"],
)
def test_a_refusal_names_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(FileError, match=cause):
        read_document(tmp_path / name)


def test_word_round_trip(tmp_path):
    (tmp_path / "a.docx").write_bytes(word_bytes("　題\t一\n\n𠮷田は<b>来た。\n"))
    document = read_document(tmp_path / "a.docx")
    assert (document.text, document.is_imported) == ("　題\t一\n\n𠮷田は<b>来た。\n", True)
    with pytest.raises(FileError):
        document.save("短い。", tmp_path / "a.docx", overwrite=True)


def test_word_tables_ruby_and_tracked_changes(tmp_path):
    word = docx.Document()
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    word.add_paragraph()._p.extend(
        parse_xml(xml.format(namespace))
        for xml in (
            "<w:r {}><w:ruby><w:rt><w:r><w:t>ねこ</w:t></w:r></w:rt>"
            "<w:rubyBase><w:r><w:t>猫</w:t></w:r></w:rubyBase></w:ruby></w:r>",
            "<w:del {}><w:r><w:delText>は</w:delText></w:r></w:del>",
            "<w:ins {}><w:r><w:t>が来た。</w:t></w:r></w:ins>",
        )
    )
    word.add_table(1, 1).cell(0, 0).text = "表の文。"
    buffer = io.BytesIO()
    word.save(buffer)
    (tmp_path / "a.docx").write_bytes(buffer.getvalue())
    assert read_document(tmp_path / "a.docx").text == "猫が来た。\n表の文。\n"
