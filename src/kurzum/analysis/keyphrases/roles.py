"""What each word can be in a noun phrase, told from capitals, its neighbours and facts about its form."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases.words import Words, words
from kurzum.arrays import Bools, Floats, Ints, ranking, ratio, sums
from kurzum.language.frequencies import frequencies
from kurzum.language.stopwords import plain_adjectives
from kurzum.language.tokens import fold
from kurzum.wordnet.morphology import class_counts

# Only the weightiest forms are looked up in the lexicon. The rest are too light to become keywords.
_LOOKED_UP = 1500


def _listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _listed("the a an my your his its our their every another no any some each whose")
_PREPOSITIONS = _listed("of in on at by for with from into about without between through per")
_BEFORE_VERBS = _listed("""
    to i we you they he she it who which can could may might must shall should will would not don't doesn't didn't
    can't won't wouldn't couldn't shouldn't i'll we'll you'll they'll it'll i'd we'd you'd let's gonna wanna gotta
    just also please never i'm we're you're they're i've we've you've
""")
_BE = _listed("is are was were be been being am it's that's he's she's")
_OBJECTS = _listed("the a an my your his its our their it them me us him this these those")
_ARTICLES = _listed("""
    der die das den dem des ein eine einen einem einer eines kein keine keinen im am zum zur vom beim ins unser
    unsere unseren unserem unserer seine seinen seiner ihre ihren ihrer meine diese dieser diesen diesem dieses
    für mit von bei ohne durch gegen über nach aus in auf an unter
""")
_NOUN_ENDING = re.compile(
    r"(?:ung|heit|keit|schaft|ion|tät|nis|ment|tum|ismus|enz|anz|ik|ie|ur)(?:en|se|s|n)?$"
)
_ADJECTIVE_ENDING = re.compile(r"(?:lich|ig|isch|bar|sam|los|haft|iv|ell|end|iert)(?:st|er)?(?:e[mnrs]?)?$")
_VERB_ENDING = re.compile(
    r"ieren$|weise$|^(?:a[bnu][fs]?|ein|vor|zu|mit|fest|durch|um|her|dar)?ge.{3,}[^i]t$"
)
_INFLECTION = re.compile(r"e[mnrs]?$")


@dataclass(frozen=True, slots=True)
class Roles:
    """An entry per word. A phrase ends in a `noun` and may have nouns and `modifier`s before it.

    `content` is every word that may serve when nouns run out. A `name` has a capital that grammar does not explain.
    """

    content: Bools
    noun: Bools
    modifier: Bools
    name: Bools


def roles(analysis: Analysis) -> Roles:
    text = analysis.once(words)
    upper, lower = _cases(analysis, text)
    plain = text.among(plain_adjectives(analysis.language))
    content = ~text.stop[text.form] & ~text.broken & ~_participants(analysis, text, lower)
    if analysis.language == "en":
        noun, modifier = _english(text, content, upper)
    elif analysis.language == "de":
        noun, modifier = _german(text, content, upper, lower)
    else:
        noun, modifier = content, np.zeros_like(content)
    if analysis.language == "de":
        name = upper & modifier
        named = name | (upper & noun)
    else:
        name = named = upper
    return Roles(
        content=content & (~plain | named),
        noun=content & noun & (~plain | named),
        modifier=content & modifier & (~plain | named),
        name=content & name,
    )


def _cases(analysis: Analysis, text: Words) -> tuple[Bools, Bools]:
    """Words known to take a capital, and known not to. Where its place forces the case, a word's other uses decide."""
    lengths = np.bincount(text.unit, minlength=analysis.size)
    shouted = (sums(text.unit, text.capital, analysis.size) > 0.7 * lengths) & (lengths > 3)
    if analysis.language != "de":
        shouted |= np.array([unit.heading for unit in analysis.document.units])
    telling = text.follows & ~shouted[text.unit]
    capitals = np.count_nonzero(text.capital & telling)
    if text.capital.all() or capitals <= (0.05 * telling.sum() if analysis.language == "de" else 0):
        return np.zeros_like(telling), np.zeros_like(telling)
    # After a comma or a quotation mark, only a small letter is proof.
    telling |= ~text.capital
    lean = sums(text.form[telling], np.where(text.capital[telling], 1, -1), len(text.forms))[text.form]
    return np.where(telling, text.capital, lean > 0), np.where(telling, ~text.capital, lean < 0)


