"""How English speakers decide, take on tasks and leave things open, in the notation of `notation`."""

import re

from kurzum.meetings.wording.notation import cues, one_of


def _verbs(listed: str) -> str:
    """The verbs as they are listed, or with -ing."""
    return one_of(re.sub(r"(^|,(?!\d)|\n)\s*(\w+?)(e?)\b", r"\1\2(?:\3|\\w?ing)", listed))


# Verbs that only people do, so that whatever stands before them is an owner.
_WORK = _verbs("""
    work (?:on|together|with), look into, look after, take care of, take over, take charge, take the lead
    follow up, reach out, get in touch, get back to, find out, come up with, put together, write up, draw up
    draft, investigate, research, liaise, chase, see to, be (?:responsible for|in charge of)
""")
_TASK = _verbs(r"""
    send, resend, email, e mail, mail, forward, circulate, distribute, share, post, upload, publish, submit
    file, deliver, ship, call(?! (?:it|this|that|you @$)\b), phone, ring, ping, text, message, contact, notify, inform
    remind, invite, ask, talk (?:to|with), speak (?:to|with), meet with, sync, coordinate, negotiate, escalate
    check, double check, verify, confirm, review, proofread, test, retest, rerun, analy[sz]e, evaluate, audit
    look (?:@ )?up, figure (?:@ )?out, work (?:@ )?out, sort (?:@ ){0,3}out, find @ out, dig into, deal with
    handle, own, prepare, write(?! (?:@ )?down), rewrite, revise, update, fix, repair, patch, deploy, migrate
    merge, implement, document, translate, print, book, reserve, order, buy, purchase, pay, renew, cancel, sign
    schedule, reschedule, arrange, organi[sz]e, set (?:@ )?up, install, compile, collect, gather, finali[sz]e
    pick (?:@ )?up, drop (?:@ )?off, bring(?! (?:@ )?up), raise, hire, make sure, ensure, take (?:@ )?on$
    let (?:@ ){1,3}know, dig (?:out|up), keep @ (?:posted|updated|informed), give @ a (?:call|ring)
    get ~(?:done|sent|fixed|ready)
    get (?:you|them|him|her|us|me) (?:a|an|the|some|those), drop @ (?:a|an), shoot @ (?:a|an), loop (?:@ )?in
    get (?:@ ){1,2}(?:quotes?|estimates?|offers?), report back, circle back, track (?:@ )?down, pull together
    open (?:a|an) (?:@ )?(?:ticket|issue|bug|pull request), fill (?:in|out), take (?:that|this|it) (?:up|to)
""")
_TASK = f"(?:{_TASK}|{_WORK})"
# Verbs of being, thinking, talking and getting about, which make no task even with a date.
_IDLE = _verbs("""
    be(?! @ing), see, say, tell you, talk about, go(?! (?:through|over)), come, leave, stay, wait, think, know
    guess, bet, admit, assume, hear, remember, forget, miss, need, want, like, love, hope, believe, mean, feel
    agree, imagine, suppose, have (?:been|@ed|sent), meet, fly, travel, arrive, return$, join, catch you, talk$
    speak$, present, show you, give (?:you )?(?:a|an|my) (?:@ )?(?:@tion|overview|outline|example|update), explain
    introduce, start (?:with|by|off), begin, discuss, focus, chair, try(?! (?:to|and)), describe, recap, repeat
    mention, summari[sz]e, skip, walk, hand (?:it |you )?over, speak (?:up|louder), spare, notice, understand
    appreciate, enjoy, vote
""")
_NO_VERB = one_of("""
    not, never, no, probably, maybe, perhaps, possibly, hopefully, likely, already, i, we, you, it, the, a, and
    only, so, but, to, that, this, well, yeah, okay, will, can, always, with, for, in, on, at, of, sort, kind
""")
# Verbs that run the meeting more often than they make a task, unless they have a date.
_LIGHT = _verbs("""
    let, start, stop, keep, use, show, tell you, talk, read, draw, move on, switch, turn, open, close, pass
    continue, end, wrap, point, note, list, play, sit, stand, hold, call, click, press, plug, answer, go, second
    have(?! a look), give, make (?:a|one) (?:@ )?(?:point|comment|guess|start|note), take (?:a|the) (?:break|blame)
""")
_ADVERB = one_of("""
    just, also, then, still, now, both, all, each, definitely, certainly, personally, quickly, happily, gladly
    actually, really, please, kindly, urgently, go ahead and, try (?:to|and), make sure (?:to|i|we), be sure to
    have to, need to, go and, be(?= @ing), do my best to, of course
""")
_SOON = f"(?:{_ADVERB} ){{0,3}}"
_DO = f"{_SOON}{_TASK}"
_ANY = rf"{_SOON}(?!(?:{_IDLE}|{_NO_VERB}|{_ADVERB})\b)@"
_OBJECT = "(?:(?:up|out|off|down|over) )?(?:the|a|an|our|my|your|their|all|those|these|some|new)"
_ANY_THING = rf"{_SOON}(?!(?:{_IDLE}|{_LIGHT}|{_NO_VERB}|{_ADVERB})\b)@ {_OBJECT}"
_WILL = "(?:will|shall|(?:am|is|are) (?:also |just |then |now )?going to)"
_MUST = "(?:(?:still |also |really )?(?:needs? to|ha(?:ve|s) (?:got )?to|got to|must|should))"
_I_WILL = f"(?:i (?:also |then )?{_WILL}|i (?:promise|agreed?|volunteer|plan|intend|am supposed) to)"
_I_CAN = "(?:i can|let me|i (?:am|would be) happy to|i (?:still |also )?(?:need to|have to|must))"
_CAN_YOU = one_of("""
    (?:can|could|would|will) (?:you|someone|somebody|one of you)(?: two| guys| maybe| possibly| perhaps)?
    (?:would|do) you mind, (?:would you be|are you) (?:able|willing|okay|happy) to, do you think you (?:can|could)
    i (?:would like|need|want|will ask|would ask|am asking) you to, (?:can|could|may) i ask you to
    it would be (?:great|good|helpful|nice) if you could
""")
_YOU = "you (?:two |both |guys |all )?"
OPENER = one_of("""
    okay, ok, so, and, then, well, right, alright, all right, good, great, fine, yes, yeah, yep, oh, now, also
    perfect, cool, thanks, hey, sure
""")
_LEAD = f"^(?:{OPENER} )*"
_WELL = f"^(?:{OPENER} )+"
IT = "(?:it|that|this|that one|this one|those|them)"
_WE_HAVE = "we (?:(?:have|had|all|both|just|now|also|already|then|therefore|(?!nearly|hardly)@ly) ){0,3}"
_WE_DO = "(?:we (?:will|shall|are going to|are)|let us|we)(?: just| now| then| all| definitely)?"
_CHOOSE = _verbs("""
    go (?:with|for|ahead with), stick (?:with|to), stay with, settle (?:on|for), opt for, proceed with, adopt
    do it (?:that|this|your) way, do it like (?:that|this), leave it (?:at|as), lock (?:@ )?in, agree (?:on|to)
    move (?:forward|ahead) with, commit to
""")
_CHANGE = _verbs("""
    keep, drop, scrap, cancel, postpone, delay, use, take (?:the|option), choose, pick, switch to, push, launch
    release, move (?:the|it|our), hire, buy, accept, reject, approve, raise, lower, cut, freeze, extend, replace
    remove, hold off, make it, do the, ship, set the, stop (?:the|@ing), close the, say (?:@day|\\d+)
""")
_NO_CHOICE = (
    "(?! (?:a )?(?:lunch|coffee|break|walk|the agenda|the topic|disagree|it (?:simple|short|brief)|going))"
)
_PASSED = "(?:carried(?! out)|passed(?! (?:on|to))|approved|adopted|rejected)"
_BODY = "(?:board|team|committee|council|group|management|everyone|everybody)"
_MATTER = "(?:question|point|issue|item|matter|topic|decision)s?"
_UNSETTLED = "(?:not|still|up|yours|pending|open|due|whether|hard|difficult)"
PERSON = f"{_WILL} {_SOON}{_WORK}|(?:is|are) (?:responsible|in charge)"

