from pathlib import Path

from paraset.core import Paraset
from paraset.encoding.readings import read_readings
from paraset.evaluation.scoring.provenance import read_provenance
from paraset.formats.json_lines import read_instances
from paraset.pipeline.describing import describe
from paraset.pipeline.finding_file import read_finding
from paraset.pipeline.job import logged
from paraset.steps.outcome import collocate_finder, finished

with logged(snakemake.log[0]) as show_note:
    files = snakemake.input
    options = snakemake.params.options
    core = Paraset(**snakemake.params.core, glosses=options["glosses"])
    finder = collocate_finder(core, options["collocates"])
    shards = [read_instances(path) for path in files.instances]
    finding = read_finding(files.finding, (use for uses in shards for use in uses))
    shown_before = len(finding.notes)

    # The files are by model, and then by shard.
    readings = ([*map(read_readings, files.readings[number :: len(shards)])] for number in range(len(shards)))
    pairs = zip(shards, readings, strict=True)
    result = describe(core, finding, pairs, senses=options["senses"], corrections=options["corrections"])
    result = finished(result, core, finding, finder)

    # This job's machine need not be like those that read.
    result.inventory.precision = read_provenance(files.provenance)[0].precision
    result.save(Path(snakemake.output.page).parent, export=options["export"])
    for note in result.notes[shown_before:]:
        show_note(f"{snakemake.wildcards.dataset}: {note}")
