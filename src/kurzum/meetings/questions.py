"""Questions that are called open, or that get no answer."""

from kurzum.analysis import Analysis
from kurzum.meetings.decisions import decisions
from kurzum.meetings.findings import Finding, context, reply
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import statements
from kurzum.meetings.wording.notation import holds, opens

# How many units before "that is still open" the question may stand.
_REACH = 4


def questions(analysis: Analysis) -> list[Finding]:
    """For use with `analysis.once`. Where a reply calls a question open, the question is the item."""
    speech = analysis.once(speech_of)
    asked = [is_question(analysis, unit) for unit in range(analysis.size)]
    found: dict[int, Finding] = {}
    for statement in analysis.once(statements):
        if statement.kind != "open":
            continue
        unit = statement.unit
        question = next((at for at in range(unit, max(unit - _REACH, 0) - 1, -1) if asked[at]), None)
        if question is not None and _answers(analysis, unit, question):
            unit = question
        about = context(analysis, unit)
        if about not in found and (speech.content[unit] or about is not None):
            found[unit] = Finding(unit, context=about)
    requests = {statement.unit for statement in analysis.once(statements) if statement.kind == "request"}
    for unit in range(analysis.size):
        if (
            asked[unit]
            and unit not in found
            and unit not in requests
            and (finding := _unanswered(analysis, unit))
        ):
            found[unit] = finding
    return _undecided(analysis, sorted(found.values(), key=lambda finding: finding.unit))


def is_question(analysis: Analysis, unit: int) -> bool:
    """Whether a unit asks about the matter in hand, and not about the talk."""
    speech = analysis.once(speech_of)
    wording, line = speech.wording, speech.line(unit)
    if not speech.content[unit]:
        return False
    if speech.punctuated:
        asks = speech.asks(unit) and holds(f"^(?:{wording.opener} )*(?:{wording.asking})", line)
    else:
        asks = holds(wording.question, line)
    return asks and not holds(wording.small_question, line)


def _answers(analysis: Analysis, unit: int, question: int) -> bool:
    """Whether the words that call something open are about this question."""
    content = analysis.once(speech_of).content
    is_next = not any(content[at] for at in range(question + 1, unit))
    return (
        bool(content[unit] & content[question]) or (is_next and len(content[unit]) <= 6) or not content[unit]
    )


def _unanswered(analysis: Analysis, unit: int) -> Finding | None:
    speech = analysis.once(speech_of)
    wording, content = speech.wording, speech.content
    lead = f"(?:{wording.opener} |anyway )*"
    if not speech.punctuated and holds(f"(?:{wording.question}) ~(?:{wording.ignorance})", speech.line(unit)):
        return Finding(unit)
    coming = [at for at in range(unit + 1, min(unit + 1 + _REACH, analysis.size)) if speech.line(at)]
    for at in coming:
        if opens(f"{lead}(?:{wording.moving_on})", speech.line(at)):
            return Finding(unit, True, context(analysis, unit))
        if not opens(f"(?:{wording.shrug})(?=\\n\\Z)", speech.line(at)):
            break
    else:
        if unit + 1 + _REACH >= analysis.size:
            return Finding(unit, False, context(analysis, unit))
    turn = reply(analysis, unit)
    said = "\n".join(map(speech.line, turn))
    if (
        not turn
        or any(len(content[at]) > 1 for at in range(unit + 1, turn[0]))
        or opens(wording.answer, said)
    ):
        return None
    if holds(wording.ignorance, said):
        return Finding(unit, True, context(analysis, unit))
    # After "I don't know", the rest of the turn or the next speaker may yet have the answer.
    following = [*turn[1:], *reply(analysis, turn[-1])[:1]]
    is_taken_up = any(content[at] & content[unit] for at in following)
    says_more = sum(len(content[at]) for at in turn) > 2 or holds(wording.guess, said)
    if opens(f"{lead}(?:{wording.evasion})", said) and not says_more and not is_taken_up:
        return Finding(unit, False, context(analysis, unit))
    return None


def _undecided(analysis: Analysis, found: list[Finding]) -> list[Finding]:
    """Without the questions that a later decision takes up."""
    content = analysis.once(speech_of).content
    last_decided = {
        stem: decision.unit
        for decision in analysis.once(decisions)
        if decision.firm
        for stem in content[decision.unit]
    }

    def is_decided(unit: int) -> bool:
        later = {last_decided[stem] for stem in content[unit] if last_decided.get(stem, -1) > unit}
        return any(len(content[unit] & content[at]) >= max(2, len(content[unit]) / 2) for at in later)

    return [finding for finding in found if not is_decided(finding.unit)]