CUES = cues(rf"""
    decided firm: {_WE_HAVE}(?:decided|agreed|resolved to|voted|opted|chose|chosen|approved)(?! (?:on )?nothing)
    decided firm: {_WE_HAVE}(?:settled on|landed on|committed to|signed off on|ruled out|made the call)
    decided firm: {_WE_HAVE}(?:made|reached|taken|took|come to|came to) (?:a|an|the|our) (?:@ )?(?:decision|agreement)
    decided firm: we (?:are )?(?:all|both) (?:agreed?|in agreement), we are (?:agreed|in agreement)
    decided firm: we agree (?:that|to|on), we (?:hereby )?(?:decide|resolve) (?:to|that), we have a (?:decision|deal)$
    decided firm: {_BODY} (?:has |have )?(?:decided|agreed|approved|voted|chose|settled on|agrees (?:that|to|on))
    decided firm: (?:is|was|been|are) (?:now |all |hereby |@ly )?(?:decided|agreed|settled)(?! (?:by|in|upon by))
    decided firm: (?:motion|proposal|budget|plan|request|amendment) (?:~(?:is|was|has been) )?(?:@ly )?{_PASSED}
    decided firm: motion (?:carries|passes|fails), that settles (?:it|that), consider it (?:decided|settled)
    decided firm: (?:that|it) is (?:final$|a deal|(?:our|the) (?:final )?decision$|the plan then)
    decided firm: (?:the|our|my) (?:final )?(?:decision|verdict|consensus|conclusion) (?:is|was)(?! {_UNSETTLED})
    decided firm: {_LEAD}(?:(?:final )?decision|decided|resolved|resolution|settled|final answer)(?:$| made)
    decided firm: i have (?:decided|made (?:a|the|my) decision), make it official, the call is (?:that|to)
    decided firm: {_WELL}(?:the (?:@ )?@|@day|(?:option|plan) @|@ (?:euros|dollars)) it is(?: then)?$
    choice firm: {_WE_DO} {_CHOOSE}{_NO_CHOICE}, (?:from now on|going forward|from here on) we
    choice firm: {_WELL}(?:let us|we will) do (?:that|it|this)(?: then)?$
    choice loose: (?:{_WELL}(?:we will|we are going to|let us)|then we|in that case we(?: will)?) {_CHANGE}{_NO_CHOICE}
    choice loose: {_LEAD}(?:agreed|deal)$(?= (?:we|the|let))(?!\n)
    proposal loose: i (?:would )?(?:suggest|propose|recommend|move that|vote), my (?:proposal|suggestion) is
    proposal loose: let us, (?:shall|should) we, we should, how about, why do not we

    promise firm: {_I_WILL} {_DO}, (?:i will|i can|let me) (?:do|take) {IT}(?: on| then| too)?(?:$|(?= by))
    promise firm: i am on it, leave ~(?:to|with) me, i will take (?:the|an|that|this) (?:action|task)
    promise firm: i am taking (?:care|over)
    promise loose: {_I_WILL} {_SOON}(?:look at|go (?:through|over)) {_OBJECT}, put me down for
    promise loose: {_I_CAN} {_DO}(?!$), {_I_WILL} {_ANY_THING}, i can (?:do|take) the
    promise dated: (?:{_I_WILL}|{_I_CAN}) {_ANY}, i am (?=@ing){_TASK}, you will (?:have|get) (?:{IT}|the|my)
    request firm: {_CAN_YOU} {_DO}
    request loose: {_CAN_YOU} {_ANY_THING}
    request dated: {_CAN_YOU} {_ANY}
    order firm: (?:please|do not forget to|remember to|make sure (?:you|to)) {_DO}
    order firm: {_YOU}(?:{_WILL}|{_MUST}|are to) {_SOON}{_WORK}, your (?:task|job|action|homework) (?:is|will be)
    order loose: {_YOU}{_WILL} {_DO}
    order named: ^(?:{_YOU}(?:{_WILL} |{_MUST} )?)?(?:{_TASK}|(?:take|do) the|are in charge of|are on @ @|take {IT}$)
    order named: ^please {_ANY_THING}
    order dated: (?:{_YOU}(?:{_WILL}|{_MUST})|please) {_ANY}
    assignment firm: (?:{_WILL}|(?:has )?(?:agreed|offered|volunteered|promised) to) {_DO}
    assignment firm: (?:is|are) (?:responsible for|in charge of|taking (?:care|over)), takes (?:care|over)
    assignment named: (?:to|{_MUST}|is(?= @ing)) {_TASK}, {_WILL} (?:{_ANY_THING}|(?:do|take) {IT})
    assignment named: (?:owns|handles|takes the)
    assignment dated: (?:{_WILL}|{_MUST}|can) {_ANY}, (?:send|call|check|write|prepare|book|order|update)s
    plan firm: (?:someone|somebody|one of us) (?:{_MUST}|will have to) {_DO}, let us (?:have|ask|get) @ (?:to )?{_TASK}
    plan loose: we (?:{_WILL}|(?:still )?(?:need|have) to|must) {_SOON}(?:{_WORK}|send|email|contact|call|order|book)
    plan dated: (?:we (?:{_WILL}|{_MUST})|let us) {_DO}, {_MUST} (?:be (?:@ed|done|sent|ready)|go out)
    label firm: action (?:item|point)(?:$(?!\n)| (?:for|is(?! going)|on)), ^(?:action|todo|to do|task|next step)$(?!\n)
    label firm: (?:action|todo|task|homework) for, the next step is (?:to|for)

    open firm: (?:{IT}|{_MATTER}|who|what|when|whether|how|which|where) ~(?:(?:is|are) still|remains?|stays?) open
    open firm: (?:is|are|remains?) (?:still )?(?:unresolved|undecided|unanswered|up in the air)
    open firm: (?:is|are|remains?|yet|still) to be (?:seen|decided|determined|clarified|settled|confirmed)
    open firm: (?:is still|remains) (?:unclear|not clear|not settled|open(?= (?:wh@|how|if))), ^still open$, tbd
    open firm: (?<!no )(?<!any )(?:open|unresolved|outstanding|unanswered) (?:question|point|issue)(?! ~closed)
    open firm: we (?:still )?(?:have|did) not (?:yet |really )?(?:decided?|settled?|agreed on|(?:figured?|worked) ~out)
    open firm: (?:has|have|is) not (?:yet )?(?:been )?(?:decided|settled|clarified), the question remains
    open firm: we (?:still do not know|do not (?:yet know|know yet)), no (?:decision|answer) ~(?:yet|so far)
    open firm: still no decision
    open firm: we still (?:need|have) to (?:decide|figure out|work out|clarify|settle)
    open firm: (?:leave|leaving|keep|keeping) (?:{IT}|th@ (?:@ )?{_MATTER}) open, (?:us|will|can) (?:park|table)
""")
