PYTHON ?= python3
RUN := $(PYTHON) run.py
UV := .tools/bin/uv
BIN := .venv/bin
# Tests start dozens of processes, and each would compile Django afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test setup test-slow test-postgres test-wheel test-floors test-browsers test-windows lint format bench pictures

run:
	@exec $(RUN) $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

test:
	$(RUN) test $(ARGS)

setup:
	@$(RUN) setup

test-slow:
	$(RUN) test -m slow $(ARGS)

test-postgres: setup
	$(BIN)/python -m tests.services $(BIN)/pytest --numprocesses=2 -m database $(ARGS)

# The journey prints with a fetched Pango. FROM=git+file://$(CURDIR) tries an install from git instead.
test-wheel: export SHIPYARD_LIBRARIES := $(CURDIR)/dist/libraries
test-wheel: setup
	$(UV) build --quiet --wheel --clear --out-dir dist
	$(UV) export --frozen --quiet --no-dev --no-hashes --no-emit-project --output-file dist/locked.txt
	$(UV) venv --quiet --python $(PYTHON) dist/venv
	$(UV) pip install --quiet --python dist/venv --constraints dist/locked.txt $(or $(FROM),dist/*.whl)
	dist/venv/bin/shipyard setup_printing --force
	SHIPYARD_TEST_PROGRAM=$(CURDIR)/dist/venv/bin/shipyard $(BIN)/pytest -m slow tests/browser/test_journey.py

# The oldest version of each library that pyproject.toml allows.
test-floors: setup
	$(UV) venv --quiet --clear --python $(PYTHON) dist/floors
	$(UV) pip install --quiet --python dist/floors --resolution lowest-direct --editable .
	$(UV) pip install --quiet --python dist/floors --group dev
	dist/floors/bin/pytest --numprocesses=2 $(or $(ARGS),--ignore=tests/engine --ignore=tests/browser)

test-browsers: setup
	$(UV) sync --frozen --quiet --inexact --group browsers
	xvfb-run --auto-servernum $(BIN)/pytest tests/browser/elsewhere.py $(ARGS)

test-windows: setup
	$(BIN)/python -m tests.wine $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/python -m tests.formatting --check
	$(BIN)/mypy
	$(BIN)/python -m tests.translations --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tests.cycles
	$(BIN)/django-admin makemigrations --check --dry-run --settings=tests.settings --pythonpath=.

format: setup
	$(BIN)/python -m tests.formatting
	$(BIN)/python -m tests.translations

bench: setup
	$(UV) sync --frozen --quiet --inexact --group bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

pictures: setup
	$(BIN)/pytest tests/browser/pictures.py $(ARGS)
