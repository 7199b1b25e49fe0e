"""`check`: one word's uses among a dictionary's senses, the senses that it lacks, and those that the uses lack."""

from collections.abc import Sequence
from itertools import combinations, count

import numpy as np
from scipy.special import expit, softmax

from paraset.encoding.encoder import Calibration
from paraset.senses.entry import Entry, Sense
from paraset.senses.evidence import Meaning, by_sense, subsense_fits
from paraset.senses.from_uses import rounded, threshold_for
from paraset.senses.induction import number_subsenses, shaping_rows
from paraset.senses.missing import missing_senses
from paraset.senses.placement import Placement, WordSenses, nearest_subsenses, parents_of, place
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses

# These are in logits. A use that fits no sense this well is a stray line.
LEAST_FIT = -2.5
# A sense is attested if its lines' leads over the other senses add up to this, among 30 lines.
LEAST_EVIDENCE = 0.3
TEMPERATURE = 0.5
# Where a dictionary's makers counted their senses, a use leans to the frequent ones by this much.
RANK_WEIGHT = 0.5
# Two senses are not told apart if most lines of the rarer one lead the other by less than this.
CLOSE_LEAD = 0.35
FEWEST_CONFUSED_LINES = 5
# In a sense's vector, what the dictionary says weighs as much as this many uses.
DICTIONARY_USES = 2


def _attested(fits: np.ndarray) -> np.ndarray:
    """Whether each sense has lines that speak for it. Among many lines a few are near any sense by chance."""
    kept = np.ones(fits.shape[1], bool)
    while True:
        rivals = np.column_stack([np.where(kept, fits, -np.inf), np.full(len(fits), LEAST_FIT)])
        second, best = np.sort(rivals, axis=1)[:, -2:].T
        evidence = np.bincount(rivals.argmax(1), best - second, len(kept) + 1)[:-1]
        # Two senses that are alike take each other's evidence, so only the weakest goes at a time.
        weakest = np.where(kept, evidence, np.inf).argmin()
        if not kept.any() or evidence[weakest] >= LEAST_EVIDENCE * (len(fits) / 30) ** 0.5:
            return kept
        kept[weakest] = False


def _chosen(fits: np.ndarray, leaning: np.ndarray, closed: bool) -> np.ndarray:
    """The lean to frequent senses decides only among those that fit, so it makes no use a stray line."""
    least = -np.inf if closed else np.minimum(LEAST_FIT, fits.max(1, keepdims=True))
    return np.asarray(np.where(fits >= least, leaning, -np.inf).argmax(1))


def _mark_confusions(senses: Sequence[Sense], fits: np.ndarray) -> None:
    chosen = np.where(fits.max(1) >= LEAST_FIT, fits.argmax(1), -1)
    for first, second in combinations(range(len(senses)), 2):
        rows = (chosen == first) | (chosen == second)
        is_close = np.abs(fits[rows, first] - fits[rows, second]) < CLOSE_LEAD
        if is_close.sum() >= FEWEST_CONFUSED_LINES and is_close.mean() > 0.5:
            senses[first].confused_with.append(senses[second].id)
            senses[second].confused_with.append(senses[first].id)


def dictionary_vector(word: WordUses, meanings: Sequence[Meaning]) -> np.ndarray:
    """A definition's cosines have a scale of their own, so its vector is stretched to that of a use."""
    stretch = min(2.0, word.calibration.same_sense.midpoint / max(word.calibration.fits_definition.midpoint, 1e-3))
    vectors = [vector for one in meanings for vector in (*one.examples, *(stretch * one.definitions))]
    return np.mean(vectors, axis=0) if vectors else np.zeros(word.vectors.shape[1])


def _settle(sense: Sense, word: WordUses, rows: np.ndarray, meanings: Sequence[Meaning], is_attested: bool) -> None:
    """Gives a dictionary's sense its status, and what `tag` needs."""
    members = word.vectors[rows]
    total = members.sum(0) + DICTIONARY_USES * dictionary_vector(word, meanings)
    sense.vector = rounded(total / (len(rows) + DICTIONARY_USES))
    sense.support = len(rows)
    sense.threshold = threshold_for(members, word.calibration.same_sense)
    sense.status = "attested" if is_attested else "unattested"


