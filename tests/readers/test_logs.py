import pytest

from kurzum.readers import read_text

FIRST, SECOND, THIRD = "Wir fangen jetzt an.", "Die Regale fehlen noch.", "Dann warten wir."
TURNS = [("Weiß, Ines", FIRST), ("Jörg Hällmayr", SECOND), ("Weiß, Ines", THIRD)]
TIMES = ["0:03", "0:12", "1:00:04"]


def said(text):
    return [(unit.speaker, unit.text) for unit in read_text(text).units]


def log(shape):
    return "\n".join(shape.format(n=n, t=t, time=time) for (n, t), time in zip(TURNS, TIMES, strict=True))


@pytest.mark.parametrize(
    "shape",
    ["[{time}] {n}: {t}", "{time} {n}: {t}", "{n} ({time}): {t}", "{n} [{time}]: {t}", "{n} ({time}):\n{t}\n",
     "{n}  {time}  \n{t}\n", "{n} {time}\n{t}", "{time}\n{n}: {t}", "{n}: [{time}] {t}", "{time}\t{n}\t{t}",
     "**{n}** ({time}): {t}\n", "{time} {n}\n{t}\n", "({time}) - {n}: {t}",
     "\x1b[32m[{time}] {n}:\x1b[0m {t}"],
)  # fmt: skip
def test_the_time_may_stand_anywhere(shape):
    units = read_text(log(shape)).units
    assert [(unit.speaker, unit.text) for unit in units] == TURNS
    assert [unit.start for unit in units] == [3, 12, 3604]


@pytest.mark.parametrize("date", ["4. März 2031, 09:59AM", "04.03.2031, 09:59", "4. März 2031 um 09:59 Uhr"])
def test_german_teams(date):
    text = (
        f"Umzug-20310304_095930-Besprechungsaufzeichnung\n{date}\n1 Std. 1 Min. 23 Sek.\n\n"
        "Weiß, Ines hat die Transkription gestartet\n" + log("\n{n}   {time}\n{t}") + "\n\n"
        "Weiß, Ines hat die Transkription beendet"
    )
    assert said(text) == TURNS
    assert read_text(text).title == "Umzug"


@pytest.mark.parametrize(
    "footer",
    ["Transkription nach 00:01:23 beendet", "Die Besprechung wurde nach 00:01:23 beendet 👋",
     "Transkription endete nach 00:01:23", "Transkribiert von https://otter.ai", "Jörg Transkription beendet",
     "Dieses bearbeitbare Transkript wurde von einem Computer generiert und kann Fehler enthalten."],
)  # fmt: skip
def test_german_meet(footer):
    text = "Umzug – Transkript\nTeilnehmer\nWeiß, Ines, Jörg Hällmayr\nTranskript\n" + log("{n}: {t}")
    assert said(f"{text}\n{footer}") == TURNS


def test_header_and_agenda_are_not_speech():
    header = (
        "Thema: Umzug\nDatum: 4. März 2031\nAbteilung: Einkauf\nModeratorin: Ines Weiß\nUhrzeit: 10:00\n"
        "Teilnehmende: Ines, Jörg\n\n## Tagesordnung\n- Regale\n| Punkt | Zeit |\n\n"
    )
    assert said(header + log("{n}: {t}")) == TURNS


def test_a_machines_notes_above_the_transcript_are_left_out_with_a_note():
    notes = "Notes\nSummary\n" + "The team discussed the move of the shelves at some length.\n" * 9
    text = notes + "📖 Transcript\nMar 4, 2031\nMove - Transcript\n00:00:00\n" + log("{n}: {t}")
    assert said(text) == TURNS
    assert "--as text" in read_text(text).notes[0]


def test_sentences_above_the_first_name_are_kept():
    assert said("Das ist der Rest eines Satzes von vorhin.\n" + log("{n}: {t}"))[1:] == TURNS
    assert said("Das ist der Rest eines Satzes von vorhin.\n" + log("{n}: {t}"))[0][0] is None


def test_times_without_names():
    for shape in ("{time}  \n{t}\n", "[{time}] {t}", "[{time}.000 --> {time}.900]  {t}"):
        assert [(unit.start, unit.text) for unit in read_text(log(shape)).units] == [
            (3, FIRST),
            (12, SECOND),
            (3604, THIRD),
        ]


def test_times_of_day_pass_midnight():
    units = read_text("[Ines] 23:59:58\nIt is late.\n\n[Ben] 00:00:03\nIt is early.").units
    assert [unit.start for unit in units] == [0, 5]


