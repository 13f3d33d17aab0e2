"""English wording, in the notation of `notation`."""

import re

from kurzum.meetings.wording.dates import ENGLISH_DEADLINE, ENGLISH_DUE
from kurzum.meetings.wording.notation import Cue, Wording, one_of, words


def _verbs(listed: str) -> str:
    """The verbs as they are listed, or with -ing."""
    return one_of(re.sub(r"(^|[,\n])\s*(\w+?)(e?)\b", r"\1\2(?:\3|\\w?ing)", listed))


# Verbs that only people do, so that whatever stands before them is an owner.
_WORK = _verbs(r"""
    work (?:on|together|with), look into, look after, take care of, take over, take charge, take the lead
    follow up, reach out, get in touch, get back to, find out, come up with, put together, write up, draw up
    draft, investigate, research, liaise, chase, see to, be (?:responsible for|in charge of)
""")
_TASK = _verbs(rf"""
    send, resend, email, e mail, mail, forward, circulate, distribute, share, post, upload, publish, submit
    file, deliver, ship, call(?! (?:it|this|that)\b), phone, ring, ping, text, message, contact, notify, inform
    remind, invite, ask, talk (?:to|with), speak (?:to|with), meet with, sync, coordinate, negotiate, escalate
    check, double check, verify, confirm, review, proofread, test, retest, rerun, analy[sz]e, evaluate, audit
    look (?:@ )?up, figure (?:@ )?out, work (?:@ )?out, sort (?:@ )?out, find @ out, dig into, deal with
    handle, own, prepare, write(?! (?:@ )?down), rewrite, revise, update, fix, repair, patch, deploy, migrate
    merge, implement, document, translate, print, book, reserve, order, buy, purchase, pay, renew, cancel, sign
    schedule, reschedule, arrange, organi[sz]e, set (?:@ )?up, install, compile, collect, gather, finali[sz]e
    pick (?:@ )?up, drop (?:@ )?off, bring(?! (?:@ )?up), raise, hire, make sure, ensure, take (?:@ )?on$
    let @ know, keep @ (?:posted|updated|informed), give @ a (?:call|ring), get @ (?:done|sent|fixed|ready)
    get (?:you|them|him|her|us|me) (?:a|an|the|some|those), drop @ (?:a|an), shoot @ (?:a|an)
    get (?:a|an|some|two|three) (?:@ )?(?:quotes?|estimates?|offers?)
    (?:open|create|log) (?:a|an|the) (?:@ )?(?:ticket|issue|bug|pull request)
""")
_TASK = f"(?:{_TASK}|{_WORK})"
# Verbs of talking, being and getting about, which make no task even with a date.
_IDLE = _verbs("""
    be(?! @ing), see, say, tell you, talk about, go(?! (?:through|over)), come, leave, stay, wait, think, know
    guess, bet, admit, assume, hear, remember, forget, miss, need, want, like, love, hope, believe, mean, feel
    agree, imagine, suppose, not, never, no, probably, maybe, perhaps, possibly, hopefully, likely, have (?:been|@ed|sent)
    meet, fly, travel, arrive, return$, join, catch you, talk$, speak$, already, i, we, you, it, the, a, and
""")
# Verbs too general to make a task without a date.
_LIGHT = _verbs("""
    do, have, get, give, take, make, put, try, let, start, begin, stop, keep, use, show, tell, talk, explain
    present, mention, repeat, read, draw, move, skip, switch, turn, open, close, pass, hand, look, find, add
    continue, finish, end, wrap, point, note, list, describe, discuss, introduce, summari[sz]e, recap, run, play
    sit, stand, hold, call, write, bring, work, pick, choose, click, press, push, plug, pull, change, answer
    address, cover, touch, walk, jump, step, throw, stick, vote, second, go, just, also, then, still, sort, kind
    only, really, actually, so, but, to, that, this, well, yeah, okay, will, can, always, have, be, try, rate
""")
_ADVERBS = one_of("""
    just, also, then, still, now, both, all, each, definitely, certainly, personally, quickly, happily, gladly
    actually, really, please, kindly, urgently, go ahead and, try (?:to|and), make sure (?:to|i|we), be sure to
    have to, need to, go and, be, do my best to
""")
_SOON = f"(?:{_ADVERBS} ){{0,3}}"
_ANY = f"{_SOON}(?!{_IDLE}\\b|{_ADVERBS} )@"
_SPECIFIC = rf"{_SOON}(?!(?:{_IDLE}|{_LIGHT}|{_ADVERBS})\b)\w{{3,}} (?:the|a|an|our|my|your|all|those|some)"
_WILL = "(?:will|shall|(?:am|is|are) (?:also |just |then |now )?going to)"
_MUST = "(?:(?:still |also |really )?(?:needs? to|ha(?:ve|s) (?:got )?to|got to|must|should))"
_I_WILL = f"(?:i (?:also |then )?{_WILL}|i (?:promise|agreed?|volunteer|plan|intend|am supposed) to)"
_I_CAN = f"(?:i can|let me|i (?:am|would be) happy to|i {_MUST})"
_CAN_YOU = one_of("""
    (?:can|could|would|will) (?:you|someone|somebody|one of you)(?: two| guys| maybe| possibly| perhaps)?
    (?:would|do) you mind, (?:would you be|are you) (?:able|willing) to, do you think you (?:can|could)
    i (?:would like|need|want|will ask|would ask|am asking) you to
    it would be (?:great|good|helpful|nice) if you could
""")
_YOU_WILL = f"you (?:two |both |guys |all )?(?:{_WILL}|{_MUST}|are to)"
_OPENER = one_of(
    "okay, ok, so, and, then, well, right, alright, all right, good, great, fine, yes, yeah, yep, oh, now, also"
)
_IT = "(?:it|that|this|that one|this one|those|them)"
_WE_HAVE = "we (?:(?:have|had|all|both|just|now|also|already|finally|then|basically|therefore|@ly) ){0,3}"
_WE_DO = "(?:we (?:will|shall|are going to|are)|let us|we)(?: just| now| then| all| definitely)?"
_CHOOSE = _verbs("""
    go (?:with|for|ahead with), stick (?:with|to), stay with, settle (?:on|for), opt for, proceed with, adopt
    do it (?:that|this|your) way, do it like (?:that|this), leave it (?:at|as), lock (?:@ )?in, agree (?:on|to)
""")
_CHANGE = _verbs("""
    keep, drop, scrap, cancel, postpone, delay, use, take, choose, pick, switch to, move, push, launch, release
    hire, buy, accept, reject, approve, raise, lower, cut, freeze, extend, replace, remove, hold off, make it
""")
_MATTER = "(?:question|point|issue|item|matter|topic|decision)s?"

