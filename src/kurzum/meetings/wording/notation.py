"""How the wording of a language is written down: regular expressions over `Speech.text`.

That text is in lower case, without fillers and with contractions spelled out. Exactly one character stands
between two words: a line break at a sentence's end, a comma for any lesser mark, and otherwise a space.
A pattern matches whole words, and has five shorthands:

    (space)  a space or a comma
    ^  $     the start and the end of a clause
    @        any one word; after letters, any ending or none
    ~        up to nine words of the same clause, none of them a negation
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

Section = Literal["decisions", "actions", "questions"]
Kind = Literal[
    "decided", "choice", "proposal", "promise", "request", "order", "assignment", "plan", "label", "open"
]
# Firm wording makes an item by itself, dated wording with a due date, and named wording with a participant's
# name. Loose wording is firm with a date, and without one is too common in long, rambling talk to be trusted.
Force = Literal["firm", "loose", "dated", "named"]

SECTIONS: Mapping[Kind, Section] = {
    "decided": "decisions",
    "choice": "decisions",
    "proposal": "decisions",
    "promise": "actions",
    "request": "actions",
    "order": "actions",
    "assignment": "actions",
    "plan": "actions",
    "label": "actions",
    "open": "questions",
}

_WORD = r"[\w']+"
_NEGATION = r"(?:not|never|no|nothing|nicht|nichts|kein\w*|nie|niemals)\b"
_SHORTHANDS = str.maketrans(
    {
        " ": "[ ,]",
        "^": r"(?<=[,\n])",
        "$": r"(?=[,\n])",
        "@": _WORD,
        "~": rf"(?:(?!{_NEGATION}){_WORD} ){{0,9}}?",
    }
)
SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "’": "'", "ʼ": "'"})


@dataclass(frozen=True, slots=True)
class Cue:
    kind: Kind
    force: Force
    pattern: str


@dataclass(frozen=True, slots=True)
class Wording:
    """The words of one language. All but `fillers`, `contractions`, `empty` and `cues` are patterns."""

    fillers: frozenset[str]
    contractions: Mapping[str, str]
    # Words that say nothing of a subject, beyond the commonest of the language.
    empty: frozenset[str]
    cues: tuple[Cue, ...]
    # Where a new clause starts, with or without a comma.
    turn: str
    # What cancels a cue: anywhere before it, right before it, later in the sentence, or in its own clause.
    supposing: str
    embedding: str
    condition: str
    denial: str
    talk: str
    # Things that are open without being a question.
    premises: str
    # Conditions that are mere politeness or an indirect question, and cancel nothing.
    harmless: str
    # What ends a statement that only looks like a question.
    tag: str
    due: str
    deadline: str
    # What stands before a date that belongs to something else.
    other_date: str
    title: str
    person: str
    group: str
    # Whether a subject may follow its verb, and every noun has a capital.
    inverts: bool
    you: str
    opener: str
    anaphor: str
    # How a question opens; and what shows one where there are no question marks.
    asking: str
    question: str
    small_question: str
    # Replies, matched at the start of a turn.
    assent: str
    acceptance: str
    answer: str
    refusal: str
    evasion: str
    shrug: str
    # Matched anywhere in a reply.
    objection: str
    guess: str
    done: str
    ignorance: str
    moving_on: str


def one_of(listed: str) -> str:
    """A pattern for any of the patterns that commas or line breaks part. `{0,3}` and `[x,]` are left whole."""
    parts = (part.strip() for part in re.split(r",(?!\d*\}|\])|\n", listed))
    return f"(?:{'|'.join(filter(None, parts))})"


def cues(table: str) -> tuple[Cue, ...]:
    """From lines of `kind force: patterns`. Lines of the same kind and force make one cue."""
    patterns: dict[str, list[str]] = {}
    for line in filter(str.strip, table.splitlines()):
        head, _, listed = line.strip().partition(": ")
        patterns.setdefault(head, []).append(listed)
    heads: dict[str, Any] = {head: head.split() for head in patterns}
    return tuple(Cue(heads[h][0], heads[h][1], one_of("\n".join(lines))) for h, lines in patterns.items())


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.translate(SPELLINGS).split())


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """A match begins with the character before its first word."""
    pattern = re.sub(r"(?<=\w)@", r"\\w*", _by_whole_words(pattern))
    pattern = pattern.translate(SPELLINGS).translate(_SHORTHANDS)
    return re.compile(rf"[ ,\n](?:{pattern})(?=[ ,\n])")


def _by_whole_words(pattern: str) -> str:
    """Make a look at the next words end with a word: `(?! not)` must let "I will notify" pass."""
    pieces = re.split(r"(\(\?[!=] |[()])", pattern)
    looks: list[bool] = []
    for at, piece in enumerate(pieces):
        if piece.startswith("("):
            looks.append(piece != "(")
        elif piece == ")" and looks.pop():
            pieces[at] = r"(?!\w))"
    return "".join(pieces)


def holds(pattern: str, text: str) -> bool:
    """Whether the pattern is anywhere in a piece of `Speech.text`."""
    return compiled(pattern).search(f"\n{text}\n") is not None


def opens(pattern: str, text: str) -> bool:
    return compiled(pattern).match(f"\n{text}\n") is not None


def closes(pattern: str, text: str) -> bool:
    return holds(rf"(?:{pattern})(?=\n\Z)", text)
