"""The public functions. Each makes a `Paraset` and calls its method of the same name."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputKeywords, Words, shows_input_options
from paraset.corpus.uses import Texts
from paraset.dictionaries.markers import Markers
from paraset.dictionaries.reading import DictionarySource
from paraset.encoding.loaded import Models
from paraset.formats.files import DEFAULT_ENCODING, PathLike
from paraset.outputs.result import Result
from paraset.senses.inventory import Inventory
from paraset.settings import DEFAULT_COLLOCATES, DEFAULT_PRESET, DEFAULT_SENSE_COLUMN, DEFAULT_TOP, Precision
from paraset.settings_check import with_sense_settings

if TYPE_CHECKING:
    from pandas import DataFrame


@shows_input_options
def find(
    texts: Texts, word: Words = None, *, language: Any = None, **input_options: Unpack[InputKeywords]
) -> "DataFrame":
    """List the uses that `induce` would read, a row each. No model runs. The notes are in `attrs["notes"]`.

    Args:
        texts: A list of strings, a DataFrame, or one or more `pathlib.Path`s. A lone string names a file.
        word: A lemma such as `bank` or `bank.n`, or several. Not needed where the texts mark the target.
        language: A code such as `de`; by default English.
        input_options: The fields of `InputOptions`, such as `pos`, `forms`, `columns`, `encoding` and `exclude`.

    Example:
        >>> paraset.find(["Both banks were flooded."], "bank").target.tolist()
        ['banks']
    """
    return Paraset(language=language).find(texts, word, **input_options)


@shows_input_options
def induce(
    texts: Texts,
    word: Words = None,
    *,
    senses: int | None = None,
    max_senses: int | None = None,
    granularity: float | None = None,
    by: str | Grouping | None = None,
    sample: int | None = None,
    collocates: str = DEFAULT_COLLOCATES,
    model: Models = None,
    preset: str = DEFAULT_PRESET,
    language: Any = None,
    settings: Mapping[str, Any] | None = None,
    glosses: bool | None = None,
    define: bool = False,
    definer: PathLike | None = None,
    clusterer: Any = None,
    device: str = "cpu",
    precision: Precision = "auto",
    progress: bool = False,
    **input_options: Unpack[InputKeywords],
) -> Result:
    """Find the senses of words.

    Args:
        texts, word, input_options: As for `find`.
        senses: Exactly this many for each word.
        max_senses, granularity: Short for the settings `senses.max_senses` and `senses.granularity`.
            The second goes from 0, for few and broad senses, to 1.
        by: A column whose groups are compared, or a `Grouping`.
        sample: Read at most this many uses of each word in each group.
        collocates: Find them with the `parser`, among the `neighbours`, or `none`.
        model, preset, language, settings, glosses, clusterer, device, precision, progress: As for `Paraset`.
        define, definer: Have a model write the definitions, as for `Paraset`.

    Example:
        >>> result = paraset.induce(Path("novels"), "bank.n", by="year", sample=200)
        >>> result.save("bank/")
    """
    core = Paraset(
        model,
        preset=preset,
        language=language,
        settings=with_sense_settings(settings, max_senses=max_senses, granularity=granularity),
        glosses=glosses,
        define=define,
        definer=definer,
        clusterer=clusterer,
        device=device,
        precision=precision,
        progress=progress,
    )
    return core.induce(texts, word, senses=senses, by=by, sample=sample, collocates=collocates, **input_options)


@shows_input_options
def tag(
    texts: Texts,
    inventory: Inventory | PathLike,
    *,
    by: str | Grouping | None = None,
    sample: int | None = None,
    collocates: str = DEFAULT_COLLOCATES,
    model: Models = None,
    encoder: PathLike | None = None,
    language: Any = None,
    device: str = "cpu",
    precision: Precision = "auto",
    progress: bool = False,
    **input_options: Unpack[InputKeywords],
) -> Result:
    """Label an inventory's words in new texts. A use that fits no sense gets the sense `none`.

    Args:
        texts, input_options: As for `find`. The words are the inventory's.
        inventory: A result's `inventory`, its file, or the folder that holds it.
        by, sample, collocates: As for `induce`.
        model, encoder: Where the inventory's model or an encoder of your own is, if it has moved.
        language: Your own language or pipeline, if one made the inventory.
        device, precision, progress: As for `Paraset`.

    Example:
        >>> paraset.tag(["The bank froze his account."], "bank/").assignments.sense.tolist()
        ['bank.1']
    """
    core = Paraset(model, language=language, device=device, precision=precision, progress=progress)
    return core.tag(texts, inventory, encoder=encoder, by=by, sample=sample, collocates=collocates, **input_options)


@shows_input_options
def learn(
    table: Texts,
    word: Words = None,
    *,
    more: Texts | None = None,
    sense_column: str = DEFAULT_SENSE_COLUMN,
    split: str | Sequence[str] = (),
    inventory: Inventory | PathLike | None = None,
    by: str | Grouping | None = None,
    sample: int | None = None,
    collocates: str = DEFAULT_COLLOCATES,
    model: Models = None,
    preset: str = DEFAULT_PRESET,
    language: Any = None,
    settings: Mapping[str, Any] | None = None,
    glosses: bool | None = None,
    define: bool = False,
    definer: PathLike | None = None,
    device: str = "cpu",
    precision: Precision = "auto",
    progress: bool = False,
    **input_options: Unpack[InputKeywords],
) -> Result:
    """Build an inventory from a person's labels, which are kept as written, and label the other uses with it.

    Args:
        table: A DataFrame or a file of uses, such as an edited `assignments.tsv`.
        word, input_options: As for `find`.
        more: Further texts, in which the table's words are found and labelled.
        sense_column: Its cells are a sense's name, `none` for a use of no sense, or empty where unknown.
        split: Senses to divide again, while the others stay.
        inventory: The one that the table was written with, whose order, definitions and unused senses are kept.
            The page's download needs none, and neither does a table that was edited in its own folder.
        by, sample, collocates: As for `induce`. A sample always holds the labelled uses.
        model, preset, language, settings, glosses, device, precision, progress: As for `Paraset`.
        define, definer: Have a model write the definitions, as for `Paraset`.

    Example:
        >>> examples = pandas.DataFrame({"text": ["a muddy *bank*", "the *bank* lent it"], "sense": ["river", "money"]})
        >>> paraset.learn(examples, more=Path("novels")).save("bank/")
    """
    core = Paraset(
        model,
        preset=preset,
        language=language,
        settings=settings,
        glosses=glosses,
        define=define,
        definer=definer,
        device=device,
        precision=precision,
        progress=progress,
    )
    return core.learn(
        table,
        word,
        more=more,
        sense_column=sense_column,
        split=split,
        inventory=inventory,
        by=by,
        sample=sample,
        collocates=collocates,
        **input_options,
    )


@shows_input_options
def check(
    texts: Texts,
    dictionary: DictionarySource,
    word: Words = None,
    *,
    closed: bool = False,
    markers: Markers = None,
    dictionary_encoding: str = DEFAULT_ENCODING,
    by: str | Grouping | None = None,
    sample: int | None = None,
    collocates: str = DEFAULT_COLLOCATES,
    model: Models = None,
    preset: str = DEFAULT_PRESET,
    language: Any = None,
    settings: Mapping[str, Any] | None = None,
    glosses: bool | None = None,
    define: bool = False,
    definer: PathLike | None = None,
    device: str = "cpu",
    precision: Precision = "auto",
    progress: bool = False,
    **input_options: Unpack[InputKeywords],
) -> Result:
    """Give the uses in texts a dictionary's senses, and find the senses that either of the two lacks.

    Args:
        texts, input_options: As for `find`.
        dictionary, markers, dictionary_encoding: As `source`, `markers` and `encoding` for `read_dictionary`.
        word: The headwords to check. By default those that the texts mark, or else all the dictionary's.
        closed: Give every use one of the dictionary's senses, and look for no missing ones.
        by, sample, collocates: As for `induce`.
        model, preset, language, settings, glosses, device, precision, progress: As for `Paraset`.
        define, definer: Have a model write the definitions, as for `Paraset`.

    Example:
        >>> result = paraset.check(Path("novels"), "entries.csv")
        >>> result.senses[["word", "sense", "status", "size"]]
    """
    core = Paraset(
        model,
        preset=preset,
        language=language,
        settings=settings,
        glosses=glosses,
        define=define,
        definer=definer,
        device=device,
        precision=precision,
        progress=progress,
    )
    return core.check(
        texts,
        dictionary,
        word,
        closed=closed,
        markers=markers,
        dictionary_encoding=dictionary_encoding,
        by=by,
        sample=sample,
        collocates=collocates,
        **input_options,
    )


def substitute(
    texts: Texts,
    word: str | None = None,
    *,
    pos: str | None = None,
    top: int = DEFAULT_TOP,
    model: PathLike | None = None,
    preset: str = DEFAULT_PRESET,
    language: Any = None,
    generator: Any = None,
    device: str = "cpu",
    precision: Precision = "auto",
) -> Any:
    """List the words that could replace a target, as a dict of lemmas and their probabilities, best first.

    The dict's `forms` has each lemma inflected and cased to fit, and its `pos` is the target's.

    Args:
        texts: One sentence; or several texts as for `find`, which give a list of such dicts.
        word: The target's lemma, unless it is marked as `*bank*`.
        pos: n, v, a or r. By default it is inferred.
        top: How many substitutes.
        model, preset, language, generator, device, precision: As for `Paraset`.

    Example:
        >>> list(paraset.substitute("It was a *bright* idea.", top=2))
        ['brilliant', 'good']
    """
    core = Paraset(model, preset=preset, language=language, generator=generator, device=device, precision=precision)
    return core.substitute(texts, word, pos=pos, top=top)
