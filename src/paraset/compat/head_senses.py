"""With a user's `paraset-head` 1 file, uses are clustered as they were when it was trained."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from paraset.compat.consensus import cluster, discount_forms, merged_if_same_sense, nested
from paraset.compat.cuts import cut_at, cut_into, senses_above
from paraset.compat.head import Head
from paraset.compat.homonyms import with_homonyms_apart
from paraset.compat.pairs import same_sense_probabilities, substitute_cosines
from paraset.compat.points import cosines, points_of
from paraset.encoding.encoder import Calibration, Logistic
from paraset.encoding.readings import Readings
from paraset.senses.space import OF_SUBSTITUTES, SubstituteSpace
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses

MOST_SENSES = 6


@dataclass
class HeadSpace:
    """The substitutes and the head's projection, side by side."""

    head: Head
    settings: Senses
    calibration: Calibration = replace(OF_SUBSTITUTES, same_sense=Logistic(0.22, 5.5))  # noqa: RUF009

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        weight = self.settings.learned_weight
        substitutes = SubstituteSpace(self.settings.sharpness).vectors(readings)
        return np.hstack([(1 - weight) ** 0.5 * substitutes, weight**0.5 * self.head.embed(readings[0].layers)])

    def padded(self, of_substitutes: np.ndarray) -> np.ndarray:
        """Vectors that have no projection."""
        return np.pad(of_substitutes, [(0, 0), (0, self.head.projection.shape[1])])

    def clusters(self, word: WordUses, count: int | None) -> tuple[np.ndarray, np.ndarray]:
        """Each use's sense, and its subsense within that."""
        settings = self.settings
        if settings.max_senses == Senses.max_senses:
            settings = replace(settings, max_senses=MOST_SENSES)
        readings = word.readings_of(range(len(word)))
        forms = [use.target for use in word.uses]
        probabilities = same_sense_probabilities(forms, readings[0], self.head)
        if count:
            senses = cut_into(discount_forms(probabilities, forms, settings.form_discount), count)
        else:
            senses = with_homonyms_apart(
                senses_above(
                    probabilities, cut_at(settings.probability_cut, settings.granularity), settings.max_senses
                ),
                substitute_cosines(readings[0]),
                cut=cut_at(settings.homonym_cut, settings.granularity) * self.head.usual_cosine.item(),
                ratio=cut_at(settings.homonym_ratio, settings.granularity),
                most=settings.max_senses,
            )
        points = points_of(readings, replace(settings, learned_weight=settings.subsense_weight), self.head)
        fine_cosines = cosines(points, points)
        clusters = cluster(fine_cosines, forms, settings)
        clusters = merged_if_same_sense(probabilities, clusters, cut_at(settings.subsense_cut, settings.granularity))
        return senses, nested(fine_cosines, clusters, senses)
