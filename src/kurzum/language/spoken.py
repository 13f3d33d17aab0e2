"""The words of each language that cleaning speech has to know."""

from functools import cache
from typing import NamedTuple


class Spoken(NamedTuple):
    """Word lists in lower case. A language without a list loses nothing by the rule that reads it."""

    # Sounds of hesitation, with every doubled letter written once.
    hesitations: frozenset[str]
    # Words that no sentence has twice in a row.
    stutters: frozenset[str]
    # Words that a sentence may have twice ("told you you were"), but not at the start of a clause.
    opening_stutters: frozenset[str]
    # Words after which a clause starts.
    links: frozenset[str]
    # Words that a comma follows only because the speaker paused.
    unpaused: frozenset[str]
    # Words that have a comma before them in any case.
    after_comma: frozenset[str]
    # Words after which a phrase may stand twice: "if it works it works".
    conditions: frozenset[str]
    numbers: frozenset[str]


_WORDS = {
    "en": {
        "hesitations": "uh um uhm er erm ehm hm m",
        "stutters": """
            a an and are as at because but can't could didn't doesn't don't for from he he's how i i'd i'll
            i'm i've if it'll it's its just let's maybe my of or our she she's should than that's the their
            there's these they they'd they'll they're they've those to we we'd we'll we're we've what's when
            where which who why with would you'd you'll you're you've your
        """,
        "opening_stutters": "it you this what so is was can there then some do",
        "links": "and but or so because cause if when then that well okay ok yeah now think mean know like oh",
        "unpaused": """
            a about an and are as at be because been but by can could for from had has have he i i'd i'll
            i'm i've if in into is it's its just like my of on or our she should some than that's the their
            there's they they're to very was we we'll we're we've were which will with would you're your
        """,
        "after_comma": "but so which because i we you he she they it it's",
        "conditions": "if when whenever what whatever where wherever once",
        "numbers": """
            zero oh one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
            sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
            hundred thousand million billion half point few several many
        """,
    },
    "de": {
        "hesitations": "äh ähm öh öhm ehm uhm äm hm mh",
        "stutters": """
            aber am beim dass du ein eine einem einen einer für ich im in ins man ob oder und vom von weil
            wenn wir zum zur
        """,
        "opening_stutters": "also er es dann da was wie",
        "links": "und aber oder also weil dass wenn ob denn ja okay",
        "unpaused": """
            aber am beim bis das dass dem den der die ein eine einem einen einer für haben hat ich im in ins
            ist können mit müssen ob oder sind sollten um und vom von weil wenn wir zum zur
        """,
        "after_comma": "aber dass ob weil wenn sondern was wie wo um denn damit obwohl",
        "conditions": "wenn was wer wo falls",
        "numbers": "null eins zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf hundert tausend",
    },
    "da": {"hesitations": "øh øhm"},
    "es": {"hesitations": "ehm"},
    "fr": {"hesitations": "euh heu"},
    "it": {"hesitations": "ehm"},
    "nb": {"hesitations": "øh øhm ehm"},
    "nl": {"hesitations": "uh uhm eh ehm euh"},
    "sv": {"hesitations": "öh öhm ehm"},
}


@cache
def spoken(language: str) -> Spoken:
    lists = _WORDS.get(language, {})
    return Spoken(*(frozenset(lists.get(name, "").split()) for name in Spoken._fields))
