"""The cases are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kurzum.language.fillers import clean


@pytest.mark.parametrize(
    ("language", "said", "shown"),
    [
        ("en", "Um, we ship on, uh, Friday.", "we ship on Friday."),
        ("en", "Yes, erm, we can,\nummm.", "Yes, we can."),
        ("en", "No, uh, problems remain.", "No, problems remain."),
        ("en", "It is, you know, too slow, you know.", "It is too slow."),
        ("en", "I mean, it's, like, broken.", "it's broken."),
        ("en", "Okay, so, the budget is fine.", "the budget is fine."),
        ("en", "The the case is, uh, is red.", "The case is red."),
        ("en", "We should, we should go.", "We should go."),
        ("en", "I I I don't I don't know.", "I don't know."),
        ("en", "So w- we we'll try that idea in in May.", "So we'll try that idea in May."),
        ("en", "how much w how easy it is", "how much how easy it is"),
        ("en", "th the b button is diffi difficult", "the button is difficult"),
        ("en", "That works [laughter], I hope (coughs).", "That works, I hope."),
        ("en", "The T_V_ has two L_C_D_s.", "The TV has two LCDs."),
        ("de", "Äh, wir treffen uns um, ähm, drei.", "wir treffen uns um drei."),
        ("de", "Ich ich glaube, äh, dass wir wir das schaffen.", "Ich glaube, dass wir das schaffen."),
        ("de", "Das ist, a\u0308hm, das ist gut [lacht].", "Das ist gut."),
        ("fr", "Nous nous voyons euh demain.", "Nous nous voyons demain."),
    ],
)
def test_disfluencies_go(language, said, shown):
    assert clean(said, language) == shown


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "She had had enough, and I know that that is not not true."),
        ("en", "It is very very good. No no, really."),
        ("en", "Dial 5 5 5, or one one two, or two three two three."),
        ("en", "It is 5 mm wide, five mm deep and 3 m more in height."),
        ("en", "We need plan B because plan b beats a t test on the l c d display."),
        ("en", "Do you know, or not? As you know, I mean it."),
        ("en", "Tuesday, I mean, Wednesday."),
        ("en", "Uh-huh, and uh huh, and mm-hmm."),
        ("en", "She went from UM to the ER, to err is human."),
        ("en", "I told you you were right about what it is is not."),
        ("en", "If it works it works, again and again and again."),
        ("en", "Log in in the morning for pre- and post-war data [sic] (see above)."),
        ("en", "The new news is for forty car cards."),
        ("en", "When we test the app, the app crashes."),
        ("de", "Ich blieb, und nach und nach kamen alle."),
        ("en", "Okay, I will do it."),
        ("en", "Okay, so far it works well."),
        ("en", "It costs, like, fifty dollars."),
        ("en", "Um."),
        ("en", "[laughter]"),
        ("de", "Er kommt um drei, um zu helfen, er eh auch."),
        ("de", "Leute, die die Regel kennen, wissen, dass das das Ziel ist."),
        ("de", "Wenn Sie sie sehen: An- und Abreise sind sehr sehr teuer."),
        ("pt", "Tenho um carro."),
    ],
)
def test_meaning_stays(language, said):
    assert clean(said, language) == said


WORDS = (
    "um Um uh, äh, we We we'll w- w th the the, you know, know. I mean, like, not 5 mm [noise] T_V_ , . ? -"
)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*WORDS.split(), "Okay, so,", "\n"]) | st.text(max_size=3), max_size=14),
    st.sampled_from([" ", " ", ""]),
    st.sampled_from(["en", "de", "und"]),
)
def test_cleaning_only_deletes_and_leaves_something(words, gap, language):
    said = gap.join(words)
    shown = clean(said, language)
    remaining = iter(said)
    assert all(character in remaining for character in shown.replace(" ", ""))
    assert shown == " ".join(shown.split())
    assert bool(shown) == bool(said.strip())
    assert ("not" in shown) >= ("not" in said.split())
