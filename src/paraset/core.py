"""The core: one object that the functions, the command line and the workflow all call."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack, get_args

from paraset.corpus.finding import Finding, find_uses
from paraset.corpus.grouping import Grouping
from paraset.corpus.known_words import find_known_words
from paraset.corpus.options import InputKeywords, InputOptions, Words, shows_input_options
from paraset.corpus.search import parse_pos
from paraset.corpus.uses import Texts, sample_texts
from paraset.describe.collocates import collocate_finder
from paraset.describe.entries import Describer
from paraset.describe.glosses import choose_glossary
from paraset.encoding.handle import ModelHandle
from paraset.encoding.loaded import Models, cached_for_model, cached_language, cached_store, model_names
from paraset.encoding.progress import ReadingProgress
from paraset.encoding.reader import Reader
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError, check_count
from paraset.formats.files import PathLike
from paraset.instances import FEWEST_USES, Instance, rows_by_lexelt
from paraset.language.base import preset_models
from paraset.language.guess import guess_language
from paraset.language.records import UNKNOWN
from paraset.locations import cache_folder
from paraset.outputs.frames import uses_frame
from paraset.outputs.result import Result
from paraset.plugins import load_plugin
from paraset.retrieval.known_models import known_model
from paraset.senses.assignments import Assignment, assign
from paraset.senses.corrections import check_labelled, sense_labels, take_labels
from paraset.senses.entry import NO_SENSE
from paraset.senses.head import head_for
from paraset.senses.induction import SenseKeys, induce_keys, induce_word, readings_by_word
from paraset.senses.inventory import Inventory, inventory_file
from paraset.senses.learning import check_split, learn_word
from paraset.senses.tagging import tag_word
from paraset.settings import (
    DEFAULT_COLLOCATES,
    DEFAULT_PRESET,
    DEFAULT_SENSE_COLUMN,
    DEFAULT_TOP,
    PRESETS,
    Precision,
    Senses,
)
from paraset.settings_check import checked_settings
from paraset.substitutes.generator import Generator, Resources
from paraset.substitutes.grammar import with_pos
from paraset.substitutes.presets import preset_generator
from paraset.substitutes.suggestions import suggest

if TYPE_CHECKING:
    from pandas import DataFrame

Uses = Sequence[Instance] | Finding
KnownReadings = Sequence[Readings] | Mapping[str, Sequence[Readings]] | None
"""Each model's readings of all the uses, or of each word's. A mapping is gone through once, in its own order."""
WordStep = Callable[[list[int], list[Instance], Sequence[Readings]], list[Assignment]]


def _data_hash(uses: Iterable[Instance]) -> str:
    """Digest the words, texts and targets, whatever files they came from."""
    digest = hashlib.sha256()
    for use in uses:
        digest.update(json.dumps([use.lexelt, use.text, use.start, use.end]).encode())
    return digest.hexdigest()[:16]


class Paraset:
    """Holds the models, the language, the settings and the store of readings. Nothing is loaded until it is needed.

    `find`, `induce`, `tag`, `learn` and `substitute` work as the functions of those names do.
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
        glosses: Suggest a WordNet definition for each English sense. By default, if WordNet is in the cache.
        device: `cpu`, `cuda` or `mps`.
        precision: `fp32`, `bf16`, `int8`, or `auto` for the first of bf16, int8 and fp32 that the machine has.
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
        device: str = "cpu",
        precision: Precision = "auto",
        cache: PathLike | None = None,
        progress: bool = False,
    ) -> None:
        if precision not in get_args(Precision):
            raise ParasetError(f"unknown precision {precision!r}; choose one of {', '.join(get_args(Precision))}")
        self.reading, self.senses_settings = checked_settings(settings)
        self._chosen_models = model_names(model)
        self._chosen_language = language or None
        self._chosen_generator = generator
        self.preset = preset
        self.language = cached_language(language or "en", self.reading.method)
        self.clusterer = None if clusterer is None else load_plugin(clusterer, "cluster")
        self.glosses = glosses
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
        if more is not None:
            words = {use.lexelt: (use.word, use.pos) for use in finding.uses}
            finding.extend(find_known_words(partial(core.find_uses, more), words, (), options, core.language)[0])
        finding.group(by, None, options)
        labelled_rows = [row for row, label in enumerate(sense_labels(finding.uses, sense_column)) if label]
        finding.sample(sample, core.senses_settings.seed, always=labelled_rows)
        senses, subsenses = take_labels(finding, sense_column)
        split = [split] if isinstance(split, str) else split
        return core.learn_uses(finding, senses, subsense_labels=subsenses, split=split, collocates=collocates)

    @shows_input_options
    def tag(
        self,
        texts: Texts,
        inventory: Inventory | PathLike,
        *,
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
        return core.tag_uses(finding, inventory, collocates=collocates)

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

    # From uses to a result. Every way of finding senses, the workflow's too, goes through one of these three.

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
        describer = self._describer(finding)
        inventory = describer.inventory
        finding.notes += self._clustering_notes(inventory)

        def induce(_: list[int], own: list[Instance], read: Sequence[Readings]) -> list[Assignment]:
            found = induce_word(own, read, inventory.settings, inventory.head, senses, self.clusterer)
            return describer.add_entry(own, read, found)

        return self._run(induce, finding, readings, inventory, collocates)

    def learn_uses(
        self,
        uses: Uses,
        labels: Sequence[str],
        readings: KnownReadings = None,
        *,
        subsense_labels: Sequence[str] | None = None,
        split: Sequence[str] = (),
        collocates: str = "none",
    ) -> Result:
        """Build an inventory from a label for each use: a sense's name, `none`, or an empty string if unknown."""
        check_split(split, labels)
        finding = _as_finding(uses)
        describer = self._describer(finding)
        inventory = describer.inventory
        below = subsense_labels or [""] * len(labels)

        def learn(rows: list[int], own: list[Instance], read: Sequence[Readings]) -> list[Assignment]:
            given = [(labels[row], below[row]) for row in rows]
            if all(sense == NO_SENSE for sense, _ in given):
                finding.notes.append(f"every use of {own[0].lexelt} is `none`, so its senses are induced from those")
            found = learn_word(own, read, given, inventory.settings, inventory.head, split, self.clusterer)
            return describer.add_entry(own, read, found)

        return self._run(learn, finding, readings, inventory, collocates, tagged=True, learned=True)

    def tag_uses(self, uses: Uses, inventory: Inventory, *, collocates: str = "none") -> Result:
        """Label uses whose `lexelt` is an entry of the inventory."""
        core = self._for_inventory(inventory)
        finding = _as_finding(uses)
        if inventory.revisions not in ([], [handle.revision for handle in core.handles]):
            cause = "are not those that made the inventory, or were copied or changed since"
            finding.notes.append(f"the model's files {cause}")

        def tag(_: list[int], own: list[Instance], read: Sequence[Readings]) -> list[Assignment]:
            return assign(own, read, tag_word(own, read, inventory), inventory)

        return core._run(tag, finding, None, inventory, collocates, tagged=True)

    def keys(self, uses: Sequence[Instance], readings: Sequence[Readings] | None = None) -> SenseKeys:
        """Give the uses' graded `.senses` and `.subsenses`, which scorers take."""
        head = head_for(self.models[0], self.senses_settings)
        return induce_keys(uses, readings or self.read(uses), self.senses_settings, head, self.clusterer)

    def _run(
        self,
        step: WordStep,
        finding: Finding,
        readings: KnownReadings,
        inventory: Inventory,
        collocates: str,
        *,
        tagged: bool = False,
        learned: bool = False,
    ) -> Result:
        """Take each word through `step`, and gather the result."""
        finder = collocate_finder(collocates, self.language, self.cache)
        uses = finding.uses
        rows_of = rows_by_lexelt(uses)
        if isinstance(readings, Mapping):
            by_word: Iterable[tuple[str, Sequence[Readings]]] = readings.items()
        else:
            by_word = readings_by_word(uses, readings or self.read(uses))
        assignments: dict[int, Assignment] = {}
        for word, of_word in by_word:
            if rows := rows_of.get(word):
                assignments.update(zip(rows, step(rows, [uses[row] for row in rows], of_word), strict=True))
        if isinstance(readings, Mapping):
            inventory.entries = {word: inventory.entries[word] for word in rows_of}
        return Result(
            inventory,
            [assignments[row] for row in range(len(uses))],
            [*finding.notes, *filter(None, [self.store.fault])],
            grouped=finding.groups,
            sample_weights=finding.sample_weights,
            running_words=finding.running_words,
            tagged=tagged,
            learned=learned,
            inputs=finding.files,
            origin=finding.origin,
            collocate_finder=finder,
        )

    def _describer(self, finding: Finding) -> Describer:
        """Start an inventory, which has no entries yet."""
        inventory = Inventory(
            list(self.models),
            self.language.code,
            self.reading,
            self.senses_settings,
            entries={},
            forms=finding.forms,
            revisions=[handle.revision for handle in self.handles],
            precision=self.handles[0].precision,
            data_hash=_data_hash(finding.uses),
            head=head_for(self.models[0], self.senses_settings),
        )
        glossary, notes = choose_glossary(self.glosses, self.language, self.cache)
        finding.notes += notes
        return Describer(inventory, self.language, glossary)

    def _clustering_notes(self, inventory: Inventory) -> list[str]:
        settings = inventory.settings
        if self.clusterer and (settings.granularity, settings.max_senses) != (Senses.granularity, Senses.max_senses):
            return ["granularity and max_senses have no effect on a clusterer of your own"]
        if not self.clusterer and inventory.head is None and settings.head == "auto":
            return ["this model has no learned same-sense head, so its senses come from a plain cut on cosines"]
        return []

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

    def choice_notes(self) -> list[str]:
        """Say if the language was guessed, and if the models do not know it."""
        code = self.language.code
        notes = []
        if self._chosen_language is None and code not in ("en", UNKNOWN):
            notes.append(f"the language was taken for {code}; --language names another")
        english_only = {name for names in PRESETS.values() for name in names}
        if code != "en" and english_only.intersection(map(known_model, self.models)):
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

    def read(self, uses: Sequence[Instance]) -> list[Readings]:
        """Give each model's readings of the uses. Only those that the store lacks go through a model."""
        self.store.fault = ""
        readings = []
        for handle in self.handles:
            make = partial(Reader, handle, self.language, self.reading, self.store)
            reader = cached_for_model(make, handle, self.language, self.reading, self.cache)
            with closing(ReadingProgress(Path(handle.name).name)) as progress:
                readings.append(reader.read(uses, progress if self.progress else None))
        return readings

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
            return build(handle.load(), self.language, cache=self.cache, **options)

        return cached_for_model(make, handle, self.language, self.preset, self.cache)


def _as_finding(uses: Uses) -> Finding:
    return uses if isinstance(uses, Finding) else Finding(list(uses))
