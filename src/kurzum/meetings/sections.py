"""Which units a section lists: those with explicit wording, and the trained part's best."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kurzum.analysis import Analysis
from kurzum.arrays import Bools, Floats, ranking
from kurzum.meetings.actions import action_in, actions
from kurzum.meetings.decisions import decisions
from kurzum.meetings.features import hints
from kurzum.meetings.findings import Finding, context, repeats
from kurzum.meetings.questions import questions
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import ruled_out
from kurzum.meetings.wording.notation import Section

FINDERS = {"decisions": decisions, "actions": actions, "questions": questions}
# In long talk, loose wording is listed only while a section has room, and if the model does not speak against it.
_ROOMY, _RAMBLING, _LOOSE_SHARE = 6, 2000, 0.1
# An hour of talk has about 10,000 words.
_MOST, _WORDS_PER_MORE = 30, 2000
_MOST_INFERRED, _WORDS_PER_INFERRED, _TOO_SHORT_TO_INFER = 5, 200, 600
# Spontaneous meetings word a decision or task less often than this: all but one in AMI's train split.
_WORDS_PER_SPELLED_OUT = 450
_PLANNING = ("we-will", "we-want", "we-need", "we-must", "we-should", "we-could", "let-us")
# Per word. No meeting of AMI's train split has less, and nine in ten telephone chats do.
_LEAST_PLANNING = 0.0045
_OUTWEIGHS_PAST = 0.25
# Short of this chance, a unit is inferred only with a hint that makes it read like a decision or a task.
_NEEDS_NO_HINT = {"decisions": 0.2, "actions": 0.08}
_NEEDED = {
    "decisions": ("prescribes", "goal", "best", "we-must", "we-have", "let-us", "certain", "no", "money"),
    "actions": ("directs", "will-work"),
}


def listed(analysis: Analysis, section: Section, chances: Floats, threshold: float) -> list[Finding]:
    """The section's items, from the surest down."""
    words = int(analysis.words.sum())
    found = sorted(analysis.once(FINDERS[section]), key=lambda finding: -chances[finding.unit])
    firm = [finding for finding in found if finding.firm]
    loose = [finding for finding in found if not finding.firm]
    most = _MOST + words // _WORDS_PER_MORE
    if _is_spelled_out(analysis):
        chosen = _distinct(analysis, firm + loose, most)
    else:
        room = min((words - _TOO_SHORT_TO_INFER) // _WORDS_PER_INFERRED, _MOST_INFERRED)
        likely = np.where(chances >= threshold, chances, 0)
        inferred = (
            _inferred(analysis, section, likely, found, room)
            if section in _NEEDED and _plans(analysis)
            else []
        )
        chosen = _distinct(analysis, firm[:most] + inferred, most + room)
        if words > _RAMBLING and section != "questions":
            loose = [finding for finding in loose if chances[finding.unit] >= threshold * _LOOSE_SHARE]
        chosen = _distinct(analysis, chosen + loose, max(_ROOMY, len(chosen)))
    return sorted(chosen, key=lambda finding: (-chances[finding.unit], finding.unit))


def _is_spelled_out(analysis: Analysis) -> bool:
    """A short meeting, or one that words its results this often, is taken at its word: nothing is inferred."""
    firm = sum(finding.firm for find in (decisions, actions) for finding in analysis.once(find))
    return int(analysis.words.sum()) <= max(_TOO_SHORT_TO_INFER, firm * _WORDS_PER_SPELLED_OUT)


def _plans(analysis: Analysis) -> bool:
    """Whether the speakers talk of what they will or should do, as people who only chat do not."""
    hinted = analysis.once(hints)
    planning = np.any([hinted[name] for name in _PLANNING], axis=0).sum()
    return bool(planning >= _LEAST_PLANNING * analysis.words.sum())


def _inferred(
    analysis: Analysis, section: Section, chances: Floats, found: Sequence[Finding], room: int
) -> list[Finding]:
    """The likeliest units. One that has explicit wording takes its place among them."""
    known = {finding.unit: finding for finding in found}
    fit = _fit_to_infer(analysis, section, chances)
    fit[list(known)] = True
    best = [unit for unit in ranking(chances * fit)[: 2 * max(room, 0)].tolist() if chances[unit] * fit[unit]]
    findings = [known.get(unit) or _inferred_finding(analysis, section, unit) for unit in best]
    return _distinct(analysis, findings, room)


def _inferred_finding(analysis: Analysis, section: Section, unit: int) -> Finding:
    if section == "actions":
        return replace(action_in(analysis, unit), inferred=True)
    return Finding(unit, firm=False, context=context(analysis, unit), inferred=True)


def _fit_to_infer(analysis: Analysis, section: Section, chances: Floats) -> Bools:
    """Statements that say something, and that no other section has a better claim to."""
    hinted = analysis.once(hints)
    fit: Bools = np.array([bool(stems) for stems in analysis.once(speech_of).content]) & (hinted["asks"] == 0)
    fit[list(analysis.once(ruled_out))] = False
    for other, find in FINDERS.items():
        if other != section:
            fit[[finding.unit for finding in analysis.once(find) if finding.firm]] = False
    # In a row of tasks, one may do without a verb: "And for you, the survey."
    is_in_row = np.convolve(hinted["directs"], np.ones(9))[4:-4] >= 1 if section == "actions" else True
    needs_no_hint = (chances >= _NEEDS_NO_HINT[section]) & is_in_row
    fit &= np.any([hinted[name] for name in _NEEDED[section]], axis=0) | needs_no_hint
    fit &= (hinted["past"] == 0) | (chances >= _OUTWEIGHS_PAST)
    return fit


def _distinct(analysis: Analysis, findings: Sequence[Finding], most: int) -> list[Finding]:
    """The first so many that do not repeat an earlier one. The same task for another person is no repeat."""
    kept: list[Finding] = []
    holding: dict[str, list[Finding]] = {}
    content, units = analysis.once(speech_of).content, set[int]()
    for finding in findings:
        if len(kept) >= most:
            break
        # The latest few that share a word are enough to compare with, and keep the time linear.
        rivals = (other for stem in content[finding.unit] for other in holding.get(stem, [])[-20:])
        if finding.unit in units or any(
            finding.owner in (None, other.owner) and repeats(analysis, finding.unit, other.unit)
            for other in rivals
        ):
            continue
        kept.append(finding)
        units.add(finding.unit)
        for stem in content[finding.unit]:
            holding.setdefault(stem, []).append(finding)
    return kept