def test_typed_chat_is_read_with_a_note():
    document = read_text("00:05:24\tInes:\tlink is below\n00:05:31\tInes:\tsorry\n00:06:02\tBen:\tthanks")
    assert [unit.text for unit in document.units] == ["link is below", "sorry", "thanks"]
    assert "chat" in document.notes[0]


def test_a_last_word_returns_two_lines_later():
    text = (
        "Ines: We keep them in the east\nBen: I was going to say the very same thing, as the cellar is far too wet.\n"
        "Ines: room.\nBen: Good."
    )
    assert said(text)[0] == ("Ines", "We keep them in the east room.")


def test_a_chat_without_full_stops_keeps_its_turns():
    turns = [
        ("anna", "when do we ship"),
        ("ben", "friday"),
        ("anna", "ok thanks"),
        ("ben", "you are welcome"),
    ]
    assert said("\n".join(map(": ".join, turns))) == turns


def test_a_round_in_which_each_speaks_once():
    turns = [
        ("Anna", "I fixed the build."),
        ("Ben", "We need a second van."),
        ("Carl", "I am out on Friday."),
    ]
    assert said("\n".join(map(": ".join, turns))) == turns


def test_an_interview():
    assert [name for name, _ in said("Q: Why now?\nA: The roof leaks.\n" * 3)] == ["Q", "A"] * 3


def test_bundestag():
    text = (
        "Inhalt:\nAnna Berg (SPD)\n12 A\nBeginn: 10.00\xa0Uhr\r  Präsident Dr.\xa0Karl Ott: \r\n"
        "  Ich sage Ihnen, meine Damen und Herren:\r  Wir beginnen.\r"
        "(Beifall bei der SPD – Zuruf des\rAbg. Uwe Roth [FDP]: Nein!)\r"
        "  Anna Berg (Köln) (BÜNDNIS 90/DIE GRÜNEN): \r  Ich danke\r(Heiterkeit)\rIhnen sehr.\r"
        "  Anna Berg, Bundesministerin für Familie, Senioren,\rFrauen und Jugend: \r  So ist es.\r"
        "(Schluss: 15.11 Uhr)\rAnlage 1"
    )
    assert read_text(text).text.split("\n\n") == [
        "Ich sage Ihnen, meine Damen und Herren: Wir beginnen.",
        "Ich danke Ihnen sehr. So ist es.",
    ]
    assert {name for name, _ in said(text)} == {"Dr. Karl Ott", "Anna Berg"}


def test_switchboard_repairs_nest_and_span_lines():
    text = (
        "sd  A.1 utt1: [ [ I, + I ] think, + #I know# <<far away>> --\nb  @B.2 utt1: <Laughter>. /\n"
        "b  B.2 utt2: Uh-huh. /\n+  A.3 utt1: -- it ] (( works )), /\n%  A.3 utt2: {C but } we, -/"
    )
    assert said(text) == [("A", "I, I think, I know it works,"), ("B", "Uh-huh."), ("A", "but we,")]


@pytest.mark.parametrize("shape", ["{n}\n{time}\n{t}\n", "{time}\n{n}\n{t}\n", "{n}: {time} \n{t}\n"])
def test_name_and_time_may_stand_apart_from_each_other_and_the_text(shape):
    units = read_text(log(shape)).units
    assert [(unit.speaker, unit.text) for unit in units] == TURNS
    assert [unit.start for unit in units] == [3, 12, 3604]


@pytest.mark.parametrize("stamp", ["03.03.31, {} -", "{} Uhr", "[{} Uhr]"])
def test_a_time_with_a_date_or_uhr_is_hours_and_minutes(stamp):
    lines = zip(["10:32", "10:34", "11:03"], TURNS, strict=True)
    units = read_text("\n".join(f"{stamp.format(time)} {name}: {text}" for time, (name, text) in lines)).units
    assert [(unit.speaker, unit.text) for unit in units] == TURNS
    assert [unit.start for unit in units] == [0, 2 * 60, 31 * 60]


def test_a_news_ticker_is_prose():
    lines = [f"14:{minute} Uhr: Der Pegel steigt weiter." for minute in (12, 23, 31, 44, 57)]
    assert said("\n".join(lines)) == [(None, line) for line in lines]


def test_a_manual_that_shows_a_transcript_is_a_document():
    example = log("[{time}] {n}: {t}")
    document = read_text(
        f"# Formate\n\nSo sieht ein Protokoll aus, das wir lesen.\n\n```\n{example}\n```\nDas ist alles."
    )
    assert [unit.text for unit in document.units] == [
        "Formate",
        "So sieht ein Protokoll aus, das wir lesen.",
        "Das ist alles.",
    ]


