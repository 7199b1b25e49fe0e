"""Which word a token is, where its form could be that of several."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

import regex

from paraset.corpus.candidates import Candidate
from paraset.corpus.form_counts import FormCounts
from paraset.corpus.inflected_words import InflectedWords
from paraset.corpus.search import Search
from paraset.corpus.tagging import Tagging
from paraset.corpus.tokens import TOKEN, folded, sentence_around, spelling
from paraset.instances import Instance
from paraset.language.morphology import Lemmas, Morphology
from paraset.language.sentence_tagger import Tagged

# If the tagger gives few of so many tokens of a form to other words, the form's other tokens are not tagged.
SAMPLE_TOKENS = 200
FEW = 0.01
# The claims of lemmas to a form, where 1 is that of a lemma under which the dictionary lists it.
ANALYSED_CLAIM = 0.2
GUESSED_CLAIM = 0.1
BENEFIT_OF_DOUBT = 2
VERB_TAGS = ("VERB", "AUX")
FUNCTION_TAGS = ("ADP", "CCONJ", "DET", "PRON", "PROPN", "SCONJ")
HYPHENATED_BEFORE = regex.compile(r"(?r)(?:\w+-)*$")
HYPHENATED_AFTER = regex.compile(r"(?:-\w+)*")
LETTERS_BEFORE = regex.compile(r"(?r)[\p{L}\p{M}]*$")
WORD_BEFORE = regex.compile(r"(?r)[\w,]\s+$")
LAST_OF_CLAUSE = regex.compile(r"[^,;:.!?()]*?(\p{L}+)\s*(?:[,;:.!?()]|$)")


class _Judge:
    def __init__(self, words: InflectedWords, counts: FormCounts) -> None:
        self._words = words
        self._counts = counts
        self._morphology = words.morphology
        self._key = words.morphology.key
        self._by_frequency = cache(self._has_best_claim)

    @cached_property
    def _forms_in_text(self) -> dict[str, list[tuple[set[str], int]]]:
        """For each lemma, the text's forms that are listed under it: what else each could be, and its count."""
        forms = defaultdict(list)
        for form, count in self._counts.similar.items():
            for key in set(map(self._key, self._morphology.listed(form))):
                forms[key].append((self._morphology.could_be(form), count))
        return forms

    def _evidence(self, key: str, rival: str) -> int:
        """The text's tokens that are of one lemma and can't be of the other."""
        return sum(count for could_be, count in self._forms_in_text.get(key, ()) if rival not in could_be)

    def _lemmas(self, use: Instance) -> tuple[str, Lemmas]:
        """The form and its lemmas. After what may be a proclitic, the token may also be one word."""
        lemmas = self._words.lemmas(use.target)
        whole = spelling(LETTERS_BEFORE.search(use.text, 0, use.start)[0] + use.target)
        if whole != spelling(use.target) and self._morphology.is_listed(whole):
            return whole, Lemmas(self._morphology.listed(whole) + lemmas.listed, ())
        return spelling(use.target), lemmas

    def has_particle_near(self, use: Instance) -> bool:
        if not self._words.language.record.particles:
            return False
        key = self._key(use.word)
        verbs = [verb for verb in self._words.lemmas(use.target).all if self._morphology.is_infinitive(verb)]
        particles = self._words.particles_near(use.text, (use.start, use.end)) if verbs else ()
        return any(self._is_verb(particle + verb, key) for particle in particles for verb in verbs)

    def _is_verb(self, joined: str, key: str) -> bool:
        return self._key(joined) == key or self._morphology.is_lemma(joined)

    def _may_be_function_word(self, key: str, form: str) -> bool:
        """Swedish `sitt` is listed only under a verb, and so is French `A`."""
        small = self._morphology.lower(form)
        is_small_word = len(form) == 1 or small in self._morphology.function_words
        return is_small_word and small != key and self._morphology.is_infinitive(key)

    def is_in_longer_word(self, use: Instance) -> bool:
        """Whether the token is part of a word with a hyphen that the dictionary has, such as `grand-père`."""
        if "-" not in (use.text[use.start - 1 : use.start], use.text[use.end : use.end + 1]):
            return False
        before, after = HYPHENATED_BEFORE.search(use.text, 0, use.start), HYPHENATED_AFTER.match(use.text, use.end)
        whole = spelling(before[0] + use.target + after[0])
        return "-" in whole and self._morphology.is_listed(whole) and "-" in self._morphology.listed(whole)[0]

    def is_in_doubt(self, use: Instance) -> bool:
        key = self._key(use.word)
        form, lemmas = self._lemmas(use)
        has_rival = set(map(self._key, lemmas.all)) != {key} or self._may_be_function_word(key, form)
        return has_rival or self.has_particle_near(use)

    def _claim(self, key: str, form: str, lemmas: Lemmas) -> float:
        morphology = self._morphology
        is_listed = morphology.is_listed(form)
        if key in morphology.by_patterns(form):
            return 1
        if key not in map(self._key, lemmas.listed):
            # A word that is derived from this one has only forms that could be its: Turkish `başla` and `baş`.
            has_derived = any(self._key(lemma)[:-2].startswith(key) and lemma != form for lemma in lemmas.listed)
            is_far_fetched = is_listed and (has_derived or not morphology.is_regular(form, key))
            return 0 if is_far_fetched else GUESSED_CLAIM
        if not is_listed:
            return ANALYSED_CLAIM if morphology.is_lemma(key) else GUESSED_CLAIM / 2
        # Many inflected forms are listed as lemmas that have no forms.
        return ANALYSED_CLAIM if key == self._key(form) and len(morphology.forms(key)) < 2 else 1

    def _has_best_claim(self, key: str, form: str, lemmas: Lemmas) -> bool:
        """The word has the form unless another has a much better claim to it, or is much commoner in the text."""
        keys = list(map(self._key, lemmas.all))
        if key not in keys or key == self._key(form):
            return key in keys

        def weight(one: str, other: str) -> float:
            return self._claim(one, form, lemmas) * (1 + self._evidence(one, other))

        listed = set(map(self._key, lemmas.listed))
        rivals = (listed if key in listed else set(keys)) - {key}
        return all(BENEFIT_OF_DOUBT * weight(key, rival) >= weight(rival, key) for rival in rivals)

    def _fitting(self, lemmas: Lemmas, tag: str) -> Lemmas:
        """The lemmas that are verbs if the tag is a verb's, and else the others, if there are any such."""
        if not self._morphology.record.infinitive:
            return lemmas
        fitting = [lemma for lemma in lemmas.all if self._morphology.is_infinitive(lemma) == (tag in VERB_TAGS)]
        if not fitting:
            return lemmas
        return Lemmas(*(tuple(lemma for lemma in some if lemma in fitting) for some in lemmas))

    def _by_tag(self, key: str, form: str, lemmas: Lemmas, tagged: Tagged) -> bool:
        fitting = self._fitting(lemmas, tagged.tag)
        said = self._key(tagged.lemma)
        if self._morphology.record.pymorphy and self._morphology.is_listed(form):
            return said == key
        if tagged.tag in ("ADJ", "NOUN") and said not in (key, self._key(form), *map(self._key, lemmas.listed)):
            # A tagger may cite a word in another form than the dictionary does: `erster` for `erst`.
            cited = self._morphology.listed(tagged.lemma)[0]
            if cited in lemmas.listed and not self._morphology.is_infinitive(cited):
                said = self._key(cited)
        if self._may_be_function_word(key, form) and tagged.tag in FUNCTION_TAGS and said != key:
            return False
        believable = fitting.all if tagged.tag in VERB_TAGS else fitting.all + lemmas.listed
        if said == self._key(form):
            # A lemmatiser gives back a form that it does not know.
            is_known = self._morphology.is_listed(form) and not (tagged.tag == "NOUN" and tagged.is_plural)
            believable = fitting.listed if is_known else ()
        if said in map(self._key, believable):
            return said == key
        if tagged.tag == "PROPN" and self._key(form) != key:
            fitting = Lemmas(lemmas.listed, ())
        return self._by_frequency(key, form, fitting)

    def _last_of_clause(self, use: Instance) -> str:
        """Without a parser, the particle is looked for where it mostly stands."""
        last = LAST_OF_CLAUSE.match(use.text, use.end, sentence_around(use.text, (use.start, use.end))[1])
        word = spelling(last[1]) if last else ""
        return word if word in self._words.language.record.particles else ""

    def is_use(self, use: Instance, tagged: Tagged | None) -> bool:
        key = self._key(use.word)
        form, lemmas = self._lemmas(use)
        particle = (tagged and tagged.particle) or self._last_of_clause(use)
        if particle and self._words.language.record.particles and (not tagged or tagged.tag in VERB_TAGS):
            verbs = [particle + verb for verb in lemmas.all if self._morphology.is_infinitive(verb)]
            if joined := [verb for verb in verbs if self._is_verb(verb, key)]:
                return key in map(self._key, joined)
        if tagged:
            return self._by_tag(key, form, lemmas, tagged)
        if (nouns := self._morphology.nouns(form)) and WORD_BEFORE.search(use.text, 0, use.start):
            lemmas = Lemmas(nouns, tuple(filter(str.istitle, lemmas.guessed)))
        return self._by_frequency(key, form, lemmas)


