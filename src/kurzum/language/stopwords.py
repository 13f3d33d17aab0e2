"""Words that name no subject. All are case-folded, so German has ss for ß."""

from functools import cache

from kurzum.language.frequencies import frequencies, has_frequencies
from kurzum.language.noun_grammar import CLASS_OF
from kurzum.language.openers import openers
from kurzum.language.tokens import fold

# In a language with no list here, this many of its commonest words stand in for one.
_COMMONEST = 150

_ANYWHERE = """
    uh uhh uhm um umm er erm hm hmm hmmm mm mmm mhm mmhmm hmh huh ah ahh aah oh ohh eh ehm äh ähm ähh öh öhm euh
    okay ok http https www
"""

_STOP = {
    "en": """
        thanks thank welcome cheers dear mr mrs ms dr prof sir madam etc cetera vs et al ie eg dunno lemme gimme
        coulda woulda shoulda lotta outta til whatnot nah naw nuh aw ach och ow oy duh hah heh yea aye okey dokey
        doke okie oops oop oups whoo woo boy god damn shit fuck fucking ya yo kay tis laughter laughs applause
        inaudible crosstalk unintelligible thing things thingy stuff bit bits lot lots sort sorts kind kinds ones
        guy guys folks well sure fine cool nice exactly almost anymore anywhere somewhere everywhere nowhere somehow
        sometimes sometime once twice today tomorrow yesterday tonight soon later ago together instead get gets got
        getting gotten go goes going gone went come comes coming came say says said saying think thinks thinking
        thought know knows knew known knowing mean means meant guess suppose want wants wanted wanting need needs
        needed make makes made making take takes took taken taking see sees saw seen seeing look looks looked
        looking let lets put puts putting doing done give gives gave given giving try tries tried trying seem seems
        seemed tell tells told talk talked talking use uses used using keep keeps kept ask asks asked become becomes
        became include includes included including according regarding twenties thirties forties fifties sixties
        hundreds thousands millions billions dozen dozens couple nowadays crap
        twos threes fours fives sixes sevens eights nines
        tens
    """,
    "de": """
        des dieses diesen jene jener jenes jenen jenem jeden jedem deren denen welcher welches welchen welchem dich
        dir euch ihnen euer eure euren eurem eurer jemand jemanden etwas irgendwas irgendwie irgendwo irgendwann
        irgendein irgendeine irgendwelche einander bin bist seid sei seien wäre wären warst waren gewesen hab habe
        habs hast habt haben hatten hätte hätten gehabt werde wirst werdet werden wurde wurden würde würden worden
        geworden kannst können könnt konnte konnten könnte könnten muss musst müssen müsst musste mussten müsste
        müssten soll sollst sollen sollt sollten will willst wollen wollt wollte wollten darf darfst dürfen durfte
        dürfte dürften mag möchte möchten mögen mach mache machst macht machen machte gemacht geht gehe gehen ging
        gegangen gehts gibts geben gab gebe gegeben kommt komme kommen kam gekommen sag sage sagt sagen sagte gesagt
        sehe sieht sehen sah gesehen finde findet finden fand glaube glaub glauben denke denk denken weiss weisst
        wissen heisst lässt lass lasst lassen steht stehen liegt liegen bleibt bleiben tun tut getan nehmen nehme
        nimmt brauchen braucht brauche schauen schau gucken guck gilt ans aufs fürs ins ums durchs übers gegenüber
        innerhalb ausserhalb pro per via sowie sondern indem sodass weder entweder bzw usw etc ca dr prof herr herrn
        herren frau damen hin her raus rein drauf dran drin rum los weg dahin darunter davor wobei wodurch womit
        wofür worauf wieso weshalb woher wohin mal halt eben eh wohl gar nie niemals wieder fast eher etwa wirklich
        einfach quasi sozusagen praktisch übrigens überhaupt jedenfalls ziemlich bisschen paar gern gerne gleich
        einmal zweimal meist meistens manchmal jeweils ebenfalls vorher nachher bislang morgen oben unten vorne
        hinten circa obschon obgleich wenngleich mehr weniger ach aha na naja nee ne nö nen ner jo joa jep tja oje
        hallo hi hey moin servus tschüss tschüs ciao tschau wiedersehen willkommen entschuldigung sorry dankeschön
        gruss grüsse grüssen geehrte geehrter geehrten verehrte herzlich herzlichen beifall super prima klar stimmt
        ding dinge dingen sache sachen zeug null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
        zwanzig dreissig vierzig fünfzig hundert tausend million millionen milliarde milliarden the of and
    """,
}
_GERMAN_PRONOUNS = "all ander beid dein dies einig eur ihr jed kein manch mehrer mein sein solch unser viel"

