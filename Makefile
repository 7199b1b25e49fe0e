PYTHON ?= python3
CORES ?= all
RESULTS ?= results
BIN := .venv/bin
READY := .venv/.installed
NODE_READY := node_modules/.installed

.PHONY: all paper tune costs results venv test lint lint-pages
all paper tune: $(READY)
	$(BIN)/paraset run --cores $(CORES) $@

costs: $(READY)
	$(BIN)/python benchmarks/costs.py --paper $(RESULTS)

results: $(READY)
	$(BIN)/python benchmarks/results.py $(RESULTS)

venv: $(READY)

test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

lint: $(READY) lint-pages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

lint-pages: $(NODE_READY)
	npm run --silent lint

$(NODE_READY): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(READY): pyproject.toml envs/constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint envs/constraints.txt --editable '.[dev,slurm]'
	touch $@
