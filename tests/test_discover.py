import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml
from tiny import TOPICS, sentence, write_masked_model

import paraset
from paraset.corpus.contents import Annotation, Passage
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery import file_parts
from paraset.discovery import sampled_uses as sampling
from paraset.discovery.ambiguity import ambiguity
from paraset.discovery.census import read_census, take_census, write_census
from paraset.discovery.content_words import analyse, with_content_words
from paraset.discovery.corpus_sentences import (
    Sentence,
    read_sentences,
    sentences_of_priorities,
    sentences_with_words,
    split_sentences,
    write_sentences,
)
from paraset.discovery.file_parts import read_part, write_parts
from paraset.discovery.ranking import RankedWord, rank
from paraset.discovery.sampled_uses import draw_sample, places_of, uses_at
from paraset.discovery.sense_corpus import neighbour_rows, tagged_lines, window_pairs
from paraset.discovery.sentence_tagger import SentenceTagger
from paraset.discovery.sentence_windows import sentence_windows
from paraset.discovery.shard_files import choose_sample, gather_vectors, write_candidates, write_vectors
from paraset.encoding.handle import ModelHandle
from paraset.encoding.vector_pass import VectorPass
from paraset.formats.files import write_lines
from paraset.formats.tsv import read_tsv
from paraset.formats.vectors import Vectors, load_vectors
from paraset.language.tagger import load_tagger
from paraset.pipeline.discovery_plan import part_count

pytest_plugins = ["browser"]

HOSTILE = "</script><img src=x onerror=alert(1)> <mask> [MASK]"
UNTAGGED = SimpleNamespace(
    code="xx", stop_words=frozenset(["the", "of", "near"]), lemma=lambda form, pos: form.lower().removesuffix("s")
)
DECADES = Grouping("decade")


def write_speeches(folder):
    """`bank` moves from the river to money, and `deposit` has both topics throughout."""
    generator = random.Random(0)
    folder.mkdir()
    for year in [*range(1950, 1956), *range(1990, 1996)]:
        lines = [sentence(generator, *(("river", "bank") if year < 1990 else ("money", "banks"))) for _ in range(4)]
        lines += [sentence(generator, topic, "deposit") for topic in list(TOPICS) * 2]
        (folder / f"{year}-speech.txt").write_text("\n\n".join(lines))
    (folder / "README").write_text(f"These speeches come from a bank {HOSTILE}.")
    return folder


@pytest.fixture
def speeches(tmp_path, tiny_tagger):
    return write_speeches(tmp_path / "speeches")


@pytest.fixture
def discover(cli, model, speeches, tmp_path):
    def run(*options):
        common = ["--model", model, "--precision", "fp32", "--language", "en", "--top", 1, "--out", tmp_path / "out"]
        return cli("discover", speeches, *common, *options)

    return run


def analysed(texts):
    passages = (Passage(text, f"{1950 + number % 20}.txt", number) for number, text in enumerate(texts))
    return list(analyse(passages, UNTAGGED, None))


@pytest.fixture(scope="module")
def corpus():
    generator = random.Random(0)
    return analysed(sentence(generator, "river", generator.choice(["bank", "run"])) for _ in range(200))


def test_the_word_that_changed_comes_first_with_its_senses(discover, tmp_path):
    printed = discover("--by", "decade")
    rows = read_tsv(tmp_path / "out/words.tsv")
    assert list(rows[0])[:7] == ["word", "pos", "uses", "ambiguity", "change", "p_value", "q_value"]
    assert (rows[0]["word"], rows[0]["pos"], rows[0]["uses"]) == ("bank", "n", "49")
    assert float(rows[0]["p_value"]) < float(rows[0]["q_value"]) < 0.05
    (deposit,) = (row for row in rows if row["word"] == "deposit")
    assert float(deposit["p_value"]) > 0.05
    assert "changed by decade beyond chance (q < 0.05, shuffling files)" in printed
    assert "have no decade" in printed
    shares = [row for row in read_tsv(tmp_path / "out/senses/shares.tsv") if row["group"] == "1950-1959"]
    assert sum(float(row["per_million"]) for row in shares) == pytest.approx(1e6 / 2 / 12, rel=0.1)


