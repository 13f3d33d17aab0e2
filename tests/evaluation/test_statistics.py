import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from kurzum.evaluation.agreement import fleiss_kappa
from kurzum.evaluation.statistics import (
    Quotient,
    holm,
    intervals,
    paired_t_test,
    pearson,
    permutation_test,
    spearman,
)

pairs = st.lists(st.tuples(st.integers(0, 50), st.integers(0, 3)), min_size=3, max_size=40)


def test_kappa_of_gurevych_and_strube_table_7():
    votes = np.repeat([3, 2, 1, 0], [121, 189, 373, 3275 - 121 - 189 - 373])
    assert votes.sum() == 417 + 350 + 347
    assert round(fleiss_kappa(votes, 3), 3) == 0.431


def test_kappa_is_1_for_unanimity_and_undefined_if_nothing_is_chosen():
    assert fleiss_kappa(np.array([2, 0, 5]), np.array([2, 2, 5])) == 1
    assert fleiss_kappa(np.array([1, 1]), 2) == -1
    assert fleiss_kappa(np.array([0, 0]), 3) is None


@given(pairs)
def test_correlations_agree_with_scipy(points):
    x, y = np.array(points, float).T
    assume(np.ptp(x) and np.ptp(y))
    assert pearson(x, y) == pytest.approx(stats.pearsonr(x, y).statistic, abs=1e-9)
    assert spearman(x, y) == pytest.approx(stats.spearmanr(x, y).statistic, abs=1e-9)


@pytest.mark.parametrize("scale", [1e-300, 1e300])
def test_correlation_does_not_depend_on_the_scale(scale):
    assert pearson(scale * np.array([1, 2, 3.0]), np.array([1, 3, 2.0])) == pytest.approx(0.5)


@given(pairs)
def test_the_t_test_agrees_with_scipy(points):
    x, y = np.array(points, float).T
    assume(np.ptp(x - y))
    assert paired_t_test(x - y) == pytest.approx(stats.ttest_rel(x, y).pvalue)


def test_equal_methods_do_not_differ():
    assert paired_t_test(np.zeros(5)) == 1
    assert permutation_test(np.zeros((5, 1))).tolist() == [1]


@pytest.mark.parametrize(("documents", "tolerance"), [(9, 1e-12), (16, 0.01)])
def test_the_permutation_test_agrees_with_scipy_s_exact_one(documents, tolerance):
    differences = np.random.default_rng(1).normal(0.2, 1, documents)
    exact = stats.permutation_test([differences], np.mean, permutation_type="samples", n_resamples=np.inf)
    assert permutation_test(differences[:, None])[0] == pytest.approx(exact.pvalue, abs=tolerance)


def test_holm_multiplies_by_the_tests_left_and_keeps_the_order():
    corrected = holm(np.array([0.04, 0.01, 0.03, 0.6]))
    assert corrected == pytest.approx([3 * 0.03, 4 * 0.01, 3 * 0.03, 0.6])


def test_the_interval_of_a_mean_agrees_with_scipy_and_passes_over_left_out_documents():
    values = np.random.default_rng(2).normal(size=200)
    expected = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    [found] = intervals([Quotient.mean_of(np.append(values, [np.nan] * 50))])
    assert found == pytest.approx(expected, abs=0.02)
