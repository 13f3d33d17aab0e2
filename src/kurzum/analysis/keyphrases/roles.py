"""What each word can be in a noun phrase, told from capitals, its neighbours and facts about its form."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases.speech import fragments, participants
from kurzum.analysis.keyphrases.words import Words, words
from kurzum.arrays import Bools, Floats, Ints, factorize, ranking, sums
from kurzum.language.frequencies import frequencies
from kurzum.language.stopwords import plain_adjectives, word_set
from kurzum.wordnet.morphology import class_counts

# Only the weightiest forms are looked up in the lexicon. The rest are too light to become keywords.
_LOOKED_UP = 1200


_DETERMINERS = {
    "en": word_set("the a an my your his its our their every another no any some each whose"),
    "de": word_set("""
        der die das den dem des ein eine einen einem einer eines kein keine keinen im am zum zur vom beim ins
        unser unsere unseren unserem unserer seine seinen seiner ihre ihren ihrer meine diese dieser diesen diesem
        dieses
    """),
}
_PREPOSITIONS = word_set("of in on at by for with from into about without between through per")
_BEFORE_VERBS = word_set("""
    to i we you they he she it who which can could may might must shall should will would not don't doesn't didn't
    can't won't wouldn't couldn't shouldn't i'll we'll you'll they'll it'll i'd we'd you'd let's gonna wanna gotta
    just also please never i'm we're you're they're i've we've you've
""")
_BE = word_set("is are was were be been being am it's that's he's she's")
_OBJECTS = word_set("the a an my your his its our their it them me us him this these those")
_GERMAN_PREPOSITIONS = word_set("für mit von bei ohne durch gegen über nach aus in auf an unter")
_NOUN_ENDING = re.compile(
    r"(?:ung|heit|keit|schaft|ion|tät|nis|ment|tum|ling|linge|ismus|enz|anz|ik|ie|ur)(?:en|se|s|n)?$"
)
_ADJECTIVE_ENDING = re.compile(r"(?:lich|ig|isch|bar|sam|los|haft|iv|ell|iert)(?:st|er)?(?:e[mnrs]?)?$")
_PARTICLE = "(?:ab|an|auf|aus|ein|vor|zu|mit|fest|durch|um|her|dar)"
_VERB_ENDING = re.compile(rf"ieren$|weise$|^{_PARTICLE}?ge.{{3,}}[^i]t$|^{_PARTICLE}(?:ge|zu).{{3,}}en$")
_INFLECTION = re.compile(r"e[mnrs]?$")


@dataclass(frozen=True, slots=True)
class Roles:
    """An entry per word. A phrase ends in a `noun` and may have nouns and `modifier`s before it.

    `content` is every word that may serve when nouns run out. A `name` has a capital that grammar does not
    explain, a `doubtful` noun is one by default only, and a `determined` word follows an article.
    """

    content: Bools
    noun: Bools
    modifier: Bools
    name: Bools
    doubtful: Bools
    determined: Bools


def roles(analysis: Analysis) -> Roles:
    text, language = analysis.once(words), analysis.language
    upper, lower = _cases(analysis, text)
    content = ~text.stop[text.form] & ~text.broken & (text.capital | ~text.ending("."))
    determined = text.after(text.among(_DETERMINERS.get(language, frozenset())))
    if analysis.document.kind == "dialogue":
        content &= ~participants(
            analysis, text, text.capital & ~lower & (text.share(determined) == 0), lower
        ) & ~fragments(analysis, text)
    noun, modifier, name = content, np.zeros_like(content), upper
    doubtful = np.zeros_like(content)
    if language == "en":
        noun, modifier = _english(text, content, upper, determined)
    elif language == "de":
        noun, modifier, doubtful = _german(text, content, upper, lower, determined)
        name = upper & modifier
    content = content & (upper | ~text.among(plain_adjectives(language)))
    return Roles(content, content & noun, content & modifier, content & name, doubtful, determined)


def _cases(analysis: Analysis, text: Words) -> tuple[Bools, Bools]:
    """Words known to take a capital, and known not to. Where its place forces the case, a word's other uses decide."""
    lengths = np.bincount(text.unit, minlength=analysis.size)
    shouted = (sums(text.unit, text.capital, analysis.size) > 0.7 * lengths) & (lengths > 3)
    if analysis.language != "de":
        shouted |= np.array([unit.heading for unit in analysis.document.units])
    telling = text.follows & ~shouted[text.unit]
    capitals = np.count_nonzero(text.capital & telling)
    if capitals <= (0.05 * telling.sum() if analysis.language == "de" else 0) or text.capital.all():
        return np.zeros_like(telling), np.zeros_like(telling)
    # After a comma or a quotation mark, only a small letter is proof.
    telling |= ~text.capital
    lean = sums(text.form[telling], np.where(text.capital[telling], 1, -1), len(text.forms))[text.form]
    return np.where(telling, text.capital, lean > 0), np.where(telling, ~text.capital, lean < 0)


def _weightiest(text: Words, wanted: Bools) -> Ints:
    counts = sums(text.form, wanted, len(text.forms))
    return ranking(counts * (text.idf + 1))[: min(_LOOKED_UP, np.count_nonzero(counts))]