def test_the_top_words_have_their_definitions(discover, page, tmp_path, monkeypatch):
    def define(_, entries):
        entries[0].senses[0].definition, entries[0].senses[0].definition_source = HOSTILE, "a model"
        return []

    monkeypatch.setattr("paraset.describe.entries.Describer.finish", define)
    assert f"\n  1. {HOSTILE[:20]}" in discover("--top", 1, "--sample", 5)
    assert read_tsv(tmp_path / "out/words.tsv")[0]["definitions"].startswith(f"1. {HOSTILE}")
    page.goto((tmp_path / "out/report.html").as_uri())
    assert page.locator(".definitions li").first.text_content() == f"{HOSTILE} (a model)"


def test_without_groups_words_go_by_ambiguity_and_a_rerun_reads_nothing(discover, tmp_path, monkeypatch):
    discover("--top", 0, "--min-uses", 5)
    monkeypatch.delattr(VectorPass, "read")
    discover("--top", 0, "--sample", 10)
    rows = read_tsv(tmp_path / "out/words.tsv")
    assert list(rows[0]) == ["word", "pos", "uses", "ambiguity", "senses", "definitions"]
    scores = [float(row["ambiguity"]) for row in rows]
    assert scores == sorted(scores, reverse=True)
    assert "the" not in {row["word"] for row in rows}


@pytest.mark.parametrize(("by", "most", "in_a_group"), [("year", 5, 1), ("decade", 8, 4)])
def test_sense_uses_is_the_most_that_are_read(discover, tmp_path, by, most, in_a_group):
    discover("--by", by, "--sense-uses", most)
    rows = read_tsv(tmp_path / "out/senses/assignments.tsv")
    assert len(rows) == most
    digits = 4 if by == "year" else 3
    assert max(Counter(Path(row["source"]).name[:digits] for row in rows).values()) == in_a_group


def test_moving_a_corpus_changes_no_score(model, speeches, tmp_path):
    moved = shutil.copytree(speeches, tmp_path / "elsewhere")
    options = {"by": "decade", "top": 0, "sample": 10, "model": model, "precision": "fp32", "language": "en"}
    assert paraset.discover(speeches, **options).words.equals(paraset.discover(moved, **options).words)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--by", "genre"], "no column 'genre'"),
        (["--by", "source", "--by-pattern", "sermon"], "nothing can be grouped"),
        (["--min-uses", 1000], "no word has 1000 uses: the commonest, .*, has 96"),
    ],
)
def test_bad_options_are_refused_before_the_model_runs(discover, monkeypatch, tmp_path, options, message):
    monkeypatch.delattr(VectorPass, "read")
    with pytest.raises(SystemExit, match=message):
        discover(*options)
    assert not (tmp_path / "out").exists()


def test_sentences_end_where_they_should():
    text = "Mr. Smith sat down. Did he?\nHe did. " + "On and on " * 200
    found = [one.text for one, _ in split_sentences([Passage(text, "a.txt", 1)])]
    assert found[:3] == ["Mr. Smith sat down.", "Did he?", "He did."]
    assert max(map(len, found)) <= 600
    assert " ".join(found).split() == text.split()


def test_another_language_has_lemmas_without_stop_words():
    (one,) = analysed(["The Banks of a bank don't answer info@bank2 near 1990."])
    assert [word for _, _, word in one.words] == ["bank", "bank", "answer"]


def test_a_corpus_keeps_its_own_lemmas_and_tags():
    tokens = [
        Annotation(0, 3, 1, "Ann", "PROPN"),
        Annotation(4, 7, 2, "sit", "VERB"),
        Annotation(9, 13, 4, "dog", "NNS"),
    ]
    first, second = analyse([Passage("Ann sat. Dogs", "a.conllu", 1, tokens=tokens)], UNTAGGED, None)
    assert (first.words, second.use(0).target, second.use(0).lexelt) == ([(4, 7, "sit.v")], "Dogs", "dog.n")


