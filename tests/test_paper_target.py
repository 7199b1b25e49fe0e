"""What the target `paper` runs, its estimate of time, and the pages that its figures go to."""

import re
import shutil
import subprocess
import sys

import pytest

from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.prepared import write_dataset
from paraset.evaluation.report.headlines import headline_tables
from paraset.evaluation.report.marked_blocks import BLOCK, read_blocks
from paraset.evaluation.report.measure_headings import MEASURES
from paraset.evaluation.report.results_tables import PICTURES
from paraset.formats.files import write_lines
from paraset.formats.tsv import read_tsv, write_tsv
from paraset.instances import Instance
from paraset.locations import WORKFLOW
from paraset.pipeline.config_loading import load_config
from paraset.pipeline.costs import Costs, job_costs
from paraset.pipeline.plan import Plan
from paraset.pipeline.results_page import write_results

PAGES = "README.md", "docs/results.md"


def text_of(path):
    return path.read_text(encoding="utf-8")


def run_in(folder, *arguments):
    command = [sys.executable, "-m", "paraset", "run", *arguments]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr + "".join(map(text_of, folder.glob("results/logs/**/*.log")))
    return run.stdout + run.stderr


def paper_systems(**config):
    plans = Plan(load_config(config)).paper
    return {name: {system.name: system for system in plan.scored_systems} for name, plan in plans.items()}


def test_paper_leaves_out_what_costs_hours():
    systems = paper_systems()
    everywhere = [(name, system) for name in systems for system in systems[name].values()]
    large = {(name, one.name) for name, one in everywhere if any("large" in model for model in one.models)}
    assert large == {(name, "paraset-best") for name in ("ls-se", "ls-cic-sample", "swords")}
    assert {name for name, system in everywhere if system.generator == "mlm"} == {"semeval2010", "erk2013"}
    assert not any(system.models for system in systems["ls-cic"].values())
    assert not any(system.clustering for system in systems["erk2013"].values())
    assert "dwug-de-full" not in systems


def test_paper_has_what_a_user_asks_for():
    plan, everything = Plan(load_config({})), paper_systems(paper={"everything": True})
    for name, systems in everything.items():
        assert {system.name for system in plan[name].scored_systems} | {*paper_systems().get(name, ())} == {*systems}
    assert "dwug-de-full" in everything
    mine = paper_systems(presets={"mine": ["a/model"]}, paper={"preset": "mine"})["semeval2010"]
    assert mine["paraset"].models == mine["paraset-unsupervised"].models == ["a/model"]
    assert list(paper_systems(datasets=[{"name": "ls-cic", "systems": ["mlm"]}])["ls-cic"]) == ["mlm"]


def test_shards_and_shared_readings():
    default, many = Plan(load_config({})), Plan(load_config({"shards": 50}))
    assert (len(default["noad"].instances()), len(many["noad"].instances())) == (2, 50)
    assert default.earlier_readings("noad-no-pos", "m") == [f"results/noad/readings/m/{shard}.json" for shard in (0, 1)]
    assert not [file for file in default["noad-wordnet"].provenance_files() if "readings" in file]


def test_a_cluster_takes_no_numbered_gpu():
    Plan(load_config({"device": "cuda"})).check_cluster_device()
    with pytest.raises(ParasetError, match="write cuda and not cuda:1"):
        Plan(load_config({"device": "cuda:1"})).check_cluster_device()


def test_the_rules_that_score_for_paper_and_the_limit_on_gpu_jobs(tmp_path):
    uses = [Instance.between(str(number), "bank", "n", "The", "bank", ".") for number in range(4)]
    for use in uses:
        use.gold = {str(int(use.id) % 2): 1.0}
    folder = tmp_path / "results/noad"
    shards = [folder / f"instances/{shard}.jsonl" for shard in (0, 1)]
    write_dataset(Dataset(uses), shards=shards, truth=folder / "truth.json", key=folder / "gold.key")
    (tmp_path / "config.yaml").write_text("{device: cuda, datasets: [{name: noad, systems: [mfs]}]}")
    output = run_in(
        tmp_path, "results/paper/scores/noad.tsv", "--allowed-rules", "write_baseline", "score_paper_senses"
    )
    assert re.search(r"Provided resources: gpu=\D*1\b", output)
    row = read_tsv(tmp_path / "results/paper/scores/noad.tsv")[0]
    assert (row["system"], float(row["b_cubed"])) == ("mfs", pytest.approx(2 / 3))


def test_a_jobs_own_time_goes_before_the_sampled_one(tmp_path):
    for job, sampled in {"read/noad/0": "-", "read/noad/1": 7, "retrieve_source/noad": 99}.items():
        write_tsv(tmp_path / f"benchmarks/{job}.tsv", [{"s": 9, "max_rss": "NA", "cpu_time": sampled}])
    write_lines(tmp_path / "logs/read/noad/0.log", ["a warning", "Processor seconds: 2.50"])
    jobs = job_costs(tmp_path)
    assert (jobs["read/noad/0"][:2], jobs["read/noad/1"][:2]) == ((2.5, False), (7, True))
    Costs.of_jobs(jobs, "a processor", 0.01).write(tmp_path / "costs.yaml")
    assert Costs.read(tmp_path / "costs.yaml") == Costs("a processor", 0.01, {"read/noad": 9.5})


