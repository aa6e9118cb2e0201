# One image for every service: the programs, the page, and Redis for the replicas.
# Any Debian 12 or 13 image will do.
ARG BASE_IMAGE=debian:12-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /src
# The packages come first, so that a change to the source does not fetch them again.
COPY scripts/lib.sh scripts/setup scripts/
RUN scripts/setup build package
COPY . .
RUN scripts/package

FROM ${BASE_IMAGE}
RUN useradd --uid 10001 --user-group --create-home --home-dir /var/lib/hangman hangman \
    && install -d -o hangman -g hangman -m 700 /run/hangman
WORKDIR /var/lib/hangman
COPY --from=build /src/build/hangman_*.deb /tmp/hangman.deb
RUN apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends /tmp/hangman.deb ca-certificates redis-server \
    && rm -rf /var/lib/apt/lists/* /tmp/hangman.deb
COPY --chown=hangman packaging/start-redis.sh /usr/local/bin/
ENV HANGMAN_STATE_DIR=/var/lib/hangman LANG=C.UTF-8
USER 10001:10001
CMD ["hangman"]
