"""The application behind `kurzum annotate`. No score and no other person's mark ever reaches its page."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException

from kurzum.document import Document
from kurzum.errors import InputError
from kurzum.render.html import fill
from kurzum.render.source import SourceView
from kurzum.selection.budget import share_of
from kurzum.web.annotations import Annotations
from kurzum.web.bodies import Body, body
from kurzum.web.fingerprint import fingerprint
from kurzum.web.frame import new_app


class Change(Body):
    """Sets the mark of the unit at `index`, or, without one, whether the document is done."""

    sheet: str
    index: int | None = None
    on: bool


def annotating_app(
    documents: Sequence[Document], annotations: Annotations, target: float, host: str = "127.0.0.1"
) -> FastAPI:
    app = new_app(host, ("annotate.css", "annotate.js"))
    # A page left open from an earlier run on this port must not mark for another person, file or text.
    whose = [annotations.annotator, str(annotations.path.resolve())]
    sheets = [fingerprint([*whose, *(unit.text for unit in document.units)]) for document in documents]

    @app.get("/")
    def first_unfinished() -> Response:
        works = annotations.works(documents)
        number = next((number for number, work in enumerate(works, 1) if not work.done), 1)
        return RedirectResponse(f"/documents/{number}")

    @app.get("/documents/{number:int}")
    def page(number: int) -> Response:
        if not 1 <= number <= len(documents):
            raise HTTPException(404, f"There are only {len(documents)} documents. Go back to the first.")
        document, works = documents[number - 1], annotations.works(documents)
        others = [*range(number + 1, len(documents) + 1), *range(1, number)]
        return HTMLResponse(
            fill(
                "annotate.html",
                source=SourceView(document, document.id or "text"),
                number=number,
                sheet=sheets[number - 1],
                listed=list(zip(documents, works, strict=True)),
                work=works[number - 1],
                following=next((other for other in others if not works[other - 1].done), ""),
                target=target,
                wanted=share_of(target, len(document.units)),
                annotator=annotations.annotator,
                output=annotations.path.name,
            )
        )

    @app.post("/page/change")
    def save(change: Annotated[Change, body(Change)]) -> Response:
        if change.sheet not in sheets:
            raise InputError("This page is from an earlier run of kurzum annotate. Reload it.")
        document = documents[sheets.index(change.sheet)]
        if change.index is None:
            annotations.finish(document, change.on)
        else:
            annotations.mark(document, change.index, change.on)
        return Response(status_code=204)

    return app
