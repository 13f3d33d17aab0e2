import io

import docx

from kurzum.render.escape import markdown
from kurzum.render.word import from_markdown


def opened(text):
    return docx.Document(io.BytesIO(from_markdown(text, "de")))


def test_headings_and_lists_take_words_own_styles():
    document = opened("# Protokoll\n\n## Aufgaben\n\n- **Ana:** Ich rufe an. *(0:05)*\n  - Termin\n\nEnde")
    styles = ["Title", "Heading 1", "List Bullet", "List Bullet 2", "Normal"]
    assert [paragraph.style.name for paragraph in document.paragraphs] == styles
    runs = [(run.text, run.bold, run.italic) for run in document.paragraphs[2].runs]
    assert runs == [("Ana:", True, None), (" Ich rufe an. ", None, None), ("(0:05)", None, True)]


def test_a_quote_stays_as_it_was_said():
    said = "1. *All* <w:p> [of](it) &amp; `more` _at_ \\ ~~5~~ $"
    assert [p.text for p in opened("- " + markdown(said + "\x00\uffff")).paragraphs] == [said]
