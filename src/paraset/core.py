"""The core: one object that the functions, the command line and the workflow all call."""

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, Self

from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.uses import Texts
from paraset.encoding.readings import Readings
from paraset.engine import Engine
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.instances import Instance
from paraset.outputs.frames import uses_frame
from paraset.outputs.result import Result
from paraset.senses.head import head_for
from paraset.senses.induction import SenseKeys, induce_keys
from paraset.senses.inventory import Inventory
from paraset.senses.labelling import apply_inventory, induce_inventory
from paraset.senses.learning import learn_inventory
from paraset.steps.choices import DEFAULT_COLLOCATES, DEFAULT_SENSE_COLUMN, DEFAULT_TOP
from paraset.steps.corrections import find_labelled, sense_labels, take_labels
from paraset.steps.finding import find_uses
from paraset.steps.glossary import glossary_for
from paraset.steps.loaded import kept_language
from paraset.steps.outcome import collocate_finder, finished
from paraset.steps.selection import FEWEST_USES, check_count, data_hash
from paraset.steps.substitution import substitute_in
from paraset.steps.tagging import (
    inventory_file,
    language_code,
    models_as_made,
    search_for,
    stored_forms,
    under_entries,
    words_of,
)

if TYPE_CHECKING:
    from pandas import DataFrame

Words = str | Sequence[str] | None


def _input_options(word: Words, reading: dict[str, Any]) -> InputOptions:
    return InputOptions(**{"words": word, **reading})


