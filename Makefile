PYTHON ?= python3
RASA_PYTHON ?= 3.10
PEERS ?= .peers
BIN := .venv/bin
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --no-annotate --python-version 3.11

.PHONY: run install test test-faults test-peers lint bench lock

run: install
	$(BIN)/tertulia serve $(ARGS)

install: .venv/.installed

# It ends with what it skipped, and what to install for that.
# The tests start many servers, which share the cores and should not each compile the source.
test: .venv/.installed-dev
	OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-faults: .venv/.installed-dev
	FAULT_RUN=full $(BIN)/pytest -s tests/store/test_faults.py $(ARGS)

test-peers: .venv/.installed-dev $(PEERS)/rasa/bin/rasa $(PEERS)/hayhooks/bin/hayhooks
	PEERS=$(PEERS) $(BIN)/pytest tests/peers $(ARGS)

$(PEERS)/rasa/bin/rasa: | .venv/.installed-dev
	$(BIN)/uv venv --quiet --clear --python $(RASA_PYTHON) $(PEERS)/rasa
	$(BIN)/uv pip install --quiet --python $(PEERS)/rasa 'rasa==3.6.*' 'setuptools<80'

$(PEERS)/hayhooks/bin/hayhooks: | .venv/.installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(PEERS)/hayhooks
	$(BIN)/uv pip install --quiet --python $(PEERS)/hayhooks 'hayhooks==2.*'

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/lint-imports --no-cache

bench: install
	$(BIN)/tertulia eval footprint

lock: .venv/.installed-dev
	$(LOCK) pyproject.toml --group build -o requirements.lock
	$(LOCK) --group dev -c requirements.lock -o requirements-dev.lock

.venv/.installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tertulia needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing the dependencies. This takes a minute or two, once."
	$(BIN)/pip install --quiet --require-hashes --no-deps -r requirements.lock
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	@# pip compiles no editable source, so a start that may not write bytecode would compile it all each time.
	$(BIN)/python -m compileall -q -x '^\./(\.|tests/)' .
	touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.lock
	$(BIN)/pip install --quiet --require-hashes --no-deps -r requirements-dev.lock
	touch $@
