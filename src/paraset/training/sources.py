"""What an encoder is trained on, and under which licences. None of it is for non-commercial use alone."""

from collections.abc import Iterable, Set

from paraset.evaluation.datasets.homonyms import load_homonyms
from paraset.evaluation.datasets.record import Locate
from paraset.evaluation.datasets.registry import SEMCOR, WORDNET
from paraset.instances import stable_hash
from paraset.training.english_words import english_words
from paraset.training.material import TrainingWord
from paraset.training.other_languages import german_words, norwegian_words

LICENCES = {
    "noad": ("MASC and SemCor with NOAD's senses, Yuan and others 2016", "CC BY 4.0"),
    "semcor": ("SemCor, Miller and others 1993", "SemCor's licence, which is as WordNet's"),
    "wordnet": ("WordNet 3.0, Princeton University", "WordNet 3.0 licence"),
    "wic-tsv": ("WiC-TSV, German, Breit and others 2022", "CC BY 4.0"),
    "nordiachange": ("NorDiaChange, Kutuzov and others 2022, to stop and to calibrate", "CC BY 4.0"),
}


def training_words(locate: Locate, test_lemmas: Set[str], *, other_languages: bool) -> list[TrainingWord]:
    excluded = {*test_lemmas, *(use.word for use in load_homonyms().instances)}
    words = english_words(locate("noad"), locate("nltk_data", SEMCOR, WORDNET), excluded)
    if other_languages:
        # Half of the words of `noad` and WordNet are enough, and leave the other languages more weight.
        words = [word for word in words if word.source != "semcor" and stable_hash(f"half {word.lexelt}") % 2]
        words += german_words(locate("wic-tsv"), excluded) + norwegian_words(locate("nordiachange"))
    return words


def licences_of(words: Iterable[TrainingWord]) -> dict[str, str]:
    """By each source's credit."""
    sources = {word.source for word in words}
    return dict(credit for source, credit in LICENCES.items() if source in sources)
