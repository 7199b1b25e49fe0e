"""Finding each sentence's content words: by the corpus's own tags, by a tagger, or by leaving out stop words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import regex

from paraset.corpus.contents import Annotation, Passage
from paraset.corpus.pos_tags import is_name_tag, is_tagged, pos_of_tag
from paraset.discovery.corpus_sentences import Sentence, Tokenised, split_sentences
from paraset.discovery.sentence_tagger import SentenceTagger
from paraset.errors import error_at
from paraset.language.base import Language
from paraset.language.tagger import POS_OF_TAG

# One letter is a word only in Chinese characters.
LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]+|\p{Han}")
# Not where the letters are part of a number, an address or a contraction such as "don't".
FREE_WORD = regex.compile(rf"(?<![\w@/])(?:{LETTERS.pattern})(?![\w@/]|['’]t\b)")
UNSPACED_LANGUAGES = {"zh", "ja", "th", "lo", "km", "my"}
UNSPACED_RUN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{24}")
ENGLISH_AUXILIARIES = {"be", "have", "do"}
LEMMAS_REMEMBERED = 2**18
BLOCK_SENTENCES = 2048


def _has_tags(tokens: Sequence[Annotation]) -> bool:
    return any(is_tagged(token.tag) for token in tokens)


def _free_words(sentence: Sentence) -> list[Annotation]:
    return [Annotation(match.start(), match.end(), sentence.line) for match in FREE_WORD.finditer(sentence.text)]


def _tagged(sentences: Iterable[Tokenised], folder: Callable[[], Path]) -> Iterator[Tokenised]:
    """Tags the English sentences that the corpus has not. If there are none, no tagger is loaded."""
    tagger = cache(lambda: SentenceTagger(folder()))
    sentences = iter(sentences)
    while block := list(islice(sentences, BLOCK_SENTENCES)):
        untagged = [row for row, (_, tokens) in enumerate(block) if not _has_tags(tokens)]
        found = tagger().tag([block[row][0].text for row in untagged]) if untagged else ()
        for row, tags in zip(untagged, found, strict=True):
            sentence, _ = block[row]
            spans = (match.span() for match in FREE_WORD.finditer(sentence.text))
            words = (span for span in spans if tags.get(span, "")[:2] in POS_OF_TAG)
            block[row] = sentence, [Annotation(start, end, sentence.line, tag=tags[start, end]) for start, end in words]
        yield from block


def _tokenised(sentences: Iterable[Tokenised], language: Language) -> Iterator[Tokenised]:
    for sentence, tokens in sentences:
        if not tokens and language.code in UNSPACED_LANGUAGES and UNSPACED_RUN.search(sentence.text):
            cause = "discover can't cut this script into words; put spaces between them, or give CoNLL-U"
            raise error_at(sentence.source, sentence.line, cause)
        yield sentence, tokens or _free_words(sentence)


def with_content_words(
    sentences: Iterable[Tokenised], language: Language, tagger: Callable[[], Path]
) -> Iterator[Sentence]:
    """Finds the sentences' content words. `tagger` gives the folder of spaCy's English.

    Where there are tags, those are the nouns, verbs, adjectives and adverbs, without names.
    """
    is_english = language.code == "en"
    left_out = language.stop_words | ENGLISH_AUXILIARIES if is_english else language.stop_words

    @lru_cache(LEMMAS_REMEMBERED)
    def lexelt_of(form: str, given_lemma: str, tag: str | None) -> str:
        """Empty for what is no content word."""
        pos = "" if tag is None else pos_of_tag(tag)
        if (tag is not None and (not pos or is_name_tag(tag))) or not LETTERS.fullmatch(form):
            return ""
        lemma = "_".join((given_lemma or language.lemma(form, pos)).split())
        if not left_out.isdisjoint((form.lower(), lemma.lower())):
            return ""
        return f"{lemma}.{pos}" if pos else lemma

    for sentence, tokens in _tagged(sentences, tagger) if is_english else _tokenised(sentences, language):
        has_tags = _has_tags(tokens)
        for token in tokens:
            if lexelt := lexelt_of(
                sentence.text[token.start : token.end], token.lemma, token.tag if has_tags else None
            ):
                sentence.words.append((token.start, token.end, lexelt))
        yield sentence


def analyse(passages: Iterable[Passage], language: Language, tagger: Callable[[], Path]) -> Iterator[Sentence]:
    """Splits passages into sentences and finds their content words."""
    return with_content_words(split_sentences(passages), language, tagger)
