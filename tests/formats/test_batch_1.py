import shutil
from pathlib import Path


def test_a_journal_of_version_1_is_taken_up(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kurzum.bulk.job.__version__", "0.1.0")
    shutil.copy(Path(__file__).with_name("batch-1.jsonl"), "out.jsonl")
    shutil.copy(Path(__file__).with_name("batch-1.journal"), ".out.jsonl.journal")
    Path("in.jsonl").write_text(
        '{"language": "en", "text": "Red foxes run. Red hens sleep."}\n\n\n{"text": "New."}\n'
    )
    status, _, messages = command(
        "batch", "in.jsonl", "--method", "lead", "--sentences", 1, "-o", "out.jsonl"
    )
    assert (status, messages) == (0, "kurzum: 4 documents in out.jsonl, 3 of them from an earlier run.\n")
