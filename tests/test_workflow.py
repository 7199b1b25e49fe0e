"""The tiny project with more datasets and users' parts, run from a copy of the checkout whose modules can be edited."""

import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import psutil
import pytest
import yaml
from snakemake.utils import update_config
from test_retrieval import semeval2013_archive
from tiny import TOPICS, sentence, training_words, write_masked_model, write_project

import paraset
from paraset import papers, settings
from paraset.encoding.encoder import Encoder
from paraset.evaluation.datasets.registry import SENSE_DEVELOPMENT
from paraset.formats.keys import read_key
from paraset.formats.tsv import read_tsv, write_tsv
from paraset.locations import WORKFLOW
from paraset.training.material import write_material

GUIDE = (WORKFLOW / "docs/architecture.md").read_text(encoding="utf-8")
MY_PARTS, PYTHON_EXAMPLE = re.findall(r"```python\n(.*?)```", GUIDE, re.S)
MORE_LOADERS = """
import random
from paraset.benchmarks import Dataset
from paraset.instances import Instance

def swaps(topics):
    dataset = Dataset([])
    for number, words in enumerate(topics * 5):
        candidates = [word for some in topics for word in some[:2]]
        use = Instance.between(str(number), "bank", "n", f"The {words[number % 8]} saw the", "bank", ".")
        use.candidates = candidates
        dataset.instances.append(use)
        dataset.substitutes[use.id] = [(words[0], 900), (words[1], 300)]
    return dataset

def periods(topics):
    dataset = Dataset([], change={"bank.n": 1.0, "run.n": 0.5, "deposit.n": 0.0})
    for word, changed in ("bank", 8), ("run", 4), ("deposit", 0):
        for number in range(16):
            topic = int(number >= 16 - changed)
            left = " ".join(topics[topic][:4] + [random.Random(number).choice(topics[0])])
            extra = {"gold": {str(topic): 1.0}, "extra": {"period": 1 + number // 8}}
            dataset.instances.append(Instance.between(f"{word} {number}", word, "n", left, word, ".", **extra))
    return dataset
"""
CORRECTED = {"bank0": "riverside", "bank1": "lender", "bank2": "riverside"}
ON_REQUEST = ["keys/autols-context2vec.key", "keys/autols-mlm.key", "keys/paraset-best.key", "figures/pca_bank.pdf"]
ON_REQUEST += [f"figures/{system}/pca_auto.svg" for system in ("paraset-best", "ctx", "mfs")]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("src", "workflow", "resources", "envs", "profiles", "Snakefile", "config.yaml"):
        (shutil.copytree if (WORKFLOW / name).is_dir() else shutil.copy2)(WORKFLOW / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def start(checkout):
    def start_run(folder, *arguments, program=("-m", "paraset", "run")):
        environment = {**os.environ, "PYTHONPATH": str(checkout / "src"), "PARASET_DATA": ""}
        with open(folder / "run.log", "w") as log:
            command = [sys.executable, *program, "--cores", "2", *arguments]
            return subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)

    return start_run


@pytest.fixture(scope="module")
def run(start):
    def run_to_end(folder, *arguments, succeeds=True, **program):
        status = start(folder, *arguments, **program).wait(1500)
        output = (folder / "run.log").read_text()
        logs = (path.read_text()[-800:] for path in folder.glob("results/logs/**/*.log"))
        assert (status == 0) == succeeds, output[-3000:] + "".join(logs)
        return output

    return run_to_end


