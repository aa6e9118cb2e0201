# docker compose up -d
# docker compose run --rm cli play

x-program: &program
  build:
    context: .
    args:
      BASE_IMAGE: ${HANGMAN_BASE_IMAGE:-debian:12-slim}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 3
  start_period: 30s

services:
  chooser:
    <<: *program
    command: [hangman-chooser]
    environment:
      HANGMAN_CHOOSER_LISTEN: 0.0.0.0:50051
      HANGMAN_DICTIONARY_DIR: /wordlists
    ports: ["127.0.0.1:${HANGMAN_CHOOSER_PORT:-50051}:50051"]
    volumes:
      - games:/var/lib/hangman
      - &wordlists ${HANGMAN_WORDLISTS:-./wordlists}:/wordlists:ro
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD, hangman-chooser, --check-health]

  guesser:
    <<: *program
    command: [hangman-guesser]
    environment:
      HANGMAN_GUESSER_LISTEN: 0.0.0.0:50052
      HANGMAN_DICTIONARY_DIR: /wordlists
    ports: ["127.0.0.1:${HANGMAN_GUESSER_PORT:-50052}:50052"]
    volumes: [*wordlists]
    restart: unless-stopped
    healthcheck:
      <<: *health
      test: [CMD, hangman-guesser, --check-health]

  cli:
    <<: *program
    profiles: [cli]
    entrypoint: [hangman]
    init: true  # As process 1, the client would ignore Ctrl-C.
    stdin_open: true
    tty: true
    environment:
      HANGMAN_CHOOSER: chooser:50051
      HANGMAN_GUESSER: guesser:50052
    volumes:
      - client:/var/lib/hangman  # Its state, and its working folder.
      - *wordlists
    depends_on:
      chooser: {condition: service_healthy}
      guesser: {condition: service_healthy}

volumes:
  games:
  client:
