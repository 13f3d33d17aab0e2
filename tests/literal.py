"""Bieler & Dipper word for word, in slow loops, for sentences that are lists of plain German words."""

import math
from collections import Counter

import Stemmer


def terms_of(words, definition):
    words = [word.lower().replace("ß", "ss") for word in words]
    if definition == "stems":
        words = Stemmer.Stemmer("german").stemWords(words)
    plain = ("ae", "oe", "ue") if definition in ("wf", "stems") else "aou"
    words = [word.translate(str.maketrans(dict(zip("äöü", plain, strict=True)))) for word in words]
    if definition in ("wf", "stems"):
        return words
    n = int(definition[0])
    pieces = [f" {word} " for word in words] if definition.endswith("tok") else [" ".join(words)]
    return [piece[i : i + n] for piece in pieces for i in range(len(piece) - n + 1)]


def idf_of(term, collection, unknown):
    """`collection` has a set of terms for each document."""
    holding = sum(term in document for document in collection)
    if not holding and unknown == "printed":
        return math.log(10) / 2
    return math.log(len(collection) / max(holding, 1))


def scores(name, sentences, idf, *, top=40, gap=4, divide="all", smoothing="table"):
    """`sentences` are lists of terms."""
    tf = Counter(term for sentence in sentences for term in sentence)
    relevance = {term: count * idf(term) for term, count in tf.items()}
    best = set(sorted(relevance, key=lambda term: -relevance[term])[:top])
    if name == "similarity":
        return [cosine({t: n * idf(t) for t, n in Counter(s).items()}, relevance) for s in sentences]
    if name.startswith("luhn"):
        weights = {term: relevance[term] if name == "luhn-weighted" else 1 for term in best}
        return [best_cluster(sentence, weights, gap) for sentence in sentences]
    result = []
    for sentence in sentences:
        counted = [term for term in sentence if term in best or "all" in name]
        s, t = sum(relevance[term] for term in counted), len(sentence if divide == "all" else counted)
        if not name.endswith("smooth"):
            result.append(s / t if t else 0)
        else:
            result.append((s if smoothing == "table" else s * t) / math.log(t) if t > 1 else 0)
    return result


def best_cluster(sentence, weights, gap):
    clusters = []
    for position, term in enumerate(sentence):
        if term in weights:
            if not clusters or position - clusters[-1][-1] - 1 > gap:
                clusters.append([])
            clusters[-1].append(position)
    return max((sum(weights[sentence[p]] for p in c) ** 2 / (c[-1] - c[0] + 1) for c in clusters), default=0)


def cosine(a, b):
    norms = math.hypot(*a.values()) * math.hypot(*b.values())
    return sum(value * b.get(term, 0) for term, value in a.items()) / norms if norms else 0
