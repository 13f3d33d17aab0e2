"""Keywords against written summaries, topic boundaries against known ones, and the time for 100,000 words.

Usage: python benchmarks/keywords.py [--split train] [--corpora FOLDER] [keywords] [topics] [speed]
"""

import argparse
import gzip
import json
import random
import time
from itertools import accumulate, islice
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases import keyphrases
from kurzum.arrays import ranking
from kurzum.document import Document
from kurzum.language.stems import stem
from kurzum.language.stopwords import stop_words
from kurzum.language.tokens import tokenize
from kurzum.meetings.topics import segments, titles

COUNT = 10
DOCUMENTS = 80
JOINED = 60


def load(args, corpus):
    split = "test" if (corpus, args.split) == ("icsi", "dev") else args.split
    path = args.corpora / corpus / f"{split}.jsonl.gz"
    if not path.exists():
        return []
    with gzip.open(path) as lines:
        return [json.loads(line) for line in islice(lines, DOCUMENTS)]


def stems_of(text, language):
    tokens = tokenize([text], language)
    stems = stem(tokens.forms, language)
    return [stems[form] for form in tokens.form]


def tfidf(analysis):
    """The stems with the highest TF-IDF, each in its first spelling, less the same stop words."""
    tokens, stop = analysis.tokens, stop_words(analysis.language)
    first = np.unique(analysis.terms("stems").id, return_index=True)[1]
    order = ranking(analysis.counts("stems") * analysis.general_idf("stems"))
    forms = (tokens.forms[tokens.form[first[term]]] for term in order)
    return list(islice((form for form in forms if form not in stop), COUNT))


def hits(keywords, references, language):
    """The share of keywords that a reference has whole, and how many of its distinct words the keywords have."""
    texts = [f" {' '.join(stems_of(reference, language))} " for reference in references]
    stems = [stems_of(keyword, language) for keyword in keywords]
    whole = [any(f" {' '.join(phrase)} " in text for text in texts) for phrase in stems]
    found = {word for phrase in stems for word in phrase if any(f" {word} " in text for text in texts)}
    return np.mean(whole), len(found)


def measure_keywords(args):
    print("corpus, documents, in a reference: kurzum, TF-IDF; reference words found: kurzum, TF-IDF; phrases")
    for corpus in ("ami", "ami-asr", "icsi", "gum", "news-writers", "dewiki-lead", "klexikon"):
        rows = []
        for obj in load(args, corpus):
            if references := obj.get("references"):
                analysis = Analysis(Document.from_dict(obj))
                ours = [keyword.text for keyword in keyphrases(analysis, COUNT)]
                both = [hits(found, references, analysis.language) for found in (ours, tfidf(analysis))]
                rows.append([*np.transpose(both).ravel(), np.mean([" " in text for text in ours])])
        if rows:
            print(f"{corpus:13}{len(rows):4}", *(f"{value:6.2f}" for value in np.mean(rows, axis=0)))


def pk(true, found, size):
    """Beeferman et al. 1999: how often two words half a segment apart are wrongly joined or parted."""
    k = size // (2 * len(true))
    same = []
    for starts in (true, found):
        segment = np.searchsorted(starts, np.arange(size), side="right")
        same.append(segment[k:] == segment[:-k])
    return np.mean(same[0] != same[1])


def joined(documents, chance):
    """Three to eight stretches of 400 to 2,000 words from different documents, with nothing but their text."""
    stretches = []
    for obj in chance.sample(documents, chance.randint(3, min(8, len(documents)))):
        units = [unit["text"] for unit in obj["units"] if not unit.get("heading")]
        units = units[chance.randrange(len(units) // 2) :]
        budget = chance.randint(400, 2000)
        ends = accumulate(len(text.split()) for text in units)
        stretches.append([text for text, end in zip(units, ends, strict=True) if end <= budget])
    units = [{"text": text} for stretch in stretches for text in stretch]
    document = Document.from_dict({"language": obj["language"], "kind": obj["kind"], "units": units})
    return document, [0, *accumulate(map(len, stretches[:-1]))]


def measure_topics(args):
    print("corpus, Pk: kurzum, as many segments of equal length, one segment")
    for corpus in ("ami", "ami-asr", "icsi", "dewiki-lead"):
        documents, chance, rows = load(args, corpus), random.Random(0), []
        for _ in range(JOINED if documents else 0):
            document, true = joined(documents, chance)
            analysis = Analysis(document)
            before, size = np.cumsum(analysis.words) - analysis.words, analysis.words.sum()
            ours = before[[segment.start for segment in segments(analysis)]]
            equal = np.arange(len(ours)) * size // len(ours)
            rows.append([pk(before[true], found, size) for found in (ours, equal, [0])])
        if rows:
            print(f"{corpus:13}", *(f"{value:6.3f}" for value in np.mean(rows, axis=0)))


def measure_speed(args):
    print(
        "corpus, CPU seconds for 100,000 words: analysis, keywords, topics; first run, then the best of nine"
    )
    for corpus in ("ami", "dewiki-lead"):
        document = long_document(load(args, corpus))
        runs = np.array([timed(document) for _ in range(9)])
        print(f"{corpus:13}", *(f"{value:6.3f}" for value in (*runs[0], *runs.min(axis=0))))


def long_document(documents):
    units = [{"text": unit["text"]} for obj in documents for unit in obj["units"]]
    size = np.searchsorted(np.cumsum([len(unit["text"].split()) for unit in units]), 100_000)
    return Document.from_dict({**documents[0], "text": None, "units": units[:size]})


def timed(document):
    marks = [time.process_time()]
    analysis = Analysis(document)
    analysis.general_idf("stems")
    marks.append(time.process_time())
    keyphrases(analysis, COUNT)
    marks.append(time.process_time())
    titles(analysis, segments(analysis))
    return np.diff([*marks, time.process_time()])


def main():
    measures = {"keywords": measure_keywords, "topics": measure_topics, "speed": measure_speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="keywords, topics or speed (default: all)")
    parser.add_argument("--split", choices=("dev", "train"), default="dev")
    parser.add_argument(
        "--corpora", type=Path, default=Path(__file__).resolve().parents[2] / "shared/corpora"
    )
    args = parser.parse_args()
    for part in args.parts or measures:
        measures[part](args)


if __name__ == "__main__":
    main()
