import gzip
import io
import pickle
import sys
from pathlib import Path

from kurzum.errors import InputError
from kurzum.readers.collection import entries

LINES = (
    b'\xef\xbb\xbf{"text": "One."}\r\n\r\n{"text": \n{"id": "c", "units": [{"text": "Three.", "votes": 1}]}'
)


def outcomes(paths, root=""):
    found = {}
    for entry in entries(paths):
        try:
            outcome = pickle.loads(pickle.dumps(entry)).read().text
        except InputError as error:
            outcome = None
            assert entry.source.partition(":")[0] in str(error)
        found[entry.source.removeprefix(f"{root}/")] = outcome
    return list(found.items())


def test_folders_are_walked_in_order_and_each_file_once(tmp_path):
    for name in ("b.txt", "a/z.txt", ".hidden", ".git/x.txt", "~$lock.docx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Word")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    paths = [tmp_path, tmp_path / "gone.txt", tmp_path / "b.txt"]
    assert outcomes(paths, tmp_path) == [("a/z.txt", "Word"), ("b.txt", "Word"), ("gone.txt", None)]


def test_json_lines_by_content_plain_or_packed(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(LINES))
    (tmp_path / "b.txt").write_bytes(LINES.replace(b"\r\n", b"\r").replace(b"\n", b"\r"))
    assert outcomes([tmp_path], tmp_path) == [
        (f"{name}:{line}", text)
        for name in ("a.jsonl.gz", "b.txt")
        for line, text in [(1, "One."), (3, None), (4, "Three.")]
    ]
    last = list(entries([tmp_path]))[-1].read()
    assert (last.id, last.gold.marks[0].votes) == ("c", 1)


def test_a_truncated_gzip_gives_its_lines_and_then_an_error(tmp_path):
    lines = b"".join(b'{"text": "Line %d."}\n' % number for number in range(5000))
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(lines)[:-2000])
    *good, bad = entries([tmp_path])
    assert good[0].read().text == "Line 0."
    assert (bad.source, "cut off" in bad.problem) == (f"{tmp_path}/a.jsonl.gz:{len(good) + 1}", True)


def test_standard_input_is_lines_or_one_document(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINES)))
    assert [source for source, _ in outcomes([Path("-")])] == [f"standard input:{line}" for line in (1, 3, 4)]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"One.\nTwo.\nThree.")))
    assert outcomes([Path("-")]) == [("standard input", "One.\nTwo.\nThree.")]
