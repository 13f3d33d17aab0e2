"""Every method with its options. Parsing, help and messages derive from this table, which needs no numpy."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kurzum.errors import UsageError
from kurzum.language.definitions import DEFINITIONS, WORD_DEFINITIONS

if TYPE_CHECKING:
    from kurzum.analysis import Analysis
    from kurzum.scorers.scores import Scores

DEFAULT_METHOD = "auto"


@dataclass(frozen=True, slots=True)
class Option:
    """Its type is that of its default. Text is one of `choices`, or else names a file."""

    name: str
    default: str | int | bool
    choices: tuple[str, ...] = ()
    least: int = 0

    @property
    def names_file(self) -> bool:
        return isinstance(self.default, str) and not self.choices

    def parse(self, text: str, method: str) -> str | int | bool:
        if self.names_file and text:
            return text
        word = text.lower().replace("_", "-")
        if isinstance(self.default, bool):
            if word in ("true", "false"):
                return word == "true"
            valid = "true or false"
        elif isinstance(self.default, int):
            if word.isdecimal() and len(word) < 19 and int(word) >= self.least:
                return int(word)
            valid = f"a whole number from {self.least}"
        else:
            if word in self.choices:
                return word
            valid = "one of: " + ", ".join(self.choices or (self.default, "a file's path"))
        cause = " (its clusters need whole words)" if self.name == "terms" and word in DEFINITIONS else ""
        raise UsageError(f'{method} cannot take {self.name}="{text}"{cause}. Give {valid}.')


@dataclass(frozen=True, slots=True)
class Scorer:
    family: str
    purpose: str
    function: str
    options: tuple[Option, ...] = ()


_GRAMS = Option("terms", "5gram-tok", DEFINITIONS)
_STEMS = Option("terms", "stems", DEFINITIONS)
_UNKNOWN = Option("unknown", "auto", ("auto", "printed", "rare"))
_TOP = Option("top", 40, least=1)
_SMOOTHING = Option("smoothing", "table", ("table", "printed"))
_ALL = (_GRAMS, _UNKNOWN)
_SELECTED = (*_ALL, _TOP, Option("divide", "all", ("all", "selected")))
_CLUSTERS = (Option("terms", "stems", WORD_DEFINITIONS), _UNKNOWN, _TOP, Option("gap", 4))
_NOUNS = (Option("senses", "context", ("first", "context")), Option("anaphora", False))
_CONTENT = (*_NOUNS, Option("ic", "builtin"))
_BD, _GS, _CLASSIC, _BASELINE = "Bieler & Dipper", "Gurevych & Strube", "other classics", "baselines"

METHODS = {
    "auto": Scorer("default", "a small trained model over cheap features", "auto.auto"),
    "average-all": Scorer(_BD, "mean TF-IDF of all terms", "relevance.average", _ALL),
    "average-selected": Scorer(_BD, "mean TF-IDF of the top terms", "relevance.average", _SELECTED),
    "average-all-smooth": Scorer(
        _BD, "TF-IDF of all terms, kinder to long sentences", "relevance.average", (*_ALL, _SMOOTHING)
    ),
    "average-selected-smooth": Scorer(
        _BD,
        "TF-IDF of the top terms, kinder to long sentences",
        "relevance.average",
        (*_SELECTED, _SMOOTHING),
    ),
    "luhn": Scorer(_BD, "the densest cluster of top terms", "relevance.luhn", _CLUSTERS),
    "luhn-weighted": Scorer(_BD, "the heaviest cluster of top terms", "relevance.luhn_weighted", _CLUSTERS),
    "similarity": Scorer(_BD, "cosine of sentence and document", "relevance.similarity", _ALL),
    "lch": Scorer(_GS, "WordNet path length", "semantic.lch", _NOUNS),
    "lesk": Scorer(_GS, "overlap of WordNet glosses", "semantic.lesk", (*_NOUNS, Option("stopwords", True))),
    "res": Scorer(_GS, "information content of the common subsumer", "semantic.res", _CONTENT),
    "lin": Scorer(_GS, "shared over total information content", "semantic.lin", _CONTENT),
    "jcn": Scorer(
        _GS, "inverse distance in information content", "semantic.jcn", (*_CONTENT, Option("bounded", False))
    ),
    "lexrank": Scorer(_CLASSIC, "PageRank over cosines", "centrality.lexrank", (_STEMS, _UNKNOWN)),
    "textrank": Scorer(_CLASSIC, "PageRank over shared words", "centrality.textrank", (_STEMS, _UNKNOWN)),
    "lsa": Scorer(_CLASSIC, "weight in the main latent topics", "centrality.lsa", (_STEMS, _UNKNOWN)),
    "lead": Scorer(_BASELINE, "the first sentences", "baselines.lead"),
    "random": Scorer(_BASELINE, "seeded chance", "baselines.random", (Option("seed", 0),)),
    "length": Scorer(_BASELINE, "the longest sentences", "baselines.length"),
    "tfidf": Scorer(_BASELINE, "mean TF-IDF of word forms", "relevance.tfidf", (_UNKNOWN,)),
    "noun-frequency": Scorer(_BASELINE, "how often the nouns recur", "semantic.noun_frequency", _NOUNS),
}


@dataclass(frozen=True, slots=True)
class Method:
    """A parsed `name` or `name:option=value,option=value`. It prints as it was given."""

    text: str
    name: str
    settings: tuple[tuple[str, str | int | bool], ...]

    @classmethod
    def parse(cls, text: str) -> "Method":
        name, _, listed = text.partition(":") if isinstance(text, str) else (repr(text), "", "")
        name = name.strip().lower().replace("_", "-")
        if name not in METHODS:
            raise UsageError(f'There is no method "{name}". Choose from: {", ".join(METHODS)}.')
        known = {option.name: option for option in METHODS[name].options}
        given: dict[str, str | int | bool] = {}
        for pair in filter(str.strip, listed.split(",")):
            key, _, value = pair.partition("=")
            key = key.strip().lower()
            if key not in known:
                valid = f"Its options are: {', '.join(known)}" if known else "It takes none"
                raise UsageError(f'{name} has no option "{key}". {valid}.')
            if key in given:
                raise UsageError(f"{name} got {key} twice. Give it once.")
            given[key] = known[key].parse(value.strip(), name)
        return cls(text.strip(), name, tuple((key, given.get(key, o.default)) for key, o in known.items()))

    def __str__(self) -> str:
        return self.text

    @property
    def options(self) -> Mapping[str, Any]:
        """All options, defaults included."""
        return dict(self.settings)

    @property
    def recipe(self) -> str:
        """The method string with all options spelled out."""
        pairs = (f"{k}={str(v).lower() if isinstance(v, bool) else v}" for k, v in self.settings)
        return f"{self.name}:{','.join(pairs)}".rstrip(":")

    @property
    def files(self) -> list[str]:
        """The paths that its options name."""
        options = METHODS[self.name].options
        return [self.options[o.name] for o in options if o.names_file and self.options[o.name] != o.default]

    def scores(self, analysis: "Analysis") -> "Scores":
        """Computed once per analysis."""
        return analysis.once(_run, self.name, self.settings)


def _run(analysis: "Analysis", name: str, settings: tuple[tuple[str, str | int | bool], ...]) -> "Scores":
    module, function = METHODS[name].function.split(".")
    scores: Scores = getattr(import_module(f"kurzum.scorers.{module}"), function)(analysis, **dict(settings))
    return scores
