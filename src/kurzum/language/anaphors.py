"""Openings that make a sentence lean on the one before it. Patterns see folded words with single spaces."""

import re
from dataclasses import dataclass
from functools import cache

from kurzum.language.cues import CUES


@dataclass(frozen=True, slots=True)
class Openings:
    """`written` and `spoken` match a dangling start; `answer` a reply's, and `question` a question's."""

    written: re.Pattern[str]
    spoken: re.Pattern[str]
    answer: re.Pattern[str]
    question: re.Pattern[str]


# "This report" and "this year" need no earlier sentence.
_EN_AT_HAND = f"{CUES['work']['en']} chapter page meeting project year month week morning afternoon time"
_DE_AT_HAND = f"{CUES['work']['de']} kapitel seite meeting projekt jahr monat woche"
# "It is clear that ..." and "it takes a week to ..." point forward, not back.
_EN_EMPTY_IT = (
    r"it(?:'s|'d|'ll| is| was| would| will| might| may| could| seems| appears| takes| turns out| has)"
    r"(?: \S+){0,4}? (?:that|to|whether|if|how|for \S+ to)\b"
)
_EN_PRONOUN = (
    rf"(?:he|she|they|his|her|their|its|(?!{_EN_EMPTY_IT})it|these|those|that|which|both of them|the latter|"
    rf"the former|(?:the )?\w+ of (?:these|them|those)|this(?! (?:\w+ )?(?:{_EN_AT_HAND.replace(' ', '|')}) ))(?:'\w+)?"
)
_EN_CONNECTIVE = (
    "however|therefore|thus|hence|instead|nevertheless|nonetheless|otherwise|moreover|furthermore|"
    "consequently|likewise|similarly|besides|as a result|in addition(?! to)|for example|for instance|"
    "in contrast(?! to)|by contrast|on the other hand|in other words|even so|because of (?:this|that)|"
    "despite (?:this|that)|after that|in that case|whereas"
)
_DE_PRONOUN = (
    r"er|sie|ihm|ihn|ihnen|seine?[mnrs]?|ihre?[mnrs]?|dessen|deren|dies|letztere?[rs]?|beide|"
    rf"diese[mnrs]?(?! (?:{_DE_AT_HAND.replace(' ', '|')}) )|solche[mnrs]?|"
    r"(?:das|die|der) (?:ist|sind|war|waren|wird|wäre|hat|haben|hatte|kann|muss|soll\w*|heisst|bedeutet|gilt|"
    r"geht|zeigt|liegt|führt\w*|macht\w*|klingt|stimmt|würde|könnte|müss\w+|alles)|"
    r"da(?:bei|durch|für|gegen|her|mals|nach|neben|von|vor|zu|rauf|raufhin|raus|rin|rüber|rum|runter|ran)|"
    r"damit(?! (?:wir|ich|man|sie|er|es|die|der|das|ein\w*)\b)|hier(?:bei|für|zu|durch|von)|dort"
)
_DE_CONNECTIVE = (
    "deshalb|deswegen|somit|folglich|dennoch|trotzdem|allerdings|jedoch|ausserdem|zudem|ferner|stattdessen|"
    "andererseits|hingegen|ebenso|demnach|sonst|ansonsten|denn|sondern|hinzu|zum beispiel|beispielsweise|"
    "im gegenzug|aus diesem grund|zum anderen"
)
_PATTERNS = {
    "en": {
        "pronoun": _EN_PRONOUN,
        "connective": _EN_CONNECTIVE,
        "written": r"and|but|or|so(?! far)|yet|also|then|still|such|another|(?:in|for|at|by|with) (?:that|these|those)",
        "spoken": "because|cause|cuz",
        "run-up": "uh|um|uhm|erm|er|oh|ah|hm|hmm|mm|well|so|and|but|or|then|okay|ok|yeah|right|like|i mean|you know",
        "answer": "yes|yeah|yep|no|nope|not|sure|exactly|absolutely|definitely|probably|maybe|about|around|of course",
        "question": "(?:what|who|when|where|why|how)(?:'s| \\S+)? (?:do|does|did|is|are|was|will|would|can|should)|"
        "(?:do|does|did|is|are|was|will|would|can|could|should|shall|have) (?:we|you|i|it|they|there|that|anyone)",
    },
    "de": {
        "pronoun": _DE_PRONOUN,
        "connective": _DE_CONNECTIVE,
        "written": "und|aber|oder|doch|dann|also|so(?! (?:wie|gut|viel|genannte?n?)\\b)|"
        f"(?:in|bei|zu|mit|aus|nach|von|an|für) diese[mnrs]?(?! (?:{_DE_AT_HAND.replace(' ', '|')}) )",
        "spoken": "weil",
        "run-up": "äh|ähm|öhm|hm|mhm|oh|ach|also|und|aber|oder|dann|okay|ok|ja|genau|gut|naja|na",
        "answer": "ja|nein|nee|doch|nicht|genau|klar|natürlich|vielleicht|wahrscheinlich|etwa|ungefähr",
        "question": "was|wer|wann|wo|warum|wieso|wie|welche[mnrs]?|(?:kannst|hast|könnt|habt|haben|können|sollen|gibt) "
        "(?:du|ihr|wir|sie|es)",
    },
}


@cache
def openings(language: str) -> Openings | None:
    if language not in _PATTERNS:
        return None
    part = _PATTERNS[language]
    run_up = f"(?:(?:{part['run-up']}) )*"
    dangling = f"{part['pronoun']}|{part['connective']}"
    return Openings(
        written=re.compile(f"(?:{dangling}|{part['written']}) "),
        spoken=re.compile(f"{run_up}(?:{dangling}|{part['spoken']}) "),
        answer=re.compile(f"{run_up}(?:{part['answer']}) "),
        question=re.compile(f"{run_up}(?:{part['question']}) "),
    )
