#!/usr/bin/env bash
# Runs the tests that depend on versions, on the oldest Python and the lowest versions of the direct dependencies that
# pyproject.toml allows. Arguments go to pytest. Run `python run.py check` first, which installs uv.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/.venv/bin:$PATH

oldest=$(sed -n 's/^requires-python = ">=\(.*\)"/\1/p' pyproject.toml)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export VIRTUAL_ENV=$scratch/venv

# uv finds that Python, or else downloads it. pyenv shows it only when asked for it.
PYENV_VERSION=$oldest uv venv --quiet --python "$oldest" "$VIRTUAL_ENV"
uv pip compile pyproject.toml --all-extras --resolution lowest-direct --no-deps --no-header --no-annotate |
  tee "$scratch/lowest.txt"
uv pip install --quiet --requirement requirements/test.txt
uv pip install --quiet --requirement "$scratch/lowest.txt" .

run_tests=("$VIRTUAL_ENV/bin/python" -m pytest -p no:cacheprovider --numprocesses=auto --dist=worksteal)
# The engine uses no dependency, and the tests of the service and the command line show that it runs on this Python.
"${run_tests[@]}" --ignore=tests/{browser,core,dealer,game,race,solver,releases,server} "$@"
"${run_tests[@]}" --slow tests/{releases,server} "$@"
