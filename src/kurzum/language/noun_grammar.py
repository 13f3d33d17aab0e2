"""English's closed word classes. WordNet lists many of their words as nouns: it, I, a, okay, why, are."""

_CLASSES = {
    "article": "the a an every another no",
    "possessive": "my your his its our their whose thy",
    "her": "her",
    "this": "this these those each some any either neither all both such",
    "that": "that",
    "quantity": "many much few several more most less least enough other own same fewer",
    "subject": "i we they he she",
    "you": "you u ya y'all",
    "it": "it",
    "object": """me us them him 'em em myself yourself himself herself itself ourselves yourselves themselves
        oneself yours hers ours theirs""",
    "somebody": """somebody someone something anybody anyone anything everybody everyone everything nobody
        nothing none ones""",
    "which": "what which who whom whatever whoever whichever",
    "how": "how why where when whenever wherever however",
    "be": "be am is are was were been being 'm 're im ai",
    "'s": "'s",
    "have": "have has had having 've ive",
    "do": "do does did dont doesnt didnt",
    "modal": "can could may might must shall should will would 'll 'd ca wo cannot cant wont ought",
    "not": "not n't never nt",
    "to": "to gonna wanna gotta na",
    "of": "of",
    "preposition": """in on at by for with from into onto about above across after against along among amongst
        around before behind below beneath beside besides between beyond despite during except per since than
        through throughout toward towards under underneath until till upon versus via within without as""",
    "like": "like",
    "particle": "up down out off over away",
    "and": "and or nor &",
    "but": "but because 'cause cos cuz if unless although though whether whereas whilst so",
    "there": "there here",
    "adverb": """just also then now already always still even only maybe perhaps probably actually really
        basically often again ever else anyway anyways yet thus therefore hence kinda sorta""",
    "degree": "very too quite rather",
    "number": """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
        thousand million billion zero""",
    "interjection": """yes yeah yep yup aye doh yah nope nah okay ok kay 'kay alright
        oh ooh oops whoops wow hey hi hello bye goodbye bye-bye gosh gee geez jeez golly please sorry
        aha ha haha yay whoa ugh blah oo ho eh""",
}
CLASS_OF = {word: name for name, words in _CLASSES.items() for word in words.split()}
# The only words above that are nouns as well: a tin can, a last will, in May, a human being.
ALSO_NOUNS = frozenset({"can", "will", "may", "might", "being"})
# Set phrases whose noun names nothing: "of course" is no course.
_IDIOMS = """of course, for example, for instance, in fact, in terms, in order to, in case, by the way, a bit,
    a little bit, a lot, lots of, a couple, a while, my god, oh god, my goodness, good morning, good afternoon,
    good evening"""
IDIOMS = tuple(tuple(phrase.split()) for phrase in _IDIOMS.split(","))
# They say nothing of a gloss's subject, so lesk leaves them out.
FUNCTION_WORDS = frozenset(word for word, name in CLASS_OF.items() if name not in ("number", "interjection"))
