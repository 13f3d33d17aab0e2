"""German wording, in the notation of `notation`."""

from kurzum.meetings.wording.dates import GERMAN_DEADLINE, GERMAN_DUE
from kurzum.meetings.wording.notation import Cue, Wording, one_of, words

# Stems of verbs that name a task by themselves.
_STEM = one_of("""
    schick, verschick, send, versend, mail, verteil, informier, benachrichtig, kontaktier, erinner(?!@ (?:mich|ich mich))
    telefonier, schreib, erstell, entwerf, entwirf, formulier, überarbeit, erarbeit, aktualisier, ergänz, korrigier
    übersetz, dokumentier, protokollier, prüf, überprüf, kontrollier, check, test, klär, recherchier, analysier
    untersuch, erkundig, bestell, kauf, besorg, beschaff, buch, reservier, organisier, koordinier, beantrag
    beauftrag, kündig, bezahl, überweis, druck, liefer, reparier, beheb, fix, installier, implementier, migrier
    veröffentlich, erledig, kümmer, übernehm, übernimm, verhandl, verhandel, vereinbar, kalkulier, berechn, meld
    unterschreib, sorg(?=@ (?:ich )?dafür)
""")
# Stems that name a task together with their particle.
_PARTED = {
    "ruf": "an|zurück",
    "frag": "nach|an",
    "hak": "nach",
    "bereit": "vor|auf",
    "leit": "weiter",
    "lad|läd": "ein|hoch",
    "hol": "ein|ab",
    "reich": "ein|nach",
    "richt": "ein",
    "trag|träg": "ein|nach|zusammen",
    "stell": "zusammen|fertig|bereit|online|ein",
    "setz": "auf|um|in verbindung|dran",
    "arbeit": "aus|ein",
    "such": "raus|heraus",
    "find": "raus|heraus",
    "geb|gib|sag": "bescheid",
    "stimm": "ab",
    "pass": "an",
    "leg": "an|ab",
    "wert": "aus",
    "bring": "mit|vorbei",
    "mach": "fertig",
    "sprech|sprich|red": "mit",
}
_IDLE = one_of("""
    bin, bist, ist, sind, war, hab, hast, hat, hatt, hätt, wär, würd, werd, wird, könnt, kann, muss, müsst, soll, sollt
    will, wollt, möcht, mag, darf, weiß, wiss, wusst, denk, dacht, glaub, mein, find, hoff, fürcht, vermut, schätz
    seh, sieh, hör, versteh, bleib, wart, komm, fahr, fähr, flieg, geh, freu, brauch, fehl, feier, sitz, sag, sei
    erwart, bekomm, krieg, wünsch, dank, schlag, heut, gern, gerad, bitt, di, ein, kein, ihr, all, ohn, di?es
""")
_PREFIX = "(?:an|auf|aus|ab|ein|nach|vor|zu|rum|raus|herum|weiter|zusammen|durch|hoch|mit|zurück|um)?"
_JOINED = "|".join(f"(?:{particle}) ?(?:zu)?(?:{stem})" for stem, particle in _PARTED.items())
_TO_DO = f"(?:{_PREFIX}(?:zu)?{_STEM}|{_JOINED}|frag)e?n"
_TO_ANY = rf"(?!(?:{_IDLE}e?n|sein|\w+[dt]en (?!$))\b)\w+(?:en|ern|eln)(?:$|(?= (?:und|bis|bitte)))"


def _finite(before: str, ending: str, after: str = "") -> str:
    """A task verb with this ending, between these words, and then its particle."""
    parted = (f"(?:{stem}){ending}{after} ~(?:{particle})" for stem, particle in _PARTED.items())
    ends = (
        pattern if pattern.endswith("mit)") and "red" in pattern else pattern + _END for pattern in parted
    )
    return f"{before}(?:{_STEM}{ending}{after}|{'|'.join(ends)})"


