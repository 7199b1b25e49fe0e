"""The tags that spaCy's English tagger gives whole sentences, at a corpus's scale."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from paraset.language.tagger import load_tagger

# Few enough that a layer's output stays in the processor's cache.
BATCH_SENTENCES = 32
# A token's embedding follows from these alone.
TOKEN_TYPE = ["ORTH", "NORM", "SPACY"]
Tags = dict[tuple[int, int], str]
"""By the token's start and end."""


def _with_numpy(model: Any) -> Any:
    """A copy that multiplies with NumPy's BLAS, which is faster than the one that spaCy brings."""
    from thinc.api import NumpyOps

    copy = model.copy()
    for layer in copy.walk():
        layer.ops = NumpyOps(use_blis=False)
    return copy


class SentenceTagger:
    """Runs the network's own layers, but embeds each type of token once, and writes nothing into documents."""

    def __init__(self, folder: Path) -> None:
        self._pipeline = load_tagger(folder)
        tagger = self._pipeline.get_pipe("tagger")
        is_shared = self._pipeline.has_pipe("tok2vec")
        network = self._pipeline.get_pipe("tok2vec").model if is_shared else tagger.model.get_ref("tok2vec")
        self._embed = _with_numpy(network.get_ref("embed"))
        self._encode = _with_numpy(network.get_ref("encode"))
        self._score = _with_numpy(tagger.model.get_ref("softmax"))
        self._labels = np.array(tagger.labels, object)

    def _embedded(self, tokens: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings of the tokens' types, and each token's row among them."""
        from spacy.tokens import Doc

        as_bytes = np.ascontiguousarray(tokens).view(f"V{tokens[0].nbytes}").ravel()
        _, first_rows, type_rows = np.unique(as_bytes, return_index=True, return_inverse=True)
        vocabulary = self._pipeline.vocab
        words = [vocabulary.strings[orth] for orth in tokens[first_rows, 0].tolist()]
        types = Doc(vocabulary, words).from_array(TOKEN_TYPE, tokens[first_rows])
        return self._embed.predict([types])[0], type_rows

    def tag(self, texts: Sequence[str]) -> Iterator[Tags]:
        """Of one or more texts, none empty. The more there are, the more of their tokens share an embedding."""
        arrays = [self._pipeline.make_doc(text).to_array(["IDX", "LENGTH", *TOKEN_TYPE]) for text in texts]
        embeddings, type_rows = self._embedded(np.concatenate(arrays)[:, 2:])
        rows = np.split(type_rows, np.cumsum([len(tokens) for tokens in arrays[:-1]], dtype=int))
        for first in range(0, len(texts), BATCH_SENTENCES):
            batch = slice(first, first + BATCH_SENTENCES)
            states = self._encode.predict([embeddings[own] for own in rows[batch]])
            tags = iter(self._labels[self._score.predict(np.concatenate(states)).argmax(1)].tolist())
            for tokens in arrays[batch]:
                yield {(start, start + length): next(tags) for start, length in tokens[:, :2].tolist()}
