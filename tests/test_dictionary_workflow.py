"""The workflow on a user's dataset with a dictionary."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from tiny import TOPICS, write_project

from paraset.errors import ParasetError
from paraset.formats.keys import read_key
from paraset.formats.tsv import read_tsv
from paraset.pipeline.config_loading import load_config
from paraset.pipeline.plan import Plan


def test_a_users_dictionary_gives_keys_scores_and_a_report(tmp_path):
    folder = write_project(tmp_path)
    senses = {f"{topic} 1/a": " ".join(words) for topic, words in TOPICS.items()}
    rows = "".join(f"Bank,{id},{definition}\n" for id, definition in senses.items())
    (folder / "entries.csv").write_text(f"word,sense,meaning\n{rows}")
    uses = (folder / "uses.tsv").read_text()
    for topic in TOPICS:
        uses = uses.replace(f"\t{topic}\t", f"\t{topic} 1/a\t")
    (folder / "uses.tsv").write_text(uses)
    dataset = {"name": "mine", "paths": "uses.tsv", "dictionary": "entries.csv", "markers": "definition=meaning"}
    config = yaml.safe_load((folder / "config.yaml").read_text())
    config |= {"datasets": [dataset | {"closed": True, "collocates": "none"}], "shards": 2}
    (folder / "config.yaml").write_text(yaml.safe_dump(config))

    command = [sys.executable, str(Path(__file__).with_name("quick_run.py")), "--cores", "1"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr[-2000:] + "".join(map(Path.read_text, folder.glob("results/logs/**/*.log")))

    results = folder / "results/mine"
    assert "no entry in entries.csv" in run.stderr
    scores = {row["system"]: row["accuracy"] for row in read_tsv(results / "scores.tsv") if row["pos"] == "all"}
    assert (list(scores), float(scores["first-sense"])) == (["paraset", "first-sense"], 0.5)
    reported = {row["id"]: row["sense"] for row in read_tsv(results / "senses/assignments.tsv")}
    assert len(reported) == 12
    assert set(reported.values()) <= set(senses)
    encoded = {id: {sense.replace(" 1/a", "%201%2Fa"): 1} for id, sense in reported.items()}
    assert read_key(results / "keys/paraset.key") == {"bank.n": encoded}


def plan_of(**entry):
    return Plan(load_config({"datasets": [{"name": "mine", **entry}]}))["mine"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"paths": __file__, "dictionary": "lost.csv"}, "no such file or folder: lost.csv"),
        ({"paths": __file__, "closed": True}, "the dataset has no `dictionary`"),
        ({"paths": __file__, "dictionary": "wordnet", "senses": 2}, "does not go with a dictionary"),
        ({"paths": __file__, "dictionary": "wordnet", "task": "substitution"}, "does not go with a dictionary"),
        ({"base": "noad", "dictionary": "wordnet"}, "for a dataset with paths"),
    ],
)
def test_keys_that_do_not_go_together(entry, message):
    with pytest.raises(ParasetError, match=message):
        plan_of(**entry)


def test_running_text_with_a_dictionary_is_checked_and_not_ranked():
    plan = plan_of(paths=__file__, dictionary="wordnet")
    assert "results/mine/senses/report.html" in plan.targets()
    assert "results/resources/nltk_data.json" in plan.inputs()["receipts"]


def test_a_loaders_own_options_may_have_the_same_names():
    plan = plan_of(kind="tiny", dictionary="its own", closed="never")
    assert (plan.record.options, plan.record.has_dictionary) == ({"dictionary": "its own", "closed": "never"}, False)
