"""Tokens as the words that a reader sees: `CO2-Steuer` and `R&D` are one each."""

import re
from dataclasses import dataclass

import numpy as np

from kurzum.analysis import Analysis
from kurzum.arrays import Bools, Floats, Ints, factorize, sums
from kurzum.language.spans import encode
from kurzum.language.stopwords import stop_words
from kurzum.language.tokens import fold

_HYPHENS = encode("-\u2010\u2011")
_SPACES = encode(" \t\n\r\u00a0\u2009\u202f")
_LONGEST = 60
_LETTERS = re.compile(r"[^\W\d_].|.[^\W\d_]|[\u3400-\u9fff]")
_QUANTITY = re.compile(r"[\d.,:]+(?:[^\W\d_]{2,3}|[shmk]|ern|-?(?:jährig|year|er-jahr).*)")
_CLITICS = frozenset({"s", "t", "re", "ve", "ll", "d", "m"})
_FIRM = re.compile(r"\s+&\s+")


@dataclass(frozen=True, slots=True)
class Words:
    """`start` to `broken` have an entry per occurrence, in order; the rest have one per form.

    `follows` says that only white space parts a word from the one before, in the same unit, and `broken` that a
    word breaks off with a hyphen. Inflected forms share a `lemma`; forms of one family may share a `stem`.
    """

    start: Ints
    end: Ints
    unit: Ints
    form: Ints
    capital: Bools
    follows: Bools
    broken: Bools
    forms: list[str]
    lemma: Ints
    stem: Ints
    idf: Floats
    stop: Bools

    def among(self, listed: frozenset[str]) -> Bools:
        """Whether each occurrence is of a listed form."""
        return np.fromiter(map(listed.__contains__, self.forms), bool, len(self.forms))[self.form]


def words(analysis: Analysis) -> Words:
    """The document must have a token."""
    tokens, stems = analysis.tokens, analysis.terms("stems")
    joined, follows, broken = _gaps(analysis)
    first = np.flatnonzero(~joined)
    last = np.append(first[1:], len(tokens)) - 1
    forms, form = _forms(analysis, first, last)
    # Parts that occur only in compounds leave no form behind.
    used, example = factorize(form)
    forms, form = [forms[number] for number in form[example].tolist()], used
    compound = first[example] != last[example]
    idf = analysis.idf("stems")[stems.id]
    rarest = np.maximum.reduceat(idf, first)[example]
    # A compound's last part carries the inflection.
    fronts = [text.rpartition("-")[0] for text in forms]
    stem = factorize(_numbered(fronts) * len(stems) + stems.id[last[example]])[0]
    lemma = _english_lemmas(forms) if analysis.language == "en" else stem
    listed = stop_words(analysis.language)
    stop = np.array([text in listed or not _is_word(text, listed) for text in forms])
    return Words(
        start=tokens.start[first],
        end=tokens.end[last],
        unit=tokens.unit[first],
        form=form,
        capital=sums(np.cumsum(~joined) - 1, tokens.capital, len(first)) > 0,
        follows=follows[first],
        broken=broken[last],
        forms=forms,
        lemma=lemma,
        stem=stem,
        idf=np.where(compound, np.maximum(rarest, np.median(rarest)), rarest),
        stop=stop,
    )


def _gaps(analysis: Analysis) -> tuple[Bools, Bools, Bools]:
    """For each token: is it tied to the one before, parted from it by space alone, and cut off by a hyphen?"""
    tokens = analysis.tokens
    after = encode(tokens.text)[tokens.end]
    hyphen = np.isin(after, _HYPHENS)
    width = np.append(tokens.start[1:] - tokens.end[:-1], 0)
    inside = np.append(tokens.unit[1:] == tokens.unit[:-1], False)
    tied = (hyphen | (after == ord("&"))) & (width == 1)
    spaced = np.isin(after, _SPACES) & inside
    wide = np.flatnonzero(spaced & (width > 1))
    gaps = [
        tokens.text[a:b]
        for a, b in zip(tokens.end[wide].tolist(), tokens.start[wide + 1].tolist(), strict=True)
    ]
    spaced[wide] = [gap.isspace() or _FIRM.fullmatch(gap) is not None for gap in gaps]
    return np.roll(tied, 1), np.roll(spaced, 1), hyphen & ~tied


def _forms(analysis: Analysis, first: Ints, last: Ints) -> tuple[list[str], Ints]:
    """Folded spellings, and each word's number among them. Two tokens' forms that fold alike become one."""
    tokens = analysis.tokens
    compounds = np.flatnonzero(first != last)
    places = zip(tokens.start[first[compounds]].tolist(), tokens.end[last[compounds]].tolist(), strict=True)
    spelt = fold(" ".join(tokens.text[a:b] for a, b in places))
    forms = tokens.forms + re.sub("[\u2010\u2011]", "-", spelt).split()
    form = tokens.form[first]
    form[compounds] = len(tokens.forms) + np.arange(len(compounds))
    return list(dict.fromkeys(forms)), _numbered(forms)[form]


def _numbered(texts: list[str]) -> Ints:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(text, len(numbers)) for text in texts], np.intp)


def _english_lemmas(forms: list[str]) -> Ints:
    """Plurals and possessives join their singular. Stems would also join designer with design."""
    known = set(forms)
    return _numbered([_singular(form, known) if form[-1:] == "s" else form for form in forms])


def _singular(form: str, known: set[str]) -> str:
    if form.endswith("'s"):
        return form[:-2]
    if form.endswith("ss") or form == "news":
        return form
    guesses = [form[:-1]]
    if form.endswith(("ses", "xes", "hes", "oes")):
        guesses.append(form[:-2])
    elif form.endswith("ies"):
        guesses.append(f"{form[:-3]}y")
    elif form.endswith("ves"):
        guesses += [f"{form[:-3]}f", f"{form[:-3]}fe"]
    return next((guess for guess in guesses if guess in known), form)


def _is_word(form: str, stop: frozenset[str]) -> bool:
    """Not a letter, a quantity, a contraction, a stutter such as I-I, or a sound such as mm-hmm."""
    if form.isascii() and form.isalpha():
        return 1 < len(form) <= _LONGEST
    if len(form) > _LONGEST or not _LETTERS.search(form) or _QUANTITY.fullmatch(form):
        return False
    if "-" in form:
        return not all(part in stop or len(part) == 1 or part.isdigit() for part in form.split("-"))
    front, apostrophe, back = form.rpartition("'")
    if apostrophe and back in _CLITICS:
        return back == "s" and front not in stop
    return not form.endswith(".") or (form.count(".") > 1 and len(form) > 3)
