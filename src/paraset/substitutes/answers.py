"""A system's answers for the substitution tasks."""

import random
from collections.abc import Iterable, Mapping

from paraset.formats.files import PathLike, write_lines
from paraset.formats.lexsub_files import answer_line
from paraset.instances import Instance
from paraset.substitutes.generator import Substitutes


def random_substitutes(instances: Iterable[Instance], seed: int) -> dict[str, Substitutes]:
    """The candidates in random order. It proposes nothing, since the candidates come from the gold."""
    generator = random.Random(seed)
    ordered = sorted(instances, key=lambda use: use.id)
    return {use.id: Substitutes(use.id, {}, generator.sample(use.candidates, len(use.candidates))) for use in ordered}


def write_answers(
    paths: Mapping[str, PathLike], instances: list[Instance], substitutes: Mapping[str, Substitutes]
) -> None:
    """Writes a system's answers to `paths`, which has a file for each of the tasks best, oot and gap."""
    for task, path in paths.items():
        words = {id: one.ranked if task == "gap" else list(one.proposed) for id, one in substitutes.items()}
        write_lines(path, (answer_line(task, use.lexelt, use.id, words[use.id]) for use in instances))
