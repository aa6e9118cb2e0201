#!/usr/bin/env bash
# Plays a game with the grpcurl and buf commands of the manual, as they stand there.
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"
need grpcurl
need buf

work=$(mktemp -d)
HANGMAN_STATE_DIR=$work "$ROOT/build/bin/hangman-chooser" --listen 127.0.0.1:0 2>"$work/log" &
chooser=$!
HANGMAN_STATE_DIR=$work/web "$ROOT/build/bin/hangman" serve --listen 127.0.0.1:0 >"$work/banner" &
gateway=$!
trap 'kill $chooser $gateway; wait $chooser $gateway; rm -rf "$work"' EXIT
wait_until "the chooser listens" grep -qs 'listening on' "$work/log"
address=$(sed -nE 's/.*listening on ([0-9.:]+).*/\1/p' "$work/log")

game=$(sed -n '/^chooser=127.0.0.1:50051/,/^```/p' "$ROOT/docs/operators/api.md" |
  sed -e '$d' -e "s/127.0.0.1:50051/$address/" | bash -euo pipefail)
expect "a guess is answered" '"pattern": "-oo-"' "$game"
expect "the game is won" '"status": "GAME_STATUS_WON"' "$game"
expect "the service is healthy" '"status": "SERVING"' "$game"

wait_until "the gateway listens" grep -qs 'Ctrl-C' "$work/banner"
url=$(sed -n 's/^Play at \(.*\)\/$/\1/p' "$work/banner")
game=$(cd "$ROOT" && sed -n '/^gateway=http/,/^```/p' docs/operators/page.md |
  sed -e '$d' -e "s|http://127.0.0.1:8080|$url|" | bash -euo pipefail)
expect "buf wins a game through the gateway" '"status": "GAME_STATUS_WON"' "$game"
expect "it reads an error's details" '"reason": "BAD_TOKEN"' \
  "$(buf curl --schema "$ROOT/proto" "$url/hangman.v1.HostService/DescribeHost" 2>&1 || true)"
echo "grpcurl: $passed passed, 0 failed"
