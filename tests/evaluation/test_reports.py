import base64
import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest

import kurzum

HOSTILE = "=<script>$\\x$|\x1b[31m"
TEXT = "Egypt\n\nThe Nile floods Egypt each year. Farmers sow wheat in the mud of the Nile. It is hot there."


@pytest.fixture
def report(command, corpus, saved, tmp_path, monkeypatch):
    """Of a corpus whose file, documents and scores all have hostile names."""
    monkeypatch.chdir(tmp_path)
    for document in corpus:
        document["id"] += HOSTILE
    saved([[-at for at in range(len(document["units"]))] for document in corpus], HOSTILE)
    path = saved(corpus, f"{HOSTILE}.jsonl")

    def run(*more):
        status, output, _ = command(
            "evaluate", path, "--method=length", "--scores", HOSTILE, "--workers=1", *more
        )
        assert status == 0
        assert "\x1b" not in output
        return output

    return run


def test_the_terminal_table_shows_each_figure_with_its_interval(report):
    assert re.search(r"=<script>.* 0\.444 .* 0\.600\* \[0\.000, 0\.800\]", report())


def test_one_document_shows_no_intervals(command, corpus, saved):
    _, output, _ = command("evaluate", saved(corpus[:1]), "--method", "lead")
    assert re.search(r"lead +0\.500 +0\.800 +0\.667\n", output)
    assert "[" not in output
    assert "Brackets" not in output


def test_json_is_what_python_gives(command, corpus, saved):
    _, output, _ = command("evaluate", saved(corpus), "--method", "lead", "--words", 9, "--format", "json")
    assert json.loads(output) == kurzum.evaluate(saved(corpus), ["lead"], words=9).to_dict()


def test_markdown_keeps_names_as_text(report):
    output = report("--format", "markdown")
    assert "<script>" not in output
    assert r"| \=\<script\>\$\\x\$\|\[31m | 0.444 " in output


def test_csv_has_no_formula_and_keeps_negative_numbers(report):
    length, theirs = csv.DictReader(io.StringIO(report("--format", "csv")))
    assert theirs["method"].startswith("'=")
    assert float(length["c"]) == -float(theirs["c"]) != 0
    assert (theirs["f@20"], theirs["f@20 high"], theirs["version"]) == ("0.6", "0.8", kurzum.__version__)


def test_html_is_one_file_with_its_plots_and_the_same_each_time(report, tmp_path):
    page = report("--format", "html", "--plots", "plots")
    assert "<script" not in page
    assert not re.search(r'(src|href)="(?!data:)', page)
    images = [base64.b64decode(data) for data in re.findall(r'base64,([^"]+)', page)]
    assert images == [(tmp_path / "plots" / f"{n}.svg").read_bytes() for n in ("measures", "curves", "votes")]
    assert "=<script>$\\x$|[31m" in ElementTree.fromstring(images[1]).itertext()


def test_html_without_matplotlib_gives_the_install_command(command, monkeypatch):
    monkeypatch.setattr("kurzum.errors.find_spec", lambda _: None)
    status, _, messages = command("evaluate", "absent.jsonl", "--format", "html")
    assert (status, "[plot]" in messages) == (1, True)


def test_the_report_does_not_replace_the_corpus(command, corpus, saved):
    path = saved(corpus)
    before = path.read_bytes()
    assert command("evaluate", path, "-o", path)[0] == 2
    assert path.read_bytes() == before


def test_another_measure_can_be_tested(report, command, corpus, saved):
    assert "difference in c over 3 documents" in report("--compare", "C")
    status, _, messages = command("evaluate", saved(corpus), "--method", "lead", "--compare", "bleu")
    assert (status, "f@20" in messages) == (2, True)


def test_the_grid_has_34_cells_and_the_paper_s_figures(command, corpus, saved, tmp_path):
    call = ("evaluate", saved(corpus), "--preset", "bieler-dipper", "--workers", 1)
    _, output, _ = command(*call, "--plots", tmp_path / "plots")
    table = output.split("Table 5")[1]
    assert len(re.findall(r"\d\.\d\b", table)) == 34
    assert {path.stem for path in (tmp_path / "plots").iterdir()} == {"votes", "similarity", "measures"}


def test_a_single_text_gives_top_terms_and_ranks(command, tmp_path):
    path = tmp_path / "egypt.txt"
    path.write_text(TEXT)
    example = kurzum.evaluate(path, preset="bieler-dipper").example
    assert set(example["terms"]["wf"][:2]) == {"nile", "egypt"}
    # As in the paper: a one-word heading leads by the plain average, and comes last once smoothed.
    assert [example["ranks"][f"{f}:terms=wf"][0] for f in ("average-all", "average-all-smooth")] == [1, 4]
    call = ("evaluate", path, "--preset", "bieler-dipper")
    assert "ranks of sentence 4 among 4\nIt is hot there." in command(*call, "--sentence", 4)[1]
    assert command(*call, "--sentence", 5)[0] == 2
    assert len(command(*call, "--format", "csv")[1].splitlines()) == 1 + 4


def test_the_comparison_builds_its_resources_from_the_corpus(command, saved, tmp_path):
    def call(*turns):
        units = [{"text": text, "speaker": "AB"[at % 2], "votes": v} for at, (text, v) in enumerate(turns)]
        return {"language": "en", "annotators": 3, "units": units}

    path = saved(
        [
            call(("We bought a house.", 3), ("It is very old.", 2), ("Okay.", 0)),
            call(("Right.", 0), ("My dog chased the cat.", 2), ("Yeah.", 0), ("The dog barked.", 3)),
        ]
    )
    call = ("evaluate", path, "--preset", "gurevych-strube", "--workers", 1)
    status, output, _ = command(*call, "--plots", tmp_path / "plots")
    assert status == 0
    assert all(part in output for part in ("Table 6", "Table 7", "Table 8", "f@25", "jcn:ic=(corpus)"))
    assert re.search(r"nouns +0\.750 .*\n +nouns and anaphora +1\.000", output)
    assert {"builtin-ic", "corpus-ic"} < {path.stem for path in (tmp_path / "plots").iterdir()}
    assert command(*call, "--format", "json") == command(*call, "--format", "json")
