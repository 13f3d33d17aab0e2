"""How German speakers decide, take on tasks and leave things open, in the notation of `notation`."""

from kurzum.meetings.wording.notation import cues, one_of

# Stems of verbs that name a task by themselves.
_STEM = one_of("""
    schick, verschick, send, versend, mail, verteil, informier, benachrichtig, kontaktier, telefonier, schreib
    erinner(?!@ (?:mich|ich mich|du dich|sich)), erstell, entwerf, entwirf, formulier, überarbeit, erarbeit
    aktualisier, ergänz, korrigier, übersetz, dokumentier, prüf, überprüf, kontrollier, check, test, klär
    recherchier, analysier, untersuch, erkundig, bestell, kauf, besorg, beschaff, buch, reservier, organisier
    koordinier, beantrag, beauftrag, kündig, bezahl, überweis, druck, liefer, reparier, beheb, fix, installier
    implementier, migrier, veröffentlich, erledig, kümmer, übernehm, übernimm, verhandl, verhandel, vereinbar
    kalkulier, berechn, meld, unterschreib, verfass, ermittl, ermittel, veranlass, bearbeit, vergleich, miet
    sammel, samml, regel, regl, post, gestalt, bestätig
""")
# Stems that name a task together with one of their particles.
_PARTED = {
    "ruf": "an|zurück",
    "frag|hak|fass|schau|guck": "nach",
    "frag|leg|pass|sprech|sprich": "an",
    "bereit": "vor|auf",
    "leit|geb|gib": "weiter",
    "lad|läd": "ein|hoch",
    "hol|reich|richt|trag|träg|plan|pfleg|bau|spiel": "ein",
    "hol|stimm|leg|sprech|sprich|klär|sag|geb|gib": "ab",
    "stell": "zusammen|fertig|bereit|online|ein",
    "setz": "auf|um|in verbindung|dran",
    "arbeit|wert|füll|tausch|rechn|häng": "aus",
    "such|find": "raus|heraus",
    "geb|gib|sag": "bescheid",
    "bring": "mit|vorbei",
    "mach": "fertig|einen termin|termin aus",
    "nehm|nimm": "kontakt",
    "sorg": "dafür",
}
_WITH = "(?:sprech|sprich|red)"
# Verbs of being, thinking, talking and getting about, which make no task even with a date.
_IDLE = one_of("""
    bin, bist, ist, sind, war, hab, hast, hat, hatt, hätt, wär, würd, werd, wird, könnt, kann, muss, müsst, soll
    sollt, will, wollt, möcht, mag, darf, weiß, wiss, wusst, denk, dacht, glaub, mein, find, hoff, fürcht, vermut
    schätz, seh, sieh, hör, versteh, bleib, wart, komm, fahr, fähr, flieg, geh, freu, brauch, fehl, feier, sitz
    sag, sei, erwart, bekomm, krieg, wünsch, dank, schlag, begrüß, eröffn, zeig, erzähl, bericht, präsentier
    moderier, vertret, arbeit, fang, fass, wiederhol, erklär, stimm, nehm, geb, gib, übergeb, kenn, konnt, musst
    nächst, letzt, heut, gern, gerad, bitt, di, ein, kein, ihr, all, ohn, di?es, nich, mi, jetz, vielleich, ers, selbs
    sons
""")
_PARTICLE = "(?:an|auf|aus|ab|ein|nach|rum|raus|herum|weiter|zusammen|durch|hoch|zurück|um)"
_JOINED = "|".join(f"(?:{particle}) ?(?:zu ?)?(?:{stem})" for stem, particle in _PARTED.items())
_TO_DO = (
    f"(?:(?:{_PARTICLE}|zu)?(?:zu)?{_STEM}|{_JOINED}|frag|mit ~{_WITH}|(?:an|durch)(?:schau|seh|guck))e?n"
)
_TO_ANY = rf"(?!(?:{_IDLE}e?n|sein|vorstellen)\b)\w+(?:en|ern|eln)(?:$|(?= (?:und|bis|bitte)))"
_VERB = rf"(?!{_IDLE}(?:e|e?t|e?n|st)?\b)\w+"
# A particle that has a noun after it is a preposition.
_ENDS = "(?! (?:der|die|das|dem|den|ein@|uns|mir|euch)\\b)"


