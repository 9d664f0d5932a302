PYTHON ?= python3
BIN := .venv/bin
# Every extra but `train`, which needs PyTorch.
EXTRAS := cluster,inspect,mcp,minari,plot,reasoning-gym,rl,vision

.PHONY: serve site test torch quick lint format floors docs lock

serve: .venv/runtime
	$(BIN)/glowwood serve $(ARGS)

# The static site, in site/. It needs Node.
site: .venv/runtime
	$(BIN)/python -m scripts.site $(ARGS)

test: .venv/dev
	$(BIN)/pytest --numprocesses auto --dist loadgroup $(ARGS)

# PyTorch is large, so it stays out of the lock, and the tests of training skip without it.
torch: .venv/dev
	$(BIN)/python -m pip install --quiet --constraint requirements.lock torch==2.13.0 sb3-contrib

# The core, the engines and the contract that every game keeps.
quick: .venv/dev
	$(BIN)/pytest --numprocesses auto --quiet tests/core tests/games tests/test_contract.py \
		tests/test_golden.py $(ARGS)

format: .venv/dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	if [ -d node_modules ]; then npm run fix; fi

# Installs the oldest versions that pyproject.toml allows, and runs each command once.
floors: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/floors
	$(BIN)/uv pip install --quiet --python .venv/floors --resolution lowest-direct \
		--reinstall-package glowwood ".[$(EXTRAS)]"
	.venv/floors/bin/python scripts/run_each_command.py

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
		pyproject.toml --extra $(EXTRAS) --group dev -o requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/runtime: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --constraint requirements.lock --editable .
	touch $@

.venv/dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --requirement requirements.lock --editable .
	touch $@ .venv/runtime
