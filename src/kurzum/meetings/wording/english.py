"""What qualifies, cancels or answers a cue in English, in the notation of `notation`."""

from kurzum.meetings.wording.dates import ENGLISH_DEADLINE, ENGLISH_DUE
from kurzum.meetings.wording.english_cues import CUES, IT, OPENER, PERSON
from kurzum.meetings.wording.notation import Wording, one_of, words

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
    cues=CUES,
    turn="but|because|^so|so(?= (?:i|we|you))|anyway|okay|(?:and|then) (?:i|we|you|he|she|they)|i (?:will|am)",
    supposing=one_of("""
        if, unless, whether, in case, suppose, supposing, assuming, imagine, let us (?:say|assume|pretend)
        hypothetically, in theory, maybe, perhaps, possibly, hopefully, otherwise, provided, as long as, wish
        ^(?:had|should|were) (?:we|it|they|the|any@), i hope, usually, normally, some ?day, one day, in an ideal world
    """),
    embedding=one_of(r"""
        have, has, had, did, do, does, can, could, should, would, shall, will, are, not
        (?:what|how|why|when|where|which|who|whatever|once|until|before|after|whenever)(?: (?:is|do|did|have))?
        (?:not|never) (?:@ )?(?:think|believe|say|said|saying|sure|promise|mean|remember|know|true)(?: th@| it)?
        (?:they|he|she) (?:thinks?|claims?|believes?)(?: that)?, (?:doubt|thought|hop@|pretend)(?: th@| it){0,2}
        say, saying, nothing(?: @)?, (?:ones?|things?|stuff|everything|something)(?: that)?, (?:no|none of) (?:@ )?@
    """),
    condition="if|unless|provided|assuming|in case|as long as",
    denial=one_of(r"""
        ^(?:no|nothing|nobody|none|not), every (?:day|week|morning|time|month), all the time, always, usually, already
    """),
    talk=one_of(r"""
        (?:next|previous|last|first|this|that) slide, (?:next|previous|first) (?:point|topic|item), in the chat
        (?:shar@|share|check|fix|put ~on) (?:my|your|the) (?:screen|mic|microphone|audio|sound)
        (?:my|your) (?:camera|screen)
        whiteboard, (?:take|taking|do|doing) (?:the )?(?:minutes|notes)$
        (?:take|have) (?:the|my|your) (?:mike|pen|floor)
        (?:review|check) (?:the |my )?(?:agenda$|notes$|minutes (?:of|from)), (?:let me|just) check$
        (?:remind|ask) (?:people|everyone) (?:of|what), presentations?$, (?:in|for) a (?:minute|second|moment|sec|bit)
        real quick, here$
        (?:a|one) (?:quick )?question, you (?:through|up to), (?:share|put up|bring up|pull up) (?:my|the) slides$
        (?:ask|remind|bring|invite) you(?! to (?:send|prepare|check|work|find|think|write))
    """),
    premises="(?:door|window|shop|store|office|road|bar|canteen|library|tab|file|registration|position|offer)s?",
    harmless=one_of("""
        (?:check|see|ask|know|out|wonder|wondering|sure|confirm|verify|test|asking|checking)(?: @){0,4} (?:if|whether)
        if (?:that|it) (?:is (?:okay|ok|fine|alright|all right)|helps|works for)
        if you (?:like|want|could|would|do not mind)
        if (?:nobody|no one) (?:objects|minds), if there (?:are|is) no objections?, if possible, even if
    """),
    tag="okay|ok|right|alright|all right|yeah|yes|agreed",
    due=ENGLISH_DUE,
    deadline=ENGLISH_DEADLINE,
    other_date="last|from|since|of|about|every|for|to|(?:for|about|of) (?:the|our) (?:@ )?@",
    title="mr|mrs|ms|dr|prof|professor",
    person=PERSON,
    inverts=False,
    group=r"(?:the|our) (?:@ ){0,2}(?:team|department|group|\w+(?:er|or|ist|ant|ert)s?)",
    you="you(?! know)|your",
    asking=one_of("""
        (?:but |@ )?(?:who|what|when|where|why|how|which), do, does, did, is, are, was, were, has, have, will, would
        should, shall, can, could, any(?:one|body)?, (?:the|my) question
    """),
    answer="(?:yes|yeah|yep|no|nope|sure)$",
    guess=r"\d+|about|around|roughly|probably|maybe|i (?:think|guess|believe)",
    shrug="(?:(?:okay|well|so|huh|oh|anyone|anybody|nobody|no one|good question) ?)+",
    objection="but|however|although|not",
    opener=OPENER,
    anaphor="(?:it|them|that|this|those)(?: (?:out|up|on|over|then|too|one|way|by|is|today|tomorrow|to)|$)",
    question=one_of(r"""
        (?:what|when|where|why|how|which) (?:is|are|do|does|did|will|should|can|about|happens)
        how (?:much|many|long|often), who (?:will|can|should|is|\w+s), the question is
        (?:do|does|did|should|shall|can|will|are|is|have) (?:we|anyone|anybody|there)
    """),
    small_question=one_of("""
        (?:any|other|more|further) (?:other |more )?(?:questions|comments|thoughts|business|objections)
        any(?:thing|one|body) else
        (?:hear|see) (?:me|my|this|that), how are you, you know, you mean, make sense, slide, what else, how do i
    """),
    assent=one_of("""
        agreed, deal, (?:i|we) (?:all )?agree, (?:that )?sounds (?:good|great|like a plan), (?:fine|okay) (?:by|with) me
        (?:that )?works for me, seconded, no objections?, all in favou?r
    """),
    acceptance=one_of(f"""
        sure, of course, will do, can do, certainly, absolutely, no problem, happy to, on it, consider it done
        (?:yes|yeah|yep|okay|ok|alright)$, i (?:will|can)(?! not), i am on it, leave {IT} (?:to|with) me
    """),
    refusal="no$|nope|sorry$|i (?:can|will) not|i am afraid|unfortunately|no need|not (?:me|this week|by)",
    evasion=one_of("""
        (?:i |we )?(?:really |honestly |still )?do not (?:really )?know(?: (?:yet|either|that))?$
        (?:i am )?not (?:@ )?sure(?: yet| either| about that)?$, (?:that is a )?good question$
        we will (?:have to )?see$, hard to say, beats me, who knows
    """),
    done=one_of("""
        already (?:@ed|sent|did|done|have|has|been|wrote|paid|took)
        (?:did|sent|done|@ed) (?:@ ){0,3}(?:already|yesterday|this morning|last week)
    """),
    ignorance=one_of(f"""
        no (?:idea|clue), (?:nobody|no one) knows, do not know yet, not sure yet, can not (?:say|tell|answer)
        (?:i|we) (?:will|would|need to|have to) (?:have to |need to )?(?:find ~out|check|ask|look into|get back to)
        come back to {IT}, (?:decide|discuss|settle) {IT} (?:later|next)
    """),
    moving_on=one_of(r"""
        (?:let us )?mov(?:e|ing) on, (?:on to the )?next (?:topic|item|point), let us (?:wrap up|stop here)
        (?:we are )?(?:running )?out of time
    """),
)
