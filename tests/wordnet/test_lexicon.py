import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from kurzum.errors import InputError
from kurzum.wordnet.archive import LEXICON
from kurzum.wordnet.lexicon import english
from kurzum.wordnet.morphology import noun_lemmas
from kurzum.wordnet.taxonomy import DEPTH, ROOT, taxonomy

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "compile_wordnet.py"


@pytest.mark.skipif(not Path("/usr/share/wordnet/index.sense").exists(), reason="needs Debian's WordNet")
def test_the_script_rebuilds_the_lexicon_byte_for_byte(tmp_path):
    subprocess.run([sys.executable, SCRIPT, "-o", tmp_path / "wordnet.npz"], check=True)
    assert (tmp_path / "wordnet.npz").read_bytes() == LEXICON.read_bytes()


def test_it_holds_all_of_wordnet_3_nouns_in_under_5_mb():
    sizes = len(taxonomy()), len(english().lemmas), len(english().concepts.values)
    assert sizes == (82_115, 117_798, 146_312)
    assert english().lemmas == sorted(english().lemmas)
    assert LEXICON.stat().st_size < 5_000_000


def test_every_concept_reaches_the_root_within_the_depth():
    above = taxonomy().ancestry(np.arange(len(taxonomy())))
    depths = above.links[above.subsumers == ROOT]
    assert (len(depths), depths.max() + 1) == (len(taxonomy()), DEPTH)


@pytest.mark.parametrize("name", ["home#n#2", " Home#N#2 ", "home.n.02"])
def test_a_sense_is_read_as_people_write_it(name):
    sense = english().sense(name)
    assert english().name(sense) == "home#n#2"
    assert taxonomy().offsets[english().concepts.values[sense]] == 3259505


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("home#n#10", "from 1 to 9"),
        ("home#n#0", "from 1 to 9"),
        ("run#v#1", "noun sense"),
        ("home", "noun sense"),
        ("zzzq#n#1", "no noun 'zzzq'"),
    ],
)
def test_a_wrong_sense_names_its_fault(name, cause):
    with pytest.raises(InputError, match=cause):
        english().sense(name)


def test_the_likeliest_lemma_comes_first():
    forms = "bedrooms mice boxes batteries women boss years colours sixties physics news remote_controls"
    lemmas = "bedroom mouse box battery woman boss year colour sixties physics news remote_control"
    assert [noun_lemmas(form)[0] for form in forms.split()] == lemmas.split()
