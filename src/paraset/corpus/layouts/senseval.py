"""Senseval-2 XML, in which `<head>` marks the target."""

import re
from collections.abc import Iterator

from paraset.corpus.senseval_xml import read_senseval
from paraset.corpus.source import Layout, Source
from paraset.instances import Instance


def _recognises(source: Source) -> bool:
    return source.opening.lstrip().startswith("<") and bool(re.search(r"<lexelt\b", source.opening, re.I))


def _read(source: Source) -> Iterator[Instance]:
    return read_senseval(source.path, source.encoding)


LAYOUT = Layout("senseval", "Senseval-2 XML", _recognises, _read, marks_targets=True)
