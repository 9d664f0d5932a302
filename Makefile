PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint docs lock

serve: .venv/runtime
	$(BIN)/glowwood serve $(ARGS)

test: .venv/dev
	$(BIN)/pytest --numprocesses auto --dist loadgroup $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The rule and API pages are written from the engines' own constants.
docs: .venv/dev
	$(BIN)/python -m scripts.write_docs

lock: $(BIN)/uv
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --all-extras --group dev -o requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/runtime: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --constraint requirements.lock --editable .
	touch $@

.venv/dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --requirement requirements.lock --editable .
	touch $@ .venv/runtime
