"""Cheap facts about each unit, in named groups, for the trained method. None depends on a text's subject."""

from collections.abc import Iterator

import numpy as np

from kurzum.analysis.document import Analysis
from kurzum.analysis.layout import layout
from kurzum.analysis.vocabulary import cue_words, vocabulary
from kurzum.arrays import Bools, Floats, Ints, factorize, ranking, ratio, run_starts, sums
from kurzum.language.cues import CUES
from kurzum.language.terms import extract
from kurzum.language.tokens import tokenize

Column = Floats | Ints | Bools
Named = Iterator[tuple[str, Column]]
_OPENING_CUES = (
    "filler",
    "assent",
    "person",
    "it",
    "pointer",
    "definite",
    "and",
    "but",
    "so",
    "because",
    "ask",
)


def features(analysis: Analysis) -> dict[str, Column]:
    """Columns by `group.name`."""
    columns: dict[str, Column] = {}
    for group in (_length, _relevance, _novelty, _position, _title, _speaker, _cues):
        columns.update((f"{group.__name__[1:]}.{name}", values) for name, values in group(analysis))
    for name in ("length.tokens", "relevance.sum", "novelty.new"):
        values, short = columns[name].astype(float), name.partition(".")[2]
        columns[f"neighbours.{short}-before"] = _shifted(values, 1)
        columns[f"neighbours.{short}-after"] = _shifted(values, -1)
        columns[f"neighbours.{short}-past"] = _window(values, -6, 0)
        columns[f"neighbours.{short}-coming"] = _window(values, 1, 7)
        columns[f"neighbours.{short}-around"] = _window(values, -25, 26)
    return columns


def token_counts(analysis: Analysis) -> Ints:
    return np.bincount(analysis.tokens.unit, minlength=analysis.size)


def _length(analysis: Analysis) -> Named:
    size, words = analysis.size, analysis.once(vocabulary)
    count = analysis.once(token_counts)
    yield "tokens", np.log1p(count)
    yield "relative", _relative(count)
    yield "terms", np.log1p(np.bincount(words.unit, minlength=size))
    yield "variety", ratio(np.bincount(analysis.bags(words.terms.definition).unit, minlength=size), count)
    yield "units", np.full(size, np.log(np.clip(size, 10, 1000)))
    tokens = analysis.tokens
    yield "long-words", _relative(sums(tokens.unit, np.maximum(tokens.end - tokens.start - 5, 0), size))


def _relevance(analysis: Analysis) -> Named:
    """The papers' scores, over content terms and with the term frequency damped."""
    size, words = analysis.size, analysis.once(vocabulary)
    count = analysis.once(token_counts)
    rarity, weight = words.rarity[words.term], words.weight[words.term]
    total = sums(words.unit, weight, size)
    yield "sum", _relative(total)
    yield "average", _relative(ratio(total, count + 2))
    yield "rarity", _relative(ratio(sums(words.unit, rarity, size), count + 2))
    yield (
        "lone",
        _relative(ratio(sums(words.unit, rarity * (words.holders[words.term] == 1), size), count + 2)),
    )
    whole = words.holders * words.rarity
    norms = np.sqrt(sums(words.unit, rarity**2, size))
    yield "similarity", _relative(ratio(sums(words.unit, rarity * whole[words.term], size), norms))
    common = np.log(np.maximum(words.holders, 1))
    yield "recurrence", _relative(ratio(sums(words.unit, common[words.term], size), count + 2))
    rank = np.full(len(whole), len(whole))
    best = np.flatnonzero(words.holders > 1)
    rank[best[ranking(whole[best])]] = np.arange(len(best))
    for top in (3, 40):
        selected = sums(words.unit, rank[words.term] < min(top, len(best)), size)
        yield f"selected-{top}", np.log1p(selected)
        yield f"cluster-{top}", _relative(ratio(selected**2, count + 2))
    if len(words.terms.id) == len(analysis.tokens):
        # A term that often follows an article is a noun, or near one.
        after = words.terms.id[
            np.minimum(analysis.once(cue_words).of("definite", "indefinite") + 1, len(words.terms.id) - 1)
        ]
        nouns = np.sqrt(
            (np.bincount(after, minlength=len(whole)) + 0.2) / (analysis.counts(words.terms.definition) + 1)
        )
    else:
        nouns = np.full(len(whole), 0.4)
    yield "nouns", _relative(sums(words.unit, nouns[words.term] * weight, size))
    yield "nouns-average", _relative(sums(words.unit, nouns[words.term], size) / (count + 2))


