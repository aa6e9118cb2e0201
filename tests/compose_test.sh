#!/usr/bin/env bash
# Runs the manual's Compose commands on a real engine, as a project of its own on free ports.
# It uses version 1 if there is one, and COMPOSE names another program.
# It needs no registry: the base image is made with debootstrap, once, from this machine's mirror.
set -euo pipefail
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/expect.sh"

docker info >/dev/null 2>&1 || skip "there is no Docker engine"
if [[ -n ${COMPOSE:-} ]]; then
  read -ra program <<<"$COMPOSE"
elif command -v docker-compose >/dev/null; then
  program=(docker-compose)
elif docker compose version >/dev/null 2>&1; then
  program=(docker compose)
else
  skip "Docker Compose is not installed"
fi

work=$(mktemp -d)
project=hangman-test-$$
export HANGMAN_BASE_IMAGE=${HANGMAN_BASE_IMAGE:-hangman-test-base:12} HANGMAN_IMAGE=hangman:test-$$
export HANGMAN_CHOOSER_PORT=0 HANGMAN_GUESSER_PORT=0 HANGMAN_WEB_PUBLISH=127.0.0.1:0
export HANGMAN_WORDLISTS=$work/wordlists

stack=docker-compose.yml
compose() { "${program[@]}" -p "$project" -f "$ROOT/$stack" -f "$work/$stack" "$@"; }
quietly() { "$@" >>"$work/log" 2>&1; }

clean_up() {
  local status=$?
  if ((status != 0)); then tail -n 40 "$work/log" >&2; fi
  for stack in docker-compose.yml docker-compose.replicas.yml; do
    compose --profile cli down --volumes --remove-orphans >/dev/null 2>&1 || true
  done
  docker rmi --no-prune "$HANGMAN_IMAGE" "$project-base" >/dev/null 2>&1 || true
  rm -rf "$work"
}
trap clean_up EXIT

# The build fetches packages, and a mirror may be reachable from the host's network only.
echo 'services: {chooser: {build: {network: host}}}' >"$work/docker-compose.yml"
echo 'services: {redis: {build: {network: host}}}' >"$work/docker-compose.replicas.yml"
mkdir -m 755 "$HANGMAN_WORDLISTS"
install -m 644 <(printf 'otter\nzebra\n') "$HANGMAN_WORDLISTS/animals.txt"
touch "$work/log"

need_base_image "$HANGMAN_BASE_IMAGE" bookworm

# The Dockerfile runs as it stands, but its base image brings the ordinary build's object files, so that
# nothing is compiled twice. They suit only the same release of Debian.
if [[ ${HANGMAN_TEST_SCALE:-} != full ]] &&
  docker run --rm "$HANGMAN_BASE_IMAGE" cat /etc/os-release | cmp -s - /etc/os-release; then
  "$ROOT/scripts/build"
  mkdir "$work/base"
  cp "$ROOT/tests/reuse_object.sh" "$work/base"
  (cd "$ROOT/build" && ninja -t inputs programs | grep '\.o$' | xargs cp --parents -t "$work/base")
  printf '%s\n' "FROM $HANGMAN_BASE_IMAGE" 'COPY . /host' \
    'ENV CMAKE_CXX_COMPILER_LAUNCHER=/host/reuse_object.sh' >"$work/base/Dockerfile"
  HANGMAN_BASE_IMAGE=$project-base
  quietly docker build --tag "$HANGMAN_BASE_IMAGE" "$work/base"
fi

cli() { compose run --rm -T cli "$@" 2>>"$work/log"; }
shell() { compose run --rm -T --entrypoint sh cli -c "$1" 2>>"$work/log" </dev/null; }
inspect() { docker inspect --format "$2" "$(compose ps -q "$1")"; }

