"""Every word and noun phrase that could be a keyword, with the places where it stands."""

from dataclasses import dataclass

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases.roles import roles
from kurzum.analysis.keyphrases.words import words
from kurzum.arrays import Bools, Floats, Ints, factorize, ratio, sums
from kurzum.language.stopwords import vague_nouns

LONGEST = 4
# Above this IDF a word is simply rare. A slip of the tongue is no better a keyword for being in no word list.
_IDF_CAP = 6.0
_VAGUE = 0.05
_NO_NOUN = 0.001
_LINKS = frozenset({"of"})


@dataclass(frozen=True, slots=True)
class Candidates:
    """`first`, `length` and `phrase` have an entry per occurrence, ordered by first word; the rest one per phrase.

    `weight` is what a phrase is worth apart from how often and where it stands.
    """

    first: Ints
    length: Ints
    phrase: Ints
    count: Ints
    weight: Floats


def candidates(analysis: Analysis) -> Candidates:
    text, role = analysis.once(words), analysis.once(roles)
    lemma = text.lemma[text.form]
    vague = text.among(vague_nouns(analysis.language))
    idf = np.minimum(text.idf, _IDF_CAP)[text.form] + 0.1
    link = text.among(_LINKS) & np.roll(role.name, 1) & np.roll(role.name & text.follows, -1)
    member = role.noun | role.modifier | link
    possessive = np.array([form.endswith("'s") for form in text.forms])[text.form]
    # Whether each word carries on a phrase from the word before. A stutter does not.
    carries = member & np.roll(member & ~possessive, 1) & text.follows & (lemma != np.roll(lemma, 1))
    if analysis.language == "de":
        carries &= ~(role.modifier & np.roll(role.noun, 1))
    carries = np.append(carries, False)

    alone = np.flatnonzero(role.content)
    ids = factorize(lemma[alone] * 2 + role.noun[alone])[0]
    worth = idf[alone] * np.where(role.noun[alone], np.where(vague[alone], _VAGUE, 1.0), _NO_NOUN)
    worth *= np.where(role.name[alone], 1.2, 1.0)
    parts = [(alone, np.ones_like(alone), ids, worth)]

    first = np.flatnonzero(member & ~link)
    ids, rarest, total = lemma[first], idf[first], idf[first]
    for length in range(2, LONGEST + 1):
        longer = carries[first + length - 1]
        first = first[longer]
        last = first + length - 1
        ids = factorize(ids[longer] * len(text.forms) + lemma[last])[0]
        rarest, total = np.maximum(rarest[longer], idf[last]), total[longer] + idf[last]
        whole = ~carries[first] & ~carries[last + 1]
        good = role.noun[last] & _is_phrase(analysis, ids, whole, first, last, vague)
        worth = rarest + 0.5 * (total - rarest) / (length - 1)
        worth *= np.where(role.name[first], 1.2, 1.0) * np.where(vague[first] & vague[last], _VAGUE, 1.0)
        parts.append((first[good], np.full(good.sum(), length), ids[good], worth[good]))

    first, lengths, ids, worth = (np.concatenate(column) for column in zip(*parts, strict=True))
    order = np.argsort(first, kind="stable")
    phrase = factorize((ids * (LONGEST + 1) + lengths)[order])[0]
    count = np.bincount(phrase)
    return Candidates(
        first[order], lengths[order], phrase, count, ratio(sums(phrase, worth[order], 0), count)
    )


def _is_phrase(analysis: Analysis, ids: Ints, whole: Bools, first: Ints, last: Ints, vague: Bools) -> Bools:
    """Words in a row are a phrase if they recur, or if they stand by themselves and grammar vouches for them."""
    role = analysis.once(roles)
    recurs: Bools = np.bincount(ids)[ids] > 1
    named = role.name[first] & role.name[last]
    if analysis.language == "en":
        compound = (last - first == 1) & role.noun[first] & ~role.name[first] & ~role.name[last]
        return recurs | (whole & (named | compound) & ~vague[first] & ~vague[last])
    return recurs | (whole & (role.name[first] if analysis.language == "de" else named))
