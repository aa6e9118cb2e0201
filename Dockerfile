# Any Debian 12 image will do.
ARG BASE_IMAGE=debian:12-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /src
# The packages come first, so that a change to the source does not fetch them again.
COPY scripts/lib.sh scripts/setup scripts/
RUN scripts/setup build
COPY . .
RUN scripts/build && cmake --install build --prefix /opt/hangman --strip

FROM ${BASE_IMAGE}
RUN apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends \
        libgrpc++1.51 libicu72 libprotobuf32 libspdlog1.10 libsqlite3-0 libssl3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --home-dir /var/lib/hangman hangman
COPY --from=build /opt/hangman /usr/local
ENV HANGMAN_STATE_DIR=/var/lib/hangman LANG=C.UTF-8
USER 10001:10001
WORKDIR /var/lib/hangman
CMD ["hangman"]
