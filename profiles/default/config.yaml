# Snakemake finds this beside the Snakefile.
rerun-incomplete: true
# The default solver starts a process for each decision, which costs more than most jobs do.
scheduler: greedy
