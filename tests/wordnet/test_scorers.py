import json

import pytest

import kurzum
from builders import document_of

METHODS = ["lch", "lesk", "res", "lin", "jcn", "noun-frequency"]


def tagged(*senses, language="en"):
    units = [{"text": f"The cat, {n}.", "senses": row} for n, row in enumerate(senses)]
    return kurzum.Document.from_dict({"language": language, "units": units})


@pytest.mark.parametrize("method", [*METHODS, "res:anaphora=true", "res:senses=first", "res:senses=context"])
def test_without_nouns_all_scores_are_0(method):
    document = document_of("Okay.", "It is.", "", "?")
    assert kurzum.score(document, method).tolist() == [0, 0, 0, 0]
    assert kurzum.summarize(document, sentences=1, method=method, explain=True)[0].why == ()


def test_noun_frequency_is_the_mean_share_of_a_units_nouns():
    document = document_of("A dog and a cat.", "The dogs.", "Yes.")
    assert kurzum.score(document, "noun-frequency") == pytest.approx([(2 / 3 + 1 / 3) / 2, 2 / 3, 0])


def test_given_senses_take_the_place_of_the_text():
    document = tagged(["dog#n#1"], ["dog#n#1", "dog#n#2"], [], None)
    assert kurzum.score(document, "noun-frequency") == pytest.approx([2 / 4, 3 / 8, 0, 1 / 4])


def test_given_senses_serve_any_language():
    assert kurzum.score(tagged(["dog#n#1"], None, language="de"), "lin").tolist() == [1, 0]


def test_a_wrong_given_sense_names_its_unit():
    with pytest.raises(kurzum.InputError, match=r"unit 1.*dog#n#99"):
        kurzum.score(tagged([], ["dog#n#99"]), "res")


@pytest.mark.parametrize("method", METHODS)
def test_another_language_is_told_the_methods_that_work(method):
    with pytest.raises(kurzum.InputError, match=r'"de".*similarity.*lexrank'):
        kurzum.score(document_of("Das Haus ist alt.", language="de"), method)


@pytest.mark.parametrize("method", METHODS)
def test_the_same_concepts_in_another_order_tie(method):
    senses = [f"{word}#n#1" for word in ["dog", "idea", "car", "tea", "hour", "song", "river"]]
    scores = kurzum.score(tagged(*(senses[at:] + senses[:at] for at in range(7)), senses * 3), method)
    assert len(set(scores)) == 1


def test_anaphora_scores_a_pronoun_and_leaves_the_rest_alone():
    document = document_of("We bought a house.", "It is old.", "I have a dog and a cat.")
    house, nothing, pets = kurzum.score(document, "res")
    assert nothing == 0
    assert kurzum.score(document, "res:anaphora=true").tolist() == [house, house, pets]


def test_why_is_the_concept_matrix_in_short():
    document = tagged(["bedroom#n#1"], ["bath#n#6"], ["sixties#n#1"])
    pick = next(p for p in kurzum.summarize(document, ratio=1, method="res", explain=True) if p.index == 0)
    (row,) = pick.why
    assert (row.text, row.weight) == ("bedroom#n#1", pytest.approx(pick.score))
    assert [(cell.text, cell.weight) for cell in row.related] == [
        (other, kurzum.similarity("bedroom#n#1", other)) for other in ("bedroom#n#1", "bath#n#6")
    ]


def test_the_command_shows_the_senses_and_their_subsumer(command):
    status, out, _ = command("similarity", "Bedrooms", "bath", "--format", "json")
    assert (status, json.loads(out)) == (
        0,
        {
            "measure": "res",
            "similarity": kurzum.similarity("room#n#1", "room#n#1"),
            "senses": ["bedroom#n#1", "bath#n#6"],
            "subsumer": "room#n#1",
        },
    )
    _, out, _ = command("similarity", "house#n#1", "home#n#2", "--measure", "lch")
    assert out == "2.9444\nsenses:   house#n#1 home#n#2\nsubsumer: home#n#2\n"


def test_a_compound_may_be_written_in_any_way():
    for spelling in ("remote control", "Remote-Controls", "remote_control"):
        assert kurzum.similarity(spelling, "remote#n#1", "lin") == 1


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["quickly", "dog"], 1, "no noun 'quickly'"),
        (["", "dog"], 1, "no noun ''"),
        (["dog#n#99", "dog"], 1, "from 1 to 7"),
        (["dog", "cat", "--measure", "lexrank"], 2, "lch, lesk, res, lin, jcn"),
        (["dog", "cat", "--measure", "lch:ic=x"], 2, 'no option "ic"'),
        (["dog", "cat", "--measure", "res:ic=~nobody-here/x"], 1, "Cannot read"),
    ],
)
def test_a_wrong_call_gets_one_line(command, arguments, status, cause):
    found, out, message = command("similarity", *arguments)
    assert (found, out, message.count("\n")) == (status, "", 1)
    assert cause in message
