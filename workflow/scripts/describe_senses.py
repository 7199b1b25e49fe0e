from pathlib import Path

from paraset.core import Paraset
from paraset.corpus.options import InputOptions
from paraset.dictionaries.reading import Dictionary
from paraset.evaluation.datasets.prepared import read_checked_entries
from paraset.evaluation.scoring.provenance import read_provenance
from paraset.pipeline.corrections_file import labels_from
from paraset.pipeline.finding_file import ShardReadings, read_finding
from paraset.pipeline.job import logged

with logged(snakemake.log[0]) as show_note:
    files = snakemake.input
    options = snakemake.params.options
    core = Paraset(**snakemake.params.core, **{name: options[name] for name in ("glosses", "define", "definer")})
    finding = read_finding(files.finding)
    readings = ShardReadings(finding, files.instances, files.readings)
    shown_before = len(finding.notes)

    if files.dictionary:
        entries, closed = read_checked_entries(*files.dictionary)
        dictionary = Dictionary(entries, [], options["dictionary"] or snakemake.wildcards.dataset, core.language.code)
        result = core.check_uses(finding, dictionary, readings, closed=closed, collocates=options["collocates"])
    elif table := options["corrections"]:
        corrections, notes = labels_from(core.find_uses(Path(table), InputOptions()).uses, finding.uses)
        labelled = sum(bool(label.sense) for label in corrections.labels)
        finding.notes += [*notes, f"{labelled} uses have their sense from {table}"]
        result = core.learn_uses(finding, corrections, readings, collocates=options["collocates"])
    else:
        result = core.induce_uses(finding, readings, senses=options["senses"], collocates=options["collocates"])

    # This job's machine need not be like those that read.
    result.inventory.precision = read_provenance(files.provenance)[0].precision
    result.save(Path(snakemake.output.page).parent, export=options["export"])
    for note in result.notes[shown_before:]:
        show_note(f"{snakemake.wildcards.dataset}: {note}")
