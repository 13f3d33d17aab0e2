"""Words whose period belongs to them."""

from functools import cache

_LISTS = {
    "de": "abs ägypt bzw ca chr dr etc evtl gem ggf gr inkl mio mrd nr prof sog st usw vgl",
    "en": "approx dr etc inc jr ltd mr mrs ms prof sr st vs",
}


@cache
def abbreviations(language: str) -> frozenset[str]:
    """Lower-case abbreviations, without their period, that are not also ordinary words."""
    return frozenset(_LISTS.get(language, "").split())