_END = "(?! (?:der|die|das|dem|den|ein@|uns|mir|euch)\\b)"
_OPENER = one_of(
    "okay, ok, also, und, dann, gut, ja, so, na, prima, super, schön, alles klar, genau, ach, nun"
)
_YOU = "(?:du|ihr|sie|jemand|einer von euch)"
_CAN_YOU = one_of(f"""
    (?:kannst|könntest|würdest|magst|willst) du, (?:könnt|könntet|würdet|mögt) ihr, (?:können|könnten|würden) sie
    (?:kann|könnte) (?:bitte |mal |das )*(?:jemand|einer von euch), ich (?:bitte|würde) (?:dich|euch|sie)(?: bitten)?
""")
_I_WILL = "(?:ich werde?|werde? ich|ich (?:verspreche|versuche?)|ich sehe? zu dass ich)"
_I_CAN = "(?:ich (?:kann|muss)|(?:kann|muss) ich)"
_VERB = rf"(?!(?:{_IDLE})(?:e|e?t|e?n)?\b)\w+"
_DECIDED = one_of("""
    beschlossen, entschieden, entschlossen, vereinbart, geeinigt, verständigt, festgelegt, abgemacht, verabredet
    (?:beschluss|entscheidung) (?:gefasst|getroffen), genehmigt, verabschiedet, (?:dafür|dagegen) gestimmt
""")
_STILL = "(?:noch|weiter|weiterhin|nach wie vor|immer noch|erst ?mal|vorerst)"
_CHANGE = one_of("""
    nehmen, verschieben, streichen, behalten, verzichten, wechseln, kaufen, nutzen, verwenden, starten, lassen
    verlängern, erhöhen, senken, kürzen, setzen, stellen, machen, bleiben, wählen, verlegen, führen, sagen ~ab$
""")

