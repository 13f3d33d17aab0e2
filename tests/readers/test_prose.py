import pytest

from kurzum.errors import InputError
from kurzum.readers import read_text

SENTENCE = "The shelves for the seed library arrive two weeks later than planned."


@pytest.mark.parametrize(
    "text",
    [
        "Word",
        f"[1] {SENTENCE}\n[2] {SENTENCE}",
        f"[Update] {SENTENCE}",
        f'["Late," she said.] {SENTENCE}',
        f"<b> marks bold text. {SENTENCE}",
        f"<html> opens a page. {SENTENCE}",
        f"<p> opens a paragraph and </p> closes it. {SENTENCE}",
        f"{{x}} is a set. {SENTENCE}",
        f'{{"a": 1}} is JSON. {SENTENCE}',
        f"WEBVTT is a format for captions. {SENTENCE}",
        f"{SENTENCE}\nQ: Why?\nA: The van broke down.\n{SENTENCE}\nQ: When?\nA: On Friday.",
        f"Note: {SENTENCE}\nWarning: {SENTENCE}\nNote: We are sorry.\nWarning: You must wait.",
        f"From: Ines\nTo: Ben\nSubject: Shelves\nDate: Mon, 4 Mar 2031 10:30\n\n{SENTENCE}",
        "Apple: A round fruit.\nPear: A longer fruit.\nPlum: A small fruit.",
        "Name: Shelf\nColour: Red\nWeight: 4 kg\n\nName: Box\nColour: Blue\nWeight: 1 kg",
        f"Programme\n09:00 Welcome\n09:30 Keynote: Seeds\n10:15 Break\n11:00 Panel: Shelves\n\n{SENTENCE}",
        f"Opening hours\nMonday 9:00\nTuesday 10:30\n\n{SENTENCE}",
        "".join(
            f"Release 1.{n}\n\nxcb: fix a leak\nbuild: drop a flag\n- more tests\n- docs\n\n"
            for n in range(6)
        ),
        f"Berlin: {SENTENCE}\n\nParis: {SENTENCE}\n\n{SENTENCE}",
        f"She said: we wait.\nHe said: we go.\nShe said: we stay.\n{SENTENCE}",
        "Text, images, sound\nOne, two, three\nRed, green, blue",
        f"Time, speech, and memory\n\n{SENTENCE[:-1]}, sadly, again.\nWell, we wait, then.",
        f"1. {SENTENCE}\n2. {SENTENCE}\n- {SENTENCE}",
        f"1:1 In the beginning was the seed.\n1:2 {SENTENCE}\n3:16 {SENTENCE}\n3:17 {SENTENCE}",
        f"Der Präsident sagte:\n{SENTENCE}\nDie Präsidentin (SPD):\n{SENTENCE}",
        f"The game ended\n2:1\nand the next\n3:12\n{SENTENCE}",
        f"\ufeff{SENTENCE}\r\n\r\n\x1b[31m{SENTENCE}",
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_prose_stays_the_users_own_text(text):
    document = read_text(text)
    assert (document.format, document.kind, document.id) == ("text", "document", None)
    assert document.text is text
    assert all(text.startswith(unit.text, unit.offset) for unit in document.units)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_headings_title_and_paragraphs(newline):
    text = f"Seed library\n============\n\nThe move\n\n{SENTENCE} It rains.\n\n2 Costs\n{SENTENCE}\n\nInes Brandvold"
    document = read_text(text.replace("\n", newline))
    assert document.title == "Seed library"
    assert [unit.text for unit in document.units if unit.heading] == ["Seed library", "The move", "2 Costs"]
    assert [unit.paragraph for unit in document.units][:5] == [0, 1, 2, 2, 3]


def test_one_paragraph_per_line():
    document = read_text(f"{SENTENCE} It rains.\n{SENTENCE} It snows.\n{SENTENCE}")
    assert [unit.paragraph for unit in document.units] == [0, 0, 1, 1, 2]


def test_a_wrapped_line_that_ends_with_its_sentence_ends_no_paragraph():
    wrapped = SENTENCE.replace(" two", "\ntwo")
    document = read_text(f"{wrapped}\n{wrapped} {wrapped}\n\n{wrapped}")
    assert [unit.paragraph for unit in document.units] == [0, 0, 0, 1]


def test_list_items_are_no_headings():
    document = read_text(f"We need these things:\nShelves\nBoxes\nA van\n{SENTENCE}")
    assert not any(unit.heading for unit in document.units)


def test_an_item_in_the_middle_of_a_list_is_no_heading():
    text = "Es gilt nicht für\n1. Flugplätze,\n2. Häfen und\n3. Bahnanlagen."
    assert [unit.heading for unit in read_text(text).units][1:] == [False] * 3


@pytest.mark.parametrize("accents", ["\u0308\u0323", "&#x308;&#x323;"])
def test_a_tower_of_accents_is_refused(accents):
    with pytest.raises(InputError, match="accents on one letter"):
        read_text(f"# Title\n\na{accents * 600} is a letter.")