def write_extended_project(folder):
    write_project(folder)
    generator = random.Random(0)
    (folder / "my_parts.py").write_text(MY_PARTS)
    (folder / "more.py").write_text(MORE_LOADERS)
    lines = (f"{topic}|{sentence(generator, topic, '|bank|')}\n" for topic in list(TOPICS) * 6)
    (folder / "lines.txt").write_text("".join(lines))
    corrections = (
        f"{row['id']}\t{row['lemma']}\t{row['text']}\t{CORRECTED[row['id']]}\n"
        for row in read_tsv(folder / "uses.tsv")
        if row["id"] in CORRECTED
    )
    (folder / "corrections.tsv").write_text("id\tword\ttext\tsense\n" + "".join(corrections))

    config = yaml.safe_load((folder / "config.yaml").read_text())
    tiny = config["datasets"][0] | {"by": "year", "corrections": "corrections.tsv"}
    update_config(config, yaml.safe_load(re.search(r"```yaml\n(.*?)```", GUIDE, re.S)[1]))
    topics = list(TOPICS.values())
    substitution = ["random", "add", "neighbours", "paraset", "paraset-best"]
    config["datasets"] += [
        tiny,
        {"name": "swaps", "kind": "more:swaps", "topics": topics, "task": "substitution", "systems": substitution},
        {"name": "periods", "kind": "more:periods", "topics": topics, "by": "period", "systems": "paraset-best"},
    ]
    config["datasets"][-1] |= {"sample": 7, "collocates": "none"}
    config["presets"]["best"].append(write_masked_model(folder / "second", positions=60))
    (folder / "config.yaml").write_text(yaml.safe_dump(config | {"shards": 2}))
    return folder


@pytest.fixture(scope="module")
def quickly():
    return {"program": [str(Path(__file__).with_name("quick_run.py"))]}


@pytest.fixture(scope="module")
def project(tmp_path_factory, run, quickly):
    folder = write_extended_project(tmp_path_factory.mktemp("a project"))
    run(folder, "all", *(f"results/tiny/{name}" for name in ON_REQUEST), **quickly)
    shutil.copy(folder / "run.log", folder / "first.log")
    return folder


def rules_in(output):
    return re.findall(r"^(?:local)?rule (\w+):", output, re.M)


def scores_of(project, dataset, pos="all"):
    return {row["system"]: row for row in read_tsv(project / "results" / dataset / "scores.tsv") if row["pos"] == pos}


@contextmanager
def edited(path, addition):
    before, times = path.read_bytes(), path.stat()
    path.write_bytes(before + addition)
    try:
        yield
    finally:
        path.write_bytes(before)
        os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def test_scores_and_figures(project):
    results = project / "results/tiny"
    verbs = scores_of(project, "tiny", "v")
    assert len(verbs) == 16
    assert float(verbs["goldls-wn"]["uavg"]) == float(verbs["ctx"]["sr"]) == float(verbs["ctx"]["b_cubed"]) == 1
    assert (float(verbs["mfs"]["v_measure"]), float(verbs["1cl1inst"]["clusters"])) == (0, 12)
    assert read_tsv(results / "mixing.tsv")[-1]["uavg"] == scores_of(project, "tiny")["goldls+ctx-wn"]["uavg"]
    assert all(len(read_key(path)["deposit.n"]) == 1 for path in (results / "keys").iterdir())
    assert (results / "figures/mixing_curve.png").read_bytes().startswith(b"\x89PNG")
    assert (results / "figures/pca_bank.pdf").read_bytes().startswith(b"%PDF")
    assert (results / "figures/ctx/pca_auto.svg").read_text().count(" (6) -->") == 4


def test_two_shards_give_what_the_library_gives(project):
    config = yaml.safe_load((project / "config.yaml").read_text())
    core = paraset.Paraset(config["presets"]["best"], language="en", precision="fp32", cache=config["cache_dir"])
    stored = sum(model.uses for model in core.store.contents())
    senses = core.induce(project / "uses.tsv", collocates="none").assignments.set_index("id").sense
    key = read_key(project / "results/tiny/keys/paraset-best.key")
    assert all((project / f"results/tiny/instances/{shard}.jsonl").stat().st_size for shard in (0, 1))
    assert dict(senses) == {id: next(iter(labels)) for word in ("bank.n", "run.v") for id, labels in key[word].items()}
    assert sum(model.uses for model in core.store.contents()) == stored > 0


