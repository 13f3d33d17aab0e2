"""`kurzum evaluate`."""

import argparse

from kurzum.cli.arguments import add_output
from kurzum.cli.streams import emit
from kurzum.render.escape import json_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", metavar="CORPUS")
    parser.add_argument("--method", action="append", metavar="M", required=True)
    parser.add_argument("--words", type=int, metavar="N")
    parser.add_argument("--limit", type=int, metavar="N")
    parser.add_argument("--minutes", action="store_true")
    add_output(parser, "json")


def run(args: argparse.Namespace) -> int:
    from kurzum.evaluation import evaluate

    found = evaluate(args.corpus, args.method, words=args.words, limit=args.limit, minutes=args.minutes)
    emit(json_text(found.to_dict()), args.output)
    return 0