def test_text_without_spaces_must_come_in_words():
    chinese = SimpleNamespace(**vars(UNTAGGED) | {"code": "zh"})
    (one,) = analyse([Passage("我 去 银行 。", "a.txt", 1)], chinese, None)
    assert [word for _, _, word in one.words] == ["我", "去", "银行"]
    with pytest.raises(paraset.ParasetError, match=r"a\.txt, line 3: .* spaces between"):
        list(analyse([Passage("我昨天下午去银行取了一些钱然后回家做饭给孩子们吃。", "a.txt", 3)], chinese, None))


def test_a_sample_is_bounded_and_words_share_their_sentences(corpus, monkeypatch):
    sample = draw_sample(corpus, DECADES, 5)
    uses = uses_at(corpus, places_of(sample)).values()
    sizes = Counter((use.word, use.source[:3]) for use in uses)
    assert set(sizes.values()) == {5}
    assert len(set(sample["priority"].tolist())) < len(sample) / 3
    monkeypatch.setattr(sampling, "BLOCK_USES", 50)
    assert np.array_equal(draw_sample(reversed(corpus), DECADES, 5), sample)


def test_shards_merge_into_the_whole_and_only_its_sample_is_read(corpus, tmp_path):
    shards = {"first": corpus[:70], "empty": [], "last": corpus[70:]}
    for name, shard in shards.items():
        write_census(tmp_path / f"{name}.jsonl", take_census(shard, DECADES))
        write_candidates(tmp_path / f"{name}.npz", draw_sample(shard, DECADES, 5))
    census, whole = read_census(sorted(tmp_path.glob("*.jsonl")), DECADES), take_census(corpus, DECADES)
    assert (census.uses, census.tokens) == (whole.uses, whole.tokens)
    words = census.frequent(80)
    for name, own in choose_sample({name: tmp_path / f"{name}.npz" for name in shards}, words, 5).items():
        assert len(uses_at(shards[name], places_of(own))) == len(own)
        write_vectors(tmp_path / f"{name}.vectors", own, own["priority"][:, None])
    sample, vectors = gather_vectors(sorted(tmp_path.glob("*.vectors")), words)
    assert np.array_equal(sample, draw_sample(corpus, DECADES, 5, words))
    assert np.array_equal(vectors[:, 0], sample["priority"])


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ('Banks lend "long-term"\nloans (Mr. Lee).', ' Banks lend " long- term" loans ( Mr. Lee).'),
        ("The bank 's loan , of the `` fund '' .", """The bank's loan, of the " fund"."""),
        ("The bank " + "of the loan " * 30, ("The bank " + "of the loan " * 30).strip()),
    ],
)
def test_all_words_of_a_sentence_are_read_in_one_text(tmp_path, text, read):
    one = Sentence(text.strip(), "a.txt", 1, 1, {}, 0)
    one.words = [(*word.span(), word[0]) for word in re.finditer(r"\b(?![Tt]he|of)\w\w+", text)]
    windows = sentence_windows(one, range(len(one.words)))
    assert [window.target for window in windows] == [word for _, _, word in one.words]
    assert {"".join(window) for window in windows} == {read}
    assert sentence_windows(one, [1]) == windows[1:2]
    model = ModelHandle(write_masked_model(tmp_path, "bpe", positions=400), precision="fp32").load()
    assert len({tuple(row.ids) for row in model.rows(windows)}) == 1


def test_sentences_are_picked_from_their_file(tmp_path):
    file = tmp_path / "sentences.jsonl.gz"
    write_sentences(file, analysed(["The café opens.", "A bank, a café.", "The bank opens."]))
    first, second, third = read_sentences(file)
    assert list(sentences_with_words([file], ["café"])) == [first, second]
    assert list(sentences_with_words([file], [])) == []
    assert list(sentences_of_priorities([file], {first.priority, third.priority})) == [first, third]


GENRES = ["tale", "news", "Tale", "verse", "essay"] * 3
LARGE_FILES = {
    "a.txt.gz": [f"The {genre} came.\nIt came. It came.\n" for genre in GENRES],
    "a.conllu": [
        f"# newdoc id = {number}\n# meta::genre = {genre}"
        + "\n1\tdogs\tdog\tNOUN\t_\t_\t0\troot\t_\t_\n2\tsat\tsit\tVERB\t_\t_\t1\tdep\t_\t_\n" * 3
        for number, genre in enumerate(GENRES)
    ],
    "a.tsv": ["doc\tgenre\ttext", *(f"{row}\t{genre}\tThe bank fell. It fell." for row, genre in enumerate(GENRES))],
}


