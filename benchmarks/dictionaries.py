"""Time and memory for reading 1,000 headwords from a large dictionary in each format.

python benchmarks/dictionaries.py [ENTRIES]
"""

import json
import resource
import sys
import time
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from paraset.dictionaries.reading import read_dictionary

WANTED = 1000
DEFINITION = "a made-up definition that is about as long as a real one"
EXAMPLE = "This example is about as long as one in a dictionary."
JSON_SENSE = json.dumps({"definitions": [{"text": DEFINITION}], "examples": [{"text": EXAMPLE}]})
WIKTIONARY_SENSE = json.dumps({"glosses": [DEFINITION], "examples": [{"text": EXAMPLE}]})
LIFT_FORM = '<form lang="en"><text>{}</text></form>'.format
# The opening, an entry of two senses whose headword is @, and the closing.
FORMATS = {
    "table.csv": ("word,sense,definition,example\n", f"@,1,{DEFINITION},{EXAMPLE}\n@,2,{DEFINITION},{EXAMPLE}\n", ""),
    "tei.xml": (
        "<TEI>",
        "<entry><form><orth>@</orth></form>"
        + f"<sense><def>{DEFINITION}</def><cit><quote>{EXAMPLE}</quote></cit></sense>" * 2
        + "</entry>\n",
        "</TEI>",
    ),
    "dmlex.xml": (
        "<lexicographicResource>",
        "<entry><headword>@</headword>"
        + f"<sense><definition><text>{DEFINITION}</text></definition><example><text>{EXAMPLE}</text></example></sense>"
        * 2
        + "</entry>\n",
        "</lexicographicResource>",
    ),
    "dmlex.json": ('{"entries": [', f'{{"headword": "@", "senses": [{JSON_SENSE}, {JSON_SENSE}]}},\n', "{}]}"),
    "dmlex.nvh": ("", "entry: @\n" + f"  sense:\n    definition: {DEFINITION}\n    example: {EXAMPLE}\n" * 2, ""),
    "lift.lift": (
        "<lift>",
        f"<entry><lexical-unit>{LIFT_FORM('@')}</lexical-unit>"
        + f"<sense><definition>{LIFT_FORM(DEFINITION)}</definition><example>{LIFT_FORM(EXAMPLE)}</example></sense>" * 2
        + "</entry>\n",
        "</lift>",
    ),
    "toolbox.sfm": ("", "\\lx @\n" + f"\\sn\n\\de {DEFINITION}\n\\xv {EXAMPLE}\n" * 2, ""),
    "wn-lmf.xml": (
        "<LexicalResource><Lexicon>",
        '<LexicalEntry id="@"><Lemma writtenForm="@" partOfSpeech="n"/>'
        + '<Sense id="@.1" synset="@-1"/><Sense id="@.2" synset="@-2"/></LexicalEntry>'
        + "".join(f'<Synset id="@-{n}"><Definition>{DEFINITION}</Definition></Synset>\n' for n in (1, 2)),
        "</Lexicon></LexicalResource>",
    ),
    "wiktextract.jsonl": ("", f'{{"word": "@", "senses": [{WIKTIONARY_SENSE}, {WIKTIONARY_SENSE}]}}\n', ""),
}


def read(path: Path, entries: int) -> tuple[float, int]:
    start = time.process_time()
    dictionary = read_dictionary(path, words=[f"w{number}" for number in range(0, entries, entries // WANTED)])
    assert len(dictionary.entries) >= WANTED
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def measure(path: Path, entries: int) -> tuple[float, int]:
    """CPU seconds and peak memory, in a process of its own."""
    opening, entry, closing = FORMATS[path.name]
    with open(path, "w") as file:
        file.write(opening)
        file.writelines(entry.replace("@", f"w{number}") for number in range(entries))
        file.write(closing)
    with get_context("fork").Pool(1) as pool:
        return pool.apply(read, (path, entries))


def main(entries: int) -> None:
    print("format", "seconds", "time against a table", f"memory against {WANTED} entries", sep="\t")
    table_seconds = 0.0
    for name in FORMATS:
        with TemporaryDirectory() as folder:
            _, least_memory = measure(Path(folder, name), WANTED)
            seconds, memory = measure(Path(folder, name), entries)
        table_seconds = table_seconds or seconds
        figures = (f"{figure:.1f}" for figure in (seconds, seconds / table_seconds, memory / least_memory))
        print(name, *figures, sep="\t", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)
