# shellcheck shell=bash
# What the shell tests share. Sourced, never run.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib.sh"

passed=0

# Usage: expect DESCRIPTION TEXT ACTUAL
expect() {
  [[ -n $2 && $3 == *"$2"* ]] || fail "$1: expected \"$2\" in: $3"
  say "ok: $1"
  passed=$((passed + 1))
}

# Usage: wait_until DESCRIPTION COMMAND...
wait_until() {
  local limit=$((SECONDS + 120))
  until "${@:2}"; do
    ((SECONDS < limit)) || fail "gave up waiting until $1"
    sleep 0.2
  done
}

# Makes a Docker image of a bare Debian from this machine's mirror, unless there is one of that name.
# Usage: need_base_image NAME SUITE
need_base_image() {
  if docker image inspect "$1" >/dev/null 2>&1; then return; fi
  ((EUID == 0)) || skip "making the image $1 needs root"
  "$ROOT/scripts/setup" compose
  say "Making the base image $1"
  local folder
  folder=$(mktemp -d)
  debootstrap --variant=minbase "$2" "$folder/root" >/dev/null
  rm -f "$folder"/root/var/cache/apt/archives/*.deb
  # As in Debian's slim images, which makes installing quicker.
  printf '%s\n' force-unsafe-io 'path-exclude /usr/share/'{doc,locale,man}'/*' \
    >"$folder/root/etc/dpkg/dpkg.cfg.d/slim"
  echo 'Acquire::Languages "none";' >"$folder/root/etc/apt/apt.conf.d/slim"
  tar -C "$folder/root" -c . | docker import - "$1" >/dev/null
  rm -rf "$folder"
}
