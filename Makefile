PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint format diagrams

run: .venv/.run
	$(BIN)/bullscows serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

# Many tests wait for a browser or a lock, so two cores keep three workers busy.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal

quick: .venv/.dev
	$(BIN)/pytest -q tests/test_rules.py tests/board tests/game tests/log/test_writer.py tests/web/test_duel.py

# Only these two need Node, for Biome.
lint: .venv/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx biome ci --error-on-warnings
	! grep -rnE '^.{101}' static templates --include=*.css --include=*.js --include=*.html

format: .venv/.dev node_modules
	$(BIN)/ruff format .
	npx biome check --write

# Needs PlantUML and Graphviz.
diagrams:
	plantuml -failfast2 -tsvg -nometadata doc/classes.puml doc/move.puml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

node_modules: package-lock.json
	npm ci --silent
	touch $@

.venv/.run: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
