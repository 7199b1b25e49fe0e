"""What the Snakefile needs to declare its rules. Nothing here imports Snakemake."""
