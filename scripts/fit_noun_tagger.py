"""Fit the noun tagger on the English treebank's dev file, and write src/kurzum/data/nouns.npz.

    python scripts/fit_noun_tagger.py [--treebanks FOLDER] [-o FILE]

Each sentence is shown twice: as written, and without case and punctuation, as a speech recogniser gives it.
benchmarks/wordnet.py measures the result on the test file.
"""

import argparse
import lzma
from pathlib import Path

import numpy as np

from kurzum.language.noun_tagger import WEIGHTS, feature_keys, may_be_noun
from kurzum.wordnet.archive import write_archive

TREEBANKS = Path(__file__).resolve().parents[2] / "shared" / "treebanks"
# Both chosen by three-fold cross-validation on the dev file.
LEAST_OCCURRENCES = 3
INVERSE_PENALTY = 0.3


def read_treebank(path):
    """Sentences of (token, universal tag)."""
    with lzma.open(path, "rt", encoding="utf-8") as stream:
        blocks = stream.read().replace("’", "'").strip().split("\n\n")
    rows = [[line.split("\t") for line in block.split("\n")] for block in blocks]
    return [[(row[1], row[3]) for row in sentence if row[0].isdigit()] for sentence in rows]


def as_speech(sentences):
    return [[(token.lower(), tag) for token, tag in sentence if tag != "PUNCT"] for sentence in sentences]


def tokens_and_nouns(sentences):
    tokens = [[token for token, _ in sentence] for sentence in sentences]
    return tokens, np.array([tag in ("NOUN", "PROPN") for sentence in sentences for _, tag in sentence])


def fit(sentences):
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression

    tokens, is_noun = tokens_and_nouns(sentences + as_speech(sentences))
    is_open = np.array([may_be_noun(token) for sentence in tokens for token in sentence])
    keys = feature_keys(tokens).T[is_open]
    known, columns, counts = np.unique(keys.ravel(), return_inverse=True, return_counts=True)
    matrix = csr_matrix((np.ones(keys.size), columns, np.arange(0, keys.size + 1, keys.shape[1])))
    kept = counts >= LEAST_OCCURRENCES
    model = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear", fit_intercept=False, random_state=0)
    model.fit(matrix[:, kept], is_noun[is_open])
    return {"keys": known[kept].astype("<u8"), "weights": model.coef_[0].astype("<f2")}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--treebanks", type=Path, default=TREEBANKS)
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    write_archive(args.output, fit(read_treebank(args.treebanks / "en_ewt-ud-dev.conllu.xz")))
