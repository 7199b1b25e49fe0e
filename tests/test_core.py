"""The core object: settings, other people's parts, samples, the store, and what the terminal shows."""

import json
import math
from collections import Counter
from dataclasses import replace
from inspect import signature
from itertools import count

import pandas as pd
import pytest

import paraset
from paraset import Paraset, ParasetError
from paraset.corpus.options import InputKeywords, InputOptions
from paraset.encoding import progress, store
from paraset.encoding.model import MaskedModel
from paraset.encoding.reader import Reader
from paraset.settings import Senses
from paraset.substitutes.generator import Substitutes


@pytest.fixture
def core(model, tmp_path):
    return Paraset(model, language="en", cache=tmp_path / "cache")


@pytest.fixture
def uses_file(sentences, tmp_path):
    pd.DataFrame({"word": "bank", "text": sentences, "gold": ["river", "money"] * 12}).to_csv(tmp_path / "uses.csv")
    return tmp_path / "uses.csv"


class ByRow:
    def cluster(self, uses, similarities):
        return [row % 2 for row in range(len(uses))]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"senses.granularity": math.nan}, "senses.granularity can't be nan"),
        ({"senses": {"sharpness": math.inf}}, "senses.sharpness can't be inf"),
        ({"senses": Senses(granularity=2)}, "senses.granularity can't be 2"),
        ({"reading.window": "wide"}, "reading.window can't be 'wide'"),
        ({"reading.window": 2.5}, "reading.window can't be 2.5"),
        ({"senses.seed": True}, "senses.seed can't be True"),
        ({"senses.sed": 1}, "unknown setting 'senses.sed'; there are: .*senses.seed"),
        ({"senses": 3}, "unknown setting 'senses'"),
        ("seed=1", "must be a mapping"),
    ],
)
def test_a_bad_setting(settings, message):
    with pytest.raises(ParasetError, match=message):
        Paraset(settings=settings)


@pytest.mark.parametrize(
    "argument",
    [{"senses": 0}, {"senses": 1.5}, {"max_senses": 0}, {"sample": True}, {"sample": 2}, {"precision": "fp8"}],
    ids=str,
)
def test_a_bad_argument(sentences, model, argument):
    with pytest.raises(ParasetError, match=next(iter(argument))):
        paraset.induce(sentences, "bank", model=model, **argument)


def test_the_command_records_its_settings_and_prints_scores(cli, uses_file, model, tmp_path):
    command = ["induce", uses_file, "--model", model, "--out", tmp_path / "out", "--precision", "fp32"]
    printed = cli(*command, "--set", "reading.window=3", "--set", "senses.head=none", "--granularity", 0.25)
    assert "one cluster  B-cubed 0.667  ARI 0.000" in printed
    inventory = paraset.Inventory.load(tmp_path / "out")
    assert (inventory.reading.window, inventory.settings.head, inventory.settings.granularity) == (3, "none", 0.25)
    assert (inventory.revisions[0][:6], inventory.precision, len(inventory.data_hash)) == ("local-", "fp32", 16)
    with pytest.raises(SystemExit, match="granularity can't be nan"):
        cli(*command, "--granularity", "nan")


def test_a_clusterer_and_a_generator_of_ones_own(sentences, model):
    class Fixed:
        def generate(self, uses, top):
            return (Substitutes(use.id, {"thing": 1.0}) for use in uses)

    assert len(paraset.induce(sentences, "bank", model=model, clusterer=ByRow()).senses) == 2
    assert paraset.substitute("the *bank*", generator=Fixed()) == {"thing": 1.0}


def test_a_clusterer_gives_the_number_of_senses_that_is_asked_for(sentences, model):
    class Counted:
        def cluster(self, uses, similarities, count=2):
            return [row % count for row in range(len(uses))]

    assert len(paraset.induce(sentences, "bank", model=model, clusterer=Counted(), senses=3).senses) == 3
    with pytest.raises(ParasetError, match=r"gave 2 senses for bank, and 3 were asked for; .* parameter `count`"):
        paraset.induce(sentences, "bank", model=model, clusterer=ByRow(), senses=3)
    assert "have no effect" in str(paraset.induce(sentences, "bank", model=model, clusterer=ByRow(), max_senses=1))


@pytest.mark.parametrize("name", ["find", "induce", "learn", "tag", "discover"])
def test_a_public_function_shows_every_parameter(name):
    shown = signature(getattr(paraset, name)).parameters
    assert InputKeywords.__annotations__.keys() == vars(InputOptions()).keys() <= shown.keys()
    assert all(parameter.kind != parameter.VAR_KEYWORD for parameter in shown.values())


def test_a_second_call_loads_nothing(sentences, model, monkeypatch):
    def calls(texts):
        result = paraset.induce(texts, "bank", model=model)
        return paraset.tag(texts, result.inventory), paraset.substitute(texts, "bank", model=model)

    calls(sentences[:3])
    for loader in (MaskedModel, Reader):
        monkeypatch.setattr(loader, "__init__", None)
    tagged, substitutes = calls([f"first {text}" for text in sentences[:4]])
    assert len(tagged.uses) == len(substitutes) == 4


