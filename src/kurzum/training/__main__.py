"""`python -m kurzum.training CORPORA` refits the shipped weights of `auto`, then those of the minutes."""

import argparse
from pathlib import Path

from kurzum.errors import KurzumError
from kurzum.training import auto, minutes

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m kurzum.training", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds ami/train.jsonl.gz and the others")
    corpora = parser.parse_args().corpora
    try:
        auto.fit(corpora)
        minutes.fit(corpora)
    except KurzumError as error:
        parser.exit(1, f"{error}\n")