def _novelty(analysis: Analysis) -> Named:
    """Whether a unit brings up words that the text goes on to use."""
    size, words = analysis.size, analysis.once(vocabulary)
    count = analysis.once(token_counts)
    pairs = np.sort((words.term << 32 | words.unit)[words.holders[words.term] > 1])
    term, unit = pairs >> 32, pairs & 0xFFFFFFFF
    opens = run_starts(term)
    nth = np.arange(len(term)) - np.repeat(opens, np.diff(opens, append=len(term)))
    since = np.where(nth > 0, np.diff(unit, prepend=0), np.inf)
    until = np.append(since[1:], np.inf)[: len(since)]
    weight, rarity = words.weight[term], np.sqrt(words.rarity[term])
    new = sums(unit, weight * (nth == 0), size)
    yield "new", _relative(new)
    yield "new-average", _relative(ratio(new, count + 2))
    yield "early", _relative(sums(unit, weight / (1 + nth), size))
    yield "fresh", _relative(sums(unit, weight * (since > 40), size))
    yield "taken-up", _relative(sums(unit, rarity * ((since > 15) & (until <= 15)), size))
    yield "echoed", _relative(sums(unit, rarity * (until <= 4), size))
    yield "echoing", _relative(sums(unit, rarity * (since <= 4), size))
    yield "last", _relative(sums(unit, weight * np.isinf(until), size))
    ids, units = words.terms.id, words.terms.unit
    content = (words.rarity > 0)[ids]
    at = np.flatnonzero(content[:-1] & content[1:] & (units[:-1] == units[1:]))
    phrase, first = factorize(ids[at] << 32 | ids[at + 1])
    uses = np.log(np.bincount(phrase))
    yield "phrases", np.log1p(sums(units[at], uses[phrase], size))
    yield "new-phrases", np.log1p(sums(units[at[first]], uses, size))


def _position(analysis: Analysis) -> Named:
    shape = analysis.once(layout)
    body = ~shape.heading
    index = np.cumsum(body) - body
    yield "share", index / max(body.sum(), 1)
    yield "from-start", np.log1p(np.minimum(index, 500))
    yield "first", 1 / (1 + index)
    yield "from-end", np.log1p(np.minimum(body.sum() - index, 500))
    before = np.cumsum(analysis.once(token_counts) * body) - analysis.once(token_counts) * body
    yield "words-before", np.log1p(np.minimum(before, 5000) / 20)
    if analysis.document.kind == "document":
        place, length = _within(shape.paragraph)
        yield "opens-paragraph", place == 0
        yield "in-paragraph", np.log1p(np.minimum(place, 10))
        yield "closes-paragraph", place == length - 1
        yield "paragraph-length", np.log(np.minimum(length, 12))
        yield "paragraph", np.log1p(np.minimum(np.cumsum((place == 0) & body), 100))


def _title(analysis: Analysis) -> Named:
    """What a unit shares with the title, and with the text's opening."""
    size, words = analysis.size, analysis.once(vocabulary)
    count = analysis.once(token_counts)
    body = np.flatnonzero(~analysis.once(layout).heading)
    opening = np.zeros(len(words.terms), bool)
    opening[words.term[words.unit <= (body[:3].max(initial=0))]] = True
    yield "opening", _relative(ratio(sums(words.unit, (words.weight * opening)[words.term], size), count + 2))
    if analysis.document.kind == "document":
        title = tokenize([analysis.document.title or ""], analysis.language)
        keys = extract(title, words.terms.definition, analysis.language).keys
        named = words.rarity * np.isin(words.terms.keys, keys)
        yield "given", np.full(size, named.any())
        yield "shared", ratio(sums(words.unit, named[words.term], size), named.sum())


