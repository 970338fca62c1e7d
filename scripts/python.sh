#!/bin/sh
# Runs a Python module in the development environment: $KUGIRI_PYTHON, or else .venv, which it makes and keeps current.
set -eu
cd "$(dirname "$0")/.."
export ORT_DISABLE_TELEMETRY=1
if [ -z "${KUGIRI_PYTHON:-}" ]; then
  KUGIRI_PYTHON=.venv/bin/python
  wanted=$(cat backend/requirements.txt backend/requirements-dev.txt)
  if [ "$wanted" != "$(cat .venv/installed 2>/dev/null)" ]; then
    python3 -m venv .venv
    "$KUGIRI_PYTHON" -m pip install --quiet --disable-pip-version-check -r backend/requirements-dev.txt
    echo "$wanted" >.venv/installed
  fi
fi
exec "$KUGIRI_PYTHON" -m "$@"
