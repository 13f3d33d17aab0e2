"""`kurzum read`: how a file was understood."""

import argparse
from collections import Counter

from kurzum.cli.arguments import add_output, add_reading, read_input
from kurzum.cli.streams import emit
from kurzum.document import Document, Unit
from kurzum.render.escape import json_text, line
from kurzum.render.place import clock


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document or transcript; - is standard input")
    add_reading(parser)
    add_output(parser, "text", "json")


def run(args: argparse.Namespace) -> int:
    document = read_input(args.file, args)
    if args.format == "json":
        emit(json_text(document.to_dict()), args.output)
    else:
        facts = [f"{name:<9} {line(value)}" for name, value in _facts(document).items() if value]
        width = len(str(len(document.units)))
        units = [f"{number:>{width}}  {_row(unit)}" for number, unit in enumerate(document.units, 1)]
        emit("\n".join([*facts, "", *units]), args.output)
    return 0


def _facts(document: Document) -> dict[str, str | None]:
    units = document.units
    speakers = Counter(unit.speaker for unit in units if unit.speaker)
    times = [time for unit in units for time in (unit.start, unit.end) if time is not None]
    pages = [unit.page for unit in units if unit.page is not None]
    return {
        "format": f"{document.format} ({document.kind})",
        "language": document.language,
        "title": document.title,
        "speakers": "; ".join(f"{name} ({count})" for name, count in speakers.most_common()),
        "duration": clock(max(times)) if times else None,
        "pages": str(max(pages)) if pages else None,
        "units": str(len(units)),
        "words": str(sum(len(unit.text.split()) for unit in units)),
    }


def _row(unit: Unit) -> str:
    place = clock(unit.start) if unit.start is not None else None if unit.page is None else f"p. {unit.page}"
    parts = [place and f"[{place}]", unit.heading and "#", unit.speaker and f"{unit.speaker}:", unit.text]
    return line(" ".join(part for part in parts if part))