_CUES = (
    Cue(
        "decided",
        "firm",
        one_of(rf"""
        {_WE_HAVE}(?:decided|agreed|resolved to|voted|opted|chose|chosen|settled on|approved)(?! (?:on )?nothing)
        {_WE_HAVE}(?:made|reached|taken|took|come to|came to) (?:a|an|the|our) (?:@ )?(?:decision|agreement)
        we (?:are )?(?:all |both )(?:agreed?|in agreement), we are (?:agreed|in agreement), we agree (?:that|to|on)
        we (?:hereby )?(?:decide|resolve) (?:to|that), (?:everyone|everybody) (?:has )?agree[sd] (?:that|to|on)
        (?:board|team|committee|council|group|management) (?:has |have )?(?:decided|agreed|approved|voted|chose)
        (?:is|was|has been|are) (?:now |all |hereby |@ly )?(?:decided|agreed|settled)(?! (?:by|in|upon by))
        (?:motion|proposal|budget|plan|request|amendment) (?:is |was |has been )?(?:@ly )?(?:carried|passed|approved|adopted|rejected)
        motion (?:carries|passes|fails), that settles (?:it|that), (?:that|it) is (?:final|a deal|our decision)
        (?:the|our|my) (?:final )?(?:decision|verdict|consensus|agreement) (?:is|was|stands)(?! (?:not|still|up|yours|pending|open|due|whether|hard|difficult))
        ^(?:{_OPENER} )*(?:final )?(?:decision|decided|resolved|resolution)(?:$| made| taken)
        i have (?:decided|made (?:a|the|my) decision), consider it (?:decided|settled), ^(?:@ ){{1,4}}it is then$
        """),
    ),
    Cue("choice", "firm", f"{_WE_DO} {_CHOOSE}"),
    Cue("choice", "firm", f"^(?:{_OPENER} )+(?:let us|we will) do (?:that|it|this)(?: then)?$"),
    Cue("choice", "firm", "(?:from now on|going forward|from here on) we"),
    Cue("choice", "loose", f"^(?:{_OPENER} )+(?:we will|we are going to|let us|then we) {_CHANGE}"),
    Cue(
        "proposal",
        "loose",
        one_of("""
        i (?:would )?(?:suggest|propose|recommend|move that|vote)
        my (?:proposal|suggestion) is, let us, (?:shall|should) we, we should, how about, why do not we
        """),
    ),
    Cue("promise", "firm", f"{_I_WILL} {_SOON}{_TASK}"),
    Cue("promise", "firm", f"(?:i will|i can|let me) (?:do|take) {_IT}(?: on| then| too)?(?:$|(?= by))"),
    Cue("promise", "firm", f"i am on it|leave {_IT} (?:to|with) me"),
    Cue("promise", "firm", "i will take (?:the|an|that|this) (?:action|task)|i am taking (?:care|over)"),
    Cue("promise", "loose", f"{_I_CAN} {_SOON}{_TASK}|{_I_WILL} {_SPECIFIC}"),
    Cue(
        "promise",
        "dated",
        f"(?:{_I_WILL}|{_I_CAN}) {_ANY}|i am {_TASK}|you will (?:have|get) (?:{_IT}|the|my)",
    ),
    Cue("request", "firm", f"{_CAN_YOU} {_SOON}{_TASK}"),
    Cue("request", "loose", f"{_CAN_YOU} {_SPECIFIC}"),
    Cue("request", "dated", f"{_CAN_YOU} {_ANY}"),
    Cue("order", "firm", f"(?:please|do not forget to|remember to|make sure (?:you|to)) {_SOON}{_TASK}"),
    Cue("order", "firm", f"{_YOU_WILL} {_SOON}{_WORK}|your (?:task|job|action|homework) (?:is|will be)"),
    Cue("order", "loose", f"you (?:two |both |guys )?{_WILL} {_SOON}{_TASK}"),
    Cue("order", "dated", f"(?:{_YOU_WILL}|please) {_ANY}|^(?:{_OPENER} )*{_TASK} (?:me|us|the|your|{_IT})"),
    Cue(
        "assignment",
        "firm",
        f"(?:{_WILL}|(?:has )?(?:agreed|offered|volunteered|promised) to) {_SOON}{_TASK}",
    ),
    Cue(
        "assignment",
        "firm",
        "is (?:responsible for|in charge of|taking (?:care|over))|owns (?:the|that|this)",
    ),
    Cue("assignment", "dated", f"(?:{_WILL}|{_MUST}|can) {_ANY}|(?:to|is) {_TASK}"),
    Cue("plan", "firm", f"(?:someone|somebody|one of us) (?:{_MUST}|will have to) {_SOON}{_TASK}"),
    Cue("plan", "loose", f"we (?:{_WILL}|(?:still )?(?:need|have) to|must) {_SOON}{_WORK}"),
    Cue(
        "plan",
        "dated",
        f"(?:we (?:{_WILL}|{_MUST})|let us) {_SOON}{_TASK}|{_MUST} be (?:@ed|done|sent|ready)",
    ),
    Cue(
        "label",
        "firm",
        one_of(f"""
        action (?:item|point)(?:$(?!\\n)| (?:for|is|on)), ^(?:action|todo|to do|task|next step)$(?!\\n)
        (?:action|todo|task|homework) for, the next step is (?:to|for)
        """),
    ),
    Cue(
        "open",
        "firm",
        one_of(rf"""
        (?:{_IT}|{_MATTER}) (?:~)(?:(?:is|are) still|remains?|stays?) (?:wide )?open
        (?:is|are|remains?) (?:still )?(?:unresolved|undecided|unanswered|up in the air|to be (?:seen|decided|determined|clarified))
        (?:is still|remains) (?:unclear|not clear|not settled|open)(?= (?:who|what|wh@|how|if))|(?:is still|remains) unclear
        (?:who|what|when|whether|how|which|where) ~(?:is still|remains) open
        (?<!no )(?<!any )(?:open|unresolved|outstanding|unanswered) (?:question|point|issue)(?! (?:is|was) (?:now )?(?:closed|settled|answered))
        the question remains, tbd, (?:yet|still) to be (?:decided|determined|clarified|settled)
        we (?:still )?(?:have not|did not) (?:yet |really |actually )?(?:decided?|settled?|agreed?|figured? out|worked out)
        (?:has|have|is) not (?:yet )?(?:been )?(?:decided|settled|clarified), we (?:still do not know|do not (?:yet know|know yet))
        we still (?:need|have) to (?:decide|figure out|work out|clarify|settle)
        (?:leave|leaving|keep|keeping) (?:{_IT}|the {_MATTER}|th@ {_MATTER}) open, (?:park|table) (?:that|this)(?! is)
        """),
    ),
)

