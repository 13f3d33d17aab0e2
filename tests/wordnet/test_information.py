import gzip
import hashlib
import lzma
from math import log
from pathlib import Path

import numpy as np
import pytest

import kurzum
from builders import document_of
from kurzum.pipeline.information import build_information_content
from kurzum.wordnet.information import information
from kurzum.wordnet.taxonomy import taxonomy

# Built from "The bedroom. The bedrooms. The bath.", where "bath" has six senses.
SAMPLE = Path(__file__).resolve().parents[1] / "formats" / "information-content-1.npz"
# Entity, physical entity and abstraction.
PEDERSEN = "wnver::eOS9lXC6GvMWznF1wkZofDdtbBU\n1740n 8 ROOT\n1930n 2\n2137n 6\n1740v 99 ROOT\n"


def content(sense, path):
    return kurzum.similarity(sense, sense, f"res:ic={path}")


def test_the_built_in_counts_are_pedersens_semcor_file(shared):
    theirs = information(str(shared / "wordnet" / "ic-semcor-add1.dat.xz"))
    assert theirs.total == 240_324
    assert np.array_equal(theirs.content, information("builtin").content)


def test_a_file_of_version_1_opens():
    total = information(str(SAMPLE)).total
    assert content("pier#n#2", SAMPLE) == pytest.approx(log(total / 1))
    assert content("bath#n#5", SAMPLE) == pytest.approx(log(total / (1 + 1 / 6)))


def test_a_word_is_split_among_its_senses_and_a_given_sense_is_not(tmp_path):
    given = kurzum.Document.from_dict({"language": "de", "units": [{"text": "x", "senses": ["bath#n#5"]}]})
    with pytest.warns(kurzum.KurzumWarning, match="not English: 1"):
        documents = [document_of("A bath.", "Two baths."), given, document_of("Ein Bad.", language="de")]
        build_information_content(documents, tmp_path / "ic")
    total = information(str(tmp_path / "ic")).total
    assert content("bath#n#5", tmp_path / "ic") == pytest.approx(log(total / (1 + 2 / 6 + 1)))


def test_the_command_builds_a_file_and_a_rebuilt_one_is_read_afresh(command, tmp_path):
    text, output, contents = tmp_path / "a.txt", tmp_path / "own.ic.gz", []
    for times in (1, 50):
        text.write_text("We looked at the bedroom. " * times)
        assert command("ic", "build", text, "-o", output)[0] == 0
        contents.append(content("bedroom#n#1", output))
    assert contents[0] > contents[1]


def test_a_failed_build_writes_nothing(command, tmp_path):
    text, output = tmp_path / "a.txt", tmp_path / "ic"
    text.write_text("It is what it is, and so are we.")
    assert "no English noun" in command("ic", "build", text, "-o", output)[2]
    assert "no " in command("ic", "build", text, tmp_path / "typo", "-o", output)[2]
    assert command("ic", "build", text, "-o", text)[0] == 2
    assert list(tmp_path.iterdir()) == [text]


@pytest.mark.parametrize(
    "saved",
    [
        PEDERSEN.encode(),
        gzip.compress(PEDERSEN.encode()),
        lzma.compress(PEDERSEN.encode()),
        PEDERSEN.replace("\n", " \r\n\r\n").replace("n ", "n\t").encode("utf-8-sig"),
    ],
    ids=["plain", "gzip", "xz", "windows"],
)
def test_pedersens_format(tmp_path, saved):
    path = tmp_path / "ic.dat"
    path.write_bytes(saved)
    with pytest.warns(kurzum.KurzumWarning, match="3 of WordNet's 82,115"):
        assert content("physical_entity#n#1", path) == pytest.approx(log(8 / 2))
    assert kurzum.similarity("dog#n#1", "cat#n#1", f"res:ic={path}") == pytest.approx(log(8 / 2))
    for measure in ("lin:", "jcn:", "jcn:bounded=true,"):
        assert kurzum.similarity("dog#n#1", "physical_entity#n#1", f"{measure}ic={path}") == 0


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "no counts"),
        (b"Dear reader", "Line 1"),
        (b"\xff\xfe\x00", "damaged"),
        (SAMPLE.read_bytes()[:-30], "damaged"),
        (gzip.compress(PEDERSEN.encode())[:-9], "damaged"),
        (b"1741n 8 ROOT", "another version"),
        (b"1740n nan ROOT", "no number"),
        (b"1740n 8 ROOT\n1930n 9", "root's count"),
        (gzip.compress(b" " * (33 << 20), 1), "too large"),
    ],
    ids=range(9),
)
def test_a_bad_file_names_its_fault(tmp_path, saved, cause):
    (tmp_path / "ic").write_bytes(saved)
    with pytest.raises(kurzum.InputError, match=cause):
        information(str(tmp_path / "ic"))


def test_other_archives_are_refused(tmp_path):
    np.savez(tmp_path / "newer.npz", version=2)
    np.savez(tmp_path / "other.npz", version=1, offsets=taxonomy().offsets[:3], counts=[1.0])
    np.savez(tmp_path / "odd.npz", version=[1, 2])
    for name, cause in {"newer": "Upgrade", "other": "damaged", "odd": "damaged"}.items():
        with pytest.raises(kurzum.InputError, match=cause):
            information(str(tmp_path / f"{name}.npz"))


def test_the_output_may_lie_in_an_input_folder_but_not_be_a_text(command, tmp_path):
    text = tmp_path / "a.txt"
    text.write_text("We looked at the bedroom.")
    first, again = (command("ic", "build", tmp_path, "-o", tmp_path / "own.ic") for _ in range(2))
    assert (first[0], first) == (0, again)
    assert command("ic", "build", tmp_path, "-o", text)[0] == 2
    assert text.read_text() == "We looked at the bedroom."
    assert command("ic", "build", text, "-o", "-")[0] == 2


def test_a_wrong_output_path_shows_before_the_counting(tmp_path):
    documents = iter([document_of("A bath.")])
    with pytest.raises(kurzum.InputError, match="Cannot write"):
        build_information_content(documents, tmp_path / "no" / "ic")
    assert len(list(documents)) == 1


def test_batch_and_evaluate_find_a_file_in_the_home_folder_and_refuse_a_damaged_one_at_once(
    monkeypatch, tmp_path
):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "own.ic").write_bytes(SAMPLE.read_bytes())
    (tmp_path / "cut.ic").write_bytes(SAMPLE.read_bytes()[:100])
    [record] = kurzum.batch(document_of("A bedroom."), method="res:ic=~/own.ic")
    assert record["picks"][0]["score"] == pytest.approx(content("bedroom#n#1", SAMPLE))
    corpus = [{"language": "en", "references": ["A bedroom."], "units": [{"text": "A bedroom."}]}] * 2
    [result] = kurzum.evaluate(corpus, "res:ic=~/own.ic").results
    assert result["recipe"]["files"] == {"~/own.ic": hashlib.sha256(SAMPLE.read_bytes()).hexdigest()}
    with pytest.raises(kurzum.InputError, match="damaged"):
        kurzum.batch([], method="res:ic=~/cut.ic")
