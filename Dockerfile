# Any Debian 12 image will do.
ARG BASE_IMAGE=debian:12-slim

FROM ${BASE_IMAGE} AS base
RUN useradd --uid 10001 --user-group --create-home --home-dir /var/lib/hangman hangman \
    && install -d -o hangman -g hangman -m 700 /run/hangman
WORKDIR /var/lib/hangman

FROM base AS redis
RUN apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/*
COPY --chown=hangman packaging/start-redis.sh /usr/local/bin/
USER 10001:10001
CMD ["start-redis.sh"]

FROM ${BASE_IMAGE} AS build
WORKDIR /src
# The packages come first, so that a change to the source does not fetch them again.
COPY scripts/lib.sh scripts/setup scripts/
RUN scripts/setup build package
COPY . .
RUN scripts/package

FROM base
COPY --from=build /src/build/hangman_*.deb /tmp/hangman.deb
RUN apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends /tmp/hangman.deb \
    && rm -rf /var/lib/apt/lists/* /tmp/hangman.deb
ENV HANGMAN_STATE_DIR=/var/lib/hangman LANG=C.UTF-8
USER 10001:10001
CMD ["hangman"]
