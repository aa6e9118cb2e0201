#!/bin/sh
# Launches the compiler in the Compose test's image. If the host has compiled the file already, it is
# only preprocessed, which shows that its headers are all here, and the host's object is taken.
# Usage: reuse_object.sh COMPILER ARGUMENT...
set -e
for argument; do
  if [ "${previous:-}" = -o ]; then output=$argument; fi
  previous=$argument
done

case $output in *.gch) exec "$@" -E -dM ;; esac
[ -f "/host/$output" ] || exec "$@"
"$@" -E -dM
cp "/host/$output" "$output"
