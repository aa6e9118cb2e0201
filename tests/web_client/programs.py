"""Runs the real programs on loopback, and calls the gateway."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
BIN = Path(os.environ.get("HANGMAN_BIN_DIR", ROOT / "build/bin"))


def wait_until(condition, what=""):
    limit = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < limit, f"gave up waiting for {what or condition}"
        time.sleep(0.02)
    return result


reservations = []  # Each of these sockets holds its port for as long as it is open.


def reserved_port():
    """A server may listen on it, and again after a restart. The system gives it to nobody else."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    reservations.append(holder)
    return holder.getsockname()[1]


class Program:
    def __init__(self, folder, *command):
        self.folder, self.command = folder, [BIN / command[0], *map(str, command[1:])]
        self.environment = {"PATH": os.environ["PATH"], "HANGMAN_STATE_DIR": str(folder)}
        self.log = folder / f"{command[0]}.log"
        self.start()

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            # Its threads run on for a moment after the signal, and could still answer a call.
            os.waitid(os.P_PID, self.process.pid, os.WSTOPPED)
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()
            assert self.process.returncode == 0, self.log.read_text()


class Service(Program):
    def __init__(self, folder, role, *flags):
        self.address = f"127.0.0.1:{reserved_port()}"
        super().__init__(folder, f"hangman-{role}", "--listen", self.address, *flags)

    def start(self):
        super().start()
        wait_until(lambda: "listening on" in self.log.read_text())


class Server(Program):
    def __init__(self, folder, *flags):
        self.port = reserved_port()
        super().__init__(
            folder, "hangman", "serve", "--json", "--listen", f"127.0.0.1:{self.port}", *flags
        )

    def start(self):
        super().start()
        line = self.process.stdout.readline()
        assert line, self.log.read_text()
        self.announced = json.loads(line)
        self.token = re.fullmatch(r".*#host=(.*)", self.announced["host_url"])[1]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def request(self, verb, path, body=None, headers=None, connection=None):
        own = connection or self.connect()
        own.request(verb, path, body, headers or {})
        response = own.getresponse()
        response.body = response.read()
        if not connection:
            own.close()
        return response

    def call(self, method, message=None, host=False, headers=None, connection=None):
        """The reply, or the error with its "http" status and its "reason"."""
        sent = {"Content-Type": "application/json"} | (headers or {})
        if host:
            sent["Authorization"] = f"Bearer {self.token}"
        body = json.dumps(message or {})
        response = self.request("POST", f"/hangman.v1.{method}", body, sent, connection)
        reply = json.loads(response.body)
        if response.status != 200:
            reply |= {"http": response.status, "reason": reply["details"][0]["debug"]["reason"]}
        return reply

    def set_challenge(self, *words, **settings):
        entries = [{"spelling": word} for word in words]
        return self.call(
            "ChooserService/CreateChallenge", {"entries": entries, **settings}, host=True
        )