def _speaker(analysis: Analysis) -> Named:
    if analysis.document.kind != "dialogue":
        return
    size, shape, count = analysis.size, analysis.once(layout), analysis.once(token_counts)
    known = shape.speaker.any()
    yield "known", np.full(size, known)
    yield "share", known * ratio(sums(shape.speaker, count, 0), count.sum())[shape.speaker]
    # A turn goes on through other speakers' back-channels.
    holder = shape.speaker[np.maximum.accumulate(np.where(count > 3, np.arange(size), 0))]
    turn = np.cumsum(np.diff(holder, prepend=-1) != 0) - 1
    place, length = _within(turn)
    yield "turn-words", known * np.log1p(np.minimum(sums(turn, count, 0)[turn], 1000))
    yield "in-turn", known * np.log1p(np.minimum(place, 50))
    yield "turn-left", known * np.log(np.minimum(length - place, 50))
    yield "takes-over", np.diff(shape.speaker, prepend=shape.speaker[0]) != 0
    yield "hands-over", np.diff(shape.speaker, append=shape.speaker[-1]) != 0
    changes = (np.diff(shape.speaker, prepend=shape.speaker[0]) != 0).astype(float)
    yield "changes-around", _window(changes, -10, 11)
    words = analysis.once(vocabulary)
    users = np.bincount(
        np.unique(words.term << 32 | shape.speaker[words.unit]) >> 32, minlength=len(words.terms)
    )
    yield "common-ground", _relative(sums(words.unit, (words.rarity * (users - 1))[words.term], size))
    timed = shape.end > shape.start
    yield "timed", timed
    yield "seconds", np.log1p(np.clip(shape.end - shape.start, 0, 30))
    yield "pace", timed * np.clip(_relative(ratio(shape.end - shape.start, count + 1) * timed), 0, 1.5)
    pause = timed * np.clip(shape.start - _shifted(np.maximum.accumulate(shape.end), 1), -2, 4)
    yield "pause-before", pause
    yield "pause-after", _shifted(pause, -1)


def _cues(analysis: Analysis) -> Named:
    size, tokens, found = analysis.size, analysis.tokens, analysis.once(cue_words)
    count, shape = analysis.once(token_counts), analysis.once(layout)
    unit = tokens.unit[found.token]
    table = np.bincount(found.cue * size + unit, minlength=len(CUES) * size).reshape(len(CUES), size)
    shares = np.sqrt(table / (count + 4), dtype=np.float32)
    yield from zip(CUES, shares, strict=True)
    opens = np.flatnonzero(found.token == (np.cumsum(count) - count)[unit])
    openers = np.zeros((len(CUES), size), bool)
    openers[found.cue[opens], unit[opens]] = True
    yield from (
        (f"opens-{name}", row) for name, row in zip(CUES, openers, strict=True) if name in _OPENING_CUES
    )
    assent = shares[list(CUES).index("assent")].astype(float)
    yield "assent-next", _window(assent, 1, 4)
    yield "assent-before", _window(assent, -3, 0)
    yield "digits", np.sqrt(sums(tokens.unit, shape.digit, size) / (count + 4))
    yield "question", shape.closer == ord("?")
    yield "after-question", _shifted((shape.closer == ord("?")).astype(float), 1)
    yield "closed", shape.closed
    yield "punctuated", np.full(size, shape.closed.mean() > 0.2)
    if analysis.document.kind == "document":
        yield "capitals", _relative(sums(tokens.unit, tokens.capital, size) / (count + 4))
        # A report of what people said puts the news first.
        yield "reported", np.full(size, np.minimum(table[list(CUES).index("said")].mean(), 0.25) * 4)
    else:
        again = (tokens.form[2:] == tokens.form[1:-1]) | (tokens.form[2:] == tokens.form[:-2])
        yield "stutters", np.sqrt(sums(tokens.unit[2:], again, size) / (count + 4))
        yield "comma", shape.closer == ord(",")
        yield "after-closed", _shifted(shape.closed.astype(float), 1)
        spoken, last = np.flatnonzero(count), (np.cumsum(count) - 1)[count > 0]
        yield "opens-capital", sums(spoken, tokens.capital[last - count[spoken] + 1], size)
        yield "ends-in-cue", sums(spoken, np.bincount(found.token, minlength=len(tokens))[last] > 0, size)


def _relative(values: Floats | Ints) -> Floats:
    """Against the document's own mean, so that language and length drop out."""
    return np.log1p(ratio(values, values.mean()))


def _shifted(values: Floats, by: int) -> Floats:
    """Each unit gets the value of the unit before it (1) or after it (-1)."""
    return np.concatenate(([0.0], values[:-1]) if by > 0 else (values[1:], [0.0]))


def _window(values: Floats, first: int, stop: int) -> Floats:
    """The mean over the units from `first` to before `stop`, counted from each unit."""
    before, index = np.concatenate(([0.0], np.cumsum(values))), np.arange(len(values))
    low, high = np.clip(index + first, 0, len(values)), np.clip(index + stop, 0, len(values))
    return ratio(before[high] - before[low], high - low)


def _within(groups: Ints) -> tuple[Ints, Ints]:
    """Each unit's place in its run of equal values, and that run's length."""
    opens = run_starts(groups)
    lengths = np.diff(opens, append=len(groups))
    return np.arange(len(groups)) - np.repeat(opens, lengths), np.repeat(lengths, lengths)
