import gzip
import json
import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

import kurzum
from kurzum import Document, KurzumWarning, UsageError

pytestmark = pytest.mark.filterwarnings("ignore::kurzum.KurzumWarning")


def result(corpus, method="lead", **options):
    return kurzum.evaluate(corpus, [method], workers=1, **options).results[0]


def test_a_row_of_table_8_from_its_counts():
    """Jcn with Switchboard's information content at 20%: 162 hits of 656 picks and 310 relevant."""

    def dialogue(units, hits, misses):
        votes = [2] * hits + [0] * (units - hits - misses) + [3] * misses
        return {"language": "en", "annotators": 3, "units": [{"text": "Okay.", "votes": v} for v in votes]}

    found = result([dialogue(1638, 100, 48), dialogue(1638, 62, 100)])["measures"]
    assert [round(found[f"{n}@20"], 5) for n in ("precision", "recall", "f")] == [0.24695, 0.52258, 0.3354]


def test_counts_are_pooled_and_halves_round_up(corpus):
    found = result(corpus, ratios=[0.125])["measures"]
    assert found["precision@30"] == (2 + 1 + 1) / (3 + 2 + 2)
    assert found["recall@30"] == (2 + 1 + 1) / (3 + 2 + 1)
    assert found["f@12.5"] == 2 * (1 + 1 + 0) / (3 + 6)


def test_the_curve_runs_through_the_measures_to_full_recall(corpus):
    found = result(corpus)
    assert found["curve"]["f"][found["curve"]["ratio"].index(0.2)] == found["measures"]["f@20"]
    assert (found["curve"]["recall"][-1], found["curve"]["precision"][-1]) == (1, 6 / 20)


def test_relevant_means_more_than_half_unless_told(marked):
    corpus = [marked("a", [2, 3, 1, 0, 0], annotators=4)]
    assert result(corpus)["measures"]["recall@20"] == 0
    assert result(corpus, min_votes=2)["measures"]["recall@20"] == 1 / 2
    with pytest.raises(UsageError, match="annotators is 4"):
        result(corpus, min_votes=5)


def test_c_is_the_mean_over_documents_without_the_constant_ones(corpus, marked):
    points = [(-np.arange(len(d["units"])), [unit["votes"] for unit in d["units"]]) for d in corpus]
    each = [stats.spearmanr(*p).statistic + stats.pearsonr(*p).statistic for p in points]
    found = result([*corpus, marked("flat", [1, 1, 1])])
    assert found["measures"]["c"] == pytest.approx(100 * np.mean(each) / 2)
    assert found["counts"]["constant-documents"] == 1


def test_a_constant_scorer_has_no_correlation_and_the_earlier_unit_wins(corpus):
    with pytest.warns(KurzumWarning, match="No correlation"):
        found = result(corpus, lambda document: [1] * len(document.units))["measures"]
    assert "c" not in found
    assert found["f@30"] == result(corpus)["measures"]["f@30"]


def test_best_and_worst_10_span_the_corpus_and_include_ties(corpus):
    found = result(corpus)
    # Each document's first unit has the normalised score 1, and three units have all votes.
    assert [found["counts"][name] for name in ("best10-picks", "best10-gold")] == [3, 3]
    assert found["measures"]["best10-f"] == 2 * 1 / (3 + 3)
    # The score 0.1 once and 0.2 three times; two of those four are among the 11 without a vote.
    assert [found["counts"][name] for name in ("worst10-picks", "worst10-gold")] == [4, 11]
    assert found["measures"]["worst10-recall"] == 2 / 11


def test_negative_scores_keep_their_order(corpus):
    found = result(corpus, lambda document: -1 - np.arange(len(document.units)))["measures"]
    assert found["best10-f"] == result(corpus)["measures"]["best10-f"]


def test_word_precision_counts_relevant_words_out_of_the_budget(corpus):
    assert result(corpus, "length", words=10)["measures"]["word-precision"] == pytest.approx(
        (10 / 10 + 5 / 10 + 0) / 3
    )


def test_references_alone_give_rouge_as_the_mean_over_them():
    units = [{"text": "Cats chase mice."}, {"text": "Dogs sleep all day long."}]
    corpus = [
        {"language": "en", "annotators": 0, "units": units, "references": ["cat chases birds", "x y z"]}
    ]
    found = result(corpus)
    assert found["recipe"]["rouge_words"] == 3
    assert found["measures"] == pytest.approx(
        {"rouge-1": 200 / 3 / 2, "rouge-2": 50 / 2, "rouge-l": 200 / 3 / 2}
    )


def test_the_recall_ceiling_is_the_share_of_relevant_units_with_a_score(corpus):
    found = result(corpus, lambda document: [0] + [1] * (len(document.units) - 1))
    assert found["measures"]["recall-ceiling"] == 4 / 6


def test_minutes_count_hits_among_the_five_surest(marked):
    few, many, none = (marked(name, [0] * 10, annotators=1) for name in "abc")
    for at in (0, 9):
        few["units"][at]["sections"] = ["decisions"]
    for at in range(7):
        many["units"][at]["sections"] = ["decisions"]
    none["units"][0] |= {"text": "I will send the offer by Monday.", "sections": ["actions"]}
    minutes, length = kurzum.evaluate([few, many, none], minutes=True, workers=1).results
    assert length["measures"]["decisions@5"] == (1 / 2 + 2 / 5) / 2
    assert (minutes["method"], minutes["measures"]["actions@5"]) == ("minutes", 1)