def _finite(ending: str) -> str:
    """A task verb with this ending, and then its particle."""
    parted = (f"(?:{stem}){ending} ~(?:{particle})" for stem, particle in _PARTED.items())
    return f"(?:{_STEM}{ending}|{_WITH}{ending} ~mit|(?:{'|'.join(parted)}){_ENDS})"


OPENER = one_of("""
    okay, ok, also, und, dann, gut, ja, so, na, prima, super, schön, alles klar, genau, ach, nun, danke, klar
""")
_LEAD = f"^(?:{OPENER} )*"
_CAN_YOU = one_of("""
    (?:kannst|könntest|würdest|magst|willst) du, (?:könnt|könntet|würdet|mögt) ihr, (?:können|könnten|würden) sie
    (?:kann|könnte) (?:bitte |mal |das )*(?:jemand|einer von euch), ich (?:bitte|würde) (?:dich|euch|sie)(?: bitten)?
    wärst du so (?:nett|lieb|gut), es wäre (?:gut|super|toll|schön) wenn (?:du|ihr|sie)
""")
_I_WILL = "(?:ich werde?|werde? ich|ich (?:verspreche|versuche?))"
_I_CAN = "(?:ich (?:kann|muss)|(?:kann|muss) ich)"
_THE = "(?:den|die|das|einen|eine|ein)"
_DECIDED = one_of("""
    beschlossen, entschieden(?! zu @$), entschlossen, vereinbart, geeinigt, verständigt, festgelegt, abgemacht
    (?:beschluss|entscheidung) (?:gefasst|getroffen), genehmigt, (?:dafür|dagegen|(?:für|gegen) ~@) gestimmt
""")
_REALLY = "(?! (?:@ ){0,3}(?:nichts?|kein@|später|morgen|nächste@|nie))"
_STILL = "(?:noch|weiter|weiterhin|nach wie vor|immer noch|erst ?mal|vorerst)"
_OPEN = "(?:offen|unklar|ungeklärt|unentschieden|zu klären)"
_CHANGE = one_of("""
    verschieben, streichen, behalten, wechseln, kaufen, nutzen, verwenden, verlängern, erhöhen, senken, kürzen
    wählen, verlegen, stoppen, mieten, beauftragen
""")
_NO_CHOICE = "(?! (?:@ )?(?:weiter|schluss|mit|hier|uns|an|mal|eine (?:@ )?pause))"

