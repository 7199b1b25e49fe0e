import random

import numpy as np
import pytest
from planted import blobs, same_partition

from paraset.formats.vectors import Vectors, unit
from paraset.papers.alagic.affinity import propagate
from paraset.papers.alagic.mixing import mix
from paraset.papers.alagic.prior import search_preference
from paraset.papers.alagic.similarity import embed, positive_cosines
from paraset.settings import Affinity, Similarity


def test_phrases_are_means_and_unknown_bags_are_zero():
    vectors = Vectors(["a", "b", "c"], np.eye(3))
    np.testing.assert_allclose(
        embed([["a b", "c", "zz"], ["zz"], []], vectors), [unit(np.array([0.5, 0.5, 1])), [0] * 3, [0] * 3], atol=1e-6
    )


def test_both_positive_cosines():
    points = np.array([[1.0, 0], [-1, 0], [0, 0]])
    assert positive_cosines(points, Similarity()).tolist() == np.eye(3).tolist()
    assert positive_cosines(points, Similarity(positive_cosine="shift"))[0].tolist() == [1, 0, 0.5]


@pytest.mark.parametrize("matrix", [np.ones((1, 1)), np.ones((5, 5)), np.eye(5)], ids=["one", "equal", "nothing known"])
def test_nothing_to_tell_apart_is_one_cluster(matrix):
    clustering = propagate(matrix, None, Affinity())
    assert set(clustering.labels) == {0}
    assert clustering.converged


@pytest.mark.parametrize("limit", [1000, 30])
def test_affinity_propagation_finds_blobs(limit):
    truth = [0, 1, 2] * 20
    assert same_partition(
        propagate(positive_cosines(blobs(truth), Similarity(max_instances=limit)), None, Affinity()).labels, truth
    )


def test_failing_to_converge_is_recorded():
    clustering = propagate(positive_cosines(blobs([0, 1] * 10), Similarity()), None, Affinity(max_iter=2))
    assert (clustering.converged, clustering.damping, set(clustering.labels)) == (False, 0.97, {0})


@pytest.mark.parametrize("senses", [2, 5])
def test_the_prior_reaches_its_number(senses):
    matrices = [positive_cosines(blobs([0] * size, 0.5), Similarity()) for size in range(30, 40)]
    preference = search_preference(matrices, senses, Affinity())
    assert np.mean(
        [propagate(matrix, preference, Affinity()).labels.max() + 1 for matrix in matrices]
    ) == pytest.approx(senses, abs=0.21)


@pytest.mark.parametrize("ratio", [0, 30, 100])
def test_mixing_keeps_the_size_and_the_ratio(ratio):
    generator = random.Random(0)
    draws = [mix(list("ABCD"), list("abcdefg"), ratio, generator) for _ in range(1000)]
    assert {len(draw) for draw in draws} == {4}
    assert np.mean([word.isupper() for draw in draws for word in draw]) == pytest.approx(ratio / 100, abs=0.02)
