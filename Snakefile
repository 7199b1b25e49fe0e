import os
import sys
from dataclasses import asdict

from snakemake.utils import min_version

from paraset.errors import ParasetError
from paraset.locations import PACKAGE, WORKFLOW
from paraset.pipeline.catalogue import BASELINES, SENSE_DEVELOPMENT, SUBSTITUTION_DEVELOPMENT
from paraset.pipeline.code_hash import code_hash
from paraset.pipeline.config import NAME, load_config
from paraset.pipeline.plan import Plan, receipt, slug

min_version("9.27")


configfile: WORKFLOW / "config.yaml"


if os.path.exists("config.yaml") and not os.path.samefile("config.yaml", WORKFLOW / "config.yaml"):

    configfile: "config.yaml"


try:
    settings = load_config(config)
    plan = Plan(settings)
except ParasetError as error:
    sys.exit(f"Error: {error}")

ENVIRONMENT = str(WORKFLOW / "envs/paraset.yaml")
os.environ["PARASET_PACKAGE"] = str(PACKAGE)  # for envs/paraset.post-deploy.sh


envvars:
    "PARASET_PACKAGE",


report: "workflow/report/workflow.rst"


wildcard_constraints:
    dataset="|".join(plan.entries),
    corpus="default|paper",
    shard=r"\d+",
    generator=NAME,
    model=NAME,
    system="[^/]+",
    measure="[^/]+",
    image="png|pdf|svg",


include: "workflow/rules/retrieve.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/train.smk"
include: "workflow/rules/datasets.smk"
include: "workflow/rules/substitutes.smk"
include: "workflow/rules/similarity.smk"
include: "workflow/rules/cluster.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/mixing.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/paper.smk"
include: "workflow/rules/tune.smk"


rule all:
    default_target: True
    input:
        lambda _: [file for entry in settings.datasets for file in plan.targets(entry.name)],


rule paper:
    input:
        rules.tabulate_paper.output,
        rules.tabulate_examples.output,
        expand("results/paper/figures/{picture}.png", picture=["gerunds", "acquire"]),
        "results/semeval2010/figures/pca_commit.v.png",
        "results/erk2013/figures/mixing_curve.png",


rule tune:
    input:
        rules.tune_senses.output,
        rules.ablate_senses.output,
        rules.tune_substitution.output,


rule retrieve:
    """Everything that needs the network, for `all` and `paper`."""
    input:
        [receipt(source) for source in plan.sources],
        expand("results/resources/models/{model}.json", model=plan.models),
