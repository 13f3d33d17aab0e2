"""Classes of function words, the same in English and German, so that weights fitted on one serve the other.

No class holds a word that names a subject. Words are spelled as `tokens.fold` leaves them.
"""

from functools import cache

CUES: dict[str, dict[str, str]] = {
    "filler": {
        "en": "uh um uhm erm er eh ah oh huh mm hm hmm mmm mhm",
        "de": "äh ähm öh öhm ehm hm hmm mhm mm oh ach aha tja",
    },
    "assent": {
        "en": "yeah yes yep yup okay ok kay alright right sure exactly cool great fine true wow nope no",
        "de": "ja jo jep okay ok genau stimmt klar richtig super prima gut nein nee ne nö",
    },
    "courtesy": {
        "en": "thanks thank hello hi hey bye goodbye sorry please welcome everyone everybody guys cheers dear",
        "de": "danke dank hallo moin servus tschüss entschuldigung sorry bitte willkommen liebe geehrte geehrter",
    },
    "i": {
        "en": "i i'm i've i'll i'd me my mine myself",
        "de": "ich mir mich mein meine meiner meinem meinen",
    },
    "we": {
        "en": "we we're we've we'll we'd us our ours let's",
        "de": "wir uns unser unsere unserer unserem unseren unseres",
    },
    "you": {
        "en": "you you're you've you'll you'd your yours",
        "de": "du dir dich dein deine deinen deiner euch euer eure man",
    },
    "person": {
        "en": "he she they him her them his their he's she's they're they've they'll they'd",
        "de": "er sie ihm ihn ihnen ihr ihre ihrer ihren ihrem seine seiner seinen seinem",
    },
    "it": {"en": "it it's its it'll it'd", "de": "es"},
    "pointer": {
        "en": "this that these those that's there there's here such",
        "de": "dies diese dieser dieses diesen diesem dort hier da dabei dazu davon damit dafür darauf daran solche",
    },
    "definite": {"en": "the", "de": "der die das den dem des"},
    "indefinite": {"en": "a an some", "de": "ein eine einen einem einer eines"},
    "preposition": {
        "en": "of in on at to for with from by about into between over under through",
        "de": "von vom in im an am zu zum zur für mit aus bei beim nach auf über unter durch zwischen",
    },
    "is": {
        "en": "is are be am it's that's there's we're they're you're isn't aren't",
        "de": "ist sind sein bin bist",
    },
    "was": {
        "en": "was were been had did wasn't weren't didn't",
        "de": "war waren wurde wurden hatte hatten gewesen worden",
    },
    "have": {"en": "have has got we've i've you've they've", "de": "habe hab hast hat haben habt"},
    "must": {
        "en": "must should need needs ought gotta shouldn't important necessary required supposed",
        "de": "muss müssen musst müsste müssten soll sollen sollte sollten brauchen braucht wichtig nötig",
    },
    "will": {
        "en": "will gonna going shall won't i'll we'll you'll they'll it'll",
        "de": "werde werden wird wirst werdet",
    },
    "can": {
        "en": "can could would might may can't couldn't wouldn't i'd we'd you'd it'd",
        "de": "kann kannst können könnte könnten würde würden wäre wären hätte dürfte",
    },
    "want": {
        "en": "want wants wanna wanted prefer goal aim plan idea suggest propose recommend",
        "de": "will wollen wollte möchte möchten ziel plan idee vorschlag vorschlagen schlage empfehle",
    },
    "think": {
        "en": "think thought thinking believe suppose guess feel",
        "de": "denke dachte glaube finde schätze",
    },
    "vague": {
        "en": "know mean dunno like kind kinda sort stuff whatever something thing things just well actually",
        "de": "halt eben irgendwie quasi sozusagen eigentlich mal einfach sache sachen dinge weiss naja etwas",
    },
    "maybe": {
        "en": "maybe perhaps probably possibly",
        "de": "vielleicht eventuell wahrscheinlich vermutlich möglicherweise",
    },
    "not": {
        "en": "not don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't can't cannot couldn't won't "
        "wouldn't shouldn't never nothing",
        "de": "nicht kein keine keinen keiner nie nichts",
    },
    "and": {"en": "and also plus", "de": "und auch sowie ausserdem zudem"},
    "or": {"en": "or either whether", "de": "oder entweder ob"},
    "but": {
        "en": "but however though although whereas instead",
        "de": "aber jedoch doch allerdings obwohl sondern dagegen trotzdem dennoch",
    },
    "so": {"en": "so therefore thus then", "de": "also deshalb daher deswegen somit dann"},
    "because": {"en": "because cause cuz since", "de": "weil denn"},
    "if": {"en": "if unless when", "de": "wenn falls sofern"},
    "ask": {
        "en": "what what's how why who where which",
        "de": "was wie warum wieso wer wo wann welche welcher welches",
    },
    "decide": {
        "en": "decide decided decision decisions agree agreed conclusion conclude result results found",
        "de": "entscheiden entschieden entscheidung beschlossen beschluss einig fazit ergebnis ergebnisse",
    },
    "settled": {
        "en": "decided agreed settled",
        "de": "beschlossen entschieden geeinigt vereinbart festgelegt",
    },
    "problem": {
        "en": "problem problems issue issues question difficult risk",
        "de": "problem probleme frage schwierig schwierigkeit risiko",
    },
    "agenda": {
        "en": "meeting meetings agenda today next discuss talk presentation present minutes",
        "de": "meeting sitzung besprechung tagesordnung agenda heute nächste nächsten besprechen protokoll",
    },
    "degree": {
        "en": "most more best main mainly largest biggest major first only",
        "de": "meisten meist mehr beste besten grösste grössten wichtigste wichtigsten erste ersten nur",
    },
    "said": {
        "en": "said says told according",
        "de": "sagte sagt erklärte laut zufolge sei seien",
    },
    "example": {"en": "example instance e.g e.g.", "de": "beispiel beispielsweise etwa z.b z.b."},
    "work": {
        "en": "paper report document manual article study guide specification proposal thesis book",
        "de": "arbeit bericht berichts dokument dokuments handbuch handbuchs artikel studie anleitung leitfaden "
        "beitrag buch",
    },
    "this": {"en": "this", "de": "diese dieser dieses diesem vorliegende vorliegenden"},
    "elsewhere": {
        "en": "http https cf cf. ibid ibid. fig fig. doi",
        "de": "http https siehe vgl vgl. ebd ebd. abb abb. doi",
    },
    "part": {
        "en": "section chapter figure table page appendix",
        "de": "abschnitt kapitel abbildung tabelle seite anhang",
    },
    "number": {
        "en": "two three four five six seven eight nine ten twelve fifteen twenty thirty forty fifty hundred "
        "thousand million percent",
        "de": "zwei drei vier fünf sechs sieben acht neun zehn zwölf fünfzehn zwanzig dreissig vierzig fünfzig "
        "hundert tausend million millionen prozent",
    },
}

CUE_NUMBERS = {name: number for number, name in enumerate(CUES)}
SPOKEN_CUES = ("filler", "assent", "courtesy", "vague")


@cache
def cue_classes(language: str) -> dict[str, tuple[int, ...]]:
    """For each listed word, the positions in `CUES` of its classes."""
    classes: dict[str, tuple[int, ...]] = {}
    for position, lists in enumerate(CUES.values()):
        for word in lists.get(language, "").split():
            classes[word] = (*classes.get(word, ()), position)
    return classes