def _english(text: Words, content: Bools, upper: Bools, determined: Bools) -> tuple[Bools, Bools]:
    shares: Floats = np.tile((0.3, 0.7, 0.0, 0.0), (len(text.forms), 1))
    known = _weightiest(text, content)
    shares[known] = np.reshape([_shares(text.forms[form]) for form in known.tolist()], (-1, 4))
    noun, verb, adjective, gerund = (column[text.form] for column in np.ascontiguousarray(shares.T))
    governed = determined | text.after(text.among(_PREPOSITIONS) | (content & (adjective > 0.5)))
    acting = text.after(text.among(_BEFORE_VERBS)) | ((gerund > 0) & text.after(text.among(_BE)))
    acting |= text.before(text.among(_OBJECTS)) & ~determined & (verb > 0.25)
    acting &= verb > 0.1
    # A word that is mostly a verb is a noun throughout a text that often sets it after an article.
    habit = text.share(determined)
    closing = ~text.before(content)
    is_noun = (noun >= 0.4) | (
        (noun > 0) & np.where(adjective > verb, determined & closing, governed | (habit > 0.2))
    )
    # A verb would agree with a singular before it: climate change, but climates change.
    singular = content & is_noun & ~acting & ~text.ending("s", "people", "men", "children")
    paired = np.flatnonzero(text.after(singular) & (noun > 0) & (verb > adjective) & ~text.ending("s", "ed"))
    pair = factorize(text.form[paired - 1] * len(text.forms) + text.form[paired])[0]
    is_noun[paired] |= (gerund[paired] == 0) | (np.bincount(pair)[pair] > 1)
    is_noun = (is_noun & ~acting) | upper
    modifier = ((adjective > 0.3) & ~acting) | (determined & (verb > 0)) | upper
    return is_noun & ~(upper & (adjective > 0.5) & ~closing), modifier


@lru_cache(maxsize=1 << 16)
def _shares(form: str) -> tuple[float, float, float, bool]:
    """How much of a form's use is as a noun, a verb and an adjective, and whether it ends in -ing."""
    form = form.removesuffix("'s")
    last = form.rpartition("-")[2]
    counts = class_counts(form) or class_counts(last)
    if last != form and "noun" not in counts and last.isalpha() and counts:
        counts = {"adj": 1}
    if not counts:
        # Names, acronyms and terms of art.
        counts = {
            "adv" if form.endswith("ly") else "adj" if form.endswith(("ed", "ish", "able")) else "noun": 1
        }
    total = sum(counts.values()) + len(counts)
    noun, verb, adjective = ((counts.get(name, -1) + 1) / total for name in ("noun", "verb", "adj"))
    return noun, verb, adjective, form.endswith("ing")


def _german(
    text: Words, content: Bools, upper: Bools, lower: Bools, determined: Bools
) -> tuple[Bools, Bools, Bools]:
    """Capitals settle it where there are any. The rest is for the start of a sentence and for recogniser text."""
    kinds = np.full(len(text.forms), "?")
    known = _weightiest(text, content & ~lower & ~upper)
    kinds[known] = [_german_kind(text.forms[form]) for form in known.tolist()]
    kind = kinds[text.form]
    inflected = text.ending("e", "en", "er", "es", "em")
    governed = determined | text.after(text.among(_GERMAN_PREPOSITIONS))
    governed |= text.after(governed & inflected & ((kind == "a") | lower))
    # "die Kosten" is a noun, but "die verdeckten Ermittler" has an adjective.
    closing = text.share(governed & ~(inflected & text.before(content & (kind != "v"))))
    sure = upper | (kind == "n") | ((kind != "a") & (closing > 0.2))
    noun = content & ~lower & (sure | (kind == "?"))
    attribute = np.where(lower, governed, (kind == "a") | (governed & ~sure & (kind == "v")))
    # An adjective in a name has a capital, as in Europäische Union.
    named = np.unique(text.form[upper & inflected & text.before(upper)]).tolist()
    attribute |= upper & text.among(
        frozenset(f for f in map(text.forms.__getitem__, named) if _german_kind(f) == "a")
    )
    modifier = inflected & text.before(noun) & attribute
    return noun & ~modifier, modifier, ~sure


@lru_cache(maxsize=1 << 16)
def _german_kind(form: str) -> str:
    """n, a or v for a noun, adjective or verb, by the ending and by which related forms exist; else ?."""
    if _NOUN_ENDING.search(form):
        return "n"
    known = _german_forms()
    base = _INFLECTION.sub("", form)
    declined = any(f"{b}em" in known and f"{b}e" in known for b in (form, base))
    declined |= base.endswith(("al", "ant", "ent", "är", "ös")) and {f"{base}e", f"{base}er"} <= known
    participle = base.endswith("end") and base[:-1] in known
    if declined or participle or _ADJECTIVE_ENDING.search(form):
        return "a"
    root = re.sub(r"(?:e?ten|e?te|e?t|e?n)$", "", form)
    conjugated = root != form and f"{root}en" in known and (f"{root}t" in known or f"{root}et" in known)
    return "v" if conjugated or _VERB_ENDING.search(form) else "?"


@cache
def _german_forms() -> frozenset[str]:
    return frozenset(frequencies("de")[0])
