"""What can be decided only when all uses are found: lemmas, parts of speech, names and ids."""

import hashlib
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from paraset.corpus.candidates import Candidate
from paraset.corpus.search import Search, word_name
from paraset.corpus.tagging import Tagging
from paraset.corpus.tokens import folded, spelling
from paraset.instances import Instance
from paraset.language.english import English
from paraset.language.english_search import headwords
from paraset.language.recorded import RecordedLanguage

CAPITALISE_NOUNS = ("de", "lb")
# A word before, a comma or a title shows that a capital is not just that of a sentence's start.
INSIDE_SENTENCE = re.compile(r"(?:[\w,;&]|\b(?:Mrs?|Ms|Dr|St|Prof|Rev|[A-Z])\.)[ _]+$")
NEXT_WORD = re.compile(r"[ _](\w\w+)")
NAMES_WORTH_A_NOTE = 0.05


def _rename(candidate: Candidate, word: str, pos: str) -> None:
    if (word, pos) != (candidate.use.word, candidate.use.pos):
        candidate.use = replace(candidate.use, word=word, pos=pos, lexelt="")


def _possible_lemmas(use: Instance, search: Search) -> list[str]:
    form = folded(use.word) or use.word
    if folded(use.target) != form and search.is_form(use.target, (use.word, use.pos)):
        # A column that has something other than the target has its lemma.
        return [use.word]
    if not isinstance(search.language, English):
        # The letter case may tell a noun from a verb.
        written = spelling(use.target) if folded(use.target) == form else form
        lemmas = [search.language.lemma(written, use.pos)]
        if isinstance(search.language, RecordedLanguage) and " " not in written:
            lemmas += search.language.morphology.listed(written)
        return list(dict.fromkeys(map(search.name, lemmas)))
    previous = re.findall(r"(\w+)\s*$", use.text[max(0, use.start - 30) : use.start].lower())
    return headwords(form, use.pos, previous[0] if previous else "")


def _put_tagged_first(uses: list[Instance], lemmas: list[list[str]], search: Search, tagging: Tagging) -> None:
    """Where a marked form has several lemmas, let the first be the tagger's."""
    unsure = [(use, possible) for use, possible in zip(uses, lemmas, strict=True) if len(possible) > 1]
    for tagged, (_, possible) in zip(tagging.tag([use for use, _ in unsure]) or (), unsure, strict=False):
        possible.sort(key=search.name(tagged.lemma).__ne__)


def _drop_elided_word(candidate: Candidate, search: Search) -> None:
    """A concordance's hit `l'arbre` has the target `arbre`."""
    use = candidate.use
    if search.inflected_words and use.word == word_name(use.target):
        host = use.target[search.inflected_words.after_elision(use.target) :]
        candidate.use = replace(use, word=word_name(host), start=use.end - len(host), lexelt="")


def choose_lemmas(candidates: list[Candidate], search: Search, tagging: Tagging) -> None:
    """Give each marked form the lemma that explains most of the input: `saw` beside `saws` is not `see`."""
    marked = [candidate for candidate in candidates if candidate.needs_lemma]
    for candidate in marked:
        _drop_elided_word(candidate, search)
    lemmas = [_possible_lemmas(candidate.use, search) for candidate in marked]
    _put_tagged_first([candidate.use for candidate in marked], lemmas, search, tagging)
    support = Counter(possible[0] for possible in lemmas)
    for candidate, possible in zip(marked, lemmas, strict=True):
        _rename(candidate, max(possible, key=lambda lemma: (support[lemma], -len(lemma))), candidate.use.pos)


def share_pos(candidates: list[Candidate]) -> None:
    """Fill the gaps of a POS column, which must not split a word in two."""
    given: dict[str, set[str]] = defaultdict(set)
    of_tokens: dict[str, Counter[str]] = defaultdict(Counter)
    for candidate in candidates:
        given[candidate.use.word].update(candidate.use.pos)
        of_tokens[candidate.use.word].update(candidate.token_pos)
    for candidate in candidates:
        word = candidate.use.word
        choices = given[word] or {pos for pos, _ in of_tokens[word].most_common(1)}
        if not candidate.use.pos and len(choices) == 1:
            _rename(candidate, word, min(choices))


def with_wanted_pos(candidates: list[Candidate], search: Search, tagging: Tagging) -> list[Candidate]:
    """Leave out the uses that the tagger gives another POS than the one that was asked for."""
    untagged = [candidate.use for candidate in candidates if candidate.needs_tagger]
    if not untagged:
        return candidates
    found = iter(tagging.parts_of_speech(untagged))
    kept = []
    for candidate in candidates:
        use = candidate.use
        pos = next(found) if candidate.needs_tagger else use.pos
        # The first word of a noun phrase need not be a noun.
        if pos == use.pos or (" " in use.word and use.pos != "v" and pos != "v"):
            kept.append(candidate)
        elif (use.word, pos) not in search.wanted:
            search.notes.add("uses were left out: they have another POS", use.source, use.line)
    return kept


def _is_name(candidate: Candidate, search: Search) -> bool:
    use = candidate.use
    if candidate.is_name is not None:
        return candidate.is_name
    if not use.target.istitle() or search.language.code in CAPITALISE_NOUNS:
        return False
    following = NEXT_WORD.match(use.text, use.end)
    is_inside = INSIDE_SENTENCE.search(use.text, max(0, use.start - 8), use.start)
    return bool(is_inside or (following and following[1].istitle()))


def without_names(candidates: list[Candidate], search: Search) -> list[Candidate]:
    """Leave out the uses in names if that was asked for, and otherwise note them if they are many."""
    are_names = [_is_name(candidate, search) for candidate in candidates]
    if search.options.skip_names:
        what = "uses were left out: they are in names"
    elif search.wanted and sum(are_names) >= max(3, NAMES_WORTH_A_NOTE * len(candidates)):
        what = "uses look like names, which --skip-names leaves out"
    else:
        return candidates
    kept = []
    for candidate, is_name in zip(candidates, are_names, strict=True):
        if is_name:
            search.notes.add(what, candidate.use.source, candidate.use.line)
        if not (is_name and search.options.skip_names):
            kept.append(candidate)
    return kept


def _place_id(use: Instance) -> str:
    """The file's name, the line, and a digest of the text and the target's place in it."""
    digest = hashlib.blake2s(f"{use.start} {use.text}".encode(errors="replace"), digest_size=3).hexdigest()
    return f"{'_'.join(Path(use.source).name.split())}:{use.line}:{digest}"


def give_ids(uses: list[Instance], search: Search) -> None:
    """Make each id unique within its word. One that is made here does not depend on other files or words."""
    taken = {(use.word, use.id) for use in uses if use.id}
    seen: set[tuple[str, str]] = set()
    copies: Counter[tuple[str, str]] = Counter()
    for use in uses:
        if use.id and (use.word, use.id) not in seen:
            seen.add((use.word, use.id))
            continue
        if use.id:
            search.notes.add("uses have a repeated id, so their place was added to it", use.source, use.line, use.id)
        id = unique = f"{use.id}@{_place_id(use)}" if use.id else _place_id(use)
        while (use.word, unique) in taken:
            copies[use.word, id] += 1
            unique = f"{id}-{copies[use.word, id] + 1}"
        taken.add((use.word, unique))
        use.id = unique