def _is_added_form(use: Instance, search: Search, morphology: Morphology) -> bool:
    added = search.further_forms((use.word, use.pos))
    return morphology.key(folded(use.target)) in {morphology.key(folded(form)) for form in added}


def _verbs_beside_nouns(uses: Sequence[Instance], tagging: Tagging) -> list[Instance]:
    """Of the tokens of a word that the dictionary has only as a form, those that are another word.

    Whoever asks for `Häuser` or `ging` means that form. But French `été` is a noun as well as a form of `être`.
    """
    sample = tagging.tag(_sample(uses)) or []
    if sum(tagged.tag == "NOUN" for tagged in sample) <= FEW * len(sample):
        return []
    return [use for use, tagged in zip(uses, tagging.tag(uses) or (), strict=True) if tagged.tag in VERB_TAGS]


def _sample(uses: Sequence[Instance]) -> Sequence[Instance]:
    return uses[:: max(1, len(uses) // SAMPLE_TOKENS)]


def _refused(uses: Sequence[Instance], judge: _Judge, tagging: Tagging) -> list[Instance]:
    tags: Sequence[Tagged | None] = tagging.tag(uses) or [None for _ in uses]
    return [use for use, tagged in zip(uses, tags, strict=True) if not judge.is_use(use, tagged)]


def _worth_tagging(uses: Sequence[Instance], judge: _Judge, tagging: Tagging) -> list[Instance]:
    """Of a frequent form that is hardly ever another word's, only a sample."""
    chosen: list[Instance] = []
    by_form: dict[tuple[str, str], list[Instance]] = defaultdict(list)
    for use in uses:
        (chosen if judge.has_particle_near(use) else by_form[use.word, use.target]).append(use)
    for tokens in by_form.values():
        sample = _sample(tokens)
        if len(sample) < len(tokens) and len(_refused(sample, judge, tagging)) <= FEW * len(sample):
            chosen += sample
        else:
            chosen += tokens
    return chosen


def without_other_words(candidates: list[Candidate], search: Search, tagging: Tagging) -> list[Candidate]:
    """Leave out the tokens that the search found and that are, where they stand, forms of other words."""
    words, counts = search.inflected_words, search.form_counts
    if not (words and counts):
        return candidates
    judge = _Judge(words, counts)
    morphology = words.morphology
    refused: list[Instance] = []
    doubtful: list[Instance] = []
    no_lemmas: dict[str, list[Instance]] = defaultdict(list)
    for use in (candidate.use for candidate in candidates if candidate.is_searched):
        if not TOKEN.fullmatch(folded(use.word)) or _is_added_form(use, search, morphology):
            continue
        if judge.is_in_longer_word(use):
            refused.append(use)
        elif judge.is_in_doubt(use):
            is_as_given = morphology.key(folded(use.target)) == morphology.key(use.word)
            (no_lemmas[use.word] if is_as_given and not morphology.is_lemma(use.word) else doubtful).append(use)
    refused += _refused(_worth_tagging(doubtful, judge, tagging), judge, tagging)
    refused += [use for uses in no_lemmas.values() for use in _verbs_beside_nouns(uses, tagging)]
    for use in refused:
        counts.refuse(use)
    left_out = set(map(id, refused))
    return [candidate for candidate in candidates if id(candidate.use) not in left_out]