# Usage: web PATH [CURL_OPTION...]
web() {
  curl --silent --noproxy '*' --retry 20 --retry-all-errors --retry-delay 1 "${@:2}" \
    "http://$(docker port "$(compose ps -q web)" 8080)/$1"
}
# Usage: call METHOD JSON
call() {
  local token
  token=$(compose logs web | sed -n 's/.*#host=\([0-9a-f]*\).*/\1/p' | tail -n 1)
  web "hangman.v1.$1" --json "$2" --oauth2-bearer "$token"
}
web_is_up() { [[ $(compose logs web) == *'#host='* ]]; }

say "Building the image and starting the services, with $("${program[@]}" version --short)"
quietly compose up -d

game=$(printf 'e\no\n' | cli play --json --chooser evil --dictionary example | tail -n 1)
expect "a game is played" '"pattern":"-oo-"' "$game"
expect "a match is refereed" '"games":9,"guesser_wins":9' \
  "$(cli match --all-words --dictionary example --json </dev/null)"
expect "a mounted list goes by its name" '"games":2' \
  "$(cli match --all-words --dictionary animals --json </dev/null)"
expect "and by its file" '"candidates":2' \
  "$(cli hint ----- --dictionary /wordlists/animals.txt --json </dev/null)"

wait_until "the page is served" web_is_up
expect "the page is served" '<title>Hangman' "$(web join)"
expect "the host sets a challenge" '"challenge":' \
  "$(call ChooserService/CreateChallenge '{"title": "Week 3", "entries": [{"spelling": "otter"}]}')"

# One address may try 100 wrong codes. These come from two, as the chooser sees if it trusts the gateway.
join=hangman.v1.ChooserService/NextChallengeGame
wrong='{"challenge": "000000000", "name": "Sam"}'
printf -v request '%s\r\n' "POST /$join HTTP/1.0" 'Host: web' 'Content-Type: application/json' \
  "Content-Length: ${#wrong}" ''
refusals=$(
  web "$join?[1-80]" --json "$wrong"
  # shellcheck disable=SC2016 # The container's shell expands it.
  compose exec -T guesser bash -c \
    'for _ in {1..80}; do { printf %s "$1" >&0 && cat; } <>/dev/tcp/web/8080; done' - "$request$wrong" </dev/null
)
expect "each address has its own limit on wrong codes" "<160>" \
  "<$(grep -o '"UNKNOWN_CHALLENGE"' <<<"$refusals" | wc -l)>"

web_is_healthy() { [[ $(inspect web '{{.State.Health.Status}}') == healthy ]]; }
wait_until "the gateway is healthy" web_is_healthy
for service in chooser guesser web; do
  expect "the $service is healthy, not root, restarted and rotates its log" \
    "healthy 10001:10001 unless-stopped 10m" \
    "$(inspect "$service" '{{.State.Health.Status}} {{.Config.User}} {{.HostConfig.RestartPolicy.Name}} {{index .HostConfig.LogConfig.Config "max-size"}}' | grep -v '^un')"
  expect "the $service is published on loopback only" "<127.0.0.1>" \
    "<$(inspect "$service" '{{range .NetworkSettings.Ports}}{{range .}}{{.HostIp}}{{end}}{{end}}')>"
done

training=(train hangman --dictionary example)
expect "the guesser trains against the chooser" '"games":50,' \
  "$(cli "${training[@]}" --chooser evil --games 50 --json </dev/null)"
table=$(cli "${training[@]}" --export </dev/null)

shell 'hangman match --games 3 --dictionary example --json >result.json'
quietly compose down
quietly compose up -d
id=$(sed -E 's/.*"game":"([0-9a-f]+)".*/\1/' <<<"$game")
expect "a game outlasts down and up" '"guessed":"eod"' "$(echo d | cli play --json --game "$id")"
expect "so does the learner" "$table" "$(cli "${training[@]}" --export </dev/null)"
wait_until "the page is served again" web_is_up
expect "so do the host's challenges" '"title":"Week 3"' "$(call HostService/DescribeHost '{}')"
expect "and the client's output" '"games":3' "$(shell 'cat result.json')"