def _participants(analysis: Analysis, text: Words, lower: Bools) -> Bools:
    """The speakers' names, but not a word that only looks like one: Mark, and a mark."""
    labels = " ".join({unit.speaker for unit in analysis.document.units if unit.speaker})
    names = re.findall(r"\w+(?:['-]\w+)*", fold(re.sub(r"\(.*?\)", " ", labels)))
    listed = frozenset(name + ending for name in names for ending in ("", "s", "'s"))
    return text.among(listed) & ~lower


def _after(text: Words, marked: Bools) -> Bools:
    return np.roll(marked, 1) & text.follows


def _before(text: Words, marked: Bools) -> Bools:
    return np.roll(marked & text.follows, -1)


def _weightiest(text: Words, wanted: Bools) -> Ints:
    weight = np.sqrt(sums(text.form, wanted, len(text.forms))) * text.idf
    counts = sums(text.form, wanted, len(text.forms))
    return ranking(weight + counts)[: min(_LOOKED_UP, np.count_nonzero(counts))]


def _english(text: Words, content: Bools, upper: Bools) -> tuple[Bools, Bools]:
    shares: Floats = np.tile((0.3, 0.7, 0.0, 0.0), (len(text.forms), 1))
    known = _weightiest(text, content)
    shares[known] = np.reshape([_shares(text.forms[form]) for form in known.tolist()], (-1, 4))
    noun, verb, adjective, gerund = (column[text.form] for column in shares.T)
    determined = _after(text, text.among(_DETERMINERS))
    governed = determined | _after(text, text.among(_PREPOSITIONS) | (content & (adjective > 0.5)))
    acting = _after(text, text.among(_BEFORE_VERBS)) | ((gerund > 0) & _after(text, text.among(_BE)))
    acting |= _before(text, text.among(_OBJECTS)) & ~determined & (verb > 0.25)
    acting &= verb > 0.1
    # A word that is mostly a verb is a noun throughout a text that often sets it after an article.
    habit = ratio(sums(text.form, determined, len(text.forms)), np.bincount(text.form))[text.form]
    closing = ~_before(text, content)
    is_noun = (noun >= 0.4) | (
        (noun > 0) & np.where(adjective > verb, determined & closing, governed | (habit > 0.2))
    )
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
        # Names, acronyms and terms of art. What is shorter is more often the start of a word that broke off.
        counts = {
            "adv" if form.endswith("ly") else "adj" if form.endswith(("ed", "ish", "able")) else "noun": 1
        }
    total = sum(counts.values()) + len(counts)
    noun, verb, adjective = ((counts.get(name, -1) + 1) / total for name in ("noun", "verb", "adj"))
    return noun, verb, adjective, form.endswith("ing")


def _german(text: Words, content: Bools, upper: Bools, lower: Bools) -> tuple[Bools, Bools]:
    kinds = np.full(len(text.forms), "?")
    known = _weightiest(text, content & ~lower)
    kinds[known] = [_german_kind(text.forms[form]) for form in known.tolist()]
    kind = kinds[text.form]
    inflected = np.array([form.endswith(("e", "en", "er", "es", "em")) for form in text.forms])[text.form]
    governed = _after(text, text.among(_ARTICLES))
    governed |= _after(text, governed & inflected & (kind == "a"))
    guessed = (
        (kind == "n") | ((kind == "?") & (governed | text.capital | ~inflected)) | ((kind == "v") & governed)
    )
    noun = content & (upper | (~lower & guessed))
    modifier = inflected & _before(text, noun) & np.where(lower, governed, kind == "a")
    return noun & ~modifier, modifier


@lru_cache(maxsize=1 << 16)
def _german_kind(form: str) -> str:
    """n, a or v for a noun, adjective or verb, by the ending and by which related forms exist; else ?."""
    if _NOUN_ENDING.search(form):
        return "n"
    known = _german_forms()
    base = _INFLECTION.sub("", form)
    if _ADJECTIVE_ENDING.search(form) or any(f"{b}em" in known and f"{b}e" in known for b in (form, base)):
        return "a"
    root = re.sub(r"(?:e?ten|e?te|e?t|e?n)$", "", form)
    conjugated = root != form and f"{root}en" in known and (f"{root}t" in known or f"{root}et" in known)
    return "v" if conjugated or _VERB_ENDING.search(form) else "?"


@cache
def _german_forms() -> frozenset[str]:
    return frozenset(frequencies("de")[0])
