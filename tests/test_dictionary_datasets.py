"""The loaders of the datasets that come with a dictionary, and their sources."""

import io
import tarfile
import zlib
from dataclasses import replace

import pytest
from small_wordnet import write_wordnet

from paraset.errors import ParasetError
from paraset.evaluation.baselines import first_sense_key
from paraset.evaluation.datasets.axolotl import load_axolotl
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.noad import read_sense_map
from paraset.evaluation.datasets.noad_wordnet import load_noad_wordnet, with_a_false_sense, without_a_sense
from paraset.evaluation.datasets.prepared import (
    content_hash,
    read_checked_entries,
    write_checked_entries,
    write_checked_key,
)
from paraset.evaluation.datasets.source_checks import CHECKS
from paraset.evaluation.datasets.training import is_unseen
from paraset.evaluation.datasets.wic_tsv import read_wic_tsv
from paraset.evaluation.datasets.wordnet_extracts import wordnet_dictionary
from paraset.evaluation.datasets.wsd import load_wsd, load_wsd_with_examples
from paraset.instances import Instance
from paraset.language.wordnet import WordNet
from paraset.retrieval.cache import retrieve
from paraset.retrieval.sources import load_sources
from paraset.senses.entry import Entry, Sense

LENDER, SHORE = "bank%1:00:00::", "bank%1:00:01::"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def nltk_data(tmp_path):
    return write_wordnet(tmp_path / "nltk")


@pytest.fixture
def wsd(tmp_path):
    texts = "".join(
        f'<text id="{part}.d0"><sentence><wf>New_York</wf></sentence><sentence>'
        f'<instance id="{part}.d0.t0" lemma="bank" pos="NOUN">banks</instance><wf>.</wf></sentence></text>'
        for part in ("senseval2", "semeval2007")
    )
    gold = f"senseval2.d0.t0 {LENDER} {SHORE}\nsemeval2007.d0.t0 {SHORE}\n"
    return write(tmp_path, {"ALL.data.xml": f"<corpus>{texts}</corpus>", "ALL.gold.key.txt": gold})


def test_wsd_has_running_text_and_wordnets_entries(wsd, nltk_data):
    dataset = load_wsd(wsd, nltk_data, "ALL")
    use = dataset.instances[0]
    assert (use.lexelt, use.text, use.target, list(use.gold)) == (
        "bank.n",
        "New York banks .",
        "banks",
        [LENDER, SHORE],
    )
    senses = [(sense.id, sense.definition) for sense in dataset.dictionary[0].senses]
    assert senses == [(LENDER, "a firm that has cash"), (SHORE, "mud beside water")]
    assert dataset.closed
    assert first_sense_key([use], dataset.dictionary) == {"bank.n": {use.id: {LENDER: 1}}}
    assert [use.id for use in load_wsd(wsd, nltk_data, "ALL", development=True).instances] == ["semeval2007.d0.t0"]


def test_the_first_sense_is_of_the_uses_pos_whatever_the_headwords_case(tmp_path):
    entry = Entry("Bank", "", [Sense("to tilt", pos="v"), Sense("1/a", pos="n")])
    uses = [Instance(f"{word}{pos}", word, pos, word, 0, 3) for word, pos in (("bank", "n"), ("bank", ""), ("bat", ""))]
    write_checked_key(tmp_path / "key", first_sense_key(uses, [entry]))
    assert (tmp_path / "key").read_text().splitlines() == ["bank bank to%20tilt", "bank.n bankn 1%2Fa", "bat bat none"]


def test_semcors_lines_become_examples_and_show_which_senses_it_lacks(wsd, nltk_data):
    line = '<s><wf>A</wf><wf lemma="bank" lexsn="1:00:00::">bank</wf><punc>*</punc></s>'
    write(nltk_data, {"corpora/semcor/brown1/tagfiles/a.xml": f"<context>{line * 5}</context>"})
    dataset = load_wsd_with_examples(wsd, nltk_data, "ALL")
    lender, shore = dataset.dictionary[0].senses
    assert lender.dictionary_examples == [*shore.dictionary_examples, *["A *bank*"] * 3]
    assert dataset.unseen_ids == {"semeval2007.d0.t0"}
    assert content_hash(dataset) != content_hash(load_wsd(wsd, nltk_data, "ALL"))


def test_a_dictionary_comes_back_from_the_workflows_file(wsd, nltk_data, tmp_path):
    dataset = load_wsd(wsd, nltk_data, "ALL")
    write_checked_entries(tmp_path / "dictionary.jsonl", dataset)
    assert read_checked_entries(tmp_path / "dictionary.jsonl") == (dataset.dictionary, True)


def test_axolotl_hides_the_new_periods_glosses_and_finds_unmarked_targets(tmp_path):
    rows = [
        "usage_id\tword\tsense_id\tgloss\texample\tindices_target_token\tperiod",
        "0\tkala\tfish\ta fish\tiso kala\t4:8\told",
        "1\tkala\tfish\ta fish\t\t\told",
        "2\tkala\tsign\tSECRET\tkalastaja ja kalat\t\tnew",
        "3\tkala\tfish\ta fish\tmeri ja kalan\t0:4;8:13\tnew",
    ]
    dataset = load_axolotl(write(tmp_path, {"axolotl.dev.fi.tsv": "\n".join(rows)}), "dev.fi")
    assert [(use.target, use.gold) for use in dataset.instances] == [("kalat", {"sign": 1}), ("kalan", {"fish": 1})]
    (sense,) = dataset.dictionary[0].senses
    assert (sense.id, sense.definition, sense.dictionary_examples) == ("fish", "a fish", ["iso *kala*"])
    assert "SECRET" not in repr(dataset)