def test_the_estimate_follows_the_jobs_left_the_cores_and_the_probe():
    costs = Costs("a processor", 0.01, {"read/noad": 4 * 3600})
    jobs = [f"read/noad/{shard}" for shard in range(8)]
    assert "about 2.0 hours on 2 cores" in costs.estimate(jobs, [*jobs, "retrieve_model/m"], 2, 0.01)
    assert "about 60 minutes on 1 core," in costs.estimate(jobs, jobs[:4], 1, 0.005)
    assert "about 30 minutes on 64 cores" in costs.estimate(jobs, jobs, 64, 0.01)
    assert "leaves out 1 of the 9 jobs" in costs.estimate(jobs, [*jobs, "read/mine/0"], 2, 0.01)


def made_up_score(system):
    return 0.25 if system.family == "baseline" else 0.75 if system.subsenses else 0.5


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """The run's last job, on made-up scores."""
    folder = tmp_path_factory.mktemp("paper")
    plan = Plan(load_config({}))
    for name, dataset in plan.paper.items():
        rows = [
            {"system": system.name, "pos": "all", "note": system.note, "signature": "a|precision:int8"}
            | dict.fromkeys(MEASURES, made_up_score(system))
            | {"b_cubed_low": 0.1, "b_cubed_high": 0.9}
            for system in dataset.scored_systems
        ]
        write_tsv(folder / f"results/paper/scores/{name}.tsv", rows)
        comparison = {"system": "autols-mlm", "other": "ctx", "measure": "uavg", "difference": 0.1, "p": 0.001}
        write_tsv(folder / f"results/paper/comparisons/{name}.tsv", [comparison])
    for curve in plan["erk2013"].mixing_curves():
        write_tsv(folder / curve, [{"ratio": ratio, "uavg": ratio / 200} for ratio in (0, 50, 100)])
    for file in ("paper/lexsub_table2.md", *PICTURES.values()):
        write_lines(folder / "results" / file, ["| jaguar |", "|---|", "| car    |"])
    output = run_in(folder, "paper", "--allowed-rules", "tabulate_paper", "paper")
    (folder / "results/run.log").write_text(output, encoding="utf-8")
    return folder / "results"


def test_the_run_gives_an_estimate_and_logs_its_time(results):
    assert "Estimate: about" in text_of(results / "run.log")
    assert not job_costs(results)["tabulate_paper"].is_sampled


def test_the_papers_tables(results):
    tables = {path.stem: " ".join(text_of(path).split()) for path in results.glob("paper/*.md")}
    assert "`autols-mlm` less `ctx` | +0.100 UAVG | 0.001 | held" in tables["claims"]
    assert all("`autols-mlm+ctx-wn`" in tables[name] for name in ("wsi_table2", "wsi_table3"))
    for row in ("`paraset` †", "`paraset-subsenses` †", "`paraset-unsupervised` ", "`mfs` (one cluster)"):
        assert tables["dictionary_senses"].count(row) == 5
    assert tables["check"].count("`first-sense`") == 8
    assert "published record (Wada and others 2022)" in tables["records"]
    assert "paraset" not in tables["lexsub_table3"] + tables["lexsub_table4"]


@pytest.fixture
def checkout(tmp_path):
    for name in (*PAGES, "resources/published.tsv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(WORKFLOW / name, tmp_path / name)
    Costs("a processor", 0.01, {"read/noad": 5340, "score": 60}).write(tmp_path / "resources/paper_costs.yaml")
    return tmp_path


def test_a_runs_figures_reach_the_pages(results, checkout):
    (note,) = write_results(results, checkout)
    assert note.startswith("the block ablation is left as it is")
    blocks, before = (read_blocks(text_of(folder / "docs/results.md")) for folder in (checkout, WORKFLOW))
    assert [name for name in blocks if blocks[name] == before[name]] == ["ablation"]
    assert "| `semcor-wsi` | `paraset` † | .500 [.100, .900] | .500 | .500 | 50% | 0.50 |" in blocks["natural"]
    assert "| `axolotl-ru` | ARI; F1 | .500; .500 | .250; .250 | .132; .750 |" in blocks["check"]
    assert "paraset" not in "".join(blocks["wsi_table2"])
    assert "1.5 processor-hours on a processor" in blocks["cost"][0]
    readme = text_of(checkout / "README.md")
    assert "| SemCor-WSI, B-cubed | .500 | .250 |" in readme
    assert "| SemEval-2010 subsenses, UAVG / supervised recall | .750 / .750 | .543 / .750 |" in readme
    assert all(BLOCK.sub("", text_of(checkout / name)) == BLOCK.sub("", text_of(WORKFLOW / name)) for name in PAGES)
    assert all((checkout / "docs" / name).read_bytes() == (results / PICTURES[name]).read_bytes() for name in PICTURES)


def test_without_a_run_the_pages_stay(checkout):
    notes = write_results(checkout / "results", checkout)
    assert len(notes) == len(read_blocks(text_of(checkout / "docs/results.md"))) + len(PICTURES)
    assert all(text_of(checkout / name) == text_of(WORKFLOW / name) for name in PAGES)


def test_the_readme_has_the_figures_of_the_results_page():
    readme, page = (read_blocks(text_of(WORKFLOW / name)) for name in PAGES)
    assert readme["results"] == headline_tables(page)
