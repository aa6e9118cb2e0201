#!/usr/bin/env bash
# Builds, and runs the plain tests, where CI does not: on Debian 13, and with conda-forge's libraries.
# Usage: tests/environments_test.sh [debian-13|conda]...   (default: both)
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"
cd "$ROOT"
(($# > 0)) || set -- debian-13 conda

# The README's two commands, in a container, where the tests that need a namespace are skipped.
# Its packages come through this machine's network, and with its certificates.
on_debian_13() {
  need_base_image hangman-test-base:13 trixie
  git ls-files -z --cached --others --exclude-standard | tar --null -T - -c |
    docker run --rm -i --init --network host -e PIP_CERT=/host.crt \
      -v /etc/ssl/certs/ca-certificates.crt:/host.crt:ro hangman-test-base:13 sh -ec \
      'mkdir /src && cd /src && tar -x && echo /resign | scripts/run && scripts/test plain'
}

with_conda() {
  local prefix=$ROOT/build/conda-libraries
  scripts/setup test data
  [[ -d $prefix ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
    cxx-compiler cmake ninja pkg-config benchmark cli11 gmock gtest icu libabseil libgrpc libhiredis \
    libhwy libprotobuf libsqlite libzip nlohmann_json openssl prometheus-cpp pugixml rapidcheck \
    spdlog yaml-cpp zlib
  local run=(micromamba run --prefix "$prefix")
  "${run[@]}" cmake -S . -B build/conda -G Ninja -Wno-dev -DHANGMAN_TESTS=ON
  "${run[@]}" cmake --build build/conda --parallel "$(nproc)"
  "$prefix/bin/ctest" --test-dir build/conda --parallel "$(nproc)" --output-on-failure --no-tests=error
}

for environment; do
  say "== $environment"
  case $environment in
    debian-13) on_debian_13 ;;
    conda) with_conda ;;
    *) fail "unknown environment \"$environment\"; environments: debian-13, conda" ;;
  esac
done
