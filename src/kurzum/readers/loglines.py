"""What one line of a typed or exported transcript is: a turn, a time, a vendor's notice or more speech."""

import re
import unicodedata
from typing import NamedTuple

from kurzum.readers.clock import CLOCK, on_24_hours, seconds
from kurzum.readers.speakers import Label, label_of, tidy_name

_TIME = rf"(?P<time>{CLOCK})(?: ?(?P<half>[AP]M))?(?: ?(?:-->|[-–]) ?(?P<until>{CLOCK}))?"
_DATE = r"(?P<date>\d{1,4}[./-]\d\d?[./-]\d{1,4},?[ T])?"
_TIME_FIRST = re.compile(rf"(?P<open>[\[(])?{_DATE}{_TIME}(?(open)[\])]:?|(?=\s|$))\s*(?:[-–|] )?")
_TIME_LAST = re.compile(
    rf"(?P<name>\[[^\[\]]{{1,90}}\]|[^\s:\[][^:]{{0,90}}?)(?P<gap>\s{{1,8}}(?:[-–|•·] )?)"
    rf"(?P<open>[\[(])?{_TIME}(?(open)[\])])(?:(?P<colon>:)(?:\s+|$)|$)"
)
_CHAT = re.compile(r"(?:From|Von) +([^:]{1,90}?)(?: (?:to|an) [^:]{1,90})?:")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_HEADING = re.compile(r"#{1,6} ")
_MARKUP = re.compile(r"\*\*|^__|__(?=:)|(?<=:)__|\{#[^{}]{0,80}\}|#\d\d:\d\d:\d\d-\d#|\\(?=[!-/:-@\[-`{-~])")
_NOTICE = re.compile(
    r"""(?ix)
    .{1,90}\ (?:started|stopped)\ (?:the\ )?(?:transcription|recording)\.?
    | .{1,90}\ hat\ die\ (?:transkription|aufzeichnung|aufnahme)\ (?:gestartet|begonnen|beendet|gestoppt|angehalten)\.?
    | (?:.{1,90}\ )?transkription\ (?:gestartet|beendet|gestoppt|angehalten)
    | (?:transcription|meeting|recording|session)\ ended\ after\ [\d:]+\W{0,4}
    | (?:die\ |das\ )?(?:transkription|transkript|besprechung|meeting|videokonferenz|sitzung|aufzeichnung)
      \ (?:wurde\ |ist\ )?(?:(?:beendet|endete|endet)\ nach\ [\d:]+|nach\ [\d:]+\ (?:beendet|geendet))\W{0,4}
    | this\ (?:editable\ )?transcript\ (?:was|is)\ (?:computer|auto)[\w-]*\ ?generated.*
    | people\ can\ also\ change\ the\ text\ after.*
    | dieses\ (?:\w+\ )?transkript\ (?:wurde|ist)\ .{0,40}(?:generiert|erstellt|erzeugt).*
    | (?:transcribed\ by|transkribiert\ (?:von|mit|durch))\ \S{0,40}\.\w+\S*
    | ai-generated\ content\ may\ be\ incorrect\.? | (?:von\ )?ki[-\ ]generierte\ inhalte?\ .{0,60}
    """
)


class Line(NamedTuple):
    """`label` is a name before a colon. `head` is a name that shares its line with nothing but a time."""

    number: int
    whole: str
    text: str
    label: Label | None = None
    head: str | None = None
    start: float | None = None
    end: float | None = None
    marked: bool = False
    heading: bool = False
    after_blank: bool = False
    chat: bool = False


def read_lines(lines: list[str]) -> list[Line]:
    """The lines that hold something, without Markdown's markup and the vendors' notices."""
    found = []
    after_blank = True
    for number, raw in enumerate(lines):
        text = raw.strip()
        heading = _HEADING.match(text)
        text = _MARKUP.sub("", text[heading.end() :] if heading else text).strip()
        if text and not _is_notice(text):
            found.append(_line(number, text)._replace(heading=bool(heading), after_blank=after_blank))
        after_blank = not text
    return found


def _is_notice(text: str) -> bool:
    if len(text) > 300 or not _NOTICE.fullmatch(unicodedata.normalize("NFC", text).strip("*_ ")):
        return False
    # Somebody may say that they started the recording.
    return ": " not in text and not text.startswith(("I ", "We ", "I've ", "Okay", "So "))


def _line(number: int, whole: str) -> Line:
    """A time is `marked` if brackets or a wide gap set it apart from a time that is only mentioned."""
    if ":" not in whole and "：" not in whole:
        return Line(number, whole, whole)
    if match := _TIME_FIRST.match(whole):
        text = whole[match.end() :]
        cells = text.split("\t", 1)
        chat = _CHAT.match(text)
        if chat:
            label: Label | None = Label(tidy_name(chat[1]) or "", text[chat.end() :].strip())
        else:
            label = label_of(text) if len(cells) == 1 else label_of(f"{cells[0].rstrip(':')}: {cells[1]}")
        if match["date"] and not label:
            return Line(number, whole, whole)
        typed = bool(chat) or (len(cells) == 2 and cells[0].endswith(":"))
        return Line(number, whole, text, label, None, *_times(match), marked=bool(match["open"]), chat=typed)
    if match := _TIME_LAST.match(whole):
        name = tidy_name(match["name"][1:-1] if match["name"][0] == "[" else match["name"])
        text = whole[match.end() :]
        marked = bool(match["open"]) or match["gap"] != " " or match["name"][0] == "["
        if _YEAR.search(match["name"]) and (not marked or "," in match["name"][-2:]):
            return Line(number, whole, whole, label_of(whole))
        if name and text:
            return Line(number, whole, whole, Label(name, text), None, *_times(match), marked=marked)
        return Line(number, whole, whole, label_of(whole), name, *_times(match), marked=marked)
    label = label_of(whole)
    if label and (match := _TIME_FIRST.match(label.rest)) and match["open"]:
        label = Label(label.name, label.rest[match.end() :])
        return Line(number, whole, whole, label, None, *_times(match), marked=True)
    return Line(number, whole, whole, label)


def _times(match: re.Match[str]) -> tuple[float, float | None]:
    start = seconds(match["time"] + ":00" * bool(match["half"] and match["time"].count(":") == 1))
    return on_24_hours(start, match["half"]), seconds(match["until"]) if match["until"] else None
