"""From a text to its keywords."""

from numbers import Integral

from kurzum.analysis.keyphrases import keyphrases
from kurzum.errors import UsageError
from kurzum.pipeline.sources import Backgrounds, Source, analyse
from kurzum.summary import Keyword


def keywords(
    document: Source, count: int = 10, *, language: str | None = None, background: Backgrounds = None
) -> list[Keyword]:
    """The words and phrases that mark a text, best first and as the text spells them.

    There are fewer than `count` only if the text has too few content words.
    """
    if isinstance(count, bool) or not isinstance(count, Integral) or count < 1:
        raise UsageError(f"The count of keywords must be a whole number from 1, not {count!r:.40}.")
    return keyphrases(analyse(document, language=language, background=background), int(count))