@pytest.mark.parametrize("name", LARGE_FILES)
@pytest.mark.parametrize("count", [2, 3, 64])
def test_the_parts_of_a_file_give_what_the_whole_does(tmp_path, monkeypatch, name, count):
    monkeypatch.setattr(file_parts, "TURN_CHARACTERS", 5)
    write_lines(tmp_path / name, LARGE_FILES[name])
    notes, notes_of_part = [], []
    write_parts(tmp_path / "parts", stream_passages(tmp_path / name, InputOptions(), notes), count, notes)
    parts = [
        list(with_content_words(read_part(tmp_path / "parts", part, notes_of_part), UNTAGGED, None))
        for part in range(count)
    ]
    whole = list(analyse(stream_passages(tmp_path / name, InputOptions()), UNTAGGED, None))
    assert parts[1]
    assert sorted((one for part in parts for one in part), key=lambda one: one.passage) == whole
    assert notes_of_part == notes * count

    genres = Grouping("genre")
    files = [tmp_path / f"{part}.jsonl" for part in range(count)]
    for file, part in zip(files, reversed(parts), strict=True):
        write_census(file, take_census(part, genres))
    merged, expected = read_census(files, genres), take_census(whole, genres)
    assert merged == expected
    assert list(merged.tokens) == list(expected.tokens)


@pytest.mark.parametrize(
    ("megabytes", "total", "shards", "parts"),
    [(9, 9, 1, 1), (9, 9, 50, 50), (9, 10, 50, 50), (3, 9, 4, 2), (1, 4, 4, 1), (0.01, 0.01, 4, 1)],
)
def test_a_file_is_cut_if_it_is_more_than_a_shards_share(megabytes, total, shards, parts):
    assert part_count(int(megabytes * 1e6), int(total * 1e6), shards) == parts


def test_a_tagged_corpus_loads_no_tagger():
    english = SimpleNamespace(**vars(UNTAGGED) | {"code": "en"})
    passage = Passage("Dogs", "a.conllu", 1, tokens=[Annotation(0, 4, 1, "dog", "NOUN")])
    assert [one.words for one in analyse([passage], english, None)] == [[(0, 4, "dog.n")]]


def test_sentences_get_spacys_own_tags(tmp_path):
    import spacy

    spacy.util.fix_random_seed(0)
    pipeline = spacy.blank("en")
    pipeline.add_pipe("tok2vec")
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": 96}
    tagger = pipeline.add_pipe("tagger", config={"model": {"tok2vec": listener}})
    for label in ("NN", "VB", "JJ"):
        tagger.add_label(label)
    pipeline.initialize()
    tagger.model.get_ref("softmax").set_param("W", np.random.default_rng(0).normal(size=(3, 96)).astype(np.float32))
    pipeline.to_disk(tmp_path)
    generator = random.Random(0)
    texts = ["Go", "I'm gonna  go to Ga. with it's owner.", *(sentence(generator, "river", "bank") for _ in range(40))]
    expected = [{(one.idx, one.idx + len(one)): one.tag_ for one in text} for text in load_tagger(tmp_path).pipe(texts)]
    assert len({tag for tags in expected for tag in tags.values()}) > 1
    assert list(SentenceTagger(tmp_path).tag(texts)) == expected


def test_ambiguity_follows_the_balance_of_senses():
    scores = [ambiguity(np.eye(2)[[0] * (20 - other) + [1] * other]) for other in (0, 2, 10)]
    assert scores == sorted(scores)
    assert scores[0] < 0.05 < 0.35 < scores[2]
    assert ambiguity(np.eye(2)[[0] * 10 + [1] * 10], np.repeat([9, 1], 10)) == pytest.approx(scores[1], abs=0.02)


def test_a_large_change_by_chance_comes_after_a_small_real_one():
    tests = {"noisy": (0.5, 0.04), "real": (0.1, 0.001), "same": (0.0, 0.9), "untested": (None, None)}
    ranked = rank([RankedWord(word, 50, 0.2, [], change=change, p_value=p) for word, (change, p) in tests.items()])
    assert [word.lexelt for word in ranked] == ["real", "noisy", "same", "untested"]
    assert [word.q_value for word in ranked[:3]] == pytest.approx([0.003, 0.06, 0.9])


