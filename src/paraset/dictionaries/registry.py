"""Every format of dictionaries, in the order in which a file is tried for them."""

from paraset.corpus.collection import NOT_TEXT
from paraset.dictionaries import dmlex, lift, table, tei, toolbox, wiktextract, wn_lmf
from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat
from paraset.errors import error_at

FORMATS = (
    lift.FORMAT,
    wn_lmf.FORMAT,
    tei.FORMAT,
    dmlex.XML,
    wiktextract.FORMAT,
    dmlex.JSON,
    dmlex.NVH,
    toolbox.FORMAT,
    table.FORMAT,
)


def format_of(file: DictionaryFile) -> DictionaryFormat:
    known = "; ".join(format.description for format in FORMATS)
    # Toolbox names its text files `.db`.
    if file.suffix in NOT_TEXT and file.suffix != ".db":
        raise error_at(file.name, None, f"this is a binary file; a dictionary may be {known}")
    for format in FORMATS:
        if format.recognises(file):
            return format
    raise error_at(file.name, None, f"XML with the root <{file.root}> is no known dictionary, which may be {known}")
