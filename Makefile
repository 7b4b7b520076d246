PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/.synced
	@exec $(BIN)/shipyard serve $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

test: .venv/.synced
	$(BIN)/pytest --numprocesses=2 $(ARGS)

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.synced
	$(UV) sync --frozen --quiet --group bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --quiet --python $(PYTHON)
	@touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
