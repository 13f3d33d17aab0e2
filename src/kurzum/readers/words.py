"""The English and German words by which the readers tell names, headers and speech apart."""

import unicodedata


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def folded(text: str) -> str:
    """A word or label as these lists spell it."""
    return unicodedata.normalize("NFC", text).lower().replace("’", "'").strip(" .,!?;:\"'“”„")


# Written with a capital, these start a sentence. "I" and "Sie" have one anywhere.
OPENERS = _words("""
    a actually after all alright also an and any anyway are as at because but can could did do does for from good
    great he hello here hi hm hmm how if in is it it's its just let let's like look maybe mm mm-hmm my next no not now
    oh ok okay on or our perhaps please right she should so some sorry sure thank thanks that that's the then there
    there's these they they're this those to uh uh-huh um was we we'll we're we've well what what's when where which
    who why with would yeah yep yes you you're your
    aber als also am auch auf bei bitte da damit danke dann das dass dazu dem den denn der deshalb die diese dieser
    dieses doch du ein eine einen er es für ganz genau gibt gut haben hallo hat hier ich im ist ja jetzt kann können
    man mein meine mit na nein nicht noch nun nur ob oder sind und unser unsere vielleicht von wann warum weil wenn
    wer wie wir wo zum zur äh ähm
""")
# A clause rarely ends in one of these.
LEANING = _words("""
    a an and at because but by for from i if in my of or our the their to we which with your
    aber am beim dass dem den der des die ein eine einem einen einer für im oder und vom von weil wenn zum zur
""")
PERSONAL = _words("""
    i i'm i'll i've i'd me my we we're we'll we've let's us our you you're your yes yeah okay ok thanks hi hello
    ich mir mich mein meine wir uns unser unsere du dir dich euch ja nein danke hallo genau
    je j'ai nous vous oui merci yo sí gracias io noi grazie ik wij
""")
REPLIES = _words("""
    agreed alright fine good great hey morning no right so sure welcome well
    also doch gern gut guten herzlich klar moin prima richtig servus stimmt super willkommen
""")
PARTICLES = _words("al ben bin da de del della den der di dos du el la le ten ter van vom von y zu zur")
DEGREES = _words("c. dent. h. h.c. habil. jur. med. nat. oec. phil. pol. rer. theol. vet.")
# Roles stand in the header ("Moderator: Ines") and also speak.
ROLES = _words("""
    chair facilitator guest host interviewee interviewer moderator presenter speaker
    befragte befragter gast interviewerin leitung moderation moderatorin sprecher sprecherin teilnehmer vorsitz
""")
QUESTION_AND_ANSWER = _words("a answer antwort f frage q question")
TITLE_KEYS = _words("besprechung betreff meeting subject thema titel title topic")
HEADER_KEYS = TITLE_KEYS | _words("""
    absent agenda apologies attendees audio author bcc cc copyright date duration end file files from keywords language
    length license link location notes participants place present project recording scribe sent source speakers
    start status time to transcript venue version video when where
    abwesend an anwesend anwesende aufnahme aufzeichnung autor beginn datei datum dauer ende entschuldigt gesendet
    ort projekt protokoll protokollant protokollantin quelle sprache tagesordnung teilnehmende teilnehmer
    teilnehmerinnen termin transkript uhr uhrzeit von zeit
""")
# "Offene Punkte" and "Quick Question" have the capitals of a name.
ADJECTIVES = _words("another big final first important last main new open other quick second small third") | {
    stem + ending
    for stem in _words(
        "aktuell ander dritt erst groß gut klein kurz letzt neu nächst offen schlecht weiter wichtig zweit"
    )
    for ending in ("e", "en", "er", "es")
}
# A word that ends so is hardly a name.
ENDINGS = tuple(
    _words("ally ergebnis frage heit keit lich ment problem punkt schaft stand tens tion ung weise")
)
# These keys are also surnames.
SURNAMES = _words("an day ende freitag grund kurz link montag place preis price rule sonntag to week")
# What prose puts before a colon.
PROSE_KEYS = _words("""
    abstract action actions address advantages args arguments attention background cause caution chapter comment
    conclusion cons context deadline decision decisions default definition description details disadvantages due
    edit error example examples exercise fact figure finally first fix goal however idea important info ingredients
    input issue item items method methods name nb note option output owner parameters part phase plan point price
    problem proof pros ps reason remark reminder result results returns risk rule second section see solution step
    steps summary symptom table task theorem thing things third tip todo total type update usage warning
    monday tuesday wednesday thursday friday saturday sunday day week
    abbildung absatz abschnitt achtung adresse aktion angebot anmerkung antrag artikel aufgabe begründung beispiel
    beispiele beschluss beschreibung beweis budget contra drittens entscheidung ergebnis ergebnisse erstens fazit
    fehler folge frist grund hintergrund hinweis idee kapitel kontra kosten kurz kurzum lösung merke nachricht
    nachteil nachteile preis pro punkt punkte regel sache satz schritt stichwort tabelle teil tipp top ursache
    verantwortlich vorschlag vorteil vorteile warnung wichtig ziel zitat zusammenfassung zuständig zutaten zweitens
    übrigens
    montag dienstag mittwoch donnerstag freitag samstag sonntag tag woche
""")
