#!/usr/bin/env bash
# Plays a game with the grpcurl commands of the manual, as they stand there.
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"
need grpcurl

work=$(mktemp -d)
HANGMAN_STATE_DIR=$work "$ROOT/build/bin/hangman-chooser" --listen 127.0.0.1:0 2>"$work/log" &
chooser=$!
trap 'kill $chooser; wait $chooser; rm -rf "$work"' EXIT
wait_until "the chooser listens" grep -qs 'listening on' "$work/log"
address=$(sed -nE 's/.*listening on ([0-9.:]+).*/\1/p' "$work/log")

game=$(sed -n '/^chooser=127.0.0.1:50051/,/^```/p' "$ROOT/docs/operators/api.md" |
  sed -e '$d' -e "s/127.0.0.1:50051/$address/" | bash -euo pipefail)
expect "a guess is answered" '"pattern": "-oo-"' "$game"
expect "the game is won" '"status": "GAME_STATUS_WON"' "$game"
expect "the service is healthy" '"status": "SERVING"' "$game"
echo "grpcurl: $passed passed, 0 failed"
