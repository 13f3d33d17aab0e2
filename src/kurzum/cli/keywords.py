"""`kurzum keywords`."""

import argparse

from kurzum.cli.arguments import add_background, add_output, add_reading, read_input
from kurzum.cli.streams import emit, tell
from kurzum.render.escape import json_text, line, markdown


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document or transcript; - is standard input")
    parser.add_argument("-n", "--count", type=int, default=10, metavar="N", help="default: %(default)s")
    add_reading(parser)
    add_background(parser)
    add_output(parser, "text", "markdown", "json")


def run(args: argparse.Namespace) -> int:
    from kurzum.pipeline.keywords import keywords
    from kurzum.pipeline.sources import analyse

    analysis = analyse(read_input(args.file, args), background=args.background)
    found = keywords(analysis, args.count)
    if not found:
        tell("The text has no keywords, only function words, fillers or numbers.")
    if args.format == "json":
        text = json_text({"language": analysis.language, "keywords": [one.to_dict() for one in found]})
    elif args.format == "markdown":
        text = "\n".join(f"- {markdown(one.text)}" for one in found)
    else:
        text = "\n".join(line(one.text) for one in found)
    emit(text, args.output)
    return 0