def test_the_command_and_the_workflow_give_the_same_tables(run, quickly, cli, model, tmp_path, monkeypatch):
    generator = random.Random(0)
    words = ["bank", "run", "bank", "bank", "run"] * 5 + ["deposit"] * 2
    rows = [
        {"id": f"use {row}", "word": word, "text": sentence(generator, topic, word), "gold": topic}
        | {"year": 1900 + row % 3}
        for row, (word, topic) in enumerate(zip(words, cycle(TOPICS)))
    ]
    write_tsv(tmp_path / "uses.tsv", rows)
    cases = {"plain": {}, "sampled": {"by": "year", "sample": 4, "senses": 2}}
    datasets = [{"name": name, "paths": ["uses.tsv"], "collocates": "neighbours", **cases[name]} for name in cases]
    config = {"datasets": datasets, "presets": {"fast": [str(model)]}, "shards": 2, "precision": "fp32"}
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
    run(tmp_path, *(f"results/{name}/senses/report.html" for name in cases), **quickly)

    monkeypatch.chdir(tmp_path)
    shared = ["--model", model, "--language", "en", "--precision", "fp32", "--collocates", "neighbours", "--no-glosses"]
    for name, entry in cases.items():
        options = [f"--{key}={value}" for key, value in entry.items()]
        assert "2 uses were left out" in cli("induce", "uses.tsv", *options, *shared, "--out", name)
        assert {row["word"] for row in read_tsv(f"{name}/assignments.tsv")} == {"bank", "run"}
        for table in Path(name).glob("*.tsv"):
            assert read_tsv(table) == read_tsv(Path("results", name, "senses", table.name)), table


def test_a_signature_has_the_data_the_revisions_and_the_precision(project):
    both = scores_of(project, "periods")["paraset-best"]["signature"]
    assert re.search(r"\|data_hash:\w{12}\|models:model@local-\w+\+second@local-\w+\|precision:fp32$", both)
    assert scores_of(project, "swaps")["paraset"]["signature"].endswith("|precision:fp32")
    assert "models" not in scores_of(project, "tiny")["ctx"]["signature"]


def test_corrections_and_groups_reach_the_report(project):
    folder = project / "results/tiny/senses"
    senses = {row["id"]: row["sense"] for row in read_tsv(folder / "assignments.tsv")}
    assert len(senses) == 25
    assert CORRECTED.items() <= senses.items()
    assert {row["word"] for row in read_tsv(folder / "change.tsv")} >= {"bank.n", "run.v"}
    assert json.loads((folder / "inventory.json").read_text())["precision"] == "fp32"
    assert "Note: tiny: 3 uses have their sense from corrections.tsv" in (project / "first.log").read_text()


def test_no_gold_reaches_a_system(project):
    assert not [path for path in project.glob("results/tiny/instances/*") if '"money"' in path.read_text()]


def test_a_sample_in_each_group_and_graded_change(project):
    rows = read_tsv(project / "results/periods/senses/assignments.tsv")
    assert len(rows) == 3 * 2 * 7
    assert all(re.fullmatch(r"[a-z]+ \d+", row["id"]) for row in rows)
    assert float(scores_of(project, "periods")["paraset-best"]["change_spearman"]) > 0


def test_a_substitution_dataset(project):
    scores = scores_of(project, "swaps")
    assert list(scores) == ["random", "add", "neighbours", "paraset", "paraset-best"]
    # It keeps the candidates' order: the gold's for one topic (GAP 100), and with the other's last (40).
    assert float(scores["neighbours"]["gap"]) == 70
    assert all(0 < float(row["gap"]) <= 100 for row in scores.values())


def test_the_guides_parts_score_alike_in_the_workflow_and_in_python(project, monkeypatch):
    monkeypatch.chdir(project)
    monkeypatch.setenv("PARASET_CACHE", str(project / "cache"))
    monkeypatch.setitem(settings.PRESETS, "fast", [str(project / "model")])
    exec(PYTHON_EXAMPLE, names := {})
    scores = scores_of(project, "lines")
    assert list(scores) == ["linkage", "autols-neighbours", "paraset", "mfs"]
    assert "linkage" in scores_of(project, "tiny")
    key = papers.induce_key(names["lines"], "autols", generator="my_parts:neighbours")
    assert key == read_key(project / "results/lines/keys/autols-neighbours.key")
    assert all(0 < score <= 1 for score in names["scores"])


