#!/usr/bin/env bash
# Tries what the build installs and packages.
# The Compose test installs the package for real, where there is no source, since the image is made from it.
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HANGMAN_STATE_DIR=$work/state

"$ROOT/scripts/package" >log 2>&1 || fail "the package was not built: $(tail -n 30 log)"
cmake --install "$ROOT/build" --prefix "$work/installed" >>log
mv "$ROOT"/build/hangman_*.deb hangman.deb
dpkg-deb --extract hangman.deb unpacked
expect "the package names its libraries" libgrpc++ "$(dpkg-deb --field hangman.deb Depends)"

version=$(dpkg-deb --field hangman.deb Version)
for prefix in "$work/installed" "$work/unpacked/usr"; do
  hangman=$prefix/bin/hangman
  for program in hangman hangman-chooser hangman-guesser; do
    expect "$program has a version" "$program $version" "$("$prefix/bin/$program" --version)"
  done
  expect "it plays" 'The word was' "$(echo /resign | "$hangman")"
  expect "it referees" '"games":50' "$("$hangman" match --games 50 --guesser frequency --json)"
  "$hangman" serve --listen 127.0.0.1:0 --json >served &
  wait_until "it serves" grep -qs host_url served
  page=$(curl --silent --noproxy '*' "$(cut -d '"' -f 4 served)main.js" || true)
  kill $! && wait $!
  rm served
  expect "it serves the page" 'Pick a letter.' "$page"
  protoc -I "$prefix/share/hangman/proto" -o api.binpb hangman/v1/{chooser,guesser}.proto
  expect "the .proto files compile" GuesserService "$(tr -cd '[:alpha:]' <api.binpb)"
  expect "the manual page has every command" "hangman tictactoe --side O" \
    "$(gzip -dc "$prefix/share/man/man1/hangman.1.gz" | groff -man -Tascii -P-cbou)"
done

# Usage: completions WORD...
completions() {
  COMP_WORDS=("$hangman" "$@") COMP_CWORD=$#
  _hangman "$hangman" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "<${COMPREPLY[*]}>"
}
# shellcheck source=packaging/completion.bash
source "$prefix/share/bash-completion/completions/hangman"
expect "commands are completed" "<train tictactoe>" "$(completions t)"
expect "so are flags" "<--daily --dictionary>" "$(completions play --d)"
expect "and strategies" "<ngram nash>" "$(completions match --guesser n)"
echo "package: $passed passed, 0 failed"
