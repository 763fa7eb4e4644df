PYTHON ?= python3
SECONDS_EACH ?= 60
BIN := .venv/bin

.PHONY: demo test check bench fuzz

demo: .venv/.installed
	$(BIN)/adherence demo demo

test: .venv/.installed-dev
	$(BIN)/pytest -n auto

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed
	npm ci --prefix benchmarks/peer --no-audit --no-fund
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/python benchmarks/speed.py

fuzz: .venv/.installed-dev
	$(BIN)/python -m pip install --quiet atheris
	cd tests && for target in $$(ls fuzz/inputs); do \
	  ../$(BIN)/python -m fuzz.run $$target $(SECONDS_EACH) || exit; \
	done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
