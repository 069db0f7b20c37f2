PYTHON ?= python3
BIN := .venv/bin
# Only from make's command line, since conda's compilers put a HOST in the environment.
option = $(if $(filter command line,$(origin $1)),$2 $($1))

.PHONY: run test test-all lint format diagrams

run: .venv/.run
	$(BIN)/bullscows serve $(call option,HOST,--host) $(call option,PORT,--port)

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow"

# Many of the slow tests wait for a browser or a lock, so two cores keep three workers busy.
test-all: test
	$(BIN)/pytest -n 3 --dist worksteal -m slow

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
