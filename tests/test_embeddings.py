import gzip
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from paraset.errors import ParasetError
from paraset.formats.vectors import Vectors, load_vectors, save_vectors, unit
from paraset.papers.melamud import pairs as pairs_module
from paraset.papers.melamud import trainer
from paraset.papers.melamud.kernel import BLOCK, train_blocks
from paraset.papers.melamud.random_choices import alias_table, draw_negatives
from paraset.settings import SkipGram

SMALL = SkipGram(dim=20, negative=5, epochs=3, min_count=2, checkpoint_minutes=0)


@pytest.fixture
def pairs(tmp_path):
    generator = random.Random(0)
    topics = generator.choices("ab", k=20_000)
    lines = (f"{topic}{generator.randrange(10)} of_{topic}{generator.randrange(30)}\n" for topic in topics)
    (tmp_path / "pairs").write_text("".join(lines) + "rare of_rare\n")
    return tmp_path / "pairs"


@pytest.mark.parametrize(("count", "negatives"), [(BLOCK, 15), (2 * BLOCK + 5, 4), (3, 1)])
def test_the_kernel_equals_a_plain_update(count, negatives):
    generator = np.random.default_rng(0)
    words, contexts = generator.normal(0, 0.4, (2, 12, 48)).astype(np.float32)
    chosen = generator.integers(12, size=(count, 2), dtype=np.int32)
    drawn = generator.integers(12, size=(-(-count // BLOCK), negatives), dtype=np.int32)
    expected_words, expected_contexts = words.astype(float), contexts.astype(float)
    for block, shared in enumerate(drawn):
        old_words, old_contexts = expected_words.copy(), expected_contexts.copy()
        for word, context in chosen[block * BLOCK : (block + 1) * BLOCK]:
            for other, label in [(context, 1), *((negative, 0) for negative in shared if negative != context)]:
                step = 0.05 * (label - expit(old_words[word] @ old_contexts[other]))
                expected_words[word] += step * old_contexts[other]
                expected_contexts[other] += step * old_words[word]
    train_blocks(words.ravel(), contexts.ravel(), 48, chosen, drawn, 0.05)
    np.testing.assert_allclose(words, expected_words, atol=2e-5)
    np.testing.assert_allclose(contexts, expected_contexts, atol=2e-5)


def test_negatives_follow_the_smoothed_counts():
    counts = np.array([1000, 100, 10, 1])
    drawn = draw_negatives(alias_table(counts), np.zeros(4, np.int32), 0, 20_000, 5, 1)
    np.testing.assert_allclose(np.bincount(drawn.ravel()) / drawn.size, counts**0.75 / (counts**0.75).sum(), atol=0.005)


def test_counting_across_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(pairs_module, "READ_BYTES", 100)
    words = [f"é{number % 97}\x03" * (1 + number % 3) for number in range(2000)]
    (tmp_path / "p.gz").write_bytes(
        gzip.compress(("\ufeff" + "\r\n\r\n".join(f" {word}\t c" for word in words)).encode())
    )
    with ThreadPoolExecutor(2) as pool:
        counter = pairs_module.encode_pairs([tmp_path / "p.gz"], encoded := BytesIO(), pool)[0]
    tokens, counts, rows = counter.frequent(1)
    assert dict(zip(tokens, counts, strict=True)) == Counter(words)
    assert [tokens[row] for row in rows[np.frombuffer(encoded.getvalue(), np.int32)[::2]]] == words


@pytest.mark.parametrize("threads", [1, 3])
def test_training_learns_and_repeats(pairs, tmp_path, threads):
    for name in "xy":
        trainer.train([pairs], tmp_path / name, SMALL, threads=threads)
    words = load_vectors(tmp_path / "x")
    same_topic = np.array([[one[0] == other[0] for one in words.tokens] for other in words.tokens])
    cosines = unit(words.matrix) @ unit(words.matrix).T
    assert "rare" not in words.rows
    assert cosines[same_topic].min() > cosines[~same_topic].max()
    assert np.array_equal(words.matrix, load_vectors(tmp_path / "y").matrix)


def test_training_resumes(pairs, tmp_path, monkeypatch):
    trainer.train([pairs], tmp_path / "whole", SMALL)
    take, taken = trainer._Training.take, []

    def failing_once(self, step, *rest):
        taken.append(step)
        if len(taken) == 6:
            raise KeyboardInterrupt
        take(self, step, *rest)

    monkeypatch.setattr(trainer._Training, "take", failing_once)
    with pytest.raises(KeyboardInterrupt):
        trainer.train([pairs], tmp_path / "resumed", SMALL, checkpoint=tmp_path / "state")
    assert not (tmp_path / "resumed").exists()
    trainer.train([pairs], tmp_path / "resumed", SMALL, checkpoint=tmp_path / "state")
    assert taken[4:8] == [4, 5, 5, 6]
    assert np.array_equal(load_vectors(tmp_path / "whole").matrix, load_vectors(tmp_path / "resumed").matrix)
    assert not (tmp_path / "state").exists()


def test_training_starts_from_given_vectors(pairs, tmp_path):
    start = Vectors(["a0"], np.eye(1, 10, dtype=np.float32))
    trainer.train([pairs], tmp_path / "out", replace(SMALL, learning_rate=1e-4), start=start)
    words = load_vectors(tmp_path / "out")
    assert unit(words.matrix)[words.rows["a0"], 0] > 0.99


@pytest.mark.parametrize("export", ["txt", "bin"])
def test_the_command_exports_word2vec_files(pairs, tmp_path, cli, export):
    cli(
        "train", "--pairs", pairs, "--out", tmp_path, "--dim", 7, "--epochs", 1, "--subsample", 1e-2, "--export", export
    )
    exported, own = load_vectors(tmp_path / f"contexts.{export}"), load_vectors(tmp_path, "contexts")
    assert exported.tokens == own.tokens
    np.testing.assert_allclose(exported.matrix, own.matrix, atol=1e-7)
    assert pairs.exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a b\nc\n", "line 2: expected a word and a context"),
        (b"a b\n\na b c\n", "line 3: expected"),
        (b"a b\n\xe9 b\n", "line 2: not UTF-8"),
        (b"", "no word occurs"),
        (b"a" * 6_000_000, "line 1: a line may have at most"),
    ],
    ids=range(5),
)
def test_bad_pairs(tmp_path, content, message):
    (tmp_path / "pairs").write_bytes(content)
    with pytest.raises(ParasetError, match=message):
        trainer.train([tmp_path / "pairs"], tmp_path / "out", SMALL)
    assert not (tmp_path / "out").exists()


def test_stored_vectors_of_version_1_open():
    contexts = load_vectors(Path(__file__).parent / "stored/vectors-1", "contexts")
    assert (contexts.tokens, contexts.matrix.tolist()) == (["amod_muddy"], [[3, 4]])


def test_vectors_without_a_header_line(tmp_path):
    (tmp_path / "deps.words").write_text("one 1 0 0\ntwo 0 1 0\n")
    assert load_vectors(tmp_path / "deps.words").tokens == ["one", "two"]


def test_damaged_and_newer_vectors_are_refused(tmp_path):
    save_vectors(tmp_path, {"words": Vectors(["a"], np.ones((1, 4)))}, {})
    (tmp_path / "vectors.json").write_text('{"format": "paraset-vectors", "version": 99}')
    with pytest.raises(ParasetError, match="needs a newer Paraset"):
        load_vectors(tmp_path)
    (tmp_path / "words.npy").write_bytes(b"")
    with pytest.raises(ParasetError, match="damaged"):
        load_vectors(tmp_path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", b"\xef\xbb\xbf2 2\r\none 1 0 \r\n\r\ntwo 0 1 \r\n"),
        ("a.vec.gz", gzip.compress(b"one\t1 0\ntwo\t0 1\none\t5 5\n")),
        ("a.bin", b"2 2\none " + np.float32([1, 0]).tobytes() + b"two " + np.float32([0, 1]).tobytes()),
        ("a.bin", b"2 2\none " + np.float32([1, 0]).tobytes() + b"\ntwo " + np.float32([0, 1]).tobytes() + b"\n"),
    ],
    ids=range(4),
)
def test_word2vec_files_as_they_are_published(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    vectors = load_vectors(tmp_path / name)
    assert (vectors.tokens, vectors.matrix.tolist()) == (["one", "two"], [[1, 0], [0, 1]])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"2 2\na0 1 0\nriver bank 0 1\n", "line 3: the token 'river bank' has a space"),
        ("a.txt", b"2 2\na0 nan 0\nb 0 1\n", "line 2: the vector of 'a0' has NaN"),
        ("a.txt", b"a0 1 0\nb 1\n", "line 2: expected a token and 2 numbers"),
        ("a.txt", b"3 2\na0 1 0\n", "line 1: announces 3 vectors, but the file has 1"),
        ("a.txt", b"", "no vectors"),
        ("a.bin", b"2 2\na0 12345678b 12", "ends at vector 2 of 2"),
        ("a.txt", b"/c/en/a0 1 0\n", "none of the start vectors .* the first is for '/c/en/a0'"),
    ],
    ids=range(7),
)
def test_bad_start_vectors(pairs, tmp_path, cli, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SystemExit, match=message):
        cli("train", "--pairs", pairs, "--out", tmp_path / "out", "--start", tmp_path / name)
