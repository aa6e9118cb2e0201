#!/usr/bin/env bash
# Fails if the .proto files would break a program written against the released ones, or a stored game.
# Usage: tests/compatibility_test.sh [--release]   (--release then takes them as the released ones)
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"
need buf

released=$ROOT/tests/fixtures/released-api.binpb
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: verdict [SED_EXPRESSION]   (which first changes a copy of the files)
verdict() {
  rm -rf "$work/proto"
  mkdir "$work/proto"
  cp -r "$ROOT/proto/hangman" "$ROOT/chooser_service/game_record.proto" "$work/proto"
  sed -i -e "${1:-}" "$work"/proto/hangman/v1/*.proto "$work"/proto/*.proto
  if buf breaking "$work/proto" --against "$released" 2>&1; then echo compatible; fi
}

expect "the API is compatible with the released one" compatible "$(verdict)"
expect "a renamed field is caught" 'changed name from "misses_left"' \
  "$(verdict 's/int32 misses_left = /int32 lives = /')"
expect "a removed call is caught" 'RPC "Resign"' "$(verdict '/rpc Resign/d')"
expect "a changed record is caught" 'changed type' "$(verdict 's/uint64 places/string places/')"

if [[ ${1:-} == --release ]]; then
  verdict >/dev/null
  buf build "$work/proto" --exclude-source-info --output "$released"
fi
echo "compatibility: $passed passed, 0 failed"
