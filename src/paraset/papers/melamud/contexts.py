"""The contexts of each word in a sentence: dependencies (Levy and Goldberg 2014) or a window."""

from collections.abc import Iterable, Iterator

from paraset.corpus.conll import Token

# Universal Dependencies' and spaCy's labels, under the Stanford names that the paper's vectors use.
STANFORD_LABELS = {
    "acl:relcl": "rcmod", "agent": "prep", "aux:pass": "auxpass", "compound": "nn", "compound:prt": "prt",
    "csubj:pass": "csubjpass", "dative": "iobj", "nmod:poss": "poss", "nsubj:pass": "nsubjpass",
    "nummod": "num", "obj": "dobj", "relcl": "rcmod",
}  # fmt: skip
PREPOSITIONAL_OBJECTS = ("pobj", "pcomp")
CASE_MARKED = ("obl", "nmod")


def _word(token: Token) -> str:
    return "_".join(token.form.lower().split())


def _label(relation: str) -> str:
    relation = relation.lower()
    return STANFORD_LABELS.get(relation) or relation.partition(":")[0]


def _arcs(tokens: list[Token]) -> Iterator[tuple[int, str, int]]:
    """(head, label, modifier), with prepositions collapsed under either annotation scheme."""
    heads = [token.head - 1 for token in tokens]
    labels = [_label(token.relation) for token in tokens]
    collapsed: dict[int, tuple[int, str]] = {}
    prepositions = set()
    for index, (head, label) in enumerate(zip(heads, labels, strict=True)):
        if head >= 0 and label in PREPOSITIONAL_OBJECTS:
            collapsed[index] = heads[head], f"prep:{_word(tokens[head])}"
            prepositions.add(head)
        elif head >= 0 and label == "case" and labels[head] in CASE_MARKED:
            collapsed[head] = heads[head], f"prep:{_word(tokens[index])}"
            prepositions.add(index)
    for index in range(len(tokens)):
        head, label = collapsed.get(index, (heads[index], labels[index]))
        if head >= 0 and label != "punct" and index not in prepositions:
            yield head, label, index


def dependency_contexts(tokens: list[Token]) -> list[list[str]]:
    contexts: list[list[str]] = [[] for _ in tokens]
    for head, label, modifier in _arcs(tokens):
        contexts[head].append(f"{label}_{_word(tokens[modifier])}")
        contexts[modifier].append(f"{label}I_{_word(tokens[head])}")
    return contexts


def window_contexts(tokens: list[Token], window: int) -> list[list[str]]:
    words = [(index, _word(token)) for index, token in enumerate(tokens) if any(map(str.isalnum, token.form))]
    contexts: list[list[str]] = [[] for _ in tokens]
    for place, (index, _) in enumerate(words):
        around = words[max(0, place - window) : place] + words[place + 1 : place + 1 + window]
        contexts[index] = [word for _, word in around]
    return contexts


def contexts_of(tokens: list[Token], *, kind: str, window: int) -> list[list[str]]:
    return dependency_contexts(tokens) if kind == "dependency" else window_contexts(tokens, window)


def pair_lines(sentences: Iterable[list[Token]], *, kind: str, window: int) -> Iterator[str]:
    """word2vecf's `word context` lines, joined for each sentence."""
    for tokens in sentences:
        contexts = contexts_of(tokens, kind=kind, window=window)
        if lines := [f"{_word(token)} {one}" for token, some in zip(tokens, contexts, strict=True) for one in some]:
            yield "\n".join(lines)
