#!/usr/bin/env bash
# Writes the manual page: hangman.1.in, and then every --help, so that it cannot fall behind them.
# Usage: make-manual.sh BIN_FOLDER FILE
set -euo pipefail
PATH=$1:$PATH

help_of() {
  printf '.SS "%s"\n.nf\n' "$*"
  "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
  echo .fi
}

{
  printf '.TH HANGMAN 1 "" "%s"\n' "$(hangman --version)"
  cat "$(dirname "$0")/hangman.1.in"
  echo .SH COMMANDS AND OPTIONS
  help_of hangman
  hangman --help | sed -nE '/^Subcommands:/,/^$/s/^  ([a-z]+) .*/\1/p' |
    while read -r command; do help_of hangman "$command"; done
  help_of hangman-chooser
  help_of hangman-guesser
} | gzip -9n >"$2"
