import numpy as np
import pytest
from planted import blobs

from paraset.describe.map import map_places


@pytest.mark.parametrize("sizes", [[4, 4], [60, 20, 8, 6, 6], [150, 100, 30, 20]])
def test_uses_lie_next_to_those_of_their_own_sense(sizes):
    truth = np.repeat(np.arange(len(sizes)), sizes)
    vectors = blobs(truth, 0.1)
    places = np.array(map_places(vectors @ vectors.T))
    distances = np.linalg.norm(places[:, None] - places, axis=2) + 9 * np.eye(len(truth))
    assert (truth[distances.argmin(1)] == truth).mean() > 0.97


@pytest.mark.parametrize("count", [1, 2, 3, 50])
def test_copies_of_one_use_stay_in_the_square(count):
    places = np.array(map_places(np.ones((count, count))))
    assert places.shape == (count, 2)
    assert ((places >= 0) & (places <= 1)).all()
