"""`kurzum annotate`."""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

from kurzum.cli.arguments import add_reading
from kurzum.cli.serve import add_listening, require_web, serve
from kurzum.cli.streams import tell
from kurzum.document import Document
from kurzum.errors import InputError, UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="files, folders or JSON Lines")
    parser.add_argument("--annotator", required=True, metavar="NAME", help="whose marks these are")
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE", help="JSON Lines to start or to add to"
    )
    parser.add_argument(
        "--target", type=float, default=0.1, metavar="R", help="the share to mark (default: %(default)s)"
    )
    add_reading(parser)
    add_listening(parser, 0)


def run(args: argparse.Namespace) -> int:
    if not 0 < args.target <= 1:
        raise UsageError(f"--target must be above 0 and at most 1, such as 0.1 for 10%, not {args.target:g}.")
    require_web()
    from kurzum.web.annotate import annotating_app
    from kurzum.web.annotations import Annotations

    annotations = Annotations(args.output, args.annotator)
    documents = annotations.resume(_documents(args))
    return serve(annotating_app(documents, annotations, args.target, args.host), args)


def _documents(args: argparse.Namespace) -> list[Document]:
    """Documents that share a name go by their paths."""
    from kurzum.readers.collection import entries

    read = {e.source: e.read(language=args.language, format=args.read_as) for e in entries(args.files)}
    if not read:
        raise InputError("There is nothing to annotate there. Name at least one file.")
    for document in read.values():
        for note in document.notes:
            tell(note)
    uses = Counter(document.id for document in read.values())
    return [replace(d, id=source) if uses[d.id] > 1 else d for source, d in read.items()]
