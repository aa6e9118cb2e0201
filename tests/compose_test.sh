#!/usr/bin/env bash
# Runs the README's Compose commands on a real engine, as a project of its own on free ports.
# It needs no registry: the base image is made with debootstrap, once, from this machine's mirror.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../scripts/lib.sh"

skip() {
  say "Skipped the Compose test: $*."
  exit 0
}

docker info >/dev/null 2>&1 || skip "there is no Docker engine"
if docker compose version >/dev/null 2>&1; then
  program=(docker compose)
elif command -v docker-compose >/dev/null; then
  program=(docker-compose)
else
  skip "Docker Compose is not installed"
fi

work=$(mktemp -d)
project=hangman-test-$$
export HANGMAN_BASE_IMAGE=${HANGMAN_BASE_IMAGE:-hangman-test-base:12}
export HANGMAN_CHOOSER_PORT=0 HANGMAN_GUESSER_PORT=0 HANGMAN_WORDLISTS=$work/wordlists

compose() {
  "${program[@]}" -p "$project" -f "$ROOT/docker-compose.yml" -f "$work/override.yml" "$@"
}

clean_up() {
  local status=$?
  if ((status != 0)); then tail -n 40 "$work/log" >&2; fi
  compose --profile cli down --volumes --rmi local >/dev/null 2>&1 || true
  rm -rf "$work"
}
trap clean_up EXIT

# The build fetches packages, and a mirror may be reachable from the host's network only.
cat >"$work/override.yml" <<'YAML'
services:
  chooser: {build: {network: host}}
  guesser: {build: {network: host}}
  cli: {build: {network: host}}
YAML
mkdir -m 755 "$HANGMAN_WORDLISTS"
install -m 644 <(printf 'otter\nzebra\n') "$HANGMAN_WORDLISTS/animals.txt"
touch "$work/log"

if ! docker image inspect "$HANGMAN_BASE_IMAGE" >/dev/null 2>&1; then
  ((EUID == 0)) || skip "making its base image needs root; or set HANGMAN_BASE_IMAGE to one you have"
  "$ROOT/scripts/setup" compose
  say "Making the base image $HANGMAN_BASE_IMAGE"
  debootstrap --variant=minbase bookworm "$work/root" >>"$work/log" 2>&1
  rm -f "$work"/root/var/cache/apt/archives/*.deb
  tar -C "$work/root" -c . | docker import - "$HANGMAN_BASE_IMAGE" >>"$work/log"
fi

passed=0
# Usage: expect DESCRIPTION TEXT ACTUAL
expect() {
  [[ $3 == *"$2"* ]] || fail "$1: expected \"$2\" in: $3"
  say "ok: $1"
  passed=$((passed + 1))
}
cli() { compose run --rm -T cli "$@" 2>>"$work/log"; }
shell() { compose run --rm -T --entrypoint sh cli -c "$1" 2>>"$work/log" </dev/null; }
inspect() { docker inspect --format "$2" "$(compose ps -q "$1")"; }

say "Building the image and starting the services"
compose up -d >>"$work/log" 2>&1
compose --profile cli build cli >>"$work/log" 2>&1

game=$(printf 'e\no\n' | cli play --json --chooser evil --dictionary example | tail -n 1)
expect "a game is played" '"pattern":"-oo-"' "$game"
expect "a match is refereed" '"games":9,"guesser_wins":9' \
  "$(cli match --all-words --dictionary example --json </dev/null)"
expect "a mounted list goes by its name" '"games":2' \
  "$(cli match --all-words --dictionary animals --json </dev/null)"
expect "and by its file" '"candidates":2' \
  "$(cli hint ----- --dictionary /wordlists/animals.txt --json </dev/null)"

for service in chooser guesser; do
  expect "the $service is healthy, not root, restarted and rotates its log" \
    "healthy 10001:10001 unless-stopped 10m" \
    "$(inspect "$service" '{{.State.Health.Status}} {{.Config.User}} {{.HostConfig.RestartPolicy.Name}} {{index .HostConfig.LogConfig.Config "max-size"}}' | grep -v '^un')"
  expect "the $service is published on loopback only" "<127.0.0.1>" \
    "<$(inspect "$service" '{{range .NetworkSettings.Ports}}{{range .}}{{.HostIp}}{{end}}{{end}}')>"
done

shell 'hangman match --games 3 --dictionary example --json >result.json'
compose down >>"$work/log" 2>&1
compose up -d >>"$work/log" 2>&1
id=$(sed -E 's/.*"game":"([0-9a-f]+)".*/\1/' <<<"$game")
expect "a game outlasts down and up" '"word":"cool"' \
  "$(echo /resign | cli play --json --game "$id")"
expect "so does the client's output" '"games":3' "$(shell 'cat result.json')"

echo "compose: $passed passed, 0 failed"
