"""Vectors as gensim's KeyedVectors, and fastText's models."""

import gzip
import sys

import numpy as np
import pytest

from paraset.errors import ParasetError
from paraset.formats.vectors import Vectors, load_keyed_vectors, load_vectors, save_vectors, write_word2vec

fasttext = pytest.importorskip("gensim.models.fasttext", reason="gensim has no wheel for Python 3.14")
SENSES = Vectors(["bank.n.1", "shore", "lender"], np.float32([[1, 0.1], [1, 0], [0, 1]]))


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    trained = fasttext.FastText([["the", "river", "bank"]], vector_size=8, min_count=1, bucket=50, workers=1)
    path = tmp_path_factory.mktemp("fasttext") / "model.bin"
    fasttext.save_facebook_model(trained, str(path))
    return path, trained.wv


@pytest.mark.parametrize("name", ["", "vectors.txt", "vectors.bin"])
def test_our_vectors_open_as_keyed_vectors(tmp_path, name):
    if name:
        write_word2vec(tmp_path / name, SENSES)
    else:
        save_vectors(tmp_path, {"words": SENSES}, {})
    keyed = load_keyed_vectors(tmp_path / name)
    assert np.array_equal(keyed[SENSES.tokens], SENSES.matrix)
    keyed.unit_normalize_all()
    assert [word for word, _ in keyed.most_similar("bank.n.1")] == ["shore", "lender"]


def test_a_fasttext_model_gives_its_words_and_unseen_ones(model):
    path, expected = model
    words = load_vectors(path)
    assert sorted(words.tokens) == ["bank", "river", "the"]
    np.testing.assert_allclose(words.matrix, expected[words.tokens], atol=1e-7)
    np.testing.assert_allclose(load_keyed_vectors(path)["riverbank"], expected["riverbank"], atol=1e-7)


@pytest.mark.parametrize("size", [4, 74, 94, 1800])
def test_a_fasttext_model_that_is_cut_short(model, tmp_path, size):
    (tmp_path / "cut.bin").write_bytes(model[0].read_bytes()[:size])
    with pytest.raises(ParasetError, match=r"cut\.bin: this fastText model"):
        load_vectors(tmp_path / "cut.bin")


def test_packed_models_and_pickles_are_refused(model, tmp_path):
    (tmp_path / "model.bin.gz").write_bytes(gzip.compress(model[0].read_bytes()))
    with pytest.raises(ParasetError, match="unpack it first"):
        load_vectors(tmp_path / "model.bin.gz")
    model[1].save(str(tmp_path / "saved.kv"))
    with pytest.raises(ParasetError, match=r"saved\.kv, line 1"):
        load_keyed_vectors(tmp_path / "saved.kv")


def test_without_gensim_only_what_needs_it_fails(model, tmp_path, monkeypatch):
    for name in ("gensim", "gensim.models", "gensim.models.fasttext"):
        monkeypatch.setitem(sys.modules, name, None)
    write_word2vec(tmp_path / "vectors.bin", SENSES)
    assert load_vectors(tmp_path / "vectors.bin").tokens == SENSES.tokens
    with pytest.raises(ParasetError, match="need gensim"):
        load_keyed_vectors(tmp_path / "vectors.bin")
    with pytest.raises(ParasetError, match="needs gensim"):
        load_vectors(model[0])
