PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# Tests start dozens of processes, and each would compile Django afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-postgres test-wheel lint format bench

run: .venv/.synced
	@exec $(BIN)/shipyard serve $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

test: .venv/.synced
	$(BIN)/pytest --numprocesses=2 $(ARGS)

test-postgres: .venv/.synced
	$(BIN)/python -m tests.services $(BIN)/pytest --numprocesses=2 -m database $(ARGS)

# FROM=git+file://$(CURDIR) tries an install from git instead.
test-wheel: .venv/.synced
	$(UV) build --quiet --wheel --clear --out-dir dist
	$(UV) export --frozen --quiet --no-dev --no-hashes --no-emit-project --output-file dist/locked.txt
	$(UV) venv --quiet --python $(PYTHON) dist/venv
	$(UV) pip install --quiet --python dist/venv --constraints dist/locked.txt $(or $(FROM),dist/*.whl)
	SHIPYARD_TEST_PROGRAM=$(CURDIR)/dist/venv/bin/shipyard $(BIN)/pytest tests/browser/test_journey.py

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/python -m tests.formatting --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/django-admin makemigrations --check --dry-run --settings=tests.settings --pythonpath=.

format: .venv/.synced
	$(BIN)/python -m tests.formatting

bench: .venv/.synced
	$(UV) sync --frozen --quiet --group bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --quiet --python $(PYTHON)
	@touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
