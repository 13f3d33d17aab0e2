import pytest
from meetings.labelled import cases

from kurzum.meetings.wording.hints import HINTS
from kurzum.meetings.wording.notation import closes, cues, holds, one_of, opens


@pytest.mark.parametrize("case", list(cases()), ids=lambda case: case.said)
def test_a_labelled_sentence_gives_its_items_owner_and_due_date(case):
    assert case.found() == (case.items, case.owner, case.due)


def test_a_pattern_matches_whole_words_across_a_comma_but_not_across_sentences():
    assert holds("we agreed", "so we,agreed")
    assert not holds("we agreed", "so we\nagreed")
    assert not holds("we agree", "we agreed")
    assert holds("i will(?! not)", "i will notify") and not holds("i will(?! not)", "i will not")
    assert opens("so", "so we agreed") and not opens("we", "so we agreed")
    assert closes("agreed", "so we agreed") and not closes("so", "so,we agreed")


def test_a_gap_stays_inside_its_clause_and_holds_no_negation():
    assert holds("werde ~senden", "werde die liste senden")
    assert not holds("werde ~senden", "werde die liste nicht senden")
    assert not holds("werde ~senden", "werde warten,senden")


def test_a_list_is_parted_at_commas_outside_counts_and_classes():
    assert one_of("a, b{0,2}\n c[x,]") == "(?:a|b{0,2}|c[x,])"


def test_lines_of_one_kind_and_force_make_one_cue():
    found = cues("open firm: a, b\n\nplan dated: c\nopen firm: d")
    assert [(cue.kind, cue.force, cue.pattern) for cue in found] == [
        ("open", "firm", "(?:a|b|d)"),
        ("plan", "dated", "(?:c)"),
    ]


@pytest.mark.parametrize(
    ("hint", "english", "german"),
    [
        ("we-want", "we want a timer", "wir wollen einen wecker"),
        ("you-must", "you have to ask", "du musst fragen"),
        ("next-time", "at the next meeting", "beim naechsten mal"),
        ("drop", "skip the timer", "den wecker weglassen"),
    ],
)
def test_twin_phrases_set_the_same_hint(hint, english, german):
    assert all(map(holds, HINTS[hint], (english, german)))
