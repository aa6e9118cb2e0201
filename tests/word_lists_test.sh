#!/usr/bin/env bash
# The bundled lists must be exactly what their script generates.
set -euo pipefail
cd "$(dirname "$0")/.."

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
scripts/make-word-lists "$fresh"
diff data/scrabble.txt "$fresh/scrabble.txt"
diff data/common.txt "$fresh/common.txt"
diff data/english.txt "$fresh/english.txt"
