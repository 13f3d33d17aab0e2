"""What a user asks of an evaluation, checked. It needs no numpy, so that `--help` can name the defaults."""

from dataclasses import dataclass

from kurzum.errors import UsageError, require_count
from kurzum.selection.budget import Budget

USUAL_METHODS = ("auto", "average-all-smooth", "similarity", "lexrank", "lead", "length", "random")
USUAL_RATIOS = (0.1, 0.2, 0.3)
PRECISION_WORDS = 350
GRID, COMPARISON = PRESETS = ("bieler-dipper", "gurevych-strube")
# The compression rate of Gurevych & Strube's Table 9.
COMPARISON_RATIO = 0.25


@dataclass(frozen=True, slots=True)
class Plan:
    preset: str | None = None
    ratios: tuple[float, ...] = ()
    words: int | None = None
    min_votes: int | None = None
    limit: int | None = None
    minutes: bool = False
    language: str | None = None
    ic: str | None = None
    compare: str | None = None

    def __post_init__(self) -> None:
        if self.preset not in (None, *PRESETS):
            raise UsageError(f"There is no preset {self.preset!r}. Choose from: {', '.join(PRESETS)}.")
        if self.ic is not None and self.preset != COMPARISON:
            raise UsageError(f"--ic belongs to --preset {COMPARISON}. For one method, write jcn:ic=FILE.")
        for rate in self.ratios:
            Budget(ratio=0 if rate is None else rate)
        for name in ("words", "min_votes", "limit"):
            value = getattr(self, name)
            if value is not None:
                require_count(name, value)

    @property
    def rates(self) -> list[float]:
        """All compression rates to report."""
        paper = [COMPARISON_RATIO] if self.preset == COMPARISON else []
        return sorted({*USUAL_RATIOS, *paper, *map(float, self.ratios)})


def percent(rate: float) -> str:
    """A compression rate as measures are named after it: 20 for 0.2."""
    return f"{100 * rate:g}"
