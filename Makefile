PYTHON ?= python3
BIN = .venv/bin

.PHONY: play app site serve test quick wheel lint bench notebooks transcripts screenshots

play: .venv/play
	$(BIN)/takenoko --folder notebooks $(ARGS)

app: .venv/play
	$(BIN)/takenoko --folder notebooks --app $(ARGS)

site: .venv/site
	$(BIN)/python -m web

serve: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory dist/site $(ARGS)

test: .venv/dev
	$(BIN)/pytest $(ARGS)

quick: .venv/dev
	$(BIN)/pytest -n auto -m "not slow" $(ARGS)

wheel: .venv/dev
	PYTHON=$(PYTHON) bash .ci/wheel $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx --yes @biomejs/biome@2.6.12 check --error-on-warnings

bench: .venv/bench
	for script in benchmarks/*.py; do PYTHONPATH=.:tests $(BIN)/python $$script || exit; done

notebooks: .venv/dev
	$(BIN)/python tools/notebooks.py

transcripts: .venv/dev
	PYTHONPATH=.:tests $(BIN)/python tests/explain/test_golden.py

screenshots: .venv/dev
	PYTHONPATH=.:tests $(BIN)/python tools/screenshots.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: EXTRAS =
.venv/site: EXTRAS = [site]
.venv/dev: EXTRAS = [dev]
.venv/bench: EXTRAS = [dev,bench]
.venv/play .venv/site .venv/dev .venv/bench: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".$(EXTRAS)"
	touch $@
