"""A report as one HTML file that loads nothing."""

from base64 import b64encode
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment

from kurzum.evaluation.report.layouts import introduction
from kurzum.evaluation.report.plots import Plot
from kurzum.evaluation.report.table import Table
from kurzum.evaluation.result import Evaluation
from kurzum.render.escape import line


def as_html(evaluation: Evaluation, tables: Sequence[Table], plots: Sequence[Plot]) -> str:
    environment = Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, finalize=lambda value: line(str(value))
    )
    template = environment.from_string((files(__package__) / "page.html").read_text(encoding="utf-8"))
    return template.render(
        name=evaluation.corpus["name"] or "a corpus",
        introduction=introduction(evaluation),
        notes=evaluation.notes,
        tables=tables,
        plots=[(plot.title, b64encode(plot.svg).decode()) for plot in plots],
    )
