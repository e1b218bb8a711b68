#!/usr/bin/env bash
# Rewrites requirements/*.txt from pyproject.toml, for every platform and Python from 3.10. Needs uv, which
# `python run.py check` installs. Pass --upgrade to move to the newest versions.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/.venv/bin:$PATH

pin() {
  uv pip compile pyproject.toml --extra vision --universal --python-version 3.10 --no-header --no-annotate --quiet "$@"
}

pin --extra gym --group dev --output-file requirements/dev.txt "$@"
pin --extra gym --group test --constraint requirements/dev.txt --output-file requirements/test.txt
pin --constraint requirements/dev.txt --output-file requirements/play.txt
uv pip compile --group node --universal --python-version 3.10 --no-header --no-annotate --quiet --output-file requirements/node.txt "$@"