_CUES = (
    Cue(
        "decided",
        "firm",
        one_of(rf"""
        (?:wir (?:haben|hatten)|(?<![\n,])(?:haben|hatten) wir|ich habe? (?=~entschieden)@) ~{_DECIDED}
        (?:vorstand|team|rat|gremium|leitung|geschäftsführung|ausschuss) hat ~{_DECIDED}
        (?<![\n,])(?:ist|wurde|wird|sind) ~{_DECIDED}, (?:dann|damit) wäre ~{_DECIDED}
        (?:{_DECIDED}|einig) (?:ist|wurde|sind wir|haben wir)(?! (?:@ ){{0,3}}(?:nichts?|kein@))
        (?:wir sind|(?<![\n,])sind wir) (?:uns )?~(?:einig|übereingekommen)
        (?:wir (?:beschließen|entscheiden uns|einigen uns|entschieden uns|einigten uns|beschlossen|vereinbarten))(?! (?:@ ){{0,3}}(?:nichts?|kein@|später|morgen|nächste@))
        (?:beschließen wir|entscheiden wir uns|einigen wir uns)(?! (?:@ ){{0,3}}(?:nichts?|kein@|später|morgen|nächste@))
        (?:wir (?:halten|legen)|(?:halten|legen) wir|ich halte) ~fest, beschlossene sache, (?:damit|dann) steht ~fest
        (?:antrag|vorschlag|budget|haushalt) (?:ist|wurde|wird) ~(?:angenommen|abgelehnt|freigegeben)
        (?:einstimmig|mehrheitlich) (?:angenommen|beschlossen|abgelehnt)
        (?:entscheidung|beschluss|wahl) (?:ist ~(?:gefallen|gefasst)|lautet|steht$|fiel|fällt auf), unsere entscheidung ist
        ^(?:{_OPENER} )*(?:beschluss|entscheidung|beschlossen|entschieden)$
        """),
    ),
    Cue(
        "choice",
        "firm",
        one_of(f"""
        (?:wir machen|machen wir) (?:das|es) (?:@ ){{0,2}}(?:genau)?so, so (?:machen wir (?:das|es)|wird es gemacht)
        ^(?:{_OPENER} )*machen wir (?:genau )?so, (?:wir bleiben|bleiben wir) (?:@ ){{0,2}}(?:beim?|dabei)(?! (?:thema|der sache))
        (?:es bleibt|bleibt es) (?:@ ){{0,2}}(?:beim?|dabei), dabei bleibt es, (?:wir belassen|belassen wir) es
        (?:dann|also|deshalb) nehmen wir, wir nehmen (?:also|dann|jetzt|die|den|das|variante|option)(?! ~an$)
        ab (?:sofort|jetzt) (?:gilt|@ wir), (?:wir verzichten|verzichten wir) ~auf
        """),
    ),
    Cue("choice", "loose", f"(?:dann|also) {_CHANGE} wir|wir {_CHANGE} (?:@ )?(?:also|dann)"),
    Cue("choice", "loose", "wir (?:verschieben|streichen|behalten|verlegen|verlängern)"),
    Cue(
        "proposal",
        "loose",
        one_of("""
        ich schlage? (?:@ )?vor, ich würde (?:vorschlagen|sagen), mein vorschlag, ich (?:bin|wäre) dafür, ich beantrage
        lasst? uns, (?:sollen|wollen|sollten) wir, wir sollten, wie wäre es
        """),
    ),
    Cue("promise", "firm", _finite("ich ", "e?") + "|" + _finite("", "e?", " ich")),
    Cue(
        "promise", "firm", f"{_I_WILL} ~{_TO_DO}|ich frage? (?!mich|nur|dich|euch)@|frage? ich (?!mich|nur)@"
    ),
    Cue(
        "promise",
        "firm",
        one_of(f"""
        (?:das|die|den) mache? ich$, ^(?:{_OPENER} )*mache? ich(?: gerne?)?$, ich mache? (?:das|es)(?: gerne?)?$
        (?:ich nehme?|nehme? ich) (?:das )?(?:mal )?(?:mit$|in die hand|auf meine), ich bin ~zuständig
        (?:ich (?:schaue?|sehe?|gucke?)|(?:schaue?|sehe?|gucke?) ich) mir ~an$
        """),
    ),
    Cue("promise", "loose", f"{_I_CAN} ~(?:{_TO_DO}|machen$)|{_I_WILL} ~{_TO_ANY}"),
    Cue("promise", "dated", f"ich {_VERB}|{_VERB}e ich|mach ich|{_I_CAN} ~{_TO_ANY}|(?:bekommst|kriegst) du"),
    Cue(
        "request",
        "firm",
        f"{_CAN_YOU} ~{_TO_DO}|" + _finite("", "e?st", " du") + "|" + _finite("", "e?t", " ihr"),
    ),
    Cue("request", "loose", f"{_CAN_YOU} (?=~bitte)~{_TO_ANY}"),
    Cue("request", "dated", rf"{_CAN_YOU}(?! ~(?:kommen|sein)$)|(?:schaffst|machst) du"),
    Cue("order", "firm", _finite("bitte ", "(?:e|t|en sie)?") + "|" + _finite("du ", "e?st")),
    Cue("order", "firm", _finite(f"^(?:{_OPENER} )*", "(?:e|t|en sie)?", "(?= (?:@ ){0,3}bitte)")),
    Cue(
        "order",
        "firm",
        f"(?:bitte|denkt? (?:bitte )?dara?n|denkt? dran|vergiss nicht) ~{_TO_DO}|deine aufgabe ist",
    ),
    Cue(
        "order",
        "dated",
        f"du (?:musst|sollst|solltest|machst)|ihr (?:müsst|sollt)|bitte ~{_TO_ANY}|bitte {_VERB}",
    ),
    Cue(
        "assignment",
        "firm",
        _finite("", "e?t") + f"|(?:wird|soll) ~{_TO_DO}|ist ~(?:zuständig|verantwortlich)",
    ),
    Cue("assignment", "dated", f"{_VERB}t|(?:wird|soll|muss) ~{_TO_ANY}"),
    Cue("plan", "firm", f"(?:(?:jemand|einer) (?:muss|sollte)|(?:muss|sollte) (?:noch )?jemand) ~{_TO_DO}"),
    Cue(
        "plan",
        "dated",
        f"(?:wir (?:müssen|werden|sollten)|(?:müssen|werden) wir) ~{_TO_DO}|" + _finite("wir ", "e?n"),
    ),
    Cue("plan", "dated", "(?:muss|müssen) ~(?:werden|fertig sein|raus)$"),
    Cue(
        "label",
        "firm",
        "^(?:aufgabe|todo|to do|nächster schritt)$(?!\\n)|(?:aufgabe|todo|to do) für|action item",
    ),
    Cue(
        "open",
        "firm",
        one_of(f"""
        (?:ist|sind) (?:@ ){{0,3}}{_STILL} (?:völlig |ganz )?(?:offen|unklar|ungeklärt|zu klären), (?:bleibt|bleiben) ~(?:offen|unklar|ungeklärt)
        (?:offen|unklar|ungeklärt|zu klären) (?:ist|bleibt|wäre), ^(?:das ist|noch) (?:offen|unklar)
        (?<!keine )(?:offene frage|offener punkt|offenen punkt), (?:wir lassen|lassen wir) ~offen
        noch nicht (?:@ )?(?:geklärt|entschieden|klar|beschlossen|geeinigt|fest$), steht (?:noch aus|in den sternen)
        (?:wir müssen|müssen wir) (?:@ ){{0,3}}noch (?:klären|entscheiden), muss noch (?:geklärt|entschieden) werden
        (?:wir wissen|wissen wir) (?:@ )?noch nicht, (?:wir vertagen|vertagen wir)
        """),
    ),
)

