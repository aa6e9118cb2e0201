#!/usr/bin/env bash
# Plays the example chat bot, with the official client, against a mock server on loopback.
# Usage: tests/chat_bot_test.sh BUILD_FOLDER
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"

python=$1/tests/venv/bin/python
[[ -x $python ]] || /usr/bin/python3 -m venv "$1/tests/venv"
"$python" -m pip install --quiet --disable-pip-version-check -r "$ROOT/docs/examples/requirements.txt"

work=$(mktemp -d)
"$python" "$ROOT/tests/fixtures/mock_chat.py" >"$work/log" 2>/dev/null &
mock=$!
trap 'kill $mock; rm -rf "$work"' EXIT
wait_until "the mock listens" grep -q listening "$work/log"
address=$(sed -n 's/^listening on //p' "$work/log")

export HANGMAN_STATE_DIR=$work/state OPENAI_API_KEY=not-for-this-server NO_PROXY=127.0.0.1
bot="exec:'$python' '$ROOT/docs/examples/chat_bot.py' --base-url http://$address/v1"
echo cool >"$work/cool.txt"
match=("$1/bin/hangman" match --dictionary example --start-timeout 2m --json)

expect "it guesses" '"games":1,"guesser_wins":1,"chooser_wins":0,"forfeits":0,"mean_misses":0.0' \
  "$("${match[@]}" --words "$work/cool.txt" --guesser "$bot guesser --model tidy")"
expect "prose reaches the referee as one line" '"illegal_moves":6' \
  "$("${match[@]}" --words "$work/cool.txt" --illegal miss --guesser "$bot guesser --model wordy")"
expect "an outage of the server is no forfeit" '"games":0,"guesser_wins":0,"chooser_wins":0,"forfeits":0' \
  "$("${match[@]}" --games 2 --guesser "$bot guesser --model away" 2>/dev/null)"

hosting=("${match[@]}" --games 1 --misses 1 --guesser frequency --chooser)
expect "a model that changes its word is caught" 'its word, \"hope\", does not fit' \
  "$("${hosting[@]}" "$bot chooser --model tidy")"
echo secret >"$work/key"
expect "its notes come back to it" '"out_of_misses":1' \
  "$("${hosting[@]}" "$bot chooser --model tidy --notes --key-file '$work/key'")"
expect "it sends no key but the one it is given" '<Bearer none,Bearer secret>' \
  "<$(sed -n 's|^/v1/chat/completions ||p' "$work/log" | sort -u | paste -sd,)>"
echo "chat bot: $passed passed, 0 failed"