def test_agreement_over_documents_with_different_numbers_of_annotators(marked):
    corpus = [marked("a", [3, 2, 0, 0, 0]), marked("b", [2, 1, 0, 0, 0], 2), marked("c", [1, 0], 1)]
    found = kurzum.evaluate(corpus, "lead", workers=1).agreement
    assert found["votes"] == [7, 2, 2, 1]
    assert found["percent"] == 100 * (14 + 9) / (15 + 10)
    assert (found["percent_top"], found["percent_bottom"]) == (100, 100)
    agreeing, chosen = (8 + 1 / 3 + 0) / 10, (2 + 2 / 3 + 1 / 2) / 10
    chance = chosen**2 + (1 - chosen) ** 2
    assert found["kappa"] == pytest.approx((agreeing - chance) / (1 - chance))
    assert [document["id"] for document in found["documents"]] == ["a", "b"]


def test_significance_is_the_paired_t_test_of_each_document_s_f(corpus):
    [pair] = kurzum.evaluate(corpus, ["lead", "length"], workers=1).significance["pairs"]
    lead, length = [4 / 5, 2 / 3, 0], [2 / 5, 2 / 3, 0]
    assert pair["t_test"] == pytest.approx(stats.ttest_rel(lead, length).pvalue)
    assert pair["difference"] == pytest.approx(2 / 5 / 3)


def test_every_measure_has_an_interval_that_other_methods_do_not_move(corpus):
    alone = result(corpus)
    assert alone == kurzum.evaluate(corpus, ["random", "lead"], workers=1).results[1]
    assert alone["intervals"].keys() == alone["measures"].keys()
    assert alone["intervals"]["f@20"] == [0, 0.8]


def test_the_recipe_spells_out_options_and_follows_the_content(corpus, saved, tmp_path):
    packed = tmp_path / "other.gz"
    packed.write_bytes(gzip.compress(saved(corpus).read_bytes()))
    found = result(str(packed), "random")
    assert (found["method"], found["recipe"]["method"]) == ("random", "random:seed=0")
    assert found["recipe"]["version"] == kurzum.__version__
    assert found == result(map(Document.from_dict, corpus), "random")
    corpus[0]["units"][0]["votes"] = 2
    assert found["recipe"]["corpus"] != result(corpus)["recipe"]["corpus"]


def test_a_document_is_tokenized_once_for_all_methods(corpus, monkeypatch):
    from kurzum.analysis import document

    calls, tokenize = [], document.tokenize
    monkeypatch.setattr(document, "tokenize", lambda *given: calls.append(1) or tokenize(*given))
    kurzum.evaluate(corpus, preset="bieler-dipper", workers=1)
    assert len(calls) == len(corpus)


def test_workers_give_the_same_numbers_for_a_lambda_in_a_script_without_a_guard(corpus, saved, tmp_path):
    call = "kurzum.evaluate({!r}, ['random', lambda d: range(len(d.units))], workers={}).to_dict()"
    path, script = str(saved(corpus)), tmp_path / "script.py"
    script.write_text(
        f"import json, kurzum\nprint(json.dumps([{call.format(path, 2)}, {call.format(path, 1)}]))"
    )
    two, one = json.loads(subprocess.run([sys.executable, script], capture_output=True, check=True).stdout)
    assert two == one
    assert two["results"][1]["measures"]["f@20"] == result(corpus, "length")["measures"]["f@20"]


@pytest.mark.parametrize(
    ("split", "words", "limit", "published"),
    [
        ("ami/dev", 350, None, {"f@20": (0.252, 0.525), "c": (7.6, 49.6), "word-precision": (0.46, 0.714)}),
        ("icsi/test", 350, None, {"f@20": (0.15, 0.361), "c": (9.1, 50.7), "word-precision": (0.149, 0.465)}),
        ("icsi/test", 150, None, {"rouge-1": (17.6, 23.6), "rouge-2": (1.2, 3.2)}),
        ("pcc/dev", None, None, {"f@20": (0.267, 0.353), "c": (8.0, 22.5)}),
        ("dewiki-lead/dev", 150, 80, {"rouge-1": (28.2, 25.0), "rouge-2": (3.6, 2.2)}),
        ("news-writers/dev", 50, None, {"rouge-1": (37.0, 26.6), "rouge-2": (14.9, 6.0)}),
    ],
)
def test_lead_and_length_give_the_corpora_s_known_figures(shared, split, words, limit, published):
    path = shared / "corpora" / f"{split}.jsonl.gz"
    results = kurzum.evaluate(path, ["lead", "length"], words=words, limit=limit, workers=1).results
    for name, values in published.items():
        tolerance = {"f@20": 0.0005, "c": 0.05, "word-precision": 0.015}.get(name, 0.2)
        assert [each["measures"][name] for each in results] == pytest.approx(values, abs=tolerance)
