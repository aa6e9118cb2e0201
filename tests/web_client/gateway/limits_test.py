"""What one visitor may take, and what bad requests get."""

import json
import random
import resource
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

from programs import wait_until

START = "ChooserService/StartGame"
SMALL = {"dictionary": {"name": "example"}}
HINT = {"strategy": "frequency", "board": "----", **SMALL}
JSON = {"Content-Type": "application/json"}


def as_visitor(name, address=None):
    return {
        "headers": {"Hangman-Visitor": name} | ({"X-Forwarded-For": address} if address else {})
    }


def games_until_refused(server, **how):
    for games in range(100):
        if "game" not in (reply := server.call(START, SMALL, **how)):
            assert (reply["http"], reply["reason"]) == (429, "TOO_MANY_GAMES_STARTED")
            return games
    return None


def test_one_visitors_games_are_bounded_and_the_class_plays_on(server):
    # One more game is allowed every ten seconds.
    assert games_until_refused(server, **as_visitor("keen")) in range(60, 66)
    assert games_until_refused(server, connection=server.connect()) in range(60, 66)
    assert all("game" in server.call(START, SMALL, **as_visitor(f"{i}")) for i in range(40))
    assert "game" in server.call(START, SMALL, host=True, **as_visitor("keen"))


def test_an_address_is_bounded_and_only_a_proxy_may_name_it(serve):
    direct = serve("--games-per-address", "3")
    replies = [direct.call(START, SMALL, **as_visitor(f"{i}", f"10.0.0.{i}")) for i in range(5)]
    assert ["game" in reply for reply in replies] == [True] * 3 + [False] * 2

    proxied = serve("--games-per-address", "3", "--behind-proxy")
    for address, games in (
        ("10.0.0.1", 3),
        ("10.9.9.9, 10.0.0.1", 0),
        ("::ffff:10.0.0.1", 0),
        ("10.0.0.1, 10.0.0.2", 3),
        ("2001:db8::1", 3),
        ("2001:db8::2", 0),
    ):
        assert games_until_refused(proxied, **as_visitor("a", address)) == games, address


def test_searches_are_bounded_and_moves_go_on(serve, service):
    guesser = service("guesser")
    server = serve("--guesser", f"@{guesser.address}")
    for names, admitted in ((["one"] * 10, 4), ([f"{i}" for i in range(70)], 64)):
        # While the guesser is frozen, every search lasts.
        with ThreadPoolExecutor(len(names)) as pool, guesser.frozen():
            calls = [
                pool.submit(server.call, "GuesserService/GetGuess", HINT, **as_visitor(name))
                for name in names
            ]
            first = as_completed(calls)
            for _ in range(len(names) - admitted):
                assert next(first).result()["reason"] == "BUSY"
            assert "game" in server.call(START, SMALL, **as_visitor("another"))
        assert sum("letter" in call.result() for call in calls) == admitted


def test_wrong_codes_count_against_the_visitor_and_not_the_gateway(serve, service):
    for flags in ([], ["--chooser", f"@{service('chooser').address}"]):
        server = serve("--behind-proxy", *flags)
        code = server.set_challenge("otter")["challenge"]

        def join(code, address, server=server):
            message = {"challenge": code, "name": address}
            return server.call(
                "ChooserService/NextChallengeGame", message, **as_visitor("a", address)
            )

        wait_until(lambda: join("000000000", "10.0.0.1")["reason"] == "TOO_MANY_WRONG_CODES")
        assert "game" in join(code, "10.0.0.2")
        server.stop()


def test_an_outage_is_a_clean_error_and_ends_with_the_outage(serve, service):
    chooser = service("chooser")
    server = serve("--chooser", f"@{chooser.address}")
    game = {"gameId": server.call(START, SMALL)["game"]["id"]}
    chooser.kill()
    refusal = server.call("ChooserService/GetGame", game)
    assert (refusal["http"], refusal["code"]) == (503, "unavailable")
    assert chooser.address not in json.dumps(refusal)
    chooser.start()
    wait_until(lambda: "game" in server.call("ChooserService/GetGame", game))

    with chooser.frozen():
        late = server.call("ChooserService/GetGame", game, headers={"Connect-Timeout-Ms": "50"})
        assert late["code"] == "deadline_exceeded"
        waiting = server.connect()
        waiting.request("POST", "/hangman.v1.ChooserService/GetGame", json.dumps(game), JSON)
        assert server.request("GET", "/").status == 200
        server.stop()  # With that call still under way.


