import os
import sys
from dataclasses import asdict

from snakemake.utils import min_version

from paraset.encoding.encoder_files import SHIPPED_FOR_MODEL
from paraset.errors import ParasetError
from paraset.evaluation.datasets.registry import HELD_OUT, SENSE_DEVELOPMENT
from paraset.locations import PACKAGE, WORKFLOW
from paraset.pipeline.code_hash import code_hash
from paraset.pipeline.config import NAME
from paraset.pipeline.config_files import read_config_file
from paraset.pipeline.config_loading import load_config
from paraset.pipeline.costs import paper_estimate
from paraset.pipeline.paths import TEST_LEMMAS, embeddings_folder, file_states, model_receipt, receipt, short_name, slug
from paraset.pipeline.paths import trained_head
from paraset.pipeline.plan import Plan, one_of
from paraset.pipeline.signature import signed_systems

min_version("9.27")

try:
    # Reading it first names the line of a fault, which Snakemake would not.
    if os.path.exists("config.yaml") and read_config_file("config.yaml"):
        workflow.configfile("config.yaml")
    settings = load_config(config, workflow.configfiles)
    plan = Plan(settings)
except ParasetError as error:
    sys.exit(f"Error: {error}")

ENVIRONMENT = str(WORKFLOW / "envs/paraset.yaml")
os.environ["PARASET_PACKAGE"] = str(PACKAGE)  # for envs/paraset.post-deploy.sh

if plan.gpu and "gpu" not in workflow.global_resources:
    # One job at a time on this machine's GPU. A limit of local scope does not hold back a cluster's jobs.
    workflow.register_resource("gpu", 1)
    workflow.resource_scopes["gpu"] = "local"


onstart:
    if workflow.non_local_exec:
        try:
            plan.check_cluster_device()
        except ParasetError as error:
            sys.exit(f"Error: {error}")
    elif settings.device == "cpu" and any(job.rule.name == "paper" for job in workflow.dag.jobs):
        logger.warning(paper_estimate(workflow.dag.jobs, workflow.dag.needrun_jobs(), workflow.cores))


envvars:
    "PARASET_PACKAGE",


report: "workflow/report/workflow.rst"


wildcard_constraints:
    dataset=one_of(plan.datasets),
    corpus="default|paper",
    shard=r"\d+",
    generator=NAME,
    model=one_of(plan.models),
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
include: "workflow/rules/check.smk"
include: "workflow/rules/discover.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/mixing.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/pca.smk"
include: "workflow/rules/paper.smk"
include: "workflow/rules/encoder.smk"
include: "workflow/rules/tune.smk"
include: "workflow/rules/tune_substitution.smk"


rule all:
    default_target: True
    input:
        lambda _: plan.targets(),


rule paper:
    input:
        rules.tabulate_paper.output,
        rules.tabulate_examples.output,
        expand("results/paper/figures/{picture}.png", picture=["gerunds", "acquire"]),
        "results/semeval2010/figures/pca_commit.v.png",
        "results/erk2013/figures/mixing_curve.png",


rule head:
    input:
        trained_head(settings.presets[settings.preset][0]),


rule encoders:
    """The files of resources/encoders, made again."""
    input:
        map(trained_head, SHIPPED_FOR_MODEL),


rule tune:
    input:
        rules.tune_senses.output,
        rules.ablate_senses.output,
        rules.tune_substitution.output,
        rules.tune_wordnet_substitution.output,


rule retrieve:
    """Everything that needs the network, for `all`, `paper`, `head` and `tune`."""
    input:
        lambda _: plan.downloads(SENSE_DEVELOPMENT),
        TEST_LEMMAS,
