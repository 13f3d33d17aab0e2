"""What qualifies, cancels or answers a cue in German, in the notation of `notation`."""

from kurzum.meetings.wording.dates import GERMAN_DEADLINE, GERMAN_DUE
from kurzum.meetings.wording.german_cues import CUES, OPENER
from kurzum.meetings.wording.notation import Wording, one_of, words

GERMAN = Wording(
    fillers=words("äh ähm öh öhm hm hmm mhm em ehm"),
    contractions={"'s": " es", "machs": "mach es", "gibts": "gibt es", "wirs": "wir es", "ne": "eine"},
    empty=words("""
        okay ok genau halt eben eigentlich vielleicht danke bitte klar gern gerne super prima nein naja quasi
        irgendwie sozusagen mache mach darum dafür dazu davon daran kannst könnte sollte sollten gleich offen frage
        beschlossen entschieden abgemacht einverstanden übernehme kümmere erledige ahnung weiß wissen natürlich
    """),
    cues=CUES,
    turn="aber|weil|denn|dass|damit$|sondern|okay|und (?:ich|wir|du|dann)",
    supposing=one_of("""
        wenn, falls, sofern, ob, ^(?:mal |nur mal )?angenommen, vorausgesetzt, stellt? (?:dir|euch) (?:mal )?vor
        nehmen wir (?:mal )?an
        vielleicht, eventuell, möglicherweise, theoretisch, hoffentlich, ^sollten? (?:es|das|der|die|sich), im falle?
        (?:dachte|hoffe|bezweifle)(?=\\n\\Z), ansonsten, sonst, normalerweise, irgendwann, notfalls, gegebenenfalls
        hätten?, wäre es
    """),
    embedding=one_of("""
        was, wie, warum, wieso, wann, wo, wem, wen, wer, worauf, wofür, welche@(?: @)?, bevor, nichts, niemand
        keine?r?(?: @)?
        nicht (?:@ )?dass, noch nicht, habe?, hatte, hätte, bin, war, würde, wollte, könnte, sollte, musste
    """),
    condition="wenn|falls|sofern|vorausgesetzt",
    denial=one_of(r"""
        nicht(?! nur), nichts, kein@, nie, niemals, niemand@, vielleicht, eventuell, möglicherweise, irgendwann
        notfalls, gerade, immer, jeden (?:tag|morgen|@tag), jede woche, seit, bereits, normalerweise, meistens
    """),
    talk=one_of(r"""
        (?:nächste|letzte|erste|diese)[nr]? (?:folie|punkt|thema), tagesordnungspunkt
        (?:mein|dein)\w* (?:bildschirm|mikro\w*|kamera)
        (?:teile?|teilen) ~(?:bildschirm|folien), bildschirm ~teilen
        (?:fenster|tür) (?:zu|auf|schließen|öffnen)(?:machen)?
        das wort, die moderation, pause$, eine (?:kurze )?frage, zu wort, erklären, zusammenfassen, lauter, leiser
        eine folie, schreibe? mit$, stelle? ~vor$, chat
    """),
    premises=r"\w*(?:tür|fenster|laden|geschäft|büro|kantine|straße|rechnung|stelle|anmeldung|platz|tor|halle|bar)(?:e?n)?",
    harmless=one_of("""
        (?:prüfe?n?|frage?n?|kläre?n?|schaue?n?|nach|bescheid|weiß nicht)(?: @){0,6} ob, wenn (?:möglich|es geht)
        wenn (?:das|es) (?:@ ){0,2}(?:okay|ok|recht|passt|in ordnung)
        wenn (?:du|ihr|sie) (?:willst|magst|wollt|möchte@)
        wenn (?:niemand|keiner) (?:@ )?(?:dagegen|widerspricht), wenn es keine einwände, (?:auch|selbst) wenn
    """),
    tag="okay|ok|ja|einverstanden|gut|in ordnung",
    due=GERMAN_DUE,
    deadline=GERMAN_DEADLINE,
    other_date="letzte[nr]?|vergangene[nr]?|vom?|von|seit|jeden|guten|für|auf|ab",
    title="herrn?|frau|dr|prof",
    inverts=True,
    person="übernimmt|kümmert|hat ~(?:angeboten|zugesagt|erklärt)|ist ~(?:zuständig|verantwortlich)",
    group="(?:die|der|das|unser@|unser) (?:@ )?@",
    you="du|ihr|dich|euch|dein@",
    asking=one_of(r"""
        (?:aber |@ )?(?:wer|wen|wem|was|wann|wo\w*|warum|wieso|wie|welche@|welche), ist, sind, soll, muss, kann, darf
        weiß
        \w+t, \w+en, (?:die|meine) frage
    """),
    answer="(?:ja|nein|nee|doch|klar)$",
    guess=r"\d+|etwa|ungefähr|circa|wahrscheinlich|vielleicht|ich (?:glaube|denke|schätze)",
    shrug="(?:(?:okay|tja|naja|puh|also|gut|niemand|keiner|jemand|gute frage) ?)+",
    objection="aber|allerdings|nicht",
    opener=OPENER,
    anaphor="es|darum|drum|dafür|dazu|dabei|^das|das(?:$| (?:so|ist|gerne?|bis|mal|noch|dann|morgen|heute))|ich$",
    question=one_of(r"""
        (?:wer|was|wann|wo|warum|wie|woher|wohin|wie (?:viele?|lange|oft)|welche@ @) (?:\w+t|\w+en|soll|kann|muss)
        (?:haben|können|sollen|müssen|brauchen|wollen|dürfen) wir, gibt es, weiß jemand, die frage ist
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
        (?:da )?(?:bin ich|ich bin) (?:@ ){0,2}(?:nicht sicher|überfragt)$, mal (?:sehen|schauen)$, schwer zu sagen
    """),
    done=one_of(r"""
        (?:schon|bereits|längst|gestern) ~(?:erledigt|passiert|raus|\w*ge\w+t|verschickt|bestellt)
        habe? ich (?:schon|bereits)
    """),
    ignorance=one_of("""
        keine ahnung, weiß (?:@ )?(?:niemand|keiner), weiß (?:@ ){0,2}noch nicht
        kann ich (?:@ ){0,3}nicht (?:sagen|beantworten)
        (?:muss|müsst?en?) (?:ich|wir) ~(?:nachfragen|nachschauen|nachsehen|klären|prüfen|fragen|herausfinden)
        (?:klären|besprechen|entscheiden) wir ~(?:später|nächste@), ich frage? ~nach, (?:kläre|prüfe) ich
        ich (?:kläre|erkundige)
    """),
    moving_on="(?:machen wir |dann )?weiter mit|(?:kommen wir )?zum nächsten|nächste[rs] (?:punkt|thema)",
)
