"""A table that every format can show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kurzum.evaluation.result import Json

MISSING = "–"


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    interval: str = ""
    is_strong: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """The first `labels` columns hold text, and the others numbers."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    labels: int = 1


def number(value: float | None, interval: Sequence[float] | None, digits: int, scale: int = 1) -> Cell:
    if value is None:
        return Cell(MISSING)
    bounds = ", ".join(f"{scale * bound:z.{digits}f}" for bound in interval or ())
    return Cell(f"{scale * value:z.{digits}f}", bounds and f"[{bounds}]")


def measure(result: Json | None, name: str) -> Cell:
    """A measure as the papers print it: Best 10 and Worst 10 times 100."""
    if result is None:
        return Cell(MISSING)
    value, interval = result["measures"].get(name), result["intervals"].get(name)
    if name.startswith(("best10", "worst10")):
        return number(value, interval, 1, 100)
    return number(value, interval, 1 if name in ("c", "spearman", "pearson") or "rouge" in name else 3)


def with_best(cells: Sequence[Cell]) -> list[Cell]:
    """The highest of several figures stands out, unless all are equal."""
    values = {float(cell.text) for cell in cells if cell.text != MISSING}
    if len(values) < 2:
        return list(cells)
    return [
        replace(cell, is_strong=cell.text != MISSING and float(cell.text) == max(values)) for cell in cells
    ]


def by_method(title: str, results: Sequence[Json], columns: Mapping[str, str], caption: str) -> list[Table]:
    """A row per method and a column per measure, headed as `columns` says. No table if none has any."""
    results = [result for result in results if columns.keys() & result["measures"].keys()]
    names = [name for name in columns if any(name in result["measures"] for result in results)]
    cells = [with_best([measure(result, name) for result in results]) for name in names]
    rows = list(zip((Cell(result["method"]) for result in results), *cells, strict=True))
    return [Table(title, ["method", *(columns[name] for name in names)], rows, caption)] if rows else []
