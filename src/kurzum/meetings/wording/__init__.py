"""The words with which people decide, take on tasks and leave things open."""

from kurzum.meetings.wording.english import ENGLISH
from kurzum.meetings.wording.german import GERMAN

WORDINGS = {"en": ENGLISH, "de": GERMAN}
