"""Small words that show where a sentence or clause starts, or that it cannot have ended yet."""

from functools import cache

from kurzum.language.detect import common_words

# Where there is no list, a word counts as an opener if it makes up one in 2,000 of running text.
_FUNCTION_WORD = 27

_SUBJECTS = {
    "de": "ich du er es wir man",
    "en": "i we you he she they it there",
}

_OPENERS = {
    "de": """
        ab aber alle allein allerdings alles als also am an andere anders anfang angesichts anschließend
        auch auf aufgrund aus außerdem bald bei beide beim bereits besonders bevor bis bisher bitte da dabei
        dadurch dafür dagegen daher damals damit danach daneben dank danke dann daran darauf daraufhin
        daraus darin darum darüber darunter das dass davon davor dazu dem demnach den denn dennoch der deren
        derzeit des deshalb dessen deswegen die dies diese diesem diesen dieser dieses doch dort drittens
        durch ebenfalls ebenso eigentlich ein eine einem einen einer eines einige entsprechend erst erstens
        etwa falls ferner für ganz gegen gemeinsam genau gerade gestern gibt gleichzeitig hat hatte heute
        hier hierbei hierfür hinter hinzu ihm ihn ihr ihre ihrer im immer immerhin in infolge insbesondere
        insgesamt inzwischen ist ja je jede jeder jedes jedoch jetzt kann kaum kein keine lange laut
        lediglich leider manche mehr mehrere mein meine mich mir mit mittlerweile nach nachdem natürlich
        neben nein nicht nichts niemand noch nun nur ob obwohl oder oft ohne schließlich schon sehr sein
        seine seinen seiner seit seitdem selbst sie siehe sind so sogar sollte somit sonst sowohl später
        statt stattdessen tatsächlich trotz trotzdem über überall um und uns unser unsere unter viel viele
        vielen vielleicht vom von vor während wann war warum was wegen weil weiter weitere weiterhin welche
        wenig wenn wer wie wird wo zu zudem zuerst zugleich zuletzt zum zunächst zur zusammen zusätzlich
        zuvor zwar zweitens zwischen
    """,
    "en": """
        a about according actually after afterwards again all also although among an and another any anyone
        anyway are as at because before besides both but by can could despite did do does don during each
        even every everybody everyone everything few finally for from furthermore had has have hello hence
        her here hey hi his hope how however if in indeed instead is its just later let many maybe meanwhile
        moreover most much my neither never nevertheless no nobody none not nothing now of oh ok okay on
        once one only or other others otherwise our over overall perhaps please see several should since so
        some someone something sometimes soon sorry still such thank thanks that the their then therefore
        these this those though thus to today tomorrow under unfortunately unless until very was well were
        what when where whether which while who why with within without would yeah yes yesterday yet your
    """,
}

_LEANING = {
    "de": """
        aber als am beim bzw das dass dem den denn der des die eine einem einen einer eines für gegen im in
        ins ihre ihrem ihren ihrer ob oder seine seinem seinen seiner sondern sowie und unsere vom von weil
        wenn zum zur zwischen
    """,
    "en": """
        a an and are as at because between but by for from if in into is its my of on or our than the their
        to very was were whether which whose with your
    """,
}

_CONJUNCTIONS = {
    "de": "aber also außerdem dann denn deshalb deswegen genau jetzt okay trotzdem und weil wenn",
    "en": "also alright although anyway because but cause however now okay so then well and",
    "es": "bueno entonces pero porque pues y",
    "fr": "alors donc ensuite et mais parce puis",
    "it": "allora e ma perché però poi quindi",
    "nl": "dan dus en maar omdat want",
    "pl": "ale bo i ponieważ więc",
    "pt": "depois e então mas porque",
    "ru": "а и но потом потому поэтому",
    "sv": "eftersom men och sedan så",
}


@cache
def subjects(language: str) -> frozenset[str]:
    """Pronouns that can only be a clause's subject, or nearly so."""
    return frozenset(_SUBJECTS.get(language, "").split())


@cache
def openers(language: str) -> frozenset[str]:
    """Words that are no names, so that a capital letter on them marks the start of a sentence."""
    if language not in _OPENERS:
        return common_words(language, _FUNCTION_WORD)
    return subjects(language) | frozenset(_OPENERS[language].split())


@cache
def leaning(language: str) -> frozenset[str]:
    """Articles, prepositions and conjunctions that need a word after them."""
    return frozenset(_LEANING.get(language, "").split())


@cache
def conjunctions(language: str) -> frozenset[str]:
    """Words with which a speaker goes on to the next thought."""
    return frozenset(_CONJUNCTIONS.get(language, "").split())
