"""Finding each sentence's content words: by the corpus's own tags, by a tagger, or by leaving out stop words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import regex

from paraset.corpus.contents import Annotation, Passage
from paraset.corpus.pos_tags import is_name_tag, is_tagged, pos_of_tag
from paraset.discovery.corpus_sentences import Sentence, split_sentences
from paraset.errors import error_at
from paraset.language.base import Language
from paraset.language.tagger import POS_OF_TAG, load_tagger

# One letter is a word only in Chinese characters.
LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]+|\p{Han}")
# Not where the letters are part of a number, an address or a contraction such as "don't".
FREE_WORD = regex.compile(rf"(?<![\w@/])(?:{LETTERS.pattern})(?![\w@/]|['’]t\b)")
UNSPACED_LANGUAGES = {"zh", "ja", "th", "lo", "km", "my"}
UNSPACED_RUN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{24}")
ENGLISH_AUXILIARIES = {"be", "have", "do"}
LEMMAS_REMEMBERED = 2**18
BATCH_SENTENCES = 128
Tokenised = tuple[Sentence, list[Annotation]]


def _has_tags(tokens: Sequence[Annotation]) -> bool:
    return any(is_tagged(token.tag) for token in tokens)


def _free_words(sentence: Sentence) -> list[Annotation]:
    return [Annotation(match.start(), match.end(), sentence.line) for match in FREE_WORD.finditer(sentence.text)]


def _tagged(sentences: Iterable[Tokenised], tagger: Path) -> Iterator[Tokenised]:
    """Tags the English sentences that the corpus has not."""
    texts = (("" if _has_tags(tokens) else sentence.text, (sentence, tokens)) for sentence, tokens in sentences)
    for document, (sentence, tokens) in load_tagger(tagger).pipe(texts, as_tuples=True, batch_size=BATCH_SENTENCES):
        if len(document):
            tags = {(token.idx, token.idx + len(token)): token.tag_ for token in document}
            tokens = []
            for word in _free_words(sentence):
                word.tag = tags.get((word.start, word.end), "")
                if word.tag[:2] in POS_OF_TAG:
                    tokens.append(word)
        yield sentence, tokens


def _tokenised(sentences: Iterable[Tokenised], language: Language) -> Iterator[Tokenised]:
    for sentence, tokens in sentences:
        if not tokens and language.code in UNSPACED_LANGUAGES and UNSPACED_RUN.search(sentence.text):
            cause = "discover can't cut this script into words; put spaces between them, or give CoNLL-U"
            raise error_at(sentence.source, sentence.line, cause)
        yield sentence, tokens or _free_words(sentence)


def analyse(passages: Iterable[Passage], language: Language, tagger: Callable[[], Path]) -> Iterator[Sentence]:
    """Splits passages into sentences and finds their content words. `tagger` gives the folder of spaCy's English.

    Where there are tags, those are the nouns, verbs, adjectives and adverbs, without names.
    """
    lemma_of = lru_cache(LEMMAS_REMEMBERED)(language.lemma)
    is_english = language.code == "en"
    left_out = language.stop_words | ENGLISH_AUXILIARIES if is_english else language.stop_words
    sentences = split_sentences(passages)
    for sentence, tokens in _tagged(sentences, tagger()) if is_english else _tokenised(sentences, language):
        has_tags = _has_tags(tokens)
        for token in tokens:
            form = sentence.text[token.start : token.end]
            pos = pos_of_tag(token.tag) if has_tags else ""
            if (has_tags and (not pos or is_name_tag(token.tag))) or not LETTERS.fullmatch(form):
                continue
            lemma = "_".join((token.lemma or lemma_of(form, pos)).split())
            if left_out.isdisjoint((form.lower(), lemma.lower())):
                sentence.words.append((token.start, token.end, f"{lemma}.{pos}" if pos else lemma))
        yield sentence