GERMAN = Wording(
    fillers=words("äh ähm öh öhm hm hmm mhm em ehm"),
    contractions={"'s": " es", "machs": "mach es", "gibts": "gibt es", "wirs": "wir es", "ne": "eine"},
    empty=words("""
        okay ok genau halt eben eigentlich vielleicht danke bitte klar gern gerne super prima nein naja quasi
        irgendwie sozusagen mache mach darum dafür dazu davon daran kannst könnte sollte sollten gleich offen frage
        beschlossen entschieden abgemacht einverstanden übernehme kümmere erledige ahnung weiß wissen natürlich
    """),
    cues=_CUES,
    turn="aber|weil|denn|dass|damit$|sondern|okay|und (?:ich|wir|du|dann)",
    supposing=one_of("""
        wenn, falls, sofern, ob, ^angenommen, vorausgesetzt, stellt? (?:dir|euch) (?:mal )?vor, nehmen wir (?:mal )?an
        vielleicht, eventuell, möglicherweise, theoretisch, hoffentlich, ^sollten? (?:es|das|der|die|sich), im falle?
        ansonsten, sonst, normalerweise, irgendwann, notfalls, gegebenenfalls, hätten?, wäre es
    """),
    embedding=one_of("""
        was, wie, warum, wieso, wann, wo, wem, wen, wer, worauf, wofür, welche@(?: @)?, bevor, nichts, niemand, keine?r?(?: @)?
        nicht (?:@ )?dass, (?:dachte|hoffe|bezweifle)(?: dass)?(?: das| es)?, noch nicht
    """),
    condition="wenn|falls|sofern|vorausgesetzt",
    denial=one_of("""
        nicht(?! nur), nichts, kein@, nie, niemals, niemand@, vielleicht, eventuell, möglicherweise, irgendwann, notfalls
    """),
    talk=one_of("""
        folien?$, (?:nächste|letzte|erste)n? (?:folie|punkt|thema|seite), tagesordnungspunkt, bildschirm, mikro, mikrofon
        fenster, tür, kamera, tafel, (?:das wort|die moderation), pause, eine (?:kurze )?frage, zu wort, mich$ (?:ob|wie)
        gerade, immer, jeden (?:tag|morgen|montag|freitag), jede woche, seit, bereits, gestern, normalerweise, meistens
        kurz (?:erklären|zusammenfassen|wiederholen), (?:lauter|leiser), mit$ (?:was|wie), (?:nur |kurz )?daran dass
    """),
    premises=r"\w*(?:tür|fenster|laden|geschäft|büro|kantine|straße|rechnung|stelle|anmeldung)(?:e?n)?",
    harmless=one_of("""
        (?:prüfe?n?|frage?n?|kläre?n?|schaue?n?|nach|bescheid|weiß nicht)(?: @){0,6} ob, wenn (?:möglich|es geht)
        wenn (?:das|es) (?:@ ){0,2}(?:okay|ok|recht|passt|in ordnung), wenn (?:du|ihr|sie) (?:willst|magst|wollt|möchte@)
        wenn (?:niemand|keiner) (?:@ )?(?:dagegen|widerspricht), wenn es keine einwände, (?:auch|selbst) wenn
    """),
    tag="okay|ok|ja|einverstanden|gut|in ordnung",
    due=GERMAN_DUE,
    deadline=GERMAN_DEADLINE,
    other_date="letzte[nr]?|vergangene[nr]?|vom?|von|seit|jeden|guten|für|auf|ab",
    title="herrn?|frau|dr|prof",
    person="übernimmt|kümmert|ist ~(?:zuständig|verantwortlich)",
    group="(?:die|der|das|unser@|unser) (?:@ )?@",
    you="du|ihr|dich|euch|dein@",
    asking=one_of(r"""
        (?:aber |@ )?(?:wer|wen|wem|was|wann|wo\w*|warum|wieso|wie|welche@|welche), ist, sind, soll, muss, kann, darf, weiß
        \w+t, \w+en, (?:die|meine) frage
    """),
    answer="(?:ja|nein|nee|doch|klar)$",
    objection="aber|allerdings|nicht",
    opener=_OPENER,
    anaphor="es|darum|drum|dafür|dazu|dabei|^das|das(?:$| (?:so|ist|gerne?|bis|mal|noch|dann|morgen|heute))|ich$",
    question=one_of(r"""
        (?:wer|was|wann|wo|warum|wie|woher|wohin|wie (?:viele?|lange|oft)|welche@ @) (?:\w+t|\w+en|soll|kann|muss)
        (?:haben|können|sollen|müssen|brauchen|wollen) wir, gibt es, weiß jemand, die frage ist
    """),
    small_question=one_of("""
        (?:noch|weitere|sonst) (?:@ )?(?:fragen|etwas|was|anmerkungen|punkte), gibt es (?:fragen|einwände), einwände
        (?:hört|seht|hören|sehen) (?:ihr|sie|man), wie geht es (?:dir|euch|ihnen), folie, meinst du, weißt du$
    """),
    assent=one_of("""
        einverstanden, abgemacht, (?:das )?klingt gut, (?:ich bin|bin ich|bin) (?:auch )?(?:dafür|einverstanden)
        (?:das )?passt(?: für mich)?$, keine einwände, von mir aus
    """),
    acceptance=one_of("""
        klar, gerne?, natürlich, sicher, kein problem, geht klar, wird (?:gemacht|erledigt), in ordnung
        (?:ja|okay|ok|jo|gut)$, (?:das )?(?:mache?|übernehme?|kann|schaffe?|erledige?) ich(?! (?:@ )?nicht)
        ich (?:mache?|übernehme?|kümmere?)
    """),
    refusal="nein|nee|leider|tut mir leid|(?:das )?(?:schaffe?|kann) ich (?:@ ){0,3}nicht|(?:das )?geht (?:@ )?nicht",
    evasion=one_of("""
        (?:das )?weiß ich (?:@ ){0,2}nicht$, ich weiß (?:es )?(?:@ )?nicht$, (?:das ist eine )?gute frage$
        mal (?:sehen|schauen)$, schwer zu sagen
    """),
    done=r"(?:schon|bereits|längst|gestern) ~(?:erledigt|passiert|raus|\w*ge\w+t|verschickt|bestellt)|habe? ich (?:schon|bereits)",
    ignorance=one_of("""
        keine ahnung, weiß (?:@ )?(?:niemand|keiner), weiß (?:@ ){0,2}noch nicht, kann ich (?:@ ){0,3}nicht (?:sagen|beantworten)
        (?:muss|müsste|müssen|müssten) (?:ich|wir) ~(?:nachfragen|nachschauen|nachsehen|klären|prüfen|herausfinden)
        (?:klären|besprechen|entscheiden) wir ~(?:später|nächste@), ich frage? ~nach, (?:kläre|prüfe) ich, ich (?:kläre|erkundige)
    """),
    moving_on="(?:machen wir |dann )?weiter mit|(?:kommen wir )?zum nächsten|nächste[rs] (?:punkt|thema)",
)
