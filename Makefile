PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint diagrams

run: .venv/.run
	$(BIN)/bullscows serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal

quick: .venv/.dev
	$(BIN)/pytest -q tests/test_rules.py tests/board tests/game tests/log/test_writer.py tests/web/test_duel.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Needs PlantUML and Graphviz.
diagrams:
	plantuml -failfast2 -tsvg -nometadata doc/classes.puml doc/move.puml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