_PLAIN = {
    "en": """
        new old good better best bad worse worst big bigger biggest little small smaller large larger great long
        longer short first second third fourth fifth last next previous different similar whole entire certain
        particular specific various possible important interesting main major real actual right wrong true easy
        easier hard difficult able likely usual normal regular basic general simple extra additional further former
        latter recent current early earlier late pretty only overall full far near back top favourite favorite
        so-called huge
    """,
    "de": """
        neu alt gut besser best schlecht gross grösser grösst klein kleiner lang kurz hoch hoh höher erst zweit
        dritt viert letzt nächst weiter ganz eigen verschieden bestimmt einzeln wichtig wichtigst möglich richtig
        falsch schön lieb gleich gesamt jeweilig sogenannt genannt folgend heutig früh früher spät später wenig
        meist einzig zahlreich deutlich stark schnell ähnlich bisherig vergangen kommend aktuell rund knapp
    """,
}

_VAGUE = {
    "en": """
        time way people person year month week day hour minute moment morning afternoon evening night point part
        fact case example idea question answer problem issue reason number type end side place course matter sense
        start beginning half rest percent cent lady gentleman man woman name meeting topic item agenda slide
        presentation discussion mind term terms difference amount result work need use order instance thought
        individual front bunch deal chance regard respect basis extent update monday tuesday wednesday thursday
        friday saturday sunday january february march april june july august september october november december
    """,
    "de": """
        zeit jahr monat woche tag stunde minute moment uhr abend mal punkt teil fall fälle beispiel idee frage
        antwort problem grund gründe art weise ende anfang seite stelle rahmen bereich sinn prinzip thema themen
        leute mensch person prozent euro zahl name rolle form weg blick möglichkeit ordnung kollege kollegin
        kolleginnen meeting sitzung besprechung tagesordnung tagesordnungspunkt folie jahrhundert rand hand anzahl
        sicht hinblick zusammenhang folge lage richtung verfügung lauf ergebnis ergebnisse reihe menge hälfte rest
        schluss beginn montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz april mai
        juni juli august september oktober november dezember
    """,
}
_GERMAN_ENDINGS = ("", "e", "en", "em", "er", "es", "n", "s")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def stop_words(language: str) -> frozenset[str]:
    """Function words, fillers, greetings and the emptiest verbs and nouns: no keyword holds one."""
    words = set(_ANYWHERE.split())
    if language in _STOP:
        words.update(_STOP[language].split(), map(fold, openers(language)))
    elif has_frequencies(language):
        words.update(frequencies(language)[0][:_COMMONEST])
    if language == "en":
        words.update(word.lstrip("'") for word in CLASS_OF)
    elif language == "de":
        words.update(_inflected(_GERMAN_PRONOUNS, language))
    return frozenset(words)


@cache
def plain_adjectives(language: str) -> frozenset[str]:
    """They belong to a keyword only as part of a name: New York, but not new shelves."""
    words = _PLAIN.get(language, "")
    return _inflected(words, language) if language == "de" else word_set(words)


@cache
def vague_nouns(language: str) -> frozenset[str]:
    """Any text may have them. They say something in a phrase, such as time zone, and little alone."""
    return _inflected(_VAGUE.get(language, ""), language)


def _inflected(words: str, language: str) -> frozenset[str]:
    endings = _GERMAN_ENDINGS if language == "de" else ("", "s")
    return frozenset(word + ending for word in words.split() for ending in endings)
