#!/bin/sh
# Runs a line bot under bubblewrap. It sees FOLDER, the system's programs and the word list, all
# read-only, and has no network and no home folder.
# Usage: sandbox.sh FOLDER COMMAND...
set -eu
folder=$1
shift

# Debian's Java keeps its settings in /etc.
for settings in /etc/alternatives /etc/java-*; do
  shared="${shared:-} --ro-bind-try $settings $settings"
done

# shellcheck disable=SC2086 # `shared` is a list of words.
exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --clearenv --setenv PATH /usr/bin --setenv LANG C.UTF-8 \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  $shared --proc /proc --dev /dev --size 100000000 --tmpfs /tmp \
  --ro-bind "$HANGMAN_WORD_FILE" "$HANGMAN_WORD_FILE" \
  --ro-bind "$folder" /bot --chdir /bot -- "$@"
