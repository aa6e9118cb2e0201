# Several choosers and guessers, on Redis. Docker picks a free host port for each.
#
#   docker compose -f docker-compose.replicas.yml up -d
#   docker compose -f docker-compose.replicas.yml run --rm cli play

x-on-redis: &on-redis
  environment:
    HANGMAN_STORE: redis://redis:6379
    HANGMAN_STORE_PASSWORD_FILE: /run/hangman/redis-password
  volumes:
    - redis-password:/run/hangman:ro
    - &wordlists ${HANGMAN_WORDLISTS:-./wordlists}:/wordlists:ro
  depends_on:
    redis: {condition: service_healthy}

services:
  redis:
    extends: {file: packaging/compose-base.yml, service: redis}
    # The one image is built here, and every other service waits for this one.
    build:
      context: .
      args:
        BASE_IMAGE: ${HANGMAN_BASE_IMAGE:-debian:12-slim}
    volumes:
      - redis:/var/lib/hangman
      - redis-password:/run/hangman

  chooser:
    <<: *on-redis
    extends: {file: packaging/compose-base.yml, service: chooser}
    ports: ["127.0.0.1::50051"]
    deploy:
      replicas: ${HANGMAN_CHOOSERS:-3}

  guesser:
    <<: *on-redis
    extends: {file: packaging/compose-base.yml, service: guesser}
    ports: ["127.0.0.1::50052"]
    deploy:
      replicas: ${HANGMAN_GUESSERS:-2}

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
  redis:
  redis-password:
  web:
  client:
