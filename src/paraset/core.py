"""The core: one object that the functions, the command line and the workflow all call."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack, get_args

from paraset.compat.head_senses import HeadSpace
from paraset.compat.old_tagging import OldSpace, tag_as_before
from paraset.corpus.finding import Finding, find_uses, use_key
from paraset.corpus.grouping import Grouping
from paraset.corpus.known_words import WordsByName, find_known_words
from paraset.corpus.options import InputKeywords, InputOptions, Words, shows_input_options
from paraset.corpus.search import parse_pos
from paraset.corpus.uses import Texts, sample_texts
from paraset.describe.collocates import collocate_finder
from paraset.describe.definitions import DefinitionChooser, choose_wordnet, fit_by
from paraset.describe.definitions_written import DEFAULT_DEFINER, DefinitionWriter, open_chat
from paraset.describe.entries import Describer
from paraset.describe.kinds import Grammar
from paraset.describe.map import place_on_map
from paraset.dictionaries.headword_uses import find_headwords, unused_headwords
from paraset.dictionaries.headwords import Choice
from paraset.dictionaries.joining import joined
from paraset.dictionaries.markers import Markers
from paraset.dictionaries.meanings import encode_meanings, foreign_definitions_notes
from paraset.dictionaries.reading import Dictionary, DictionarySource, read_dictionary
from paraset.encoding.encoder_files import reading_for
from paraset.encoding.handle import ModelHandle
from paraset.encoding.loaded import Models, cached_for_model, cached_language, cached_store, model_names
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError, check_count
from paraset.formats.files import DEFAULT_ENCODING, PathLike
from paraset.instances import FEWEST_USES, Instance, Key, by_lexelt
from paraset.language.base import preset_models
from paraset.language.guess import guess_language
from paraset.language.records import UNKNOWN
from paraset.language.wordnets import cached_wordnet
from paraset.locations import cache_folder
from paraset.outputs.frames import uses_frame
from paraset.outputs.result import Result
from paraset.plugins import load_plugin
from paraset.retrieval.known_models import known_model
from paraset.senses.assignments import Assignment, assign
from paraset.senses.checking import check_word, settle_unused
from paraset.senses.corrections import (
    Corrections,
    Label,
    check_labelled,
    inventory_beside,
    read_corrections,
    restore_corpus,
    spelling_notes,
    without_labels,
)
from paraset.senses.duplicates import duplicates_notes
from paraset.senses.entry import NO_SENSE, Entry
from paraset.senses.evidence import Meaning
from paraset.senses.fingerprints import fingerprint
from paraset.senses.induction import induce_word
from paraset.senses.inventory import Inventory, inventory_file
from paraset.senses.keys import SenseKeys, induce_keys, labels_by_id
from paraset.senses.learning import check_split, learn_word
from paraset.senses.placement import WordSenses
from paraset.senses.space import Space, SubstituteSpace
from paraset.senses.tagging import tag_word
from paraset.senses.word_uses import WordUses
from paraset.settings import (
    DEFAULT_COLLOCATES,
    DEFAULT_PRESET,
    DEFAULT_SENSE_COLUMN,
    DEFAULT_TOP,
    PRESETS,
    Precision,
    Senses,
)
from paraset.settings_check import checked_settings, idle_settings_notes
from paraset.spaces import in_space, other_clusters, space_for, space_of, without_substitutes
from paraset.substitutes.generator import Generator, Resources
from paraset.substitutes.grammar import with_pos
from paraset.substitutes.presets import preset_generator
from paraset.substitutes.suggestions import suggest
from paraset.word_reader import KnownReadings, WordReader

if TYPE_CHECKING:
    from pandas import DataFrame

Uses = Sequence[Instance] | Finding
WordStep = Callable[[list[int], WordUses], WordSenses]
"""Is given a word, and the rows that it has among all the uses."""


def _data_hash(uses: Iterable[Instance]) -> str:
    """Digest the words, texts and targets, whatever files they came from."""
    digest = hashlib.sha256()
    for use in uses:
        digest.update(json.dumps([use.lexelt, use.text, use.start, use.end]).encode())
    return digest.hexdigest()[:16]


class Paraset:
    """Holds the models, the language, the settings and the store of readings. Nothing is loaded until it is needed.

    `find`, `induce`, `learn`, `check`, `tag` and `substitute` work as the functions of those names do.
    `read`, `keys` and the methods that end in `_uses` are the same steps on `Instance`s.

    Args:
        model: A masked language model or several: `owner/model`, `owner/model@revision` or a folder.
        preset: `fast` or `best`, which picks the models for the language unless `model` does.
        language: A code such as `de`, a spaCy pipeline, or a language of your own or its module.
            By default English, except that with `model` the text decides.
        settings: Fields of `settings.Reading` and `settings.Senses`, as in `{"senses.seed": 1}` or
            `{"senses": {"seed": 1}}`. `tag` takes those of its inventory.
        generator: What `substitute` asks: an object with `generate(uses, top)`, or its module.
        clusterer: What `induce` asks: an object with `cluster(uses, similarities)`, or its module.
        glosses: Choose each sense's definition from a wordnet. By default, if one can be had; `True` tries harder.
        define: Have a small chat model write the definitions, here. It is a download of 3.4 GB.
        definer: Another chat model for that, or the address of your own server. It implies `define`.
        device: `cpu`, `cuda` or `mps`.
        precision: `fp32`, `bf16`, `int8`, or `auto` for the fastest of them on this machine.
        cache: The folder for readings and downloads; by default `$PARASET_CACHE`, or else the user's cache.
        progress: Show bars on a terminal, and say early how long a large job will take.

    Example:
        >>> core = paraset.Paraset(language="de", settings={"senses.granularity": 0.7})
        >>> result = core.induce(Path("zeitungen"), "Schloss")
        >>> core.tag(["Das Schloss klemmt."], result.inventory).assignments.sense
    """

    def __init__(
        self,
        model: Models = None,
        *,
        preset: str = DEFAULT_PRESET,
        language: Any = None,
        settings: Mapping[str, Any] | None = None,
        generator: Any = None,
        clusterer: Any = None,
        glosses: bool | None = None,
        define: bool = False,
        definer: PathLike | None = None,
        device: str = "cpu",
        precision: Precision = "auto",
        cache: PathLike | None = None,
        progress: bool = False,
    ) -> None:
        if precision not in get_args(Precision):
            raise ParasetError(f"unknown precision {precision!r}; choose one of {', '.join(get_args(Precision))}")
        self.reading, self.senses_settings = checked_settings(settings)
        self.reading = reading_for(self.reading, self.senses_settings.head)
        self._chosen_models = model_names(model)
        self._chosen_language = language or None
        self._chosen_generator = generator
        self.preset = preset
        self.language = cached_language(language or "en", self.reading.method)
        self.clusterer = None if clusterer is None else load_plugin(clusterer, "cluster")
        self.glosses = glosses
        self.definer = os.fspath(definer) if definer else DEFAULT_DEFINER if define else None
        self.device = device
        self.precision = precision
        self.cache = cache_folder(cache)
        self.store = cached_store(self.cache)
        self.progress = progress
        of_preset = preset_models(self.language, preset)
        self.models = self._chosen_models or of_preset

    # From texts to a result.

    @shows_input_options
    def find(self, texts: Texts, word: Words = None, **input_options: Unpack[InputKeywords]) -> "DataFrame":
        """List the uses that the other methods would read. See `paraset.find`."""
        options = InputOptions.of(word, input_options)
        finding = self.for_texts(texts, options).find_uses(texts, options)
        frame = uses_frame(finding.uses, [{}] * len(finding.uses), finding.origin)
        frame.attrs["notes"] = finding.notes
        return frame

    @shows_input_options
    def induce(
        self,
        texts: Texts,
        word: Words = None,
        *,
        senses: int | None = None,
        by: str | Grouping | None = None,
        sample: int | None = None,
        collocates: str = DEFAULT_COLLOCATES,
        **input_options: Unpack[InputKeywords],
    ) -> Result:
        """Find the senses of words. See `paraset.induce`."""
        options = InputOptions.of(word, input_options)
        core = self.for_texts(texts, options)
        finding = core.find_uses(texts, options)
        finding.group(by, texts, options)
        finding.sample(sample, core.senses_settings.seed)
        return core.induce_uses(finding, senses=senses, collocates=collocates)

    @shows_input_options
    def learn(
        self,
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
        **input_options: Unpack[InputKeywords],
    ) -> Result:
        """Build an inventory from a person's labels. See `paraset.learn`."""
        options = InputOptions.of(word, input_options)
        core = self.for_texts(table, options)
        finding = core.find_uses(table, options)
        check_labelled(finding.uses, sense_column)
        if inventory is not None and not isinstance(inventory, Inventory):
            finding.files.append(inventory_file(inventory))
            inventory = Inventory.load(inventory)
        corrections = read_corrections(finding.uses, sense_column, inventory or inventory_beside(finding))
        labels = dict(zip(map(use_key, finding.uses), corrections.labels, strict=True))
        if more is not None:
            words = {use.lexelt: (use.word, use.pos) for use in finding.uses}
            finding.extend(find_known_words(partial(core.find_uses, more), words, (), options, core.language)[0])
        finding.group(by, None, options)
        labelled_rows = [row for row, label in enumerate(corrections.labels) if label.sense]
        finding.sample(sample, core.senses_settings.seed, always=labelled_rows)
        if more is None:
            restore_corpus(finding, corrections.corpus)
        corrections.labels = [labels.get(use_key(use), Label()) for use in finding.uses]
        finding.notes += spelling_notes(finding.uses, [label.sense for label in corrections.labels])
        finding.uses = [without_labels(use, sense_column) for use in finding.uses]
        split = [split] if isinstance(split, str) else split
        return core.learn_uses(finding, corrections, split=split, collocates=collocates)

    @shows_input_options
    def check(
        self,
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
        **input_options: Unpack[InputKeywords],
    ) -> Result:
        """Check a dictionary against texts. See `paraset.check`."""
        options = InputOptions.of(word, input_options)
        core = self.for_texts(texts, options)

        def read(words: Choice) -> Dictionary:
            how = {"language": core.language.code, "encoding": dictionary_encoding}
            return read_dictionary(dictionary, words=words, markers=markers, cache=core.cache, **how)

        finding, entries, options = find_headwords(texts, options, core.language, core.find_uses, read)
        unused = unused_headwords(finding.uses, entries, options)
        if isinstance(dictionary, str | os.PathLike) and os.path.isfile(dictionary):
            finding.files.append(Path(dictionary).resolve())
        finding.group(by, texts, options)
        finding.sample(sample, core.senses_settings.seed)
        return core.check_uses(finding, entries, unused=unused, closed=closed, collocates=collocates)

    @shows_input_options
    def tag(
        self,
        texts: Texts,
        inventory: Inventory | PathLike,
        *,
        encoder: PathLike | None = None,
        by: str | Grouping | None = None,
        sample: int | None = None,
        collocates: str = DEFAULT_COLLOCATES,
        **input_options: Unpack[InputKeywords],
    ) -> Result:
        """Label an inventory's words in new texts. See `paraset.tag`."""
        stored = []
        if not isinstance(inventory, Inventory):
            stored = [inventory_file(inventory)]
            inventory = Inventory.load(inventory)
        core = self._for_inventory(inventory)
        options = InputOptions.of(None, input_options)
        if options.words or options.pos:
            raise ParasetError("`tag` takes its words and their POS from the inventory")
        words = {name: (entry.word, entry.pos) for name, entry in inventory.entries.items()}
        find = partial(core.find_uses, texts)
        finding, options = find_known_words(find, words, inventory.forms, options, core.language)
        finding.files += stored
        finding.group(by, texts, options)
        finding.sample(sample, inventory.settings.seed)
        return core.tag_uses(finding, inventory, encoder=encoder, collocates=collocates)

    def substitute(
        self, texts: Texts, word: str | None = None, *, pos: str | None = None, top: int = DEFAULT_TOP
    ) -> Any:
        """List the words that could replace a target. See `paraset.substitute`."""
        check_count("top", top)
        if pos and not parse_pos(pos):
            raise ParasetError(f"unknown POS {pos!r}; choose n, v, a or r")
        several = [texts] if isinstance(texts, str) else texts
        options = InputOptions(words=word or ())
        core = self.for_texts(several, options)
        finding = find_uses(several, options, core.language, core.cache)
        # The answers must line up with the texts.
        if left_out := [note for note in finding.notes if "left out" in note]:
            raise ParasetError(left_out[0])
        uses = finding.uses
        if known := parse_pos(pos):
            uses = [with_pos(use, known, core.language) for use in uses]
        answers = suggest(core.generator, uses, core.language, top)
        return answers[0] if isinstance(texts, str) else answers

    # From uses to a result. Every way of finding senses, the workflow's too, goes through one of these four.

    def induce_uses(
        self, uses: Uses, readings: KnownReadings = None, *, senses: int | None = None, collocates: str = "none"
    ) -> Result:
        """Find the senses of the uses' words. `readings` are those of `read`, if you have them.

        Of a `Finding`, the words that have too few uses are left out, with a note.
        """
        check_count("senses", senses)
        if isinstance(uses, Finding):
            uses.drop_rare_words(max(FEWEST_USES, senses or 0))
        finding = _as_finding(uses)
        reader = self.word_reader()
        clusters = other_clusters(self.clusterer, reader.space)
        finding.notes += self._clustering_notes(reader.space) + ([] if clusters else duplicates_notes(finding.uses))

        def induce(_: list[int], word: WordUses) -> WordSenses:
            return induce_word(word, self.senses_settings, senses, clusters)

        return self._run(induce, finding, reader, readings, collocates)

    def learn_uses(
        self,
        uses: Uses,
        labels: Sequence[str] | Corrections,
        readings: KnownReadings = None,
        *,
        subsense_labels: Sequence[str] | None = None,
        split: Sequence[str] = (),
        collocates: str = "none",
    ) -> Result:
        """Build an inventory from a label for each use: a sense's name, `none`, or an empty string if unknown."""
        if isinstance(labels, Corrections):
            corrections = labels
        else:
            corrections = Corrections(list(map(Label, labels, subsense_labels or [""] * len(labels))))
        check_split(split, {label.sense for label in corrections.labels})
        finding = _as_finding(uses)
        is_check = bool(corrections.dictionary)
        reader = self.word_reader(without_substitutes(self.space) if is_check else None)
        clusters = other_clusters(self.clusterer, reader.space)

        def meanings_of(entry: Entry) -> list[Meaning]:
            return encode_meanings({"": entry}, self.language, reader.definition_vectors, reader.vectors)[""]

        def learn(rows: list[int], word: WordUses) -> WordSenses:
            given = [corrections.labels[row] for row in rows]
            earlier = corrections.entries.get(word.lexelt)
            if all(label.sense == NO_SENSE for label in given) and not (earlier and earlier.senses):
                finding.notes.append(f"every use of {word.lexelt} is `none`, so its senses are induced from those")
            settings = self.senses_settings
            return learn_word(word, given, settings, split, clusters, earlier=earlier, meanings_of=meanings_of)

        result = self._run(
            learn, finding, reader, readings, collocates, tagged=True, learned=True, substitutes=not is_check
        )
        result.inventory.dictionary = corrections.dictionary
        result.checked = is_check
        for name, entry in corrections.unused.items():
            if result.inventory.entries.setdefault(name, entry) is entry:
                settle_unused(entry, meanings_of(entry), reader.space.calibration, len(result.uses[0].vector))
        return result

    def check_uses(
        self,
        uses: Uses,
        dictionary: Dictionary,
        readings: KnownReadings = None,
        *,
        unused: WordsByName | None = None,
        closed: bool = False,
        collocates: str = "none",
    ) -> Result:
        """Give the uses the senses of a dictionary. The words that it lacks are left out, with a note.

        `unused` has the word and POS of further entries to list, by name, whose senses are all unattested.
        """
        finding = _as_finding(uses)
        finding.notes += dictionary.notes
        if self._knows_only_english:
            finding.notes += foreign_definitions_notes(dictionary.entries)
        finding.keep_words(lambda use: bool(dictionary.entries_of(use.word, use.pos)), dictionary.name)
        reader = self.word_reader(without_substitutes(self.space))
        step = self._checking_step(finding, dictionary, reader, closed)
        result = self._run(step, finding, reader, readings, collocates, tagged=True, substitutes=False)
        result.inventory.dictionary = Path(dictionary.name).name
        result.checked = True
        entries, meanings = self._encoded_entries(unused or {}, dictionary, reader)
        for name, entry in entries.items():
            settle_unused(entry, meanings[name], reader.space.calibration, len(result.uses[0].vector))
        result.inventory.entries |= entries
        return result

    def tag_uses(
        self, uses: Uses, inventory: Inventory, *, encoder: PathLike | None = None, collocates: str = "none"
    ) -> Result:
        """Label uses whose `lexelt` is an entry of the inventory."""
        core = self._for_inventory(inventory)
        finding = _as_finding(uses)
        if inventory.revisions not in ([], [handle.revision for handle in core.handles]):
            cause = "are not those that made the inventory, or were copied or changed since"
            finding.notes.append(f"the model's files {cause}")
        space = space_of(inventory, encoder)

        def tag(_: list[int], word: WordUses) -> WordSenses:
            if isinstance(space, OldSpace):
                return tag_as_before(word.uses, word.readings_of(range(len(word))), inventory, space.head)
            return tag_word(word, inventory.entries[word.lexelt])

        reader = core.word_reader(space)
        reader.in_sentences = {word for word, entry in inventory.entries.items() if entry.in_sentences}
        return core._run(tag, finding, reader, None, collocates, inventory, tagged=True, substitutes=False)

    def _run(
        self,
        step: WordStep,
        finding: Finding,
        reader: WordReader,
        readings: KnownReadings,
        collocates: str,
        known: Inventory | None = None,
        *,
        tagged: bool = False,
        learned: bool = False,
        substitutes: bool = True,
    ) -> Result:
        """Take each word through `step`, and gather the result. New senses are described."""
        finder = collocate_finder(collocates, self.language, self.cache)
        grammar = None if isinstance(reader.space, OldSpace) else Grammar(self.language, self.cache)
        describer = None if known else self._describer(finding, reader)
        entries: dict[str, Entry] = {}
        assignments: dict[int, Assignment] = {}
        for rows, word in reader.words(finding, readings, grammar, substitutes=substitutes):
            found = step(rows, word)
            entries[word.lexelt] = found.entry
            if describer:
                found.entry.in_sentences = word.in_sentences
                describer.describe(word, found, all_fit=not tagged)
            own = assign(word, found)
            if describer:
                found.entry.given = {fingerprint(one.use): one.label for one in own if one.is_checked}
                found.entry.exceptions = {fingerprint(one.use): one.label for one in own if one.is_guess}
                place_on_map(own, self.senses_settings.seed)
            assignments.update(zip(rows, own, strict=True))
        if describer:
            finding.notes += describer.finish(list(entries.values()))
        return Result(
            known or self._inventory(finding, entries, reader.space),
            [assignments[row] for row in range(len(finding.uses))],
            [*finding.notes, *(grammar.notes if grammar else []), *self.store.notes()],
            grouped=finding.groups,
            sample_weights=finding.sample_weights,
            running_words=finding.running_words,
            tagged=tagged,
            learned=learned,
            inputs=finding.files,
            origin=finding.origin,
            collocate_finder=finder,
            collocate_method=collocates,
        )

    def _inventory(self, finding: Finding, entries: Mapping[str, Entry], space: Space) -> Inventory:
        inventory = Inventory(
            list(self.models),
            self.language.code,
            self.reading,
            self.senses_settings,
            entries={word: entries[word] for word in by_lexelt(finding.uses)},
            forms=finding.forms,
            revisions=[handle.revision for handle in self.handles],
            precision=self.handles[0].precision,
            data_hash=_data_hash(finding.uses),
        )
        return in_space(inventory, space)

    def _describer(self, finding: Finding, reader: WordReader) -> Describer:
        fit = fit_by(reader.definition_vectors, reader.space.calibration.fits_definition)
        writer = None
        if self.definer:
            chat = open_chat(self.definer, self.device, self.precision)
            writer = DefinitionWriter(chat, fit, self.language, self.store, self.senses_settings.seed, self.progress)
        source, notes = choose_wordnet(self.glosses, self.language.code, self.cache)
        finding.notes += notes
        cached = source or cached_wordnet(self.language.code, self.cache)
        chooser = DefinitionChooser(source, fit) if source else None
        return Describer(self.language, chooser, writer, cached.wordnet if cached else None)

    def _encoded_entries(
        self, words: WordsByName, dictionary: Dictionary, reader: WordReader
    ) -> tuple[dict[str, Entry], dict[str, list[Meaning]]]:
        entries = {name: joined(dictionary.entries_of(word, pos), word, pos) for name, (word, pos) in words.items()}
        return entries, encode_meanings(entries, self.language, reader.definition_vectors, reader.vectors)

    def _checking_step(self, finding: Finding, dictionary: Dictionary, reader: WordReader, closed: bool) -> WordStep:
        words = {name: (uses[0].word, uses[0].pos) for name, uses in by_lexelt(finding.uses).items()}
        entries, meanings = self._encoded_entries(words, dictionary, reader)
        return lambda _, word: check_word(
            word, entries[word.lexelt], meanings[word.lexelt], self.senses_settings, closed
        )

    def _clustering_notes(self, space: Space) -> list[str]:
        settings = self.senses_settings
        notes = [] if isinstance(space, HeadSpace) else idle_settings_notes(settings)
        if self.clusterer and (settings.granularity, settings.max_senses) != (Senses.granularity, Senses.max_senses):
            notes.append("granularity and max_senses have no effect on a clusterer of your own")
        if not self.clusterer and isinstance(space, SubstituteSpace) and settings.head == "auto":
            notes.append("this model has no trained encoder, so its senses come from its substitutes alone")
        return notes

    # For scorers. No parser runs, so a word's uses are clustered together whatever their grammar.

    def keys(self, uses: Sequence[Instance], readings: Sequence[Readings] | None = None) -> SenseKeys:
        """Give the uses' graded `.senses` and `.subsenses`."""
        space = self.space
        return induce_keys(
            uses, readings or self.read(uses), space, self.senses_settings, other_clusters(self.clusterer, space)
        )

    def check_keys(
        self,
        uses: Sequence[Instance],
        entries: Sequence[Entry],
        readings: Sequence[Readings] | None = None,
        *,
        closed: bool = False,
    ) -> Key:
        """Give each use the id of a dictionary's sense, that of a missing one, or `none`."""
        finding = Finding(list(uses))
        reader = self.word_reader(without_substitutes(self.space))
        step = self._checking_step(finding, Dictionary(list(entries), [], "", self.language.code), reader, closed)
        words = reader.words(finding, readings, None, substitutes=False)
        return {word.lexelt: labels_by_id(word.uses, step(rows, word)) for rows, word in words}

    # The language and the models.

    def for_texts(self, texts: Texts, options: InputOptions) -> Self:
        """Settle the language. The presets take English unless told otherwise; with a model, the text decides."""
        if self._chosen_language is not None or not self._chosen_models:
            return self
        settled = copy(self)
        settled.language = cached_language(guess_language(sample_texts(texts, options)), self.reading.method)
        return settled

    def _for_inventory(self, inventory: Inventory) -> Self:
        """Take on the inventory's way of reading, and its models and language unless the user chose others."""
        matched = copy(self)
        matched.models = self._chosen_models or inventory.models_as_made()
        matched.reading = inventory.reading
        matched._chosen_language = self._chosen_language or inventory.language_code()
        matched.language = cached_language(matched._chosen_language, inventory.reading.method)
        return matched

    @property
    def _knows_only_english(self) -> bool:
        english_only = {name for names in PRESETS.values() for name in names}
        return not english_only.isdisjoint(map(known_model, self.models))

    def choice_notes(self) -> list[str]:
        """Say if the language was guessed, and if the models do not know it."""
        code = self.language.code
        notes = []
        if self._chosen_language is None and code not in ("en", UNKNOWN):
            notes.append(f"the language was taken for {code}; --language names another")
        if code != "en" and self._knows_only_english:
            notes.append("the model knows only English, and the text is not English; use --language without --model")
        return notes

    def find_uses(self, texts: Texts, options: InputOptions) -> Finding:
        """Read the uses in files, strings or a DataFrame."""
        finding = find_uses(texts, options, self.language, self.cache, self.progress)
        finding.notes += self.choice_notes()
        return finding

    @property
    def handles(self) -> list[ModelHandle]:
        """A handle for each model, which gives its revision and its precision on this machine."""
        return [ModelHandle(name, device=self.device, precision=self.precision) for name in self.models]

    @property
    def space(self) -> Space:
        """What uses are compared in."""
        return space_for(self.models[0], self.senses_settings, self.language.code)

    def word_reader(self, space: Space | None = None) -> WordReader:
        """In the space of the settings, unless another is given."""
        self.store.try_again()
        space = space or self.space
        return WordReader(self.handles, self.language, self.reading, space, self.store, self.progress)

    def read(self, uses: Sequence[Instance]) -> list[Readings]:
        """Give each model's readings of the uses. Only those that the store lacks go through a model."""
        return self.word_reader().read(uses)

    @property
    def generator(self) -> Generator:
        """What proposes substitutes: the one that was chosen, or else the preset's."""
        if self._chosen_generator is not None:
            resources = Resources(self.models[0], self.device, self.precision, self.language.code)
            chosen: Generator = load_plugin(self._chosen_generator, "generate", resources)
            self._chosen_generator = chosen
            return chosen

        from paraset.substitutes.masked_lm import build

        options = preset_generator(self.preset, self.models, self.language.code)
        handle = self.handles[self.models.index(options.pop("model"))]

        def make() -> Generator:
            return build(handle.load(), self.language, insist=self.preset == "best", cache=self.cache, **options)

        return cached_for_model(make, handle, self.language, self.preset, self.cache)


def _as_finding(uses: Uses) -> Finding:
    return uses if isinstance(uses, Finding) else Finding(list(uses))