def test_the_papers_systems_in_python(project, monkeypatch):
    monkeypatch.setenv("PARASET_CACHE", str(project / "cache"))
    baladd = papers.embedding_generator(project / "results/models/default/embeddings", "baladd")
    frame = papers.induce(project / "uses.tsv", system="autols+ctx-wn", generator=baladd)
    key = read_key(project / "results/tiny/keys/autols-baladd+ctx-wn.key")
    assert dict(zip(frame.id, frame.sense, strict=True)) == {
        id: next(iter(labels)) for uses in key.values() for id, labels in uses.items()
    }
    context2vec = papers.context2vec_generator(project / "results/models/default/context2vec")
    assert len(paraset.substitute("The boat saw the *bank* .", generator=context2vec, top=3)) == 3


def test_training_a_head_and_tuning(project, run, quickly, tmp_path):
    """On copies of the tiny datasets, which stand in for the development data."""
    for path in filter(Path.is_file, project.iterdir()):
        shutil.copy(path, tmp_path)
    shutil.copytree(project / "results/resources", tmp_path / "results/resources")
    copies = dict.fromkeys(SENSE_DEVELOPMENT, "tiny")
    for name, original in (copies | dict.fromkeys(["ls-se-trial", "ls-cic-dev", "swords-dev"], "swaps")).items():
        shutil.copytree(project / "results" / original, tmp_path / "results" / name)
    for shard in range(8):
        write_material(tmp_path / f"results/heads/model/words/{shard}.jsonl", training_words()[shard::8])
    rules = "read_training_words train_head read_with_model "
    rules += "tune_senses ablate_senses gather_evidence tune_substitution tune_wordnet_substitution tune"
    head = "results/heads/model.safetensors"
    changes = [f"senses={{head: {head}}}", "encoder={steps: 3}"]
    run(tmp_path, "tune", "--config", *changes, "--allowed-rules", *rules.split(), **quickly)
    assert Encoder.load(tmp_path / head).provenance.steps == 3
    tuned = tmp_path / "results/tune"
    assert settings.Senses(**yaml.safe_load((tuned / "senses.yaml").read_text())["senses"]).head == head
    assert "no encoder" in (tuned / "sense_ablation.md").read_text()
    assert list(yaml.safe_load((tuned / "substitution_weights.yaml").read_text())) == ["propose", "rank"]
    assert "SWORDS" in (tuned / "substitution_ablation_wordnet.md").read_text()


def test_a_second_run_does_nothing(project, run):
    assert "Nothing to be done" in run(project, "all")


def test_a_deleted_figure_takes_one_job(project, run):
    (project / "results/tiny/figures/mixing_curve.png").unlink()
    assert rules_in(run(project, "results/tiny/figures/mixing_curve.png")) == ["plot_mixing_curve"]


@pytest.mark.parametrize(
    ("file", "addition", "rerun", "kept"),
    [
        (
            "config.yaml",
            b"affinity: {damping: 0.6}\nsenses: {max_senses: 3}\n",
            "cluster_words induce_senses score_senses",
            "prepare parse train generate read compare",
        ),
        ("corrections.tsv", b"\n", "describe_senses", "prepare read induce score"),
        ("my_parts.py", b"#", "prepare_dataset generate_substitutes induce_senses", "prepare_own train"),
        ("src/paraset/papers/melamud/kernel.py", b"#", "train_embeddings score_senses", "parse extract read"),
        ("src/paraset/senses/induction.py", b"#", "induce_senses describe_senses", "prepare read generate cluster"),
        ("resources/encoders/roberta-base-1.safetensors", b"#", "read_with_model induce_senses", "prepare generate"),
        ("resources/substitution_weights.yaml", b"#", "generate_masked_substitutes", "prepare read induce"),
        (
            "src/paraset/evaluation/scoring/wsi.py",
            b"#",
            "score_senses tabulate_scores",
            "prepare cluster search induce",
        ),
    ],
)
def test_an_edit_reruns_its_stage_and_what_follows(project, checkout, run, file, addition, rerun, kept):
    with edited((checkout if "/" in file else project) / file, addition):
        rules = set(rules_in(run(project, "-n", "all")))
    assert set(rerun.split()) <= rules
    assert not [rule for rule in rules if rule.startswith(tuple(kept.split()))]


def test_a_file_replaced_by_an_older_one_is_read_again(project, run):
    with edited(project / "uses.tsv", b"\n"):
        os.utime(project / "uses.tsv", (0, 0))
        assert "prepare_own_dataset" in rules_in(run(project, "-n", "all"))


