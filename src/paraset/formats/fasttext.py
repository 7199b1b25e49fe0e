"""fastText's own models, which hold vectors of character n-grams beside those of words. gensim reads them."""

import struct
from pathlib import Path
from typing import Any

from paraset.errors import error_at
from paraset.formats.word2vec import open_packed

MAGIC = struct.pack("<i", 793712314)
# Of the header's fields: the dimensions, the number of n-gram buckets and the number of words.
SIZES = struct.Struct("<8x i 28x i 24x i")


def is_fasttext_model(path: Path) -> bool:
    with open_packed(path) as file:
        return bool(file.read(len(MAGIC)) == MAGIC)


def read_fasttext_model(path: Path) -> Any:
    """The model's `FastTextKeyedVectors`."""
    with open(path, "rb") as file:
        header = file.read(SIZES.size)
    if not header.startswith(MAGIC):
        raise error_at(path, None, "this fastText model is packed; unpack it first")
    # gensim never returns from a file that ends among its words.
    dim, buckets, words = SIZES.unpack(header.ljust(SIZES.size, b"\0"))
    if path.stat().st_size <= SIZES.size + 4 * dim * (buckets + words) or min(dim, words) < 1:
        raise error_at(path, None, "this fastText model is cut short, or is quantised (.ftz), which can't be read")
    try:
        from gensim.models.fasttext import load_facebook_vectors
    except ImportError:
        raise error_at(path, None, "a fastText model needs gensim; install it, or use the .vec file") from None
    try:
        # An absolute path, since gensim would take one such as `s3:x` for an address.
        return load_facebook_vectors(str(path.absolute()))
    except (AssertionError, NotImplementedError, ValueError, struct.error) as error:
        raise error_at(path, None, f"this fastText model can't be read ({error})") from None
