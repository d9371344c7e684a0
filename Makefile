# Each target first installs what it needs. See CONTRIBUTING.md.

PYTHON ?= python3
TEST_WORKERS ?= 3
BIN := .venv/bin
PIP := $(BIN)/pip --disable-pip-version-check --quiet --quiet
INSTALL := $(PIP) install --no-compile
NPM := $(BIN)/python -m scripts.npm
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command 'make lock'

# Only the runtime libraries are byte-compiled when installed. The rest is at its first import, and once.
unexport PYTHONDONTWRITEBYTECODE

RUNTIME := .venv/.runtime-installed
DEV := .venv/.dev-installed
NODE_MODULES := node_modules/.installed
BUNDLES := webapp/static/index.html playground/static/index.html

# Folders are listed too, so that deleting a file counts as a change.
sources = $(shell find $(1) -name node_modules -prune -o ! -name '.*' -print) \
	tsconfig.base.json scripts/notices.js LICENSE

.PHONY: run test lint format libraries bundles chromium webkit redis dist trial pictures benchmark lock
.DELETE_ON_ERROR:

run: $(RUNTIME) $(BUNDLES)
	@exec $(BIN)/firefrost run

test: $(DEV)
	@$(MAKE) --silent --jobs=4 bundles chromium redis
	$(NPM) run --silent test
	$(BIN)/pytest -n $(TEST_WORKERS) --dist worksteal $(ARGS)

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

libraries: $(DEV)

bundles: $(BUNDLES)

chromium: $(DEV)
	@$(BIN)/python -m tests.support.chromium

webkit: $(DEV)
	@$(BIN)/python -m tests.support.webkit

redis: $(RUNTIME)
	@$(BIN)/python -c 'from infra.redis.embedded import find_server; find_server()'

# The wheel is built from the sdist, in a folder of its own: that tries both, and leaves node_modules alone.
dist: $(DEV)
	@echo "Building the sdist and the wheel into dist/…"
	@rm -rf dist
	@$(BIN)/python -m build --quiet --quiet

trial: dist
	@place=$$(mktemp -d) && trap 'rm -rf "$$place"' EXIT && \
	$(BIN)/python -m venv --without-pip "$$place" && \
	$(PIP) --python "$$place/bin/python" install --no-compile --constraint requirements/runtime.txt dist/*.whl && \
	$(BIN)/python -m tests.install "$$place/bin/firefrost"

pictures: $(DEV) $(BUNDLES)
	$(BIN)/python -m tests.browser.pictures

benchmark: $(DEV) $(BUNDLES)
	@$(INSTALL) --constraint requirements/runtime.txt --editable '.[benchmark]'
	$(BIN)/python -m benchmarks.load $(ARGS)

# Follows pyproject.toml and keeps the other versions. `make lock ARGS=--upgrade` renews them all.
lock: | $(BIN)/pip
	@$(INSTALL) uv
	$(COMPILE) $(ARGS) --output-file requirements/runtime.txt
	$(COMPILE) $(ARGS) --output-file requirements/dev.txt --extra dev --constraints requirements/runtime.txt

$(BIN)/pip:
	@$(PYTHON) firefrost/python_version.py "Name one like this: make run PYTHON=python3.13"
	@$(PYTHON) -m venv .venv

$(RUNTIME): pyproject.toml requirements/runtime.txt | $(BIN)/pip
	@$(BIN)/python firefrost/python_version.py "Delete .venv, and name one like this: make run PYTHON=python3.13"
	@echo "Installing the Python libraries…"
	@$(PIP) install --requirement requirements/runtime.txt --editable .
	@touch $@

$(DEV): requirements/dev.txt | $(RUNTIME)
	@echo "Installing the test tools…"
	@$(INSTALL) --requirement requirements/dev.txt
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
