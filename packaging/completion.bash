# shellcheck shell=bash
# Completion for hangman, hangman-chooser and hangman-guesser. Commands, flags and strategies come
# from the programs' own help. Where it has nothing to offer, the shell completes file names.

# Prints the first word of each entry under a heading of the help on standard input.
_hangman_entries() { sed -nE "/^$1:/,/^\$/s/^  ([a-z]+) .*/\\1/p"; }

_hangman() {
  local program=$1 current=$2 previous=$3 words='' command=()
  if [[ $program == *hangman && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]]; then
    command=("${COMP_WORDS[1]}")
  fi
  if [[ $current == -* ]]; then
    words=$("$program" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-h,)?(--[a-z-]+).*/\2/p')
  elif [[ $program == *hangman ]]; then
    case $COMP_CWORD:$previous in
      1:*) words=$("$program" --help | _hangman_entries Subcommands) ;;
      2:train) words='hangman tictactoe' ;;
      *:--chooser) words=$("$program" match --help | _hangman_entries Choosers) ;;
      *:--guesser) words=$("$program" match --help | _hangman_entries Guessers) ;;
      *:--dictionary) words='common english everyday example scrabble' ;;
      *:--theme) words='gallows balloons flower snowman' ;;
      *:--against) words='perfect random familiar nash' ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hangman hangman hangman-chooser hangman-guesser
