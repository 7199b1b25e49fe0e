"""The lemmas that a form may have by analogy, where a dictionary lists it under another word or not at all."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from paraset.language.dictionary import Dictionary

FORMS_SAMPLED = 150_000
SHORTEST_STEM = 2
FEWEST_EXAMPLES = 3
# Of the lemmas with an ending, the share that must have a form for it to be expected of the others.
LEAST_SHARE = 0.08

Ending = tuple[str, bool]
"""A lemma's last letters, and whether it has a capital: German nouns inflect otherwise than verbs do."""


def _shared_letters(lemma: str, form: str) -> int:
    length = len(lemma)
    while not form.startswith(lemma[:length]):
        length -= 1
    return length


class Analogies:
    """Changes of ending, such as French `rer` to `ré`, counted in a sample of the dictionary's paradigms.

    Each ending begins with the last letter that the lemma and the form share.
    """

    def __init__(self, dictionary: Dictionary) -> None:
        lemmas_ending: Counter[Ending] = Counter()
        changes: Counter[tuple[Ending, str]] = Counter()
        for lemma in list(dictionary.all_lemmas())[:: 1 + dictionary.size // FORMS_SAMPLED]:
            forms = dictionary.forms(lemma) - {lemma}
            if not forms:
                continue
            is_capital = lemma[:1].isupper()
            lemmas_ending.update((lemma[start:], is_capital) for start in range(len(lemma)))
            for form in forms:
                shared = _shared_letters(lemma, form)
                if shared >= SHORTEST_STEM:
                    changes[(lemma[shared - 1 :], is_capital), form[shared - 1 :]] += 1
        shares = {change: count / lemmas_ending[change[0]] for change, count in changes.items()}
        self._by_form_ending: dict[str, list[tuple[Ending, float]]] = {}
        for change in sorted(changes, key=lambda change: (-shares[change], change)):
            if changes[change] >= FEWEST_EXAMPLES and shares[change] >= LEAST_SHARE:
                self._by_form_ending.setdefault(change[1], []).append((change[0], shares[change]))

    def lemmas(self, form: str) -> Iterator[tuple[str, float]]:
        """What the changes make of a lower-case form, with each one's share. Most of it is no word."""
        for start in range(SHORTEST_STEM - 1, len(form)):
            for (ending, is_capital), share in self._by_form_ending.get(form[start:], ()):
                lemma = form[:start] + ending
                yield lemma.capitalize() if is_capital else lemma, share


@cache
def load_analogies(dictionary: Dictionary) -> Analogies:
    return Analogies(dictionary)