ENGLISH = Wording(
    fillers=words("uh um uhm er erm eh ah mm hmm hm mmm"),
    contractions={
        "won't": "will not",
        "can't": "can not",
        "cannot": "can not",
        "shan't": "shall not",
        "let's": "let us",
        "lets": "let us",
        "gonna": "going to",
        "wanna": "want to",
        "gotta": "got to",
        "dunno": "do not know",
        "dont": "do not",
        "im": "i am",
        "weve": "we have",
        "thats": "that is",
        "it's": "it is",
        "that's": "that is",
        "there's": "there is",
        "what's": "what is",
        "who's": "who is",
        "he's": "he is",
        "she's": "she is",
        "n't": " not",
        "'ll": " will",
        "'re": " are",
        "'ve": " have",
        "'m": " am",
        "'d": " would",
    },
    empty=words("""
        yeah yes yep okay ok alright oh huh sure maybe actually basically probably kind sort stuff thing things
        mean guess bit anyway thanks thank sorry cause course fine exactly definitely else whatever quite pretty
        anything everything already yet done having doing getting thought shall guys mm hmm lot let open
        decided agreed settled decision question idea
    """),
    cues=_CUES,
    turn="but|because|so(?! far)|anyway|okay|(?:and|then) (?:i|we|you|he|she|they)|i (?:will|am)",
    supposing=one_of("""
        if, unless, whether, in case, suppose, supposing, assuming, imagine, let us (?:say|assume|pretend)
        hypothetically, in theory, maybe, perhaps, possibly, hopefully, otherwise, provided, as long as, wish
        ^(?:had|should|were) (?:we|it|they), usually, normally, some ?day, one day, in an ideal world
    """),
    embedding=one_of("""
        have, has, had, did, do, does, can, could, should, would, shall, will, are, not
        (?:what|how|why|when|where|which|who|whatever|once|until|before|after|whenever)(?: (?:is|do|did|have))?
        (?:not|never) (?:@ )?(?:think|believe|say|said|saying|sure|promise|mean|remember|recall|know|true|like)(?: that)?(?: it| this)?
        (?:doubt|thought|hope|hoping|hoped|pretend)(?: that)?(?: it| this)?, nothing(?: @)?, (?:no|none of) (?:@ )?@
    """),
    condition="if|unless|provided|assuming|in case|as long as",
    denial="^(?:no|nothing|nobody|none|not)",
    talk=one_of("""
        (?:next|previous|last|first|this|that) (?:slide|point|topic|item|page), (?:my|your|the) (?:screen|camera)
        whiteboard, (?:the|my|your) (?:mic|mike|microphone|pen|cable|door|window|lights|salt|water|floor|agenda$)
        in a (?:minute|second|moment|sec|bit), real quick, (?:right |up |over )?here$, (?:a|one) (?:quick )?question
        (?:ask|remind|bring|invite) you(?! to), you (?:through|up to)
        every (?:day|week|morning|time|month), all the time, always, usually, already, yesterday
    """),
    premises="(?:door|window|shop|store|office|road|bar|canteen|library|tab|file|registration|position|offer)s?",
    harmless=one_of("""
        (?:check|see|ask|know|out|wonder|wondering|sure|confirm|verify|test|asking|checking)(?: @){0,4} (?:if|whether)
        if (?:that|it) (?:is (?:okay|ok|fine|alright|all right)|helps|works for), if you (?:like|want|could|would|do not mind)
        if (?:nobody|no one) (?:objects|minds), if there (?:are|is) no objections?, if possible, even if
    """),
    tag="okay|ok|right|alright|all right|yeah|yes|agreed",
    due=ENGLISH_DUE,
    deadline=ENGLISH_DEADLINE,
    other_date="last|from|since|of|about|every|for|to|(?:for|about|of) (?:the|our) (?:@ )?@",
    title="mr|mrs|ms|dr|prof|professor",
    person=f"{_WILL} {_SOON}{_WORK}",
    group=r"(?:the|our) (?:@ ){0,2}(?:team|department|group|\w+(?:er|or|ist|ant|ert)s?)",
    you="you(?! know)|your",
    asking=one_of("""
        (?:but |@ )?(?:who|what|when|where|why|how|which), do, does, did, is, are, was, were, has, have, will, would
        should, shall, can, could, any(?:one|body)?, (?:the|my) question
    """),
    answer="(?:yes|yeah|yep|no|nope|sure)$",
    objection="but|however|although|not",
    opener=_OPENER,
    anaphor="(?:it|them|that|this|those)(?: (?:out|up|on|over|then|too|one|way|by|is|today|tomorrow|to)|$)",
    question=one_of("""
        (?:what|when|where|why|how|which|how (?:much|many|long|often)(?: @)?) (?:is|are|do|does|did|will|should|can|about|happens)
        who (?:will|can|should|is|\\w+s)
        (?:do|does|did|should|shall|can|will|are|is|have) (?:we|anyone|anybody|there)
        the question is
    """),
    small_question=one_of("""
        (?:any|other|more|further) (?:other |more )?(?:questions|comments|thoughts|business|objections), any(?:thing|one|body) else
        (?:hear|see) (?:me|my|this|that), how are you, you know, you mean, make sense, slide, what else, how do i
    """),
    assent=one_of("""
        agreed, deal, (?:i|we) (?:all )?agree, (?:that )?sounds (?:good|great|like a plan), (?:fine|okay) (?:by|with) me
        (?:that )?works for me, seconded, no objections?, all in favou?r
    """),
    acceptance=one_of(f"""
        sure, of course, will do, can do, certainly, absolutely, no problem, happy to, on it, consider it done
        (?:yes|yeah|yep|okay|ok|alright)$, i (?:will|can)(?! not), i am on it, leave {_IT} (?:to|with) me
    """),
    refusal="no$|nope|sorry$|i (?:can|will) not|i am afraid|unfortunately|no need|not (?:me|this week|by)",
    evasion=one_of("""
        (?:i |we )?(?:really |honestly |still )?do not (?:really )?know(?: (?:yet|either|that))?$
        (?:i am )?not sure(?: yet)?$, (?:that is a )?good question$, we will (?:have to )?see$, hard to say
    """),
    done=one_of("""
        already (?:@ed|sent|did|done|have|has|been|wrote|paid|took), (?:did|sent|done|@ed) (?:@ ){0,3}(?:already|yesterday|this morning|last week)
    """),
    ignorance=one_of(f"""
        no (?:idea|clue), (?:nobody|no one) knows, do not know yet, not sure yet, can not (?:say|tell|answer)
        (?:i|we) (?:will|would|need to|have to) (?:have to |need to )?(?:find out|find {_IT} out|check|ask|look into|get back to)
        come back to {_IT}, (?:decide|discuss|settle) {_IT} (?:later|next)
    """),
    moving_on="(?:let us )?mov(?:e|ing) on|next (?:topic|item|point)|(?:we are )?(?:running )?out of time",
)
