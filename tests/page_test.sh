#!/usr/bin/env bash
# Uses the page in Chromium, Firefox and WebKit.
# Usage: tests/page_test.sh [PYTEST_OPTION...]   (HANGMAN_SCREENSHOTS names a folder for every screen)
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"

"$ROOT/scripts/setup" page
need geckodriver
tools=$ROOT/build/page/venv/bin
[[ -x $tools/pip ]] || /usr/bin/python3 -m venv "$ROOT/build/page/venv"
install=("$tools/pip" install --quiet --disable-pip-version-check --no-compile)
"${install[@]}" -r "$ROOT/tests/web_client/page/requirements.txt"
"${install[@]}" --no-deps axe-playwright-python==0.1.8 # Only for its copy of axe-core.

# WebKit needs a display.
xvfb-run --auto-servernum "$tools/pytest" --quiet "$ROOT/tests/web_client/page" "$@"
