"""Every layout that is known, in the order in which a file is tried for them."""

from paraset.corpus.columns import WANTED_HEADER
from paraset.corpus.documents import parquet
from paraset.corpus.documents.known_documents import DOCUMENTS
from paraset.corpus.layouts import (
    antconc,
    coca,
    conllu,
    cosmas,
    cqp,
    cqpweb,
    document_table,
    documents,
    dwds,
    header_table,
    json_rows,
    kwic,
    numbered,
    own_table,
    senseval,
    sketch_engine,
    tagged,
    tei,
    text,
    vertical,
    wic,
    wsd_framework,
)
from paraset.corpus.source import Layout, Source, mostly
from paraset.corpus.table import TABLE_SUFFIXES
from paraset.errors import ParasetError

LAYOUTS = {
    layout.name: layout
    for layout in (
        tei.LAYOUT,
        *DOCUMENTS,
        parquet.LAYOUT,
        wsd_framework.LAYOUT,
        senseval.LAYOUT,
        kwic.XML,
        json_rows.LAYOUT,
        conllu.LAYOUT,
        coca.LAYOUT,
        cosmas.LAYOUT,
        dwds.LAYOUT,
        cqp.KONTEXT,
        sketch_engine.LAYOUT,
        own_table.LAYOUT,
        cqpweb.LAYOUT,
        header_table.LAYOUT,
        document_table.LAYOUT,
        wic.LAYOUT,
        vertical.LAYOUT,
        antconc.VERSION_3,
        antconc.VERSION_4,
        cqp.LAYOUT,
        kwic.LAYOUT,
        numbered.LAYOUT,
        tagged.LAYOUT,
        documents.LAYOUT,
        text.LAYOUT,
    )
}


def named_layout(name: str) -> Layout:
    if name.lower() not in LAYOUTS:
        raise ParasetError(f"unknown format {name!r}; choose one of {', '.join(LAYOUTS)}")
    return LAYOUTS[name.lower()]


def layout_of(source: Source) -> Layout | None:
    """The layout that the user named, or the first that recognises the file. A table may prove to hold documents."""
    if source.options.format:
        layout = named_layout(source.options.format)
        if layout is header_table.LAYOUT and parquet.LAYOUT.recognises(source):
            return parquet.LAYOUT
        is_table = layout is documents.LAYOUT and not layout.recognises(source) and document_table.is_table(source)
        return document_table.LAYOUT if is_table else layout
    first = next((layout for layout in LAYOUTS.values() if layout.recognises(source)), None)
    if first in (json_rows.LAYOUT, header_table.LAYOUT, parquet.LAYOUT) and document_table.LAYOUT.recognises(source):
        return document_table.LAYOUT
    return first


def why_unknown(source: Source) -> str:
    """What to tell the user of a file that no layout recognises."""
    if json_rows.OBJECT_START.match(source.opening):
        return f"these JSON objects have no key for {WANTED_HEADER}"
    if source.suffix in TABLE_SUFFIXES:
        return f"this table has no header with {WANTED_HEADER}"
    if mostly(len(cells) > 1 for cells in source.head_cells):
        return f"this table has no header with {WANTED_HEADER}; if it is running text, give --format text"
    return f"its layout is not known; if it is one of these, name it with --format: {', '.join(LAYOUTS)}"
