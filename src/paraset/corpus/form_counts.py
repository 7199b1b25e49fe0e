"""How often the forms of each word were found, and which forms like them were not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import regex

from paraset.corpus.contents import Word
from paraset.corpus.tokens import folded, is_unspaced, spelling
from paraset.instances import Instance
from paraset.language.recorded import RecordedLanguage

SHORTEST_STEM = 3
LONGEST_CHANGE = 2
LONGEST_ENDING = 8
FORMS_COUNTED = 2**17
WORDS_SHOWN = 20
FOUND_SHOWN = 20
LEFT_OUT_SHOWN = 8


def _listed(counts: Counter[str], most: int) -> str:
    ranked = sorted(counts, key=lambda form: (-counts[form], form))
    rest = [f"and {len(ranked) - most} more"] if len(ranked) > most else []
    return ", ".join([*(f"{form} {counts[form]}" for form in ranked[:most]), *rest])


class FormCounts:
    def __init__(self, language: RecordedLanguage, words: Sequence[Word]) -> None:
        self._language = language
        self._lemmas = [lemma for lemma, _ in words if " " not in lemma and not is_unspaced(lemma)]
        self.similar: Counter[str] = Counter()
        """The text's tokens that begin as a form of some word does."""
        self._refused: dict[str, Counter[str]] = defaultdict(Counter)

    def _stems(self, lemma: str) -> list[str]:
        """The beginning of the lemma, and those of its irregular forms."""
        stems: list[str] = []
        for form in [
            folded(lemma),
            *sorted(self._language.morphology.forms(lemma), key=lambda form: (len(form), form)),
        ]:
            if form.isalpha() and not form.startswith(tuple(stems)) and (not stems or len(form) > SHORTEST_STEM):
                stems.append(form[: max(SHORTEST_STEM, len(form) - LONGEST_CHANGE)])
        return stems

    def _pattern(self, lemmas: Iterable[str]) -> regex.Pattern[str]:
        stems = sorted({stem for lemma in lemmas for stem in self._stems(lemma)})
        before = r"\w{0,4}" if self._language.record.proclitics else ""
        any_stem = "|".join(map(regex.escape, stems)) or "(?!)"
        return regex.compile(rf"\m{before}(?:{any_stem})\w{{0,{LONGEST_ENDING}}}\M", regex.IGNORECASE)

    @cached_property
    def _any_similar(self) -> regex.Pattern[str]:
        return self._pattern(self._lemmas)

    def _shown(self, token: str) -> str:
        form = spelling(token)
        return form if self._language.record.capital_nouns else self._language.morphology.lower(form)

    def read(self, text: str) -> None:
        for form in map(self._shown, self._any_similar.findall(text)):
            if len(self.similar) < FORMS_COUNTED or form in self.similar:
                self.similar[form] += 1

    def refuse(self, use: Instance) -> None:
        """Count a token that could have been a use, but is another word's."""
        self._refused[use.word][self._shown(use.target)] += 1

    def _note(self, lemma: str, found: Counter[str]) -> str:
        refused = self._refused[lemma]
        parts = [_listed(found, FOUND_SHOWN) or "none"]
        if refused:
            parts.append(f"left out as other words: {_listed(refused, LEFT_OUT_SHOWN)}")
        is_similar = self._pattern([lemma] if lemma in self._lemmas else []).fullmatch
        proclitics = ("", *self._language.record.proclitics)
        judged = {proclitic + form for form in (*found, *refused) for proclitic in proclitics}
        others = Counter({form: count for form, count in self.similar.items() if is_similar(form)})
        for form in judged:
            del others[form]
        if others:
            parts.append(f"similar, and left out: {_listed(others, LEFT_OUT_SHOWN)}")
        advice = " (--form adds a form)" if refused or others else ""
        return f"forms of {lemma!r}: {'; '.join(parts)}{advice}"

    def notes(self, uses: Sequence[Instance]) -> list[str]:
        found: dict[str, Counter[str]] = {lemma: Counter() for lemma in self._lemmas}
        for use in uses:
            if use.word in found:
                found[use.word][self._shown(use.target)] += 1
        notes = [self._note(lemma, found[lemma]) for lemma in list(found)[:WORDS_SHOWN]]
        if len(found) > WORDS_SHOWN:
            notes.append(f"forms of the other {len(found) - WORDS_SHOWN} words are shown if you search for fewer")
        return notes
