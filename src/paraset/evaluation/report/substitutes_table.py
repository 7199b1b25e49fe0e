"""Table 2 of Melamud and others: the best substitutes by Mult under one syntactic context."""

from itertools import zip_longest

from paraset.evaluation.report.markdown import table
from paraset.formats.vectors import Vectors
from paraset.instances import Instance
from paraset.language.english import English
from paraset.papers.melamud.measures import EmbeddingGenerator

ROWS = 9
# The target, its POS, the context, and the paper's first two substitutes.
EXAMPLES = (
    ("jaguar", "n", "possI_engine", "daimler, lancia"),
    ("jaguar", "n", "possI_paws", "cheetah, tiger"),
    ("cool", "a", "amodI_outfit", "preppy, old-skool"),
    ("cool", "a", "amodI_weather", "wintery, drizzly"),
    ("employ", "v", "dobj_technique", "employs, employing"),
    ("employ", "v", "dobj_specialist", "employing, employs"),
)


def examples_table(words: Vectors, contexts: Vectors) -> list[str]:
    uses = [
        Instance("", word, pos, word, 0, len(word), extra={"contexts": [context]}) for word, pos, context, _ in EXAMPLES
    ]
    found = EmbeddingGenerator(words, contexts, "mult", English()).generate(uses, ROWS)
    rows = [
        *zip_longest(*(one.proposed for one in found), fillvalue=""),
        [f"({published})" for *_, published in EXAMPLES],
    ]
    marks = {context: "" if context in contexts.rows else "*" for _, _, context, _ in EXAMPLES}
    header = [f"{word}, `{context}`{marks[context]}" for word, _, context, _ in EXAMPLES]
    note = "In brackets are the paper's first two; it lists word forms, and we list lemmas other than the target."
    if any(marks.values()):
        note += " *Too rare in this corpus to have a vector, so the column is Base."
    return table(header, rows, note)