say "Opening a volume that the first release wrote"
quietly compose stop
# Its games would have expired by now.
cp "$ROOT/tests/fixtures/store-v1.sqlite" "$work/released.sqlite"
/usr/bin/python3 -c 'import sqlite3, sys
store = sqlite3.connect(sys.argv[1], isolation_level=None)
store.execute("UPDATE games SET written_at = unixepoch()")
store.close()' "$work/released.sqlite"
quietly compose run --rm -T --no-deps chooser \
  sh -c 'mkdir aside && mv games.sqlite* aside && cat >games.sqlite' <"$work/released.sqlite"
quietly compose up -d
expect "its game goes on" '"pattern":"goo-"' \
  "$(echo g | cli play --json --game 60b65532acecc4b997aaa957bb9c4931)"
quietly compose stop
quietly compose run --rm -T --no-deps chooser sh -c 'rm games.sqlite* && mv aside/* .' </dev/null
quietly compose up -d

say "Moving to replicas on Redis"
for role in chooser guesser; do
  compose exec -T $role sh -c "hangman-$role --backup /tmp/b >&2 && cat /tmp/b && rm /tmp/b" \
    >"$work/$role.sqlite" 2>>"$work/log" </dev/null
done
quietly compose down
stack=docker-compose.replicas.yml
all_healthy() {
  [[ $(compose ps -q redis chooser guesser | xargs docker inspect --format '{{.State.Health.Status}}' |
    grep -cx healthy) == 6 ]]
}
quietly compose up -d
wait_until "three choosers, two guessers and Redis are healthy" all_healthy
expect "they all run one image" "<1>" \
  "<$(compose ps -q redis chooser guesser | xargs docker inspect --format '{{.Image}}' | sort -u | wc -l)>"
for role in chooser guesser; do
  quietly compose exec -T $role sh -c "cat >/tmp/b && hangman-$role --restore /tmp/b && rm /tmp/b" \
    <"$work/$role.sqlite"
done
expect "the game has moved" '"guessed":"eodc"' "$(echo c | cli play --json --game "$id")"
expect "so has the learner" "$table" "$(cli "${training[@]}" --export </dev/null)"
wait_until "the replicas' page is served" web_is_up
expect "the page reaches the replicas" '"guessed":"eodc"' "$(call ChooserService/GetGame "{\"gameId\": \"$id\"}")"
expect "Redis wants its password" NOAUTH "$(compose exec -T redis redis-cli ping </dev/null)"

# Without the times, which are all that may differ.
totals() { sed -E 's/"latency":\{"chooser":\{[^}]*\},"guesser":\{[^}]*\}\}//'; }
match=(match --games 400000 --guesser coverage --seed 1 --json)
undisturbed=$(cli "${match[@]}" </dev/null | totals)
expect "a match is played to its end" '"games":400000,' "$undisturbed"

metrics_of() {
  docker exec "$1" bash -c \
    'exec 3<>/dev/tcp/127.0.0.1/9100 && printf "GET /metrics HTTP/1.0\r\n\r\n" >&3 && cat <&3'
}
mapfile -t choosers < <(compose ps -q chooser)
mapfile -t guessers < <(compose ps -q guesser)
for replica in "${choosers[@]}" "${guessers[@]}"; do
  expect "each replica had a share of it" 'Batch"}' "$(metrics_of "$replica")"
done

batches_of() { metrics_of "$1" | sed -n 's/^hangman_call_seconds_count{method="AnswerBatch"} //p'; }
before=$(batches_of "${choosers[0]}")
under_way() { (($(batches_of "${choosers[0]}") > before + 20)); }
cli "${match[@]}" </dev/null >"$work/disturbed" &
referee=$!
wait_until "the match is under way" under_way
quietly docker kill "${choosers[0]}" "${guessers[0]}"
[[ ! -s $work/disturbed ]] || fail "the match was over before the replicas were killed"
wait $referee
expect "losing a chooser and a guesser changes no total" "$undisturbed" "$(totals <"$work/disturbed")"

quietly compose down
quietly compose up -d
wait_until "all are healthy again" all_healthy
expect "a game on Redis outlasts down and up" '"status":"won"' \
  "$(echo l | cli play --json --game "$id")"

echo "compose: $passed passed, 0 failed"