class Paraset(Engine):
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

    def _blank_inventory(self, uses: Sequence[Instance]) -> Inventory:
        return Inventory(
            list(self.models),
            self.language.code,
            self.reading,
            self.senses_settings,
            entries={},
            revisions=[handle.revision for handle in self.handles],
            precision=self.handles[0].precision,
            data_hash=data_hash(uses),
            head=head_for(self.models[0], self.senses_settings),
        )

    def _for_inventory(self, inventory: Inventory) -> Self:
        """Take on the inventory's way of reading, and its models and language unless the user chose others."""
        matched = copy(self)
        matched.models = self._chosen_models or models_as_made(inventory)
        matched.reading = inventory.reading
        matched._chosen_language = self._chosen_language or language_code(inventory)
        matched.language = kept_language(matched._chosen_language, inventory.reading.method)
        return matched

    def keys(self, uses: Sequence[Instance], readings: Sequence[Readings] | None = None) -> SenseKeys:
        """Give the uses' graded `.senses` and `.subsenses`, which scorers take."""
        head = head_for(self.models[0], self.senses_settings)
        return induce_keys(uses, readings or self.read(uses), self.senses_settings, head, self.clusterer)

    def induce_uses(
        self, uses: Sequence[Instance], readings: Sequence[Readings] | None = None, *, senses: int | None = None
    ) -> Result:
        """Find the senses of the uses' words. `readings` are those of `read`, if you have them."""
        blank = self._blank_inventory(uses)
        glossary, notes = glossary_for(self)
        readings = readings or self.read(uses)
        inventory, assignments = induce_inventory(
            uses, readings, blank, self.language, senses, clusterer=self.clusterer, glossary=glossary
        )
        if blank.head is None and self.clusterer is None and self.senses_settings.head == "auto":
            notes.append("this model has no learned same-sense head, so its senses come from a plain cut on cosines")
        return Result(inventory, assignments, notes)

    def tag_uses(self, uses: Sequence[Instance], inventory: Inventory) -> Result:
        """Label uses whose `lexelt` is an entry of the inventory."""
        core = self._for_inventory(inventory)
        assignments = apply_inventory(uses, core.read(uses), inventory)
        notes = []
        if inventory.revisions not in ([], [handle.revision for handle in core.handles]):
            notes.append("the model's files are not those that made the inventory, or were copied or changed since")
        return Result(inventory, assignments, notes, tagged=True)

    def learn_uses(
        self,
        uses: Sequence[Instance],
        labels: Sequence[str],
        readings: Sequence[Readings] | None = None,
        *,
        subsense_labels: Sequence[str] | None = None,
        split: Sequence[str] = (),
    ) -> Result:
        """Build an inventory from a label for each use: a sense's name, `none`, or an empty string if unknown."""
        blank = self._blank_inventory(uses)
        glossary, notes = glossary_for(self)
        readings = readings or self.read(uses)
        inventory, assignments = learn_inventory(
            uses,
            labels,
            readings,
            blank,
            self.language,
            subsense_labels=subsense_labels,
            split=split,
            glossary=glossary,
        )
        return Result(inventory, assignments, notes, tagged=True, learned=True)

    def find(self, texts: Texts, word: Words = None, **reading: Any) -> "DataFrame":
        """List the uses that the other methods would read. See `paraset.find`."""
        options = _input_options(word, reading)
        finding = find_uses(self.for_texts(texts, options), texts, options)
        frame = uses_frame(finding.uses, [{}] * len(finding.uses), finding.origin)
        frame.attrs["notes"] = finding.notes
        return frame

    def induce(
        self,
        texts: Texts,
        word: Words = None,
        *,
        senses: int | None = None,
        by: str | Grouping | None = None,
        sample: int | None = None,
        collocates: str = DEFAULT_COLLOCATES,
        **reading: Any,
    ) -> Result:
        """Find the senses of words. See `paraset.induce`."""
        check_count("senses", senses)
        options = _input_options(word, reading)
        core = self.for_texts(texts, options)
        finder = collocate_finder(core, collocates)
        finding = find_uses(core, texts, options)
        finding.keep_frequent_words(max(FEWEST_USES, senses or 0))
        finding.group(by, texts, options)
        finding.sample(sample, core.senses_settings.seed, fewest=max(FEWEST_USES, senses or 0))
        result = core.induce_uses(finding.uses, senses=senses)
        result.inventory.forms = stored_forms(options)
        return finished(result, core, finding, finder)

    def tag(
        self,
        texts: Texts,
        inventory: Inventory | PathLike,
        *,
        by: str | Grouping | None = None,
        sample: int | None = None,
        collocates: str = DEFAULT_COLLOCATES,
        **reading: Any,
    ) -> Result:
        """Label an inventory's words in new texts. See `paraset.tag`."""
        stored = []
        if not isinstance(inventory, Inventory):
            stored = [inventory_file(inventory)]
            inventory = Inventory.load(inventory)
        core = self._for_inventory(inventory)
        finder = collocate_finder(core, collocates)
        options = InputOptions(**reading)
        if options.words or options.pos:
            raise ParasetError("`tag` takes its words and their POS from the inventory")
        options = search_for(words_of(inventory), inventory.forms, options, core.language)
        finding = find_uses(core, texts, options)
        finding.uses = under_entries(finding.uses, words_of(inventory), finding.notes)
        finding.files += stored
        finding.group(by, texts, options)
        finding.sample(sample, inventory.settings.seed)
        return finished(core.tag_uses(finding.uses, inventory), core, finding, finder)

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
        **reading: Any,
    ) -> Result:
        """Build an inventory from a person's labels. See `paraset.learn`."""
        options = _input_options(word, reading)
        core = self.for_texts(table, options)
        finder = collocate_finder(core, collocates)
        finding = find_labelled(core, table, more, options, sense_column)
        finding.group(by, table, options)
        labelled_rows = [row for row, label in enumerate(sense_labels(finding.uses, sense_column)) if label]
        finding.sample(sample, core.senses_settings.seed, kept=labelled_rows)
        senses, subsenses = take_labels(finding, sense_column)
        split = [split] if isinstance(split, str) else split
        result = core.learn_uses(finding.uses, senses, subsense_labels=subsenses, split=split)
        result.inventory.forms = stored_forms(options)
        return finished(result, core, finding, finder)

    def substitute(
        self, texts: Texts, word: str | None = None, *, pos: str | None = None, top: int = DEFAULT_TOP
    ) -> Any:
        """List the words that could replace a target. See `paraset.substitute`."""
        return substitute_in(self, texts, word, pos, top)
