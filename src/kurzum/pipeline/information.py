"""Information content from a user's own collection: the SW_ICF of Gurevych & Strube §5.2."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.concepts import nouns, unit_senses
from kurzum.arrays import Floats
from kurzum.document import Document
from kurzum.errors import InputError
from kurzum.files import replacing
from kurzum.pipeline.reading import warn
from kurzum.wordnet.information import pack_counts
from kurzum.wordnet.lexicon import english
from kurzum.wordnet.taxonomy import taxonomy


def build_information_content(documents: Iterable[Document], output: Path) -> None:
    """Write a file for `ic=`."""
    # It is opened first, so that a wrong path does not show only after the counting.
    with replacing(output) as stream:
        stream.write(pack_counts(_concept_counts(documents)))


def _concept_counts(documents: Iterable[Document]) -> Floats:
    """A word's count is split evenly among its senses (Resnik 1995)."""
    lexicon, counts = english(), np.zeros(len(taxonomy()))
    lemmas, foreign = Counter[str](), 0
    for document in documents:
        analysis = Analysis(document)
        given = np.flatnonzero([bool(unit.senses) for unit in document.units])
        if len(given):
            np.add.at(counts, lexicon.concepts.values[unit_senses(analysis, "first").take(given)[1]], 1)
        if analysis.language == "en":
            lemmas.update(noun.lemma for row in analysis.once(nouns) for noun in row)
        elif not len(given):
            foreign += 1
    for lemma, count in sorted(lemmas.items()):
        concepts = lexicon.concepts.values[lexicon.senses(lemma)]
        counts[concepts] += count / len(concepts)
    if not counts.any():
        raise InputError("The collection has no English noun to count. Give English texts or transcripts.")
    if foreign:
        warn([f"Documents left out because they are not English: {foreign:,}."])
    return counts