@pytest.mark.parametrize(
    "speech", ["Transkript", "Karl hat die Aufzeichnung gestartet.", "Karl started the recording."]
)
def test_speech_that_sounds_like_a_vendors_line_is_kept(speech):
    text = f"Ines  0:03\n{FIRST}\n\nJörg  0:09\n{speech}\n\nInes  0:19\n{THIRD}\n"
    assert said(text) == [("Ines", FIRST), ("Jörg", speech), ("Ines", THIRD)]


def test_meets_german_footer_is_dropped_also_on_two_lines():
    footer = (
        "Dieses Transkript wurde maschinell erstellt.\nNutzer können den Text nach der Erstellung ändern."
    )
    assert said(log("{n}: {t}") + f"\n\n{footer}") == TURNS


def test_a_greeting_is_no_header_although_its_speaker_says_nothing_else():
    assert said("Eva Roth: Guten Morgen\n" + log("{n}: {t}")) == [("Eva Roth", "Guten Morgen"), *TURNS]


def test_two_turns_are_a_dialogue_if_one_replies():
    assert said("Alice: The budget is approved.\nBob: Great, the order goes out.") == [
        ("Alice", "The budget is approved."),
        ("Bob", "Great, the order goes out."),
    ]


def test_two_turns_may_take_several_lines():
    text = f"Ines Weiß: {FIRST}\n{SECOND}\nJörg Hällmayr: {THIRD}\nEs eilt nicht."
    assert [name for name, _ in said(text)] == ["Ines Weiß"] * 2 + ["Jörg Hällmayr"] * 2


def test_one_speaker_may_stand_above_each_turn():
    text = "\n".join(f"**Ines:**\n{text}\n" for _, text in TURNS)
    assert said(text) == [("Ines", text) for _, text in TURNS]


def test_a_link_in_a_turn_is_read_as_its_words():
    assert said(log("**{n}**: {t}\n").replace("Regale", "[Regale](https://example.org/a)")) == TURNS


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Wir treffen uns am 3.", "Oktober."),
        ("Wir brauchen z. B.", "Tische."),
        ("Das macht Frau Dr.", "Roth."),
    ],
)
def test_an_interjection_after_an_ordinal_or_abbreviation_does_not_end_the_sentence(before, after):
    assert said(f"Ines: {before}\nJörg: Ja.\nInes: {after}") == [
        ("Ines", f"{before} {after}"),
        ("Jörg", "Ja."),
    ]


@pytest.mark.parametrize(
    "name", ["+49 171 *****12", "@1", "Berg, Anna (Abt. IV, Ref. 2 - Haushalt und Finanzen)"]
)
def test_a_caller_or_a_long_name_heads_a_turn(name):
    text = f"Ines   0:03\n{FIRST}\n\n{name}   0:09\n{SECOND}\n\nInes   0:19\n{THIRD}\n"
    assert said(text) == [("Ines", FIRST), (name, SECOND), ("Ines", THIRD)]


def test_teams_with_one_late_turn():
    text = f"Umzug-20310304_095900-Besprechungsaufzeichnung\n4. März 2031\n\nInes   12:03\n{FIRST}\n"
    assert [(unit.speaker, unit.start, unit.text) for unit in read_text(text).units] == [("Ines", 723, FIRST)]


def test_the_bundestag_tells_members_from_people_who_are_addressed():
    address = "Frau Roth, Bundeskanzlerin zu sein heißt:"
    text = f"Beginn: 9.00 Uhr\nPräsident Jörg Hällmayr:\n{FIRST}\nAnna Gut (SPD):\n{address}\nFühren.\n"
    assert said(text) == [("Jörg Hällmayr", FIRST), ("Anna Gut", f"{address} Führen.")]


def test_a_time_may_be_an_answer():
    assert said("Ines: Wann kommst du?\nJörg: 10:30\nInes: Gut.")[1] == ("Jörg", "10:30")


def test_a_list_of_names_and_times_is_prose():
    text = "Anna Berg: 41:03\nKarl Roth: 42:17\nEva Stein: 44:51\n\nAlle kamen ins Ziel."
    assert read_text(text).kind == "document"


def test_a_wrapped_noun_above_a_time_heading_is_no_name():
    text = "00:00:00\nInes: Es geht um den\nUmbau\n00:01:02\nJörg: Und um die\nKüche\n00:02:02\nInes: Ja."
    assert [name for name, _ in said(text)] == ["Ines", "Jörg", "Ines"]
