import gzip

import pytest

from paraset.corpus.conll import Token, conll_lines, read_conll
from paraset.errors import ParasetError
from paraset.papers.melamud.contexts import dependency_contexts, pair_lines, window_contexts
from paraset.papers.melamud.parser import Parser, parse_shard
from paraset.papers.melamud.shards import read_corpus, write_shards

FORMS = ["She", "saw", "stars", "with", "telescopes", "."]
STANFORD = list(map(Token, FORMS, [2, 0, 2, 2, 4, 2], ["nsubj", "ROOT", "dobj", "prep", "pobj", "punct"]))
UNIVERSAL = list(map(Token, FORMS, [2, 0, 2, 5, 2, 2], ["nsubj", "root", "obj", "case", "obl", "punct"]))


@pytest.mark.parametrize("tokens", [STANFORD, UNIVERSAL])
def test_both_schemes_collapse_prepositions(tokens):
    of_verb = ["nsubj_she", "dobj_stars", "prep:with_telescopes"]
    assert dependency_contexts(tokens) == [["nsubjI_saw"], of_verb, ["dobjI_saw"], [], ["prep:withI_saw"], []]


def test_window_contexts():
    assert window_contexts(STANFORD, 1)[3:] == [["stars", "telescopes"], ["with"], []]
    assert next(pair_lines([STANFORD], kind="window", window=1)).startswith("she saw\nsaw she\n")


def test_a_parsed_corpus_passes_through_without_a_parser(tmp_path):
    (tmp_path / "c.conllu.gz").write_bytes(gzip.compress("\n".join(conll_lines([UNIVERSAL] * 4)).encode()))
    shards = [tmp_path / f"{number}.jsonl.gz" for number in range(2)]
    write_shards(read_corpus([str(tmp_path / "c.conllu.gz")], None, "utf-8"), shards)
    assert list(parse_shard(shards[0], Parser(tmp_path / "absent"))) == [UNIVERSAL] * 2


@pytest.mark.parametrize(
    ("line", "message"), [("1\ta\t_\t_\t_\t_\t5\tdep", "head 5 is outside"), ("1\ta", "8 or more")]
)
def test_bad_conll(tmp_path, line, message):
    (tmp_path / "c").write_text(f"# text\n{line}\n")
    with pytest.raises(ParasetError, match=f"line 2: .*{message}"):
        list(read_conll(tmp_path / "c"))


def test_an_empty_corpus_leaves_no_shard(tmp_path):
    with pytest.raises(ParasetError, match="no text"):
        write_shards([], [tmp_path / "0.gz"])
    assert not list(tmp_path.iterdir())
