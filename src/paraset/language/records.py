"""The registry of languages: one record each, read from `records.toml`."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from paraset.errors import ParasetError

UNKNOWN = "xx"
BARE_PATTERN = " ({})"
# The learned head reads the first model, so `best` starts with the model of `fast`.
MULTILINGUAL_MODELS = {
    "fast": ["FacebookAI/xlm-roberta-base"],
    "best": ["FacebookAI/xlm-roberta-base", "FacebookAI/xlm-roberta-large"],
}
UNSPACED_SCRIPTS = frozenset({"Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"})
CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")


@dataclass(frozen=True, kw_only=True)
class LanguageRecord:
    """All that Paraset knows of a language other than English. Only `code` is needed.

    Example:
        >>> basque = LanguageRecord(code="eu", scripts=["Latin"], pattern=" (edo {})", lemmatiser=my_lemma)
        >>> paraset.induce(sentences, "banku", language=basque)
    """

    code: str
    """The ISO 639 code, which an inventory stores."""
    name: str = ""
    aliases: Sequence[str] = ()
    """Other codes, such as those of three letters."""
    scripts: Sequence[str] = ()
    """Unicode's names for them. Substitutes are written in these; with none, in any."""
    dictionary: str = ""
    """The code of simplemma's dictionary, which gives lemmas and forms, and says which words are the language's."""
    lemmatiser: Callable[[str], str] | None = None
    """From a form to its lemma, in place of the dictionary's lemmas."""
    tagger: Any = ""
    """A spaCy pipeline that gives lemmas, POS and dependencies in context, or its name in `resources/sources.yaml`."""
    plural_endings: Sequence[str] = ()
    """They find the plurals that the dictionary gives to a verb: it has Spanish `flores` under `florar`."""
    regular_forms: Mapping[str, str] = field(default_factory=dict)
    """Patterns of forms that the dictionary misses, each with the lemma that they may be of."""
    pymorphy: str = ""
    """The code of pymorphy3's dictionary, `ru`. It gives the search a form's lemmas, and tags it."""
    infinitive: str = ""
    """A pattern for the end of a verb's lemma. With it, a tagger's POS chooses among the lemmas of a form."""
    particles: Sequence[str] = ()
    """The first parts of separable verbs."""
    infinitive_infix: str = ""
    """What may stand between a particle and its verb, as `zu` does in `anzufangen`."""
    proclitics: Sequence[str] = ()
    """Words that are written onto the next one without an apostrophe, such as Arabic's prepositions."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Patterns of old or careless spellings, each with the usual one. They are tried on forms that are not listed."""
    apostrophe_before_endings: bool = False
    """Whether what follows an apostrophe is an ending, as in Turkish `Ankara'da`, and never a word."""
    dotless_i: bool = False
    """Whether `I` and `İ` are the capitals of two letters, as in Turkish."""
    capital_nouns: bool = False
    """Whether a capital letter makes another word, as in German `Essen` and `essen`."""
    pattern: str = BARE_PATTERN
    """Goes after the target; the model fills `{}` with a word like it."""
    stop_words: Sequence[str] = ()
    """Lower-case forms that are never substitutes. With none, spaCy's list without its inflected words."""
    models: Mapping[str, Sequence[str]] = field(default_factory=lambda: MULTILINGUAL_MODELS)
    """The masked language models of each preset."""
    in_models: bool = True
    """Whether those models were trained on the language."""

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z]{2,3}", self.code):
            raise ParasetError(f"the language {self.code!r} is no ISO code such as en, de or ru")
        if self.pattern.count("{}") != 1 or set("{}") & set(self.pattern.replace("{}", "")):
            raise ParasetError(f"the pattern {self.pattern!r} must hold {{}} once, as in ' (or {{}})'")
        for name in ("aliases", "scripts", "plural_endings", "particles", "proclitics", "stop_words"):
            if isinstance(getattr(self, name), str):
                object.__setattr__(self, name, getattr(self, name).split())

    @property
    def has_spaces(self) -> bool:
        return UNSPACED_SCRIPTS.isdisjoint(self.scripts)


@cache
def registry() -> dict[str, LanguageRecord]:
    """Every record, by its code."""
    tables = tomllib.loads(Path(__file__).with_name("records.toml").read_text(encoding="utf-8"))
    return {code: LanguageRecord(code=code, **table) for code, table in tables.items()}


def find_record(name: str) -> LanguageRecord:
    """The record for `de`, `deu`, `de-AT` or `German`. A code that is not registered gets an empty record."""
    wanted = name.strip().lower()
    if tagged := CODE.fullmatch(wanted):
        wanted = tagged[1]
    for record in registry().values():
        if wanted in (record.code, record.name.lower(), *record.aliases):
            return record
    if not tagged:
        raise ParasetError(f"the language {name!r} is no ISO code such as en, de or ru")
    return LanguageRecord(code=wanted, in_models=False)
