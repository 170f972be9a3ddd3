PYTHON ?= python3
VENV = .venv
# Under another locale, mypy and scikit-learn fail in a folder with a Japanese name.
export PYTHONUTF8 = 1
RUN = $(VENV)/bin/python -m

.PHONY: book test lab bench

book: $(VENV)/installed
	$(RUN) mlbook build

test: $(VENV)/installed
	$(RUN) ruff check --no-cache
	$(RUN) ruff format --check --no-cache
	$(RUN) mypy
	$(RUN) pytest

lab: $(VENV)/installed
	$(RUN) jupyterlab

bench: $(VENV)/installed
	$(VENV)/bin/python benchmarks/run.py $(ROWS)

$(VENV)/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(RUN) pip install -r requirements.txt
	touch $@
