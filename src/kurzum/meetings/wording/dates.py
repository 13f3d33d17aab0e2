"""Due dates as people say them, in the notation of `notation`."""

from kurzum.meetings.wording.notation import one_of


def _any(listed: str) -> str:
    return f"(?:{'|'.join(listed.split())})"


def _english() -> tuple[str, str]:
    day = _any("monday tuesday wednesday thursday friday saturday sunday")
    month = _any("january february march april may june july august september october november december")
    count = _any(
        r"\d+ a an one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty"
    )
    nth = _any(r"\d+(?:st|nd|rd|th) first second third \w+(?:[rfxnhl]|ie)th")
    nth = f"(?:twenty |thirty )?{nth}"
    part = "(?:morning|afternoon|evening|night|noon|lunchtime)"
    period = f"(?:day|week|month|quarter|year|sprint|{month})"
    hour = rf"(?:(?:\d+(?: \d\d)?|{count}) (?:am|pm|a m|p m|o'clock)|\d+(?:am|pm)|\d+ \d\d|noon|midnight)"
    date = rf"(?:{month} (?:the )?(?:{nth}|\d\d?)|(?:the )?(?:{nth}|\d\d?) (?:of )?{month}|\d{{4}} \d\d \d\d)"
    point = one_of(f"""
        (?:(?:next|this|this coming) )?{day}(?: {date}| the {nth}| next week)?(?: {part})?(?: at {hour})?
        (?:the day after )?tomorrow(?: {part})?(?: at {hour})?, (?:later )?today, tonight, this {part}, {date}
        (?:early |late |later )?(?:next|this) (?:week|month|quarter|sprint|weekend)
        (?:the )?(?:end|start|beginning|middle) of (?:the |this |next )?{period}
    """)
    meeting = "(?:the |our )?next (?:meeting|time|call|session|stand ?up)"
    limit = one_of(rf"""
        {hour}(?: (?:on )?{point})?, {point}, {meeting}, (?:mid |early |late )?{month}, then, eod, cob, lunch
        close of business, the (?:weekend|deadline), christmas, easter, q\d, the {nth}(?=$| at| and| so)
        the (?:@ )?(?:meeting|launch|release|review|demo|holidays)
    """)
    deadline = one_of(f"""
        (?:by|before|no later than|not later than|until|till|due) {limit}
        within (?:the next )?(?:{count}|a few|a couple of|the) (?:hour|day|week|month)s?
    """)
    due = one_of(f"""
        {deadline}, (?:first thing |on |at (?=the))?{point}, for {meeting}, asap, as soon as possible, right away
        (?:right |straight )?after (?:the|this) (?:meeting|call), after lunch, over the weekend
        in (?:the next )?(?:{count}|a few|a couple of) (?:day|week)s?
    """)
    return due, deadline


def _german() -> tuple[str, str]:
    part = _any("früh morgen vormittag mittag nachmittag abend")
    day = _any("montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag") + f"{part}?"
    month = _any("januar februar märz april mai juni juli august september oktober november dezember")
    count = _any(r"\d+ eine[rm]? zwei drei vier fünf sechs sieben acht neun zehn elf zwölf vierzehn")
    nth = r"(?:\d\d?|ersten|dritten|\w+(?:zehn|zigs|ssigs|zwei|vier|fünf|sechs|sieb|ach|neun)ten|\w+[fnibhsr]ten)"
    following = "(?:über)?(?:nächste|kommende|diese)[nrms]?"
    hour = rf"(?:\d+(?: \d\d)?|{count}) uhr"
    date = rf"(?:{nth} {month}|\d\d? \d\d?(?: \d{{4}})?(?! uhr))"
    point = one_of(f"""
        (?:{following} (?:woche )?)?{day}(?: (?:de[nm] )?{date}| {following} woche)?(?: {part})?(?: (?:um )?{hour})?
        (?:heute|morgen|übermorgen)(?: noch)?(?: {part})?(?: (?:um )?{hour})?
        (?:anfang|mitte|ende) (?:der |des |{following} )?(?:woche|monats?|quartals?|jahres|{month})
        {following} (?:woche|monat|wochenende), (?:monats|jahres|quartals)ende
    """)
    meeting = f"{following} (?:mal|sitzung|treffen|meeting|termin|besprechung|runde)"
    deadline = one_of(f"""
        (?:spätestens )?(?:bis|vor) (?:spätestens )?(?:zu[mr]? |de[mr] )?(?:{point}|{date}|{meeting}|{hour}|{month})
        bis (?:zu[mr] )?(?:dahin|wochenende|mittag|feierabend|ostern|weihnachten|kw \\d+)
        bis zum {nth}(?! (?:mal|punkt|stock))
        spätestens (?:am )?(?:{point}|{date})
        (?:innerhalb|binnen) (?:von |der nächsten )?(?:{count} )?(?:tagen?|wochen?|stunden)
    """)
    due = one_of(f"""
        {deadline}, (?:noch |gleich )?(?:am |in der )?{point}, am (?:{date}|wochenende), (?:zu[mr]|für die) {meeting}
        in (?:{count}|den nächsten) (?:tagen|wochen?), nachher, umgehend, so schnell wie möglich, asap
        (?:gleich |direkt )?(?:nach (?:der|dem) (?:sitzung|meeting|besprechung|termin)|im anschluss)
    """)
    return due, deadline


# A deadline says "by". It wins over any other date in its sentence.
ENGLISH_DUE, ENGLISH_DEADLINE = _english()
GERMAN_DUE, GERMAN_DEADLINE = _german()
