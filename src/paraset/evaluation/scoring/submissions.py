"""Scoring files, for `paraset score` and for programs."""

import hashlib
from pathlib import Path

from paraset import __version__
from paraset.errors import error_at
from paraset.evaluation.scoring.fuzzy import fuzzy_statistics
from paraset.evaluation.scoring.lexsub import lexsub_statistics
from paraset.evaluation.scoring.natural import natural_statistics
from paraset.evaluation.scoring.statistics import Statistics
from paraset.evaluation.scoring.wsi import wsi_statistics
from paraset.formats.files import PathLike, files_under
from paraset.formats.keys import read_key, read_splits
from paraset.formats.known_ids import KnownIds
from paraset.formats.lexsub_files import read_answers, read_gold
from paraset.instances import split_lexelt


def score_key(
    system: PathLike, gold: PathLike, *, splits: PathLike | None = None, pos: str = "all", ignore_unknown: bool = False
) -> Statistics:
    """The measures of both SemEval tasks, with B-cubed and ARI; supervised recall only with `splits`."""
    truth = read_key(gold)
    key = read_key(system, known=None if ignore_unknown else truth)
    words = {word: labels for word, labels in truth.items() if pos in ("all", split_lexelt(word)[1])}
    if not words:
        raise error_at(gold, None, f"no word has the POS {pos}")
    hard = wsi_statistics(key, words, read_splits(splits, truth) if splits else ())
    return hard.joined(fuzzy_statistics(key, words)).joined(natural_statistics(key, words))


def score_answers(answers: PathLike, gold: PathLike, task: str, *, ignore_unknown: bool = False) -> Statistics:
    truth = read_gold(gold)
    return lexsub_statistics(read_answers(answers, task, None if ignore_unknown else KnownIds(truth)), truth, task)


def signature(gold: PathLike, splits: PathLike | None, **settings: str) -> str:
    def digest(path: PathLike) -> str:
        return hashlib.sha256(b"".join(map(Path.read_bytes, files_under([path])))).hexdigest()[:8]

    parts = {"paraset": __version__, "gold": digest(gold), **({"splits": digest(splits)} if splits else {}), **settings}
    return "|".join(f"{name}:{value}" for name, value in parts.items())