def test_a_mistyped_system_after_a_finished_run_fails_before_any_job(project, run):
    with edited(project / "config.yaml", b"datasets: [{name: tiny, paths: [uses.tsv], systems: [parset]}]\n"):
        output = run(project, "all", succeeds=False)
    assert re.search(r"config.yaml, line \d+: config key datasets.0.systems: .* did you mean 'paraset'", output)
    assert "Traceback" not in output
    assert not rules_in(output)


def test_an_old_result_that_no_rule_makes_is_not_taken_as_done(project, run):
    (project / "results/tiny/keys/autols-gone.key").write_text("deposit.n deposit0 1\n")
    assert "No rule to produce" in run(project, "results/tiny/keys/autols-gone.key", succeeds=False)


def test_every_collecting_target_has_a_plan(project, run):
    rules = set(rules_in(run(project, "-n", "paper", "tune", "head", "encoders", "retrieve")))
    assert {"tabulate_paper", "measure_change", "tune_senses", "train_head", "list_test_lemmas"} <= rules


def test_a_benchmark_retrieves_only_its_own_source(run, tmp_path):
    output = run(tmp_path, "-n", "results/noad/scores.tsv", "results/dwug-de/scores.tsv")
    retrieved = re.findall(r"^ +output: results/resources/(\S+?)(?:-[0-9a-f]{4})?\.json$", output, re.M)
    assert sorted(retrieved) == ["dwug_de", "models/roberta-base", "models/xlm-roberta-base", "noad"]


def test_another_workflow_imports_this_one_with_a_partial_config(run, tmp_path):
    guide = (WORKFLOW / "docs/workflow.md").read_text(encoding="utf-8")
    (tmp_path / "Snakefile").write_text(re.search(r"```snakemake\n(.*?)```", guide, re.S)[1])
    (tmp_path / "config.yaml").write_text("samples: [of, the, other, workflow]\n")
    (tmp_path / "novels").mkdir()
    (tmp_path / "novels/one.txt").write_text("The boat saw the bank. We run near the bank.\n")
    run(tmp_path, "results/novels/keys/mfs.key", program=["-m", "snakemake"])
    assert len(read_key(tmp_path / "results/novels/keys/mfs.key")["bank"]) == 2


def test_the_snakemake_report(project, run):
    run(project, "all", "--report", "all.html")
    assert "mixing_curve.png" in (project / "all.html").read_text()


def kill_when(process, ready):
    deadline = time.monotonic() + 300
    while not ready():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    for one in [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            one.send_signal(signal.SIGKILL)
    process.wait()


def test_killed_during_retrieval(project, start, run, server):
    server.files["SemEval-2013-Task-13-test-data.zip"], server.stall = semeval2013_archive(), True
    arguments = "results/semeval2013/gold.key", "--config", f"mirrors={{semeval2013: '{server.url}'}}"
    kill_when(start(project, *arguments), lambda: list(project.glob("cache/.semeval2013*/*/**/.partial*")))
    assert not list(project.glob("cache/semeval2013*/"))
    server.stall = False
    run(project, *arguments)
    assert len(read_key(project / arguments[0])) == 50
    assert not list(project.glob("cache/.semeval2013*"))


def test_killed_during_parsing_training_and_substitution(project, start, run, tmp_path):
    for path in filter(Path.is_file, project.iterdir()):
        shutil.copy(path, tmp_path)
    # A checkpoint after every step changes no result.
    arguments = "results/tiny/substitutes/baladd/0.jsonl", "--config", "embeddings={checkpoint_minutes: 0}"
    for sign in (
        "corpora/default/parsed/.partial*",
        "models/default/*.checkpoint.npz",
        "logs/generate_substitutes/*/*/*.log",
    ):
        kill_when(start(tmp_path, *arguments), lambda sign=sign: list(tmp_path.glob(f"results/{sign}")))
    run(tmp_path, *arguments)
    for name in ("models/default/embeddings/words.npy", "tiny/substitutes/baladd/0.jsonl"):
        assert (tmp_path / "results" / name).read_bytes() == (project / "results" / name).read_bytes()
