"""Keywords: the nouns, names and noun phrases that mark a text, as the text spells them."""

from kurzum.analysis.keyphrases.choice import best, keyphrases

__all__ = ["best", "keyphrases"]
