import json
import subprocess
import sys

import pytest

from writeaid.cli.main import main

FAULTY = "題\n　私は遅刻した。先生が私を叱った。深く反省した。\n"
CLEAN = "私は図書館へ行った。本を三冊借りた。\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text, encoding="utf-8"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return name

    return write


def test_json(write, capsys):
    assert main(["check", write("a.txt", FAULTY), "--format", "json"]) == 1
    [result] = json.loads(capsys.readouterr().out)
    [finding] = result["findings"]
    assert result["path"] == "a.txt"
    assert 0 <= result["score"] <= 100
    assert list(finding) == ["kind", "rule", "start", "end", "line", "column", "message", "suggestions"]
    assert (FAULTY[finding["start"] : finding["end"]], finding["line"], finding["column"]) == ("先生が私を叱った", 2, 9)
    assert finding["suggestions"][0]["replacement"] == "先生に叱られた"


def test_text_shows_the_finding_in_context(write, capsys):
    main(["check", write("a.txt", FAULTY)])
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("a.txt:2:9: 主語が「先生」に移っています")
    assert lines[1:3] == ["    【先生が私を叱った】。", "    → 先生に叱られた"]


def test_exit_codes(write, capsys):
    assert main(["check", write("a.txt", CLEAN)]) == 0
    assert main(["check", write("b.txt", FAULTY), "--disable", "passive-keeps-topic"]) == 0
    capsys.readouterr()
    assert main(["check", "missing.txt", "b.txt", "--format", "json"]) == 2
    output = capsys.readouterr()
    assert output.err == "writeaid: missing.txt: ファイルまたはフォルダーがありません。\n"
    assert [result["path"] for result in json.loads(output.out)] == ["b.txt"]


def test_a_folder_in_parallel_matches_its_files_alone(write, capsys):
    padding = "```\n" + "x\n" * 60_000 + "```\n"
    names = [write("class/a.md", FAULTY + padding), write("class/b.txt", FAULTY + padding, "cp932")]
    write("class/.hidden.txt", FAULTY)
    main(["check", "class", "--format", "json"])
    together = json.loads(capsys.readouterr().out)
    main(["check", names[0], "--format", "json"])
    [alone] = json.loads(capsys.readouterr().out)
    assert [result | {"path": ""} for result in together] == [alone | {"path": ""}] * 2


def test_standard_input_through_the_real_command():
    command = [sys.executable, "-m", "writeaid", "check", "-", "--language", "en"]
    done = subprocess.run(command, input=FAULTY.encode("utf-16"), capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"-:2:9: The subject jumps" in done.stdout


@pytest.mark.parametrize(("terminal", "written"), [("cp932", "cp932"), ("ascii", "utf-8")])
def test_output_is_readable_in_any_locale(write, monkeypatch, terminal, written):
    monkeypatch.setenv("PYTHONIOENCODING", terminal)
    done = subprocess.run([sys.executable, "-m", "writeaid", "check", write("a.txt", FAULTY)], capture_output=True)
    assert "先生に叱られた" in done.stdout.decode(written)


def test_the_writers_text_stays_text(write, capsys):
    name = write("a.txt", "私は遅刻した。先生が私を叱った。<script>と書いた\x1b[2J「。")
    main(["check", name])
    assert "\x1b" not in capsys.readouterr().out
    main(["check", name, "--format", "html"])
    page = capsys.readouterr().out
    assert "<script" not in page
    assert '<mark class="voice">先生が私を叱った</mark><sup>1</sup>' in page
