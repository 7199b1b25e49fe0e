"""Completing a result with all that is known of its run: notes, groups, scores against gold, and collocates."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from paraset.describe.collocates import find_collocates
from paraset.engine import Engine
from paraset.errors import ParasetError
from paraset.evaluation.scoring.natural import natural_statistics
from paraset.instances import Key, gold_key
from paraset.outputs.result import CollocateFinder, Result
from paraset.retrieval.cache import retrieve_checked
from paraset.senses.labelling import Assignment
from paraset.steps.choices import COLLOCATE_METHODS
from paraset.steps.finding import Finding

MEASURES = ("b_cubed", "ari")


def collocate_finder(engine: Engine, method: str) -> CollocateFinder | None:
    if method not in COLLOCATE_METHODS:
        raise ParasetError(f"unknown way to find collocates {method!r}; choose one of {', '.join(COLLOCATE_METHODS)}")
    if method == "none":
        return None
    parser_model = partial(retrieve_checked, "spacy_model", engine.cache) if method == "parser" else None
    return partial(find_collocates, language=engine.language, parser_model=parser_model)


def gold_scores(result: Result) -> dict[str, dict[str, float]]:
    """Give B-cubed and ARI of the senses, the subsenses and one cluster a word. Empty if no use has gold."""
    gold = gold_key(one.use for one in result.uses)
    if not gold:
        return {}
    systems: dict[str, Callable[[Assignment], str]] = {
        "senses": result.sense_of,
        "subsenses": result.subsense_of,
        "one cluster": lambda _: "all",
    }
    scores = {}
    for name, label_of in systems.items():
        key: Key = {}
        for one in result.uses:
            key.setdefault(one.use.lexelt, {})[one.use.id] = {label_of(one): 1.0}
        totals = natural_statistics(key, gold).scores()
        scores[name] = {measure: float(totals[measure]) for measure in MEASURES}
    return scores


def finished(result: Result, engine: Engine, finding: Finding, finder: CollocateFinder | None) -> Result:
    faults = [engine.store.fault] if engine.store.fault else []
    return replace(
        result,
        notes=[*finding.notes, *result.notes, *faults],
        grouped=finding.groups,
        scores=gold_scores(result),
        inputs=finding.files,
        origin=finding.origin,
        collocate_finder=finder,
    )
