#!/usr/bin/env bash
# The faults, the load and the limits at full size: 1,000 kills, 100,000 games and 500 clients. All of it
# is on loopback or in the project's own containers, and it ends by itself, in under an hour.
# scripts/test runs the same checks at a small size.
# Other arguments, such as --gtest_filter='*Load*', go to the first of its steps, and skip the others.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"
export HANGMAN_TEST_SCALE=full

"$ROOT/scripts/setup" build test
build_in "$ROOT/build" operations_test -DHANGMAN_TESTS=ON
ulimit -n "$(ulimit -Hn)"
"$ROOT/build/tests/operations_test" "$@"
(($# == 0)) || exit 0

build_sanitized "$ROOT/build/asan" operations_test -DHANGMAN_TESTS=ON -DHANGMAN_SANITIZE=address,undefined
"$ROOT/build/asan/tests/operations_test" --gtest_filter='AnyRequest.*'
"$ROOT/tests/grpcurl_test.sh"
"$ROOT/tests/compose_test.sh"