def test_wic_tsv(tmp_path):
    columns = {"examples": "Bank\t1\tdie Bank dort\n", "definitions": "ein Sitz\n", "labels": "F\n"}
    write(tmp_path, {f"de/Development/dev_{name}.txt": text for name, text in columns.items()})
    ((use, definition, fits),) = read_wic_tsv(tmp_path, "de", "dev")
    assert (use.text, use.start, use.target, definition, fits) == ("die Bank dort", 4, "Bank", "ein Sitz", False)


def noad_with(folder, word, keys):
    """A corpus with ten uses of each of three senses, and a WordNet in which `word` has three."""
    token = f'<word text="{word}" lemma="{word}" pos="NOUN" break_level="SPACE_BREAK" sense="/noad/{{}}"/>'
    corpus = f"<doc>{''.join(map(token.format, 'xyz' * 10))}</doc>"
    mapping = "".join(f"/noad/{id}\t{','.join(f'{word}%1:00:0{n}::' for n in some)}\n" for id, some in keys.items())
    index = (write_wordnet(folder) / "corpora/wordnet/index.noun").read_text()
    offsets = ["00000000", "00000200", "00000400"]
    files = {
        "corpora/wordnet/index.noun": f"{index}{word} n 3 0 3 0 {' '.join(offsets)}\n",
        "corpora/wordnet/index.sense": "".join(f"{word}%1:00:0{n}:: {at} 1 0\n" for n, at in enumerate(offsets)),
    }
    return write(folder, {"masc/a.xml": corpus, "semcor/a.xml": "<doc/>", "manual_map.txt": mapping, **files})


def test_noads_senses_have_wordnets_definitions_in_its_order_and_no_examples(tmp_path):
    word = next(word for word in map("w{}".format, range(99)) if zlib.crc32(word.encode()) % 4 == 0)
    dataset = load_noad_wordnet(noad_with(tmp_path, word, {"x": [1], "y": [0, 2]}), tmp_path)
    y, x = dataset.dictionary[0].senses
    assert (x.id, x.definition, x.dictionary_examples) == ("x", "mud beside water", [])
    assert (y.id, [one.definition for one in y.subsenses]) == ("y", ["a firm that has cash", "a business"])
    assert sorted(sense for use in dataset.instances for sense in use.gold) == ["x"] * 10 + ["y"] * 10
    assert not load_noad_wordnet(noad_with(tmp_path, word, {"x": [0, 1, 2]}), tmp_path).instances


def test_development_words_are_unseen_and_no_test_lemmas(tmp_path):
    words = list(map("w{}".format, range(99)))
    unseen = next(filter(is_unseen, words))
    seen = next(word for word in words if not is_unseen(word))
    for word, test_lemmas, uses in ((unseen, (), 20), (unseen, {unseen}, 0), (seen, (), 0)):
        folder = noad_with(tmp_path, word, {"x": [0], "y": [1]})
        assert len(load_noad_wordnet(folder, folder, test_lemmas).instances) == uses


def labelled(nltk_data, *senses):
    uses = [Instance(str(id), key.split("%")[0], "n", "x", 0, 1, gold={key: 1.0}) for id, key in enumerate(senses)]
    return Dataset(uses, dictionary=wordnet_dictionary(WordNet(nltk_data), uses, with_examples=False), closed=True)


@pytest.mark.parametrize(
    ("lenders", "shores", "left"), [(5, 1, [SHORE]), (4, 4, [LENDER, SHORE]), (9, 0, [LENDER, SHORE])]
)
def test_a_withheld_sense_has_five_uses_and_is_not_the_only_one_attested(nltk_data, lenders, shores, left):
    dataset = without_a_sense(labelled(nltk_data, *[LENDER] * lenders, *[SHORE] * shores))
    assert ([sense.id for sense in dataset.dictionary[0].senses], dataset.closed) == (left, False)


def test_a_false_sense_is_never_one_that_the_word_shares(nltk_data):
    true = labelled(nltk_data, LENDER, "lender%1:00:00::", "mouse%1:00:00::")
    dataset = with_a_false_sense(true, WordNet(nltk_data))
    definitions = {sense.id: sense.definition for sense in dataset.dictionary[0].senses}
    assert definitions.pop(dataset.false_senses["bank.n"]) == "a rodent"
    assert list(definitions) == [sense.id for sense in true.dictionary[0].senses] == [LENDER, SHORE]


@pytest.mark.parametrize("name", ["wsd", "axolotl", "wic-tsv"])
def test_a_source_is_retrieved_with_its_checksums(data, server, tmp_path, name):
    source = replace(load_sources()[name], base=server.url)
    server.files.update({entry["url"]: (data / name / file).read_bytes() for file, entry in source.files.items()})
    folder = retrieve(source, tmp_path)
    assert all((folder / file).read_bytes() == (data / name / file).read_bytes() for file in source.files)


def test_noads_map_is_kept_from_its_archive_and_checked(server, tmp_path):
    source = replace(load_sources()["noad"], base=server.url)
    line = f"/noad/x\t{LENDER},{SHORE}\n".encode()
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        for name, content in (("repository/manual_map.txt", line), ("repository/masc/a.xml", b"<doc/>")):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    server.files[source.files["repository.tar.gz"]["url"]] = packed.getvalue()
    with pytest.raises(ParasetError, match=r"manual_map\.txt"):
        retrieve(source, tmp_path, CHECKS["noad"])
    assert read_sense_map(retrieve(source, tmp_path)) == {"x": [LENDER, SHORE]}