def _settle_all(
    word: WordUses, entry: Entry, meanings: Sequence[Meaning], subsenses: np.ndarray, sample: np.ndarray
) -> None:
    """`subsenses` has each use's, or -1."""
    parents = parents_of(entry)
    groups = [(sense, np.flatnonzero(parents == number)) for number, sense in enumerate(entry.senses)]
    for sense, numbers in [*groups, *((one, np.array([number])) for number, one in enumerate(entry.subsenses))]:
        is_member = np.isin(subsenses, numbers)
        own = [meaning for meaning in meanings if meaning.subsense in numbers]
        _settle(sense, word, sample[is_member[sample]], own, bool(is_member.any()))
    # Uses go no deeper than to a subsense, so nothing is known of what is nested in one.
    for deeper in (
        one for subsense in entry.subsenses for child in subsense.subsenses for one in child.with_descendants()
    ):
        deeper.status = ""


def settle_unused(entry: Entry, meanings: Sequence[Meaning], calibration: Calibration, dimension: int) -> None:
    """Fills in a joined entry whose word has no use, so that `tag` can still find its senses in other texts."""
    no_rows = np.zeros(0, int)
    word = WordUses([], np.zeros((0, dimension)), calibration, lambda _: [], False, [], no_rows, no_rows)
    _settle_all(word, entry, meanings, no_rows, no_rows)


def _name(missing: Sequence[Sense], entry: Entry) -> None:
    taken = {one.id for sense in entry.senses for one in sense.with_descendants()}
    names = (name for name in map("new.{}".format, count(1)) if not any(id.startswith(name) for id in taken))
    for sense, name in zip(missing, names, strict=False):
        sense.id = name
        number_subsenses(sense)


def check_word(
    word: WordUses, entry: Entry, meanings: Sequence[Meaning], settings: Senses, closed: bool = False
) -> WordSenses:
    """Fills in a joined entry, and adds the missing senses to it. If `closed`, every use gets one of its senses."""
    sample = shaping_rows(word, settings)
    fine = subsense_fits(word, entry, meanings, sample)
    fits = by_sense(fine, entry)
    missing, in_missing = (
        ([], np.full(len(word), -1)) if closed else missing_senses(word, entry, fits, sample, settings)
    )
    listed = sample[in_missing[sample] < 0]
    _mark_confusions(entry.senses, fits[listed])
    attested = np.ones(len(entry.senses), bool) if closed else _attested(fits[listed])
    leaning = fits - RANK_WEIGHT * np.log([sense.frequency_rank or 1 for sense in entry.senses])
    senses = _chosen(np.where(attested | ~attested.any(), fits, -np.inf), leaning, closed)
    rows = np.arange(len(word))
    is_listed = closed | (attested[senses] & (fits[rows, senses] >= LEAST_FIT) & (in_missing < 0))
    subsenses = nearest_subsenses(fine, entry, senses)
    confidences = softmax(leaning / TEMPERATURE, axis=1)[rows, senses]
    if not closed:
        confidences *= expit((fits[rows, senses] - LEAST_FIT) / (2 * TEMPERATURE))
    _settle_all(word, entry, meanings, np.where(is_listed, subsenses, -1), sample)

    _name(missing, entry)
    is_missing = in_missing >= 0
    subsenses[is_missing] = len(entry.subsenses) + in_missing[is_missing]
    entry.senses += missing
    by_rule = place(word, entry, subsenses=dict(enumerate(subsenses.tolist())))
    confidences[is_missing] = by_rule.confidences[is_missing]
    placement = Placement(
        by_rule.to_senses, by_rule.to_subsenses, by_rule.senses, subsenses, confidences, is_listed | is_missing
    )
    return WordSenses(entry, placement)
