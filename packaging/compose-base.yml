# What docker-compose.yml and docker-compose.replicas.yml share.

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 3
  start_period: 30s

services:
  program:
    image: ${HANGMAN_IMAGE:-hangman:local}
    pull_policy: never
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

  chooser:
    extends: {service: program}
    command: [hangman-chooser]
    environment:
      HANGMAN_CHOOSER_LISTEN: 0.0.0.0:50051
      HANGMAN_CHOOSER_METRICS: 0.0.0.0:9100
      HANGMAN_TRUST_GATEWAYS: "true"
      HANGMAN_DICTIONARY_DIR: /wordlists
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD, hangman-chooser, --check-health]

  guesser:
    extends: {service: program}
    command: [hangman-guesser]
    environment:
      HANGMAN_GUESSER_LISTEN: 0.0.0.0:50052
      HANGMAN_GUESSER_METRICS: 0.0.0.0:9100
      HANGMAN_DICTIONARY_DIR: /wordlists
      HANGMAN_CHOOSER: chooser:50051
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD, hangman-guesser, --check-health]

  web:
    extends: {service: program}
    command: [hangman, serve]
    environment:
      HANGMAN_WEB_LISTEN: 0.0.0.0:8080
      # A container cannot know the address by which it is reached.
      HANGMAN_WEB_URL: ${HANGMAN_WEB_URL:-http://localhost:8080}
      HANGMAN_CHOOSER: chooser:50051
      HANGMAN_GUESSER: guesser:50052
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8080"]

  cli:
    extends: {service: program}
    entrypoint: [hangman]
    init: true  # As process 1, the client would ignore Ctrl-C.
    stdin_open: true
    tty: true
    environment:
      HANGMAN_CHOOSER: chooser:50051
      HANGMAN_GUESSER: guesser:50052
      NO_COLOR: ${NO_COLOR:-}

  redis:
    extends: {service: program}
    command: [start-redis.sh]
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /run/hangman/redis-password) redis-cli ping | grep -q PONG"]