CUES = cues(rf"""
    decided firm: (?:wir (?:haben|hatten)|(?<!\n)(?:haben|hatten) wir) ~{_DECIDED}, ich habe? ~entschieden
    decided firm: (?:vorstand|team|@rat|gremium|@leitung|geschäftsführung|ausschuss|versammlung) hat ~{_DECIDED}
    decided firm: (?<!\n)(?:ist|wurde|wird|sind) ~{_DECIDED}, (?:dann|damit) wäre ~{_DECIDED}
    decided firm: (?:{_DECIDED}|einig) (?:ist|wurde|sind wir|haben wir){_REALLY}, beschlossene sache
    decided firm: (?:wir sind|(?<!\n)sind wir) ~(?:einig|übereingekommen), (?:damit|dann|es|das) steht ~fest
    decided firm: alle sind ~einverstanden
    decided firm: (?:damit|dann) steht (?:der|die|das) @$
    decided firm: wir (?:beschließen|beschlossen|vereinbart?en|(?:entsch(?:ei|ie)den|einigt?en) uns){_REALLY}
    decided firm: (?:beschließen wir|vereinbaren wir|(?:entscheiden|einigen|verständigen) wir uns){_REALLY}
    decided firm: (?:wir (?:halten|legen)|(?:halten|legen) wir|ich halte|halte ich) ~fest
    decided firm: (?:antrag|vorschlag|budget|haushalt) (?:ist|wurde|wird) ~(?:angenommen|abgelehnt|freigegeben)
    decided firm: (?:einstimmig|mehrheitlich) (?:angenommen|beschlossen|abgelehnt), unsere entscheidung ist
    decided firm: (?:entscheidung|beschluss|wahl) (?:ist ~(?:gefallen|gefasst)|lautet|steht$|fiel|fällt auf)
    decided firm: {_LEAD}(?:beschluss|entscheidung|beschlossen|entschieden)$, {_LEAD}abgemacht$(?!\n)
    choice firm: (?:wir machen|machen wir) (?:das|es) ~so(?! (?:gut|schnell|lange|viel|oft|weit|ähnlich))
    choice firm: so (?:machen wir (?:das|es)|wird es gemacht), (?:{_LEAD}|das )machen wir (?:genau |jetzt )?so
    choice firm: (?:wir bleiben|bleiben wir|es bleibt|bleibt es) ~(?:beim?|dabei)(?! (?:thema|der (?:sache|@ordnung)))
    choice firm: dabei bleibt es, (?:wir belassen|belassen wir) es, ab (?:sofort|jetzt) (?:gilt|@ wir)
    choice firm: (?:dann|also|deshalb) nehmen wir{_NO_CHOICE}, (?:wir verzichten|verzichten wir) ~auf
    choice firm: wir nehmen (?:also|dann|jetzt|die|den|das|variante|option|angebot)(?! ~(?:an|ernst|kenntnis)$)
    choice firm: (?:wir gehen|gehen wir) (?:dann |also )?mit (?:variante|option|plan|dem (?:@ )?(?:vorschlag|angebot))
    choice loose: (?:dann|also) (?:{_CHANGE}|machen|lassen|setzen|legen|starten|stellen) wir{_NO_CHOICE}
    choice loose: wir {_CHANGE} (?:@ )?(?:also|dann), wir (?:verschieben|streichen|behalten|verlegen|verlängern)
    choice loose: wir (?:legen|setzen) {_THE} @ auf, (?:wir sagen|sagen wir) {_THE} ~ab$, {_LEAD}dann wird es
    choice loose: wird (?:also |damit )?~(?:verschoben|gestrichen|abgesagt|verlegt)
    choice loose: {_LEAD}einverstanden$(?= (?:wir|dann))(?!\n)
    proposal loose: ich schlage? (?:@ )?vor, ich würde (?:vorschlagen|sagen), mein vorschlag, ich (?:bin|wäre) dafür
    proposal loose: lasst? uns, (?:sollen|wollen|sollten) wir, wir sollten, wie wäre es

    promise firm: ich {_finite("e?")}, {_finite("e? ich")}, {_I_WILL} ~{_TO_DO}
    promise firm: (?:ich frage?|frage? ich)(?! (?:mich|nur|dich|euch|mal (?:so|anders|in die runde)))
    promise firm: (?:das|die|den) mache? ich$, {_LEAD}mache? ich(?: gerne?)?$, ich mache? (?:das|es)(?: gerne?)?$
    promise firm: (?:ich nehme?|nehme? ich) (?:das )?(?:mal )?(?:mit$|in die hand|auf meine), ich bin ~zuständig
    promise firm: (?:kannst du|könnt ihr) mir überlassen, (?:ich lasse?|lasse? ich) mir ~(?:geben|schicken|machen)$
    promise firm: (?:ich (?:schaue?|sehe?|gucke?)|(?:schaue?|sehe?|gucke?) ich) mir ~an$
    promise loose: {_I_CAN} ~(?:{_TO_DO}|machen$), {_I_WILL} ~{_TO_ANY}, ich mache? (?:noch |dann )?{_THE}(?! ~so$)
    promise loose: (?:ich {_VERB}|{_VERB}e ich) (?:@ ){{0,2}}{_THE} ~{_PARTICLE}$, {_THE} @ mache? ich
    promise dated: ich {_VERB}e, ich mach, {_VERB}e ich, mach ich, {_I_CAN} ~{_TO_ANY}
    promise dated: (?:bekomm|krieg)(?:st|t|en) ~von mir
    promise dated: (?:bekomm|krieg)(?:st du|t ihr), (?:ich gebe?|gebe? ich) (?:dir|euch|ihnen), ich sehe? zu
    request firm: {_CAN_YOU} ~{_TO_DO}, {_finite("e?(?:st du|t ihr)")}
    request loose: {_CAN_YOU} (?=~bitte|(?:@ )?{_THE})~{_TO_ANY}, {_CAN_YOU} ~{_THE} ~machen, machst du {_THE}
    request dated: {_CAN_YOU}(?! ~(?:kommen|sein)$), (?:schaffst|machst) du
    order firm: (?:bitte |{_LEAD}(?=~bitte)){_finite("(?:e|t|en sie)?")}, du {_finite("e?st")}
    order firm: (?:bitte|denkt? (?:bitte )?dara?n|denkt? dran|vergiss nicht) ~{_TO_DO}
    order firm: (?:denkt? (?:bitte )?d(?:a)?ran|vergiss (?:bitte )?nicht) ~zu @, deine aufgabe ist
    order named: ^bitte {_VERB} {_THE}, ^{_VERB} (?:@ )?bitte {_THE}
    order named: ^{_THE} @ liegt bei dir, ^der @ liegt bei dir
    order named: ^du machst {_THE}, ^{_finite("e?")}(?! ich), du (?:musst|sollst|solltest) ~{_TO_DO}
    order dated: du (?:musst|sollst|solltest|machst), ihr (?:müsst|sollt), bitte ~{_TO_ANY}, bitte {_VERB}
    assignment firm: hat (?:sich )?(?:angeboten|zugesagt|bereit erklärt)$(?!\n), {_finite("e?t")}
    assignment firm: (?:wird|soll) ~{_TO_DO}, (?:ist|sind) ~(?:zuständig|verantwortlich)
    assignment named: macht(?! (?:sich|@ )?(?:sorgen|urlaub|pause|weiter|einen @ punkt)), {_finite("e?n")}
    assignment named: fragt (?:beim?|@ nach), (?:muss|will) ~{_TO_DO}, (?:schaut|sieht|guckt) sich ~an$
    assignment dated: {_VERB}t, (?:wird|soll|muss) ~{_TO_ANY}
    plan firm: (?:(?:jemand|einer) (?:muss|sollte)|(?:muss|sollte) (?:noch )?jemand) ~{_TO_DO}
    plan dated: (?:wir (?:müssen|werden|sollten)|(?:müssen|werden) wir) ~{_TO_DO}, wir {_finite("e?n")}
    plan dated: (?:muss|müssen) ~(?:werden|fertig sein|raus)$, (?<!das ){_STEM}e?n wir
    label firm: ^(?:aufgabe|todo|to do|nächster schritt)$(?!\n), (?:aufgabe|todo|to do) für, action item

    open firm: (?:ist|sind) ~{_STILL} (?:völlig |ganz )?{_OPEN}, (?:bleibt|bleiben) ~{_OPEN}
    open firm: {_OPEN} (?:ist|bleibt|wäre)
    open firm: ^(?:das ist|noch) {_OPEN}, (?<!keine )(?:offene frage|offene[rn] punkt), (?:wir lassen|lassen wir) ~offen
    open firm: noch nicht (?:@ )?(?:geklärt|entschieden|klar|beschlossen|geeinigt|fest$)
    open firm: steht (?:noch aus|in den sternen), noch in der (?:luft|schwebe)
    open firm: (?:wir müssen|müssen wir) ~noch (?:klären|entscheiden), muss noch (?:geklärt|entschieden) werden
    open firm: (?:wir wissen|wissen wir) (?:@ ){{0,2}}noch nicht, wir vertagen, vertagen wir
    open firm: das (?:klären|entscheiden|besprechen) wir (?:dann )?(?:später|nächste@|beim nächsten|ein andermal)
    open firm: noch keine (?:entscheidung|antwort|lösung|einigung)
""")