def test_bodies_and_headers_have_limits(server):
    path = f"/hangman.v1.{START}"
    padded = b"{}" + b" " * (64 * 1024 - 2)
    assert server.request("POST", path, padded, JSON).status == 200
    for body in (padded + b" ", b" " * 20_000_000, iter([padded, b" "])):
        refusal = server.request("POST", path, body, JSON)
        assert refusal.status == 413 and b"64 KB" in refusal.body
    assert server.request("POST", path, None, JSON | {"Content-Length": f"{10**15}"}).status == 413
    hosts = JSON | {"Authorization": f"Bearer {server.token}"}
    assert server.request("POST", path, padded + b" " * 10**6, hosts).status == 200
    assert server.request("POST", path, b" " * (4 * 2**20 + 1), hosts).status == 413
    assert server.request("GET", "/", headers={"Cookie": "a" * 8000, "A": "a" * 4000}).status == 200
    assert server.request("GET", "/", headers={"Cookie": "a" * 33_000}).status == 431


def test_idle_connections_hold_nobody_up(serve):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most), most))
    server = serve("--request-timeout", "10m")
    idle = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(1100)]
    assert "game" in server.call(START, SMALL)
    for connection in idle:
        connection.close()


def test_slow_and_idle_connections_are_ended(serve):
    server = serve("--request-timeout", "500ms")
    with socket.create_connection(("127.0.0.1", server.port), 60) as idle:
        assert idle.recv(1) == b""

    def is_ended(dripping):
        try:
            dripping.send(b"a")
        except OSError:
            return True

    for opening in (b"GET / HTTP/1.1\r\nA: ", b"POST / HTTP/1.1\r\nContent-Length: 60000\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", server.port)) as dripping:
            dripping.send(opening)
            wait_until(lambda: is_ended(dripping))


def test_random_requests_get_clean_errors(server):
    chance = random.Random(1)
    game = server.call(START, SMALL)["game"]
    challenge = server.set_challenge("otter")
    right = {
        START: {"strategy": "evil", "misses": 3, "seed": "1", **SMALL},
        "ChooserService/Guess": {"gameId": game["id"], "turn": 1, "letter": "e"},
        "ChooserService/ListFamilies": {"position": {"pattern": "----"}, "letter": "e", **SMALL},
        "ChooserService/NextChallengeGame": {"challenge": challenge["challenge"], "name": "Sam"},
        "GuesserService/GetGuess": HINT,
        "GuesserService/ReviewGame": {"game": game},
        "GuesserService/GetTicTacToeMove": {"board": "X...O....", "play": 1},
        "HostService/ReadWordFile": {"content": "YSxiCmMsZA==", "uses": [2, 1], "layout": "table"},
        "HostService/MakeQrCode": {"text": "a"},
        "HostService/ExportResults": {"key": challenge["key"]},
    }
    odd = [
        None,
        True,
        -1,
        9,
        2**31,
        1e400,
        0.5,
        "",
        "\0",
        "\ud800",
        "é" * 999,
        [],
        [[7]],
        {"a": {}},
    ]
    statuses = set()
    connection = server.connect()
    for _ in range(2000):
        method, message = chance.choice(list(right.items()))
        body = bytearray(
            json.dumps(message | {chance.choice(list(message)): chance.choice(odd)}), "ascii"
        )
        kind = "application/json"
        if chance.random() < 0.3:
            body[chance.randrange(len(body))] = chance.randrange(256)
        elif chance.random() < 0.2:
            body, kind = chance.randbytes(chance.randrange(12)), "application/proto"
        elif chance.random() < 0.02:
            body = b'{"game":' * 5000
        headers = {"Content-Type": kind, "Authorization": f"Bearer {server.token}"}
        response = server.request("POST", f"/hangman.v1.{method}", bytes(body), headers, connection)
        statuses.add(response.status)
        assert response.status < 500, (method, body, response.body)
        if response.status != 200:
            assert json.loads(response.body).keys() == {"code", "message", "details"}
    assert statuses >= {200, 400, 404}


def test_broken_http_gets_a_refusal_or_nothing(serve):
    # The server does not always notice the end of half a request, and then waits this long.
    server = serve("--request-timeout", "1s")
    chance = random.Random(1)
    head = f"POST /hangman.v1.{START} HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n"
    whole = f"{head}Content-Type: application/json\r\n\r\n2\r\n{{}}\r\n0\r\n\r\n".encode()
    for _ in range(300):
        bent = bytearray(whole)
        for _ in range(chance.randint(1, 3)):
            bent[chance.randrange(len(bent))] = chance.randrange(256)
        with socket.create_connection(("127.0.0.1", server.port), 60) as raw:
            raw.sendall(bent)
            try:
                raw.shutdown(socket.SHUT_WR)
                answer = raw.recv(12)
            except TimeoutError:
                raise
            except OSError:  # It has hung up already.
                continue
        assert answer == b"" or answer[9:10] in (b"2", b"4") or answer.endswith(b"505"), bent
    assert "game" in server.call(START, SMALL)
