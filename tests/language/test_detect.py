"""The sentences are model-written."""

import random
from unicodedata import normalize

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from kurzum.errors import UsageError
from kurzum.language.detect import detect, normal_code

GERMAN = "Die Stadt baut eine neue Brücke über den Fluss, weil die alte für Lastwagen zu schwach ist. "
ENGLISH = "The town is building a new bridge because the old one is too weak for trucks. "


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Der Zug kommt später."),
        ("de", "ja also ich weiß nicht"),
        ("de", "Haushaltsplanung"),
        ("de", normalize("NFD", "FÜNF MÄNNER MÜSSEN ZURÜCK")),
        ("en", "We ship on Friday."),
        ("en", "um yeah so i dunno"),
        ("en", "Okay."),
        ("en", "Priya"),
        ("en", "12345"),
        ("en", ""),
        ("fr", "La ville construit un nouveau pont."),
        ("nl", "De stad bouwt een nieuwe brug over de rivier."),
        ("sh", "Град гради нови мост јер је стари сувише слаб за камионе који долазе."),
        (
            "ru",
            "Привет. Городской совет купил большой насос для отопления. Насос стоит девять миллионов рублей. "
            "Рыбаки боятся холодной воды в реке. Стройка начнётся весной.",
        ),
        ("ja", "東京都は新しい橋を建設しています。"),
        ("zh", "我们用 Python 和 Linux 建造一座新桥。"),
        ("th", "วันนี้ฝนตกหนักมาก"),
        ("und", "ქალაქი ახალ ხიდს აშენებს"),
        (
            "und",
            "Serikali inajenga daraja jipya kwa sababu lile la zamani ni dhaifu sana kwa magari makubwa.",
        ),
        ("und", "Ek het nie geweet dat hulle die brug vir ons sal bou nie, maar dit is baie goed."),
        (
            "und",
            "Linn ehitab uue silla, sest vana on liiga nõrk ning seda ei saa enam parandada, kui tuleb talv.",
        ),
    ],
)
def test_short_texts(language, text):
    assert detect(text) == language


@pytest.mark.parametrize("language", sorted(wordfreq.available_languages("small")))
def test_a_paragraph_of_words_drawn_by_their_frequency(language):
    frequencies = wordfreq.get_frequency_dict(language, "small")
    words = random.Random(0).choices(list(frequencies), list(frequencies.values()), k=120)
    assert detect(" ".join(words)) == language


def test_an_abstract_in_another_language_is_outvoted():
    assert detect(ENGLISH * 10 + GERMAN * 60) == "de"
    assert detect(GERMAN * 10 + ENGLISH * 60) == "en"


@given(st.text(st.characters(), max_size=300))
def test_any_text_gets_a_code(text):
    assert normal_code(detect(text)) == detect(text)


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", ["en-US", "EN", "English", " eng "]),
        ("de", ["deutsch", "de_DE.UTF-8", "German", "deu"]),
        ("nb", ["no", "nb", "nb-NO"]),
        ("sh", ["hr", "sr-Latn"]),
        ("sw", ["sw", "SW-ke"]),
    ],
)
def test_a_language_has_many_names(code, names):
    assert {normal_code(name) for name in names} == {code}


@pytest.mark.parametrize("name", ["", "x", "klingonese", "12", "../en", "e n", 5])
def test_nonsense_is_no_language(name):
    with pytest.raises(UsageError, match="such as en"):
        normal_code(name)
