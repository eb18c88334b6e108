PYTHON ?= python3
FORMAT ?= markdown
SLOW = tests/training tests/editors tests/browser tests/cli/integration tests/packaging

.PHONY: demo test test-training test-editors test-integration lint model benchmark vsix screenshots fuzz

demo: .venv/ready
	.venv/bin/styleseam check examples --fail-on never
	.venv/bin/styleseam explain examples/pasted-section.md
	.venv/bin/styleseam house examples/handbook

test: .venv/ready
	.venv/bin/pytest $(addprefix --ignore=,$(SLOW))

test-training: .venv-train/ready
	.ci/install-training
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 .venv-train/bin/pytest tests/training

test-editors: .venv/ready-integration
	.ci/install-editors
	.venv/bin/pytest tests/editors

test-integration: .venv/ready-integration
	.ci/install-editors
	command -v strace >/dev/null || { apt-get update -qq && apt-get install --yes -qq strace; }
	.venv/bin/pytest tests/browser tests/cli/integration
	.venv/bin/pytest tests/packaging

lint: .venv-train/ready
	.venv-train/bin/ruff check
	.venv-train/bin/ruff format --check
	.venv-train/bin/mypy
	.venv-train/bin/lint-imports --no-cache
	cd vscode-client && npm ci --no-audit --no-fund && npx tsc --noEmit

model: .venv-train/ready
	.venv-train/bin/python -m training.model train $(or $(DATA),$(error Name the data folder: make model DATA=FOLDER))

benchmark: .venv/ready
	benchmark/install-peers
	.venv/bin/python -m benchmark $(or $(DATA),$(error Name the data folder: make benchmark DATA=FOLDER))

vsix:
	cd vscode-client && npm run package

screenshots: .venv/ready-integration
	.ci/install-editors
	.venv/bin/python -m tests.editors.screenshots

fuzz: .venv/ready
	.venv/bin/pip install --quiet --editable ".[fuzz]"
	.venv/bin/python -m fuzz $(FORMAT) -max_total_time=600

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable ".[test]"
	touch $@

.venv/ready-integration: .venv/ready
	.venv/bin/pip install --quiet --editable ".[integration]"
	touch $@

# PyTorch has an environment of its own, so that the demo and the tests do not wait for it.
.venv-train/ready: pyproject.toml
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --editable ".[test,lint,training]"
	touch $@
