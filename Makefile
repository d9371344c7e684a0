# Each target first installs what it needs. See docs/running.md.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip -qq --disable-pip-version-check
NPM := $(BIN)/python -m scripts.npm
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command 'make lock'

RUNTIME := .venv/.runtime-installed
DEV := .venv/.dev-installed
NODE_MODULES := node_modules/.installed
BUNDLES := webapp/static/index.html playground/static/index.html

# Folders are listed too, so that deleting a file counts as a change.
sources = $(shell find $(1) -name node_modules -prune -o ! -name '.*' -print) tsconfig.base.json

.PHONY: run test lint format bundles pictures benchmark lock
.DELETE_ON_ERROR:

run: $(RUNTIME) $(BUNDLES)
	@exec $(BIN)/firefrost run

test: $(DEV) $(BUNDLES)
	@$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest -n 2 $(ARGS)

lint: $(DEV) $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run --silent lint
	$(NPM) run --silent check

format: $(DEV) $(NODE_MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run --silent format -- --log-level warn

bundles: $(BUNDLES)

pictures: $(DEV) $(BUNDLES)
	$(BIN)/python -m tests.browser.pictures

benchmark: $(DEV) $(BUNDLES)
	@$(PIP) install --constraint requirements/runtime.txt --editable '.[benchmark]'
	$(BIN)/python -m benchmarks.load $(ARGS)

# Follows pyproject.toml and keeps the other versions. `make lock ARGS=--upgrade` renews them all.
lock: | $(BIN)/pip
	$(PIP) install uv
	$(COMPILE) $(ARGS) --output-file requirements/runtime.txt
	$(COMPILE) $(ARGS) --output-file requirements/dev.txt --extra dev --constraints requirements/runtime.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one like this: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

$(RUNTIME): pyproject.toml requirements/runtime.txt | $(BIN)/pip
	@echo "Installing the Python libraries…"
	@$(PIP) install --requirement requirements/runtime.txt --editable .
	@touch $@

$(DEV): requirements/dev.txt | $(RUNTIME)
	@echo "Installing the test tools…"
	@$(PIP) install --requirement requirements/dev.txt
	@touch $@

$(NODE_MODULES): package-lock.json | $(RUNTIME)
	@echo "Installing the front-end tools…"
	@$(NPM) ci --include=dev --ignore-scripts --loglevel=error >/dev/null
	@touch $@

webapp/static/index.html: $(call sources,webapp/ui) $(shell find locales -name '*.ftl') $(NODE_MODULES)
	@echo "Building the Mini App…"
	@$(NPM) run --silent build --workspace webapp/ui -- --logLevel warn

playground/static/index.html: $(call sources,playground/ui) $(NODE_MODULES)
	@echo "Building the playground…"
	@$(NPM) run --silent build --workspace playground/ui -- --logLevel warn
