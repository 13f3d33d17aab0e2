import json
from pathlib import Path

import pytest

import kurzum
from builders import document_of
from kurzum.background import counted


@pytest.fixture
def build(command):
    def run(*argv, output="a.npz", workers=1):
        status, _, messages = command("background", "build", *argv, "-o", output, "--workers", workers)
        assert status == 0, messages
        return Path(output).read_bytes()

    return run


@pytest.fixture
def info(command):
    return lambda name="a.npz": json.loads(command("background", "info", name, "--format", "json")[1])


def test_info_counts_documents_tokens_and_terms(build, info, command, folder):
    Path("lines.jsonl").write_text(
        '{"language": "en", "text": "Red fox, red hen."}\n{"language": "de", "units": [{"text": "Red Bull"}]}\n'
    )
    build("lines.jsonl")
    assert (info()["languages"], info()["tokens"], info()["terms"]["wf"]) == ({"de": 1, "en": 1}, 4 + 2, 4)
    assert "languages         de (1), en (1)\n" in command("background", "info", "a.npz")[1]
    build("lines.jsonl", "--min-df", 2)
    assert (info()["min_df"], info()["terms"]["wf"]) == (2, 1)


def test_workers_and_early_sums_do_not_change_a_byte(build, corpus, monkeypatch):
    path = corpus(range(140))
    whole = build(path, workers=2)
    monkeypatch.setattr(counted, "_PENDING", 0)
    assert build(path) == whole


@pytest.mark.parametrize("min_df", [1, 6])
def test_merged_halves_equal_the_whole(build, command, corpus, min_df):
    build(corpus(range(4)), output="first.npz")
    build(corpus(range(4, 8)), output="second.npz")
    command(
        "background", "merge", "first.npz", "second.npz", "./first.npz", "-o", "sum.npz", "--min-df", min_df
    )
    assert Path("sum.npz").read_bytes() == build(corpus(range(8)), "--min-df", min_df)


def test_merging_a_pruned_background_warns(build, command, folder):
    build(folder, "--min-df", 2)
    assert "a.npz was pruned" in command("background", "merge", "a.npz", "-o", "sum.npz")[2]


def test_an_unreadable_input_is_skipped_with_a_warning(command, info, folder):
    status, _, messages = command("background", "build", folder, "missing.txt", "-o", "a.npz")
    assert (status, info()["documents"]) == (0, 5)
    assert "Skipped missing.txt: There is no such file" in messages


def test_the_output_may_lie_in_an_input_folder_but_not_be_a_text(build, command, folder):
    assert build(folder, output="docs/a.npz") == build(folder, output="docs/a.npz")
    before = Path("docs/0.txt").read_bytes()
    assert command("background", "build", folder, "-o", "docs/0.txt")[0] == 2
    assert Path("docs/0.txt").read_bytes() == before


@pytest.mark.parametrize(
    ("argv", "status"),
    [
        (["build", "missing.txt"], 1),
        (["build", "docs", "--min-df", 0], 2),
        (["build", "docs", "--min-df", 6], 2),
        (["build", "docs", "--language", "Klingonisch"], 2),
        (["merge", "docs/0.txt"], 1),
    ],
)
def test_a_failed_run_leaves_no_file(command, folder, argv, status):
    assert command("background", *argv, "-o", "a.npz")[0] == status
    assert list(Path().iterdir()) == [folder]


def test_a_damaged_background_is_one_line(build, command, folder):
    whole = build(folder)
    for damaged in (b"", whole[:100], whole[:-30], whole[:500] + bytes(200) + whole[700:]):
        Path("a.npz").write_bytes(damaged)
        status, _, message = command("background", "info", "a.npz")
        assert (status, message.count("\n")) == (1, 1)
        assert "damaged" in message


def test_the_nearest_background_is_taken(build, command, folder):
    Path("food.txt").write_text("Stir the butter and the flour. Then bake the dough in the oven.")
    Path("cake.txt").write_text("Melt the butter. Bake the cake in a hot oven.")
    build(folder, output="town.npz")
    build("food.txt", output="food.npz")
    both = ("--background", "town.npz", "--background", "food.npz", "--format", "json")
    chosen = [
        json.loads(command("summarize", name, *both)[1])["background"] for name in ("cake.txt", "docs/0.txt")
    ]
    assert chosen == ["food.npz", "town.npz"]


def test_only_a_path_can_be_loaded():
    with pytest.raises(kurzum.UsageError, match="not int"):
        kurzum.load_background(3)


def test_a_language_counts_by_its_code_however_a_document_spells_it():
    assert counted.count(document_of("Guten Tag.", language="DE-at")).languages == {"de": 1}
