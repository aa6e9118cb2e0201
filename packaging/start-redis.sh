#!/bin/sh
# Starts Redis in its container. The first start makes up a password, which the services read from
# the volume that they share with it.
set -eu

password=/run/hangman/redis-password
if [ ! -s $password ]; then
  (umask 077 && od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >$password.new)
  mv $password.new $password
fi

# Each write is on the disk before it is answered, and nothing is ever evicted.
cat >/tmp/redis.conf <<CONF
requirepass $(cat $password)
dir /var/lib/hangman
appendonly yes
appendfsync always
save ""
maxmemory-policy noeviction
CONF
exec redis-server /tmp/redis.conf
