import json
from pathlib import Path

import pytest

import kurzum
from builders import dialogue_of
from kurzum.render.minutes import as_markdown, as_text

GERMAN = Path(__file__).with_name("sitzung.txt")
TALK = dialogue_of("Ann: I'll, um, send the *list* by Friday.", "Bo: The <b>roof</b> leaks in two places.")


def test_markdown_has_each_item_with_speaker_time_owner_and_date():
    lines = as_markdown(kurzum.minutes(TALK), verbatim=True).splitlines()
    at = lines.index("## Action items")
    assert lines[at - 4 : at + 4] == [
        "## Decisions",
        "",
        "None found.",
        "",
        "## Action items",
        "",
        r"- **Ann:** I'll, um, send the \*list\* by Friday. *(0:00)*",
        "  - Owner: Ann · Due: by Friday",
    ]
    assert not any("<b>" in line for line in lines)


def test_fillers_are_shown_only_on_request():
    record = kurzum.minutes(TALK)
    assert "um," in as_text(record, verbatim=True)
    assert "um," not in as_text(record)


def test_a_german_meeting_has_german_headings(command):
    status, output, messages = command("minutes", GERMAN)
    assert (status, messages) == (0, "")
    assert [line[3:] for line in output.splitlines() if line.startswith("## ")] == [
        "Teilnehmende",
        "Stichwörter",
        "Beschlüsse",
        "Aufgaben",
        "Offene Fragen",
        "Themen",
    ]


def test_json_is_the_record(command):
    assert json.loads(command("minutes", GERMAN, "--format", "json")[1]) == kurzum.minutes(GERMAN).to_dict()


@pytest.mark.parametrize(("format", "start"), [("text", "Protokoll\n="), ("html", "<!doctype html>")])
def test_a_format_can_be_written_to_a_file(command, tmp_path, format, start):
    assert command("minutes", GERMAN, "--format", format, "-o", tmp_path / "out")[:2] == (0, "")
    written = (tmp_path / "out").read_text(encoding="utf-8")
    assert written.lower().startswith(start.lower())
    assert "bis Ende des Monats" in written


def test_a_missing_file_gets_one_line(command, tmp_path):
    status, output, messages = command("minutes", tmp_path / "none.vtt")
    assert (status, output, messages.count("\n")) == (1, "", 1)