def test_a_sample_is_drawn_in_each_group_before_the_model_reads(core, sentences):
    frame = pd.DataFrame({"text": sentences, "year": [1900] * 21 + [2000] * 3})
    small = core.induce(frame, "bank", by="year", sample=4)
    assert Counter(small.assignments.year) == {1900: 4, 2000: 3}
    assert "a sample of 7 of the 24 uses" in str(small)
    assert core.store.contents()[0].uses == 7
    large = core.induce(frame, "bank", by="year", sample=6)
    assert set(small.assignments.index) < set(large.assignments.index)
    assert core.store.contents()[0].uses == 9


def test_a_cache_that_cannot_be_used_costs_only_a_note(core, sentences):
    core.cache.mkdir()
    core.store.path.write_text("no database")
    assert "a rerun will read these uses again" in str(core.induce(sentences[:3], "bank"))
    core.store.path.unlink()
    assert "a rerun" not in str(core.induce(sentences[:3], "bank"))


def test_the_cache_command(cli, tmp_path):
    command = ["cache", "--folder", tmp_path]
    assert "No readings" in cli(*command)
    for name in ("one", "two", "three"):
        store.ReadingStore(tmp_path).put(name, {name.encode(): bytes(10**5)})
    assert "0.1 MB  1 readings of two" in cli(*command)
    assert "Dropped 0" in cli(*command, "--older-than", 1)
    assert "two" not in cli(*command, "--model", "two")
    assert "of one" not in cli(*command, "--max-size", "150 kB")
    with pytest.raises(SystemExit, match="its models are: three"):
        cli(*command, "--model", "two")
    assert "No readings" in cli(*command, "--clear")


@pytest.mark.parametrize(("total", "expected"), [(7320, "about 12 minutes. `--sample N`"), (300, "")])
def test_a_long_job_says_so_once_and_draws_no_bar_off_a_terminal(monkeypatch, capsys, total, expected):
    monkeypatch.setattr(progress, "monotonic", count(step=6).__next__)
    report = progress.ReadingProgress("model")
    for done in range(60, 300, 60):
        report(done, total)
    lines = capsys.readouterr().err.splitlines()
    assert [expected in line for line in lines] == [True] * bool(expected)


def test_ctrl_c(cli, uses_file, model, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Reader, "read", interrupt)
    with pytest.raises(SystemExit, match="130"):
        cli("induce", uses_file, "--model", model, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_tag_asks_for_the_inventorys_revision(core, sentences):
    inventory = core.induce(sentences[:3], "bank").inventory
    assert replace(inventory, models=["some/model@main"], revisions=["abc"]).models_as_made() == ["some/model@abc"]
    assert "not those that made" in str(core.tag(sentences[:1], replace(inventory, revisions=["local-0"])))
    with pytest.raises(ParasetError, match="say where it is now with --model"):
        paraset.tag(sentences, replace(inventory, models=["/gone"]))
    with pytest.raises(ParasetError, match="is no ISO code"):
        paraset.tag(sentences, replace(inventory, language="some.module"))


def test_tag_outside_english_respects_the_pos_and_takes_forms(model, cli, tmp_path):
    def table(*rows):
        return pd.DataFrame(rows, columns=["word", "pos", "text"])

    known = [(word, "v", f"de {word} her {number}") for word in ("fiske", "springe") for number in range(3)]
    paraset.induce(table(*known), model=model, language="nb", collocates="none").save(tmp_path / "known")
    result = paraset.tag(table(("fiske", "n", "et godt fiske"), ("fiske", "v", "vi skal fiske")), tmp_path / "known")
    assert list(result.assignments.text) == ["vi skal fiske"]
    assert "1 row was left out" in str(result)
    (tmp_path / "new.txt").write_text("Vi fiskja i går.\n\nHan flaug bort.")
    command = ["tag", tmp_path / "new.txt", "--inventory", tmp_path / "known", "--out", tmp_path / "out"]
    assert "of 2 uses" in cli(*command, "--form", "fiskja", "--form", "springe=flaug")
    with pytest.raises(SystemExit, match="WORD=flaug"):
        cli(*command, "--form", "flaug")


def test_an_inventory_of_format_1_keeps_its_stems(model, tmp_path):
    texts = ["la casa es grande", "una casa vieja", "mi casa"]
    paraset.induce(texts, "casa", model=model, language="es", settings={"reading.method": 1}).inventory.save(
        tmp_path / "inventory.json"
    )
    stored = json.loads((tmp_path / "inventory.json").read_text())
    for sense in stored["entries"]["casa"]["senses"]:
        sense["centroid"] = [{"roots": {"shore": 1.0}, "state": [0.0] * 32}]
    (tmp_path / "inventory.json").write_text(json.dumps(stored | {"version": 1}))
    assert list(paraset.tag(["el caso", "las casas"], tmp_path).assignments.target) == ["caso", "casas"]
