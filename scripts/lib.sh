# shellcheck shell=bash
# What the scripts share. Sourced, never run.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Lets the programs that this shell starts have huge pages, with which Clang is some 7% quicker.
use_huge_pages() { export GLIBC_TUNABLES=glibc.malloc.hugetlb=1; }

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

# Ends a test that cannot run here. In CI that is a failure.
# Usage: skip REASON
skip() {
  [[ ${CI:-} != true ]] || fail "${0##*/} cannot be skipped in CI: $*"
  say "Skipped ${0##*/}: $*."
  exit 0
}

# Puts a program that Debian lacks on the PATH, from conda-forge if need be.
# Usage: need NAME
need() {
  local folder=$ROOT/build/tools/$1
  PATH=$PATH:$folder/bin
  if command -v "$1" >/dev/null; then return; fi
  command -v micromamba >/dev/null || skip "$1 is missing, and so is micromamba"
  say "Installing $1 into $folder"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$1" >&2
}

# Runs a command for each stage. Says how long each took, and again for all of them at the end.
# Usage: run_stages COMMAND STAGE...
run_stages() {
  local command=$1 stage start line summary=()
  shift
  for stage; do
    say "== $stage"
    start=$SECONDS
    "$command" "$stage"
    printf -v line '%-12s %4d s' "$stage" $((SECONDS - start))
    say "$line"
    summary+=("$line")
  done
  if (($# > 1)); then printf '%s\n' "== times" "${summary[@]}" >&2; fi
}

# Configures and builds one build folder. Its output goes to standard error, which leaves standard
# output to the program that runs next.
# Usage: build_in FOLDER TARGET [CMAKE_OPTION...]
build_in() {
  local folder=$1 target=$2
  shift 2
  mkdir -p "$folder"
  (
    # Two terminals may start at once, and a build folder takes one build at a time.
    flock 9
    use_huge_pages
    if [[ ! -f $folder/build.ninja || $# -gt 0 ]]; then
      cmake -S "$ROOT" -B "$folder" -G Ninja --log-level=WARNING "$@" >/dev/null
    fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" | sed -u '/^ninja: no work to do/d' >&2
  ) 9>"$folder/.lock"
}

# As build_in, but with Clang and mold, which make instrumented code soonest. The images of the word
# lists come from the ordinary build, since this one would take minutes to make them.
build_sanitized() {
  "$ROOT/scripts/setup" clang
  build_in "$ROOT/build" list_images
  CXX=clang++-19 LDFLAGS=-fuse-ld=mold build_in "$@" "-DHANGMAN_IMAGES_FROM=$ROOT/build"
}
