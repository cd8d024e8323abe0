PYTHON ?= python3
FUZZ_SECONDS ?= 120
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run play site languages kernels test test-browser nginx lint lint-browser platforms bench fuzz

run: .venv/.installed
	@$(BIN)/baccarat serve $(ARGS)

play: .venv/.installed
	@$(BIN)/baccarat play $(ARGS)

site: .venv/.installed node_modules/.installed
	node scripts/site/build.js $(BIN)/python

languages: .venv/.installed
	PYTHONPATH=scripts $(BIN)/python -m languages $(ARGS)

# Or each of the tests' two processes would compile them all for itself.
kernels: .venv/.installed
	$(BIN)/python -c 'from baccarat.simulation.warming import warm; warm()'
	$(BIN)/baccarat simulate --shoes 1 --json > /dev/null

test: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-browser: .venv/.installed-browser site
	node --test tests/pages/*.test.js
	@$(BIN)/python tests/browser/chromium.py
	$(BIN)/pytest tests/browser -n 2 --dist worksteal $(ARGS)

# Without nginx, `make test` skips the tests of examples/nginx.conf.
nginx: .venv/.created
	@$(BIN)/python tests/nginx.py

lint-browser: .venv/.installed node_modules/.installed
	npx biome ci --error-on-warnings
	@mkdir -p build
	$(BIN)/python scripts/openapi.py > build/openapi.json
	npx openapi-typescript build/openapi.json --output build/server.d.ts \
		--root-types --root-types-no-schema-prefix --default-non-nullable=false
	npx tsc
	npx tsc --project tsconfig.workers.json

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

platforms: .venv/.installed-uv
	$(BIN)/python .ci/platforms.py

bench: .venv/.installed-browser site
	@$(BIN)/python tests/browser/chromium.py
	for benchmark in benchmarks/bench_*.py; do $(BIN)/python $$benchmark || exit 1; done

fuzz: .venv/.installed-fuzz
	for target in records sheets results cards rules; do \
		$(BIN)/python tests/fuzz $$target $(FUZZ_SECONDS) || exit 1; done

.venv/.created:
	@$(PYTHON) -c 'import platform, sys; \
		last = 14 if (sys.platform, platform.machine()) == ("darwin", "x86_64") else 15; \
		sys.exit(0 if (3, 11) <= sys.version_info[:2] <= (3, last) else \
		"baccarat needs Python 3.11 to 3.%d here. Name one with: make PYTHON=python3.13" % last)'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.installed: pyproject.toml constraints.txt .venv/.created
	@echo "Installing into .venv ..."
	@$(PIP) -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt .venv/.created
	@echo "Installing into .venv, with the development tools ..."
	@$(PIP) -e '.[dev]'
	@touch .venv/.installed $@

.venv/.installed-browser: .venv/.installed-dev
	@$(PIP) -e '.[browser-tests]'
	@touch $@

.venv/.installed-uv: constraints.txt .venv/.created
	@$(PIP) uv
	@touch $@

.venv/.installed-fuzz: .venv/.installed-dev
	@$(PIP) atheris
	@touch $@

node_modules/.installed: package.json
	npm install
	@touch $@