def test_a_corpus_is_written_with_its_senses(model, sentences, tmp_path):
    core = paraset.Paraset(model, language="en", precision="fp32")
    corpus = analysed(sentences)
    uses = [one.use(2, str(row)) for row, one in enumerate(corpus)]
    inventory = core.induce_uses(uses, senses=2).inventory
    lines = list(tagged_lines(lambda uses: core.tag_uses(uses, inventory).uses, corpus, inventory))
    senses = [sense.id for sense in inventory.entries["bank"].senses]
    assert set(senses) <= {line.split()[4] for line in lines}

    write_lines(tmp_path / "tagged.txt.gz", ["a b c", "alone"])
    assert list(window_pairs(tmp_path / "tagged.txt.gz", 1)) == ["a b\nb a\nb c\nc b"]
    vectors = Vectors([senses[0], "cash", "shore"], np.array([[1, 0], [0, 1], [1, 0.2]]))
    assert [row["neighbours"] for row in neighbour_rows(vectors, inventory)] == ["shore, cash", ""]


def test_the_page_sorts_searches_and_leads_to_senses(discover, page, tmp_path):
    (tmp_path / "speeches/1951-odd.txt").write_text(f"The zebra {HOSTILE} saw. " * 5)
    discover("--by", "decade", "--min-uses", 5)
    page.goto((tmp_path / "out/report.html").as_uri())
    words = page.locator("#words td > button")
    page.get_by_role("button", name="word", exact=True).click()
    assert words.all_text_contents() == sorted(words.all_text_contents())
    page.fill("#search", "ZEB")
    words.click()
    assert HOSTILE in page.text_content(".details")
    page.fill("#search", "")
    page.check("#significant")
    assert "bank" in words.all_text_contents()
    assert "deposit" not in words.all_text_contents()
    page.locator("#words a").click()
    page.wait_for_url("**/senses/report.html#word=*")
    assert page.locator("h1").is_visible()


def test_the_workflow_gives_the_commands_table_and_a_new_file_reruns_one_shard(discover, model, speeches, tmp_path):
    # Its empty lines make it large enough to be cut.
    long_speech = "\n".join(path.read_text() for path in sorted(speeches.glob("199*")) * 9)
    (speeches / "1997-speech.txt").write_text(long_speech + "\n" * 2**16)
    dataset = {"name": "speeches", "paths": ["speeches"], "by": "decade", "discover": {"top": 1, "sample": 10}}
    config = {
        "datasets": [dataset],
        "shards": 2,
        "threads": 1,
        "precision": "fp32",
        "presets": {"fast": [model]},
        "embeddings": {"dim": 16, "min_count": 2, "epochs": 2},
    }
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))

    def run(*arguments):
        command = [sys.executable, Path(__file__).with_name("quick_run.py"), *arguments, "--cores", "1"]
        finished = subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert finished.returncode == 0, finished.stdout
        return finished.stdout

    run("all", "sense_vectors")
    discover("--by", "decade", "--sample", 10)
    results = tmp_path / "results/speeches"
    rows = read_tsv(results / "discover/words.tsv")
    for row, of_command in zip(rows, read_tsv(tmp_path / "out/words.tsv"), strict=True):
        assert row == of_command
    assert len(list(results.glob("corpus/sentences/*-2-*"))) == 2
    assert not list(results.glob("corpus/parts/*"))
    senses = {row["sense"] for row in read_tsv(results / "sense_vectors/neighbours.tsv") if row["neighbours"]}
    assert f"{rows[0]['word']}.n.1" in senses
    assert senses <= set(load_vectors(results / "sense_vectors/vectors.bin").tokens)

    (speeches / "1996-speech.txt").write_text("The bank saw the loan.")
    jobs = dict(re.findall(r"^(\w+_words|cut_file) +(\d+)$", run("all", "--dry-run"), re.M))
    once = dict.fromkeys(["find_words", "count_words", "sample_words", "rank_words"], "1")
    assert jobs == once | {"read_words": "4", "score_words": "2"}
