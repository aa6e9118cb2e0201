# One chooser and one guesser, on SQLite.
#
#   docker compose up -d
#   docker compose logs web     # the page's address, and the host's link
#   docker compose run --rm cli play

services:
  chooser:
    extends: {file: packaging/compose-base.yml, service: chooser}
    # The one image is built here, and every other service waits for this one.
    build:
      context: .
      args:
        BASE_IMAGE: ${HANGMAN_BASE_IMAGE:-debian:12-slim}
    ports: ["127.0.0.1:${HANGMAN_CHOOSER_PORT:-50051}:50051"]
    volumes:
      - games:/var/lib/hangman
      - &wordlists ${HANGMAN_WORDLISTS:-./wordlists}:/wordlists:ro

  guesser:
    extends: {file: packaging/compose-base.yml, service: guesser}
    ports: ["127.0.0.1:${HANGMAN_GUESSER_PORT:-50052}:50052"]
    volumes:
      - learner:/var/lib/hangman
      - *wordlists
    depends_on: [chooser]

  web:
    extends: {file: packaging/compose-base.yml, service: web}
    ports: ["${HANGMAN_WEB_PUBLISH:-127.0.0.1:8080}:8080"]
    volumes:
      - web:/var/lib/hangman  # The host's token, and the keys of their challenges.
    depends_on:
      chooser: {condition: service_healthy}
      guesser: {condition: service_healthy}

  cli:
    extends: {file: packaging/compose-base.yml, service: cli}
    profiles: [cli]
    volumes:
      - client:/var/lib/hangman  # Its state, and its working folder.
      - *wordlists
    depends_on:
      chooser: {condition: service_healthy}
      guesser: {condition: service_healthy}

volumes:
  games:
  learner:
  web:
  client:
