"""A Parquet table, streamed by PyArrow. A use's line is the number of its row."""

from collections.abc import Iterator
from typing import Any

from paraset.corpus.contents import TableRow
from paraset.corpus.documents.libraries import extra_library, reporting_faults
from paraset.corpus.layouts.header_table import with_roles
from paraset.corpus.layouts.own_table import is_own, own_row
from paraset.corpus.source import Layout, Source
from paraset.formats.compressed import check_expansion, open_seekable

BATCH_ROWS = 256
BUFFER_BYTES = 2**20
PANDAS_INDEX = "__index_level_"


def _holds_bytes(kind: Any) -> bool:
    """Whether a column is of sound, pictures or the like, at any depth."""
    return "binary" in str(kind)


def _rows(source: Source) -> Iterator[dict[str, Any]]:
    parquet = extra_library("pyarrow.parquet", source)
    with open_seekable(source.path) as file, reporting_faults(source, "a Parquet file"):
        table = parquet.ParquetFile(file, buffer_size=BUFFER_BYTES, pre_buffer=False)
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        check_expansion(source.path, sum(group.total_byte_size for group in groups))
        names = []
        for column in table.schema_arrow:
            if _holds_bytes(column.type):
                source.notes.add("columns were left out: they are binary", f"{source.name}, {column.name}")
            elif not column.name.startswith(PANDAS_INDEX):
                names.append(column.name)
        size = 0
        for batch in table.iter_batches(BATCH_ROWS, columns=names, use_threads=False):
            # A value that is stored once for many rows is not in the sizes that the file states.
            size += batch.nbytes
            check_expansion(source.path, size)
            yield from batch.to_pylist()


def _read(source: Source) -> Iterator[TableRow]:
    named = source.options.columns
    rows = enumerate(_rows(source), 1)
    if is_own(next(_rows(source), {}), named):
        return (own_row(source.name, line, row, named) for line, row in rows)
    return with_roles(rows, source.name, named)


LAYOUT = Layout("parquet", "a Parquet table", lambda source: source.binary_format == "parquet", _read, True)
