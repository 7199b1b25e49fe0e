"""The formats that a result can be exported in."""

from collections.abc import Callable
from typing import NamedTuple

from paraset.formats.files import PathLike
from paraset.outputs.exports.dmlex import write_dmlex
from paraset.outputs.exports.tagged_conllu import write_conllu
from paraset.outputs.exports.tei import write_tei
from paraset.outputs.exports.workbook import write_xlsx
from paraset.outputs.labelled import LabelledUses


class Export(NamedTuple):
    file_name: str
    write: Callable[[PathLike, LabelledUses], None]


EXPORTS = {
    "tei": Export("entries.tei.xml", write_tei),
    "dmlex": Export("entries.dmlex.xml", write_dmlex),
    "xlsx": Export("concordance.xlsx", write_xlsx),
    "conllu": Export("tagged.conllu", write_conllu),
}
