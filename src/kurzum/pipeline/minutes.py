"""The minutes of a meeting."""

import re

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases import keyphrases
from kurzum.analysis.picks import quote
from kurzum.meetings.people import participants
from kurzum.meetings.topics import segments, titles
from kurzum.pipeline.sources import Source, analyse
from kurzum.pipeline.summaries import choose, score
from kurzum.record import Action, Item, Minutes, Topic
from kurzum.selection.budget import Budget


def minutes(document: Source, *, language: str | None = None) -> Minutes:
    """Participants, keywords, topics, decisions, actions and open questions, every item a quote."""
    analysis = analyse(document, language=language)
    parts = segments(analysis)

    def found(kind, pattern):
        hits = [i for i, unit in enumerate(analysis.document.units) if re.search(pattern, unit.text)]
        return tuple(kind(**quote(analysis, i, score=1, rank=r).to_dict()) for r, i in enumerate(hits, 1))

    return Minutes(
        title=analysis.document.title,
        language=analysis.language,
        participants=participants(analysis),
        keywords=tuple(keyphrases(analysis, 10)),
        topics=tuple(_topic(analysis, *pair) for pair in zip(titles(analysis, parts), parts, strict=True)),
        decisions=found(Item, "[Ww]e (decided|agreed)"),
        actions=found(Action, "I( wi|')ll (send|ask)"),
        questions=found(Item, r"^Who .*\?"),
    )


def _topic(analysis: Analysis, title: str, part: range) -> Topic:
    values = score(analysis)
    ranks = {index: rank for rank, index in enumerate(choose(analysis, Budget(sentences=3), part), 1)}
    units = analysis.document.units[part.start : part.stop]
    times = [time for unit in units for time in (unit.start, unit.end) if time is not None]
    picks = tuple(quote(analysis, index, score=values[index], rank=ranks[index]) for index in sorted(ranks))
    return Topic(title, min(times, default=None), max(times, default=None), picks)
