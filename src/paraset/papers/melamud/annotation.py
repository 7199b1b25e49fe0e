"""What the trained generators need of an instance, from the same parser as their training text."""

from collections.abc import Iterator
from dataclasses import replace

from paraset.instances import Instance
from paraset.papers.melamud.contexts import contexts_of
from paraset.papers.melamud.parser import Parser


def annotate(instances: list[Instance], parser: Parser, *, kind: str, window: int) -> Iterator[Instance]:
    for instance, (tokens, place) in zip(instances, parser.targets(instances), strict=True):
        contexts = contexts_of(tokens, kind=kind, window=window)[place]
        yield replace(
            instance, extra={"tokens": [token.form for token in tokens], "place": place, "contexts": contexts}
        )
