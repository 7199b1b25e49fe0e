import re
from pathlib import Path

import pytest

from paraset.code_digest import our_imports, source_files
from paraset.locations import PACKAGE, WORKFLOW
from paraset.pipeline import code_hash
from paraset.plugins import imported_names

TRAINING = {"train_head", "train_embeddings", "train_context2vec"}
BEFORE_TRAINING = {
    "prepare_dataset",
    "read_with_model",
    "read_training_words",
    "split_corpus",
    "parse_corpus",
    "extract_pairs",
}
uncached_hash = code_hash.code_hash.__wrapped__


def hashes():
    return {script.stem: uncached_hash(script.stem) for script in (WORKFLOW / "workflow/scripts").glob("*.py")}


@pytest.mark.parametrize(
    ("file", "rerun", "spared"),
    [
        ("src/paraset/evaluation/scoring/wsi.py", {"score_senses"}, TRAINING | BEFORE_TRAINING),
        ("src/paraset/evaluation/report/style.py", {"plot_pca"}, TRAINING | BEFORE_TRAINING),
        ("src/paraset/outputs/page/assets/report.css", {"describe_senses"}, TRAINING | BEFORE_TRAINING),
        ("src/paraset/describe/labels.py", {"describe_senses", "rank_words"}, TRAINING | BEFORE_TRAINING),
        ("src/paraset/encoding/passes.py", {"read_with_model", "describe_senses", "tag_corpus"}, {"train_embeddings"}),
        ("src/paraset/retrieval/known_models.py", {"induce_senses", "describe_senses"}, {"train_embeddings"}),
        ("resources/encoders/roberta-base-1.safetensors", {"read_with_model", "read_words", "tag_corpus"}, TRAINING),
    ],
)
def test_an_edit_reruns_the_rules_that_it_can_change(edit_source, file, rerun, spared):
    before = hashes()
    edit_source(file)
    changed = {script for script, digest in hashes().items() if digest != before[script]}
    assert rerun <= changed
    assert spared <= before.keys() - changed


def test_a_rule_hashes_its_own_script_and_lists_no_module():
    rules = re.split(r"\n *rule ", "".join(path.read_text() for path in (WORKFLOW / "workflow/rules").glob("*.smk")))
    scripts = {script[1]: rule for rule in rules if (script := re.search(r"scripts/(\w+)\.py", rule))}
    assert len(scripts) > 40
    for script, rule in scripts.items():
        assert script.startswith("retrieve_") or f'code_hash("{script}"' in rule
        assert not re.search(r'code_hash\(.*"paraset\.', rule)


@pytest.mark.parametrize(
    "source",
    [
        "import paraset.encoding.passes as passes",
        "from paraset.encoding import (\n    passes,\n)",
        "def late():\n    from paraset.encoding.reader import Reader",
        "from paraset import Paraset",
    ],
)
def test_every_way_of_importing_is_followed(tmp_path, source):
    (tmp_path / "job.py").write_text(source)
    assert PACKAGE / "encoding/states.py" in source_files(our_imports(tmp_path / "job.py"))


def test_no_import_that_python_sees_is_missed():
    for file in [*PACKAGE.rglob("*.py"), *(WORKFLOW / "workflow/scripts").glob("*.py")]:
        parsed = {name for name in imported_names(file, "paraset.any") if name.partition(".")[0] == "paraset"}
        assert parsed <= set(our_imports(file)), file


def test_a_users_module_is_hashed_with_what_it_imports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my_parts.py").write_text("import numpy\nfrom my_helpers import CUT\n")
    found = set()
    for cut in "12":
        Path("my_helpers.py").write_text(f"CUT = {cut}\n")
        found.add(uncached_hash("induce_senses", "my_parts:clusterer"))
    assert len(found) == 2
