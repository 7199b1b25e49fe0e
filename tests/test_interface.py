"""The first promise: everything in tests/stored/interface.yaml and config-2.yaml is still accepted.

Only public names and the command are used, so these tests also pass with the release's own code.
"""

import inspect
import os
import shutil
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pandas as pd
import pytest
import yaml

import paraset
from paraset.cli.main import paraset as commands

STORED = Path(__file__).parent / "stored"
RELEASED = yaml.safe_load((STORED / "interface.yaml").read_text())
CONFIG = yaml.safe_load((STORED / "config-2.yaml").read_text())
SETTINGS = {section: CONFIG[section] for section in ("reading", "senses")}
DOTTED_SETTINGS = {f"{section}.{key}": value for section in SETTINGS for key, value in SETTINGS[section].items()}


@pytest.mark.parametrize("name", RELEASED["imports"])
def test_the_imports(name):
    assert resolve_name(name)


@pytest.mark.parametrize("name", RELEASED["calls"])
def test_the_arguments_of_the_calls(name):
    released = RELEASED["calls"][name]
    signature = inspect.signature(resolve_name(name))
    signature = signature.replace(parameters=[one for one in signature.parameters.values() if one.name != "self"])
    positional, keywords = released.get("positional", []), released.get("keywords", [])
    reading = RELEASED["reading_options"] if released.get("reads_files") else []
    signature.bind(**dict.fromkeys(released.get("required", [])))
    signature.bind(**dict.fromkeys([*positional, *keywords, *reading]))
    assert signature.bind_partial(*positional).arguments == {argument: argument for argument in positional}


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_the_flags_of_the_commands(name):
    command = commands
    for word in name.split():
        command = command.get_command(None, word)
    options = {flag: option for option in command.params for flag in (*option.opts, *option.secondary_opts)}
    released = RELEASED["commands"][name]
    for flag in released.get("switches", []):
        assert options[flag].is_flag, flag
    for flag in released.get("with_value", []):
        assert not options[flag].is_flag, flag
    for flag in released.get("repeatable", []):
        assert options[flag].multiple, flag
    for flag, choices in released.get("choices", {}).items():
        assert [options[flag].type.convert(choice, None, None) for choice in choices] == choices


@pytest.fixture
def novels(sentences, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("novels").mkdir()
    Path("novels/1900.txt").write_text("\n\n".join(sentences[:4]))
    Path("novels/2000.txt").write_text("\n\n".join(sentences[4:8]))
    return Path("novels")


def test_the_reading_options_the_settings_and_the_attributes(novels, model, tiny_tagger):
    reading = RELEASED["reading_options"]
    shared = {"model": model, "precision": "fp32", "by": "year"}
    found = paraset.find(novels, "bank", **reading)
    induced = paraset.induce(novels, "bank", settings=SETTINGS, collocates="none", **shared, **reading)
    tagged = paraset.tag(novels, induced.inventory, collocates="none", **shared, **reading)
    assert len(found) == len(induced.assignments) == len(tagged.assignments) == 8
    ranked = paraset.discover(novels, min_uses=8, top=1, settings=DOTTED_SETTINGS, path_pattern="{year}.txt", **shared)
    assert "bank" in set(ranked.words.word)
    for result, kind in ((induced, "Result"), (ranked, "Discovery")):
        assert isinstance(result, getattr(paraset, kind))
        assert [name for name in RELEASED["attributes"][kind] if not hasattr(result, name)] == []


def test_the_command_takes_every_setting(novels, model, cli):
    settings = [f"--set={key}={value}" for key, value in DOTTED_SETTINGS.items()]
    cli("induce", novels, "--word", "bank", "--model", model, "--collocates", "none", *settings, "--out", "out")
    assert len(pd.read_csv("out/assignments.tsv", sep="\t")) == 8


def test_every_config_key_target_dataset_and_system_has_a_plan(novels):
    shutil.copy(STORED / "config-2.yaml", "config.yaml")
    Path("table.tsv").write_text("id\tsubstitute\n")
    Path("my_parts.py").write_text("def load(own_option): ...\nclass Linkage: ...\n")
    targets = [
        *RELEASED["targets"],
        *(f"results/{dataset}/scores.tsv" for dataset in RELEASED["datasets"]),
        *(f"results/starter/keys/{system}.key" for system in RELEASED["sense_systems"]),
        *(f"results/ls-se/answers/{system}.ranked" for system in RELEASED["substitution_systems"]),
    ]
    command = [sys.executable, "-m", "paraset", "run", *targets, "--dry-run", "--quiet", "rules"]
    run = subprocess.run(command, env={**os.environ, "PARASET_DATA": ""}, capture_output=True, text=True, check=False)
    assert run.returncode == 0, (run.stdout + run.stderr)[-3000:]
