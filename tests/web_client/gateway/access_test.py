"""Who may call what, and from where."""

import gzip
import http.client
import re
import shutil
import ssl
import subprocess

from programs import BIN, ROOT

START = "ChooserService/StartGame"
HOSTS = """CreateChallenge GetChallengeResults UpdateChallenge DeleteChallenge Train TeachLearner
    ResetLearner DescribeHost ReadWordFile CheckSpelling ExportResults MakeQrCode"""
CLOSED = "StreamDictionary AnswerBatch GuessBatch Solve ExportLearner"


def test_each_method_is_for_anyone_or_the_host_or_nobody(server):
    seen = set()
    for file in (ROOT / "proto/hangman/v1").glob("*.proto"):
        text = file.read_text()
        for name in re.findall(r"^  rpc (\w+)", text, re.M):
            method = f"{re.search(r'service (.+) {', text)[1]}/{name}"
            wrong = {"Authorization": "Bearer " + "0" * 32}
            codes = [
                server.call(method, **how).get("http")
                for how in ({}, {"headers": wrong}, {"host": True})
            ]
            if name in CLOSED.split():
                assert codes == [403] * 3, method
            else:
                assert codes[2] in (None, 400, 404), method
                assert codes[:2] == [401 if name in HOSTS.split() else codes[2]] * 2, method
            seen.add(name)
    assert seen > {*HOSTS.split(), *CLOSED.split()}
    assert server.call("HostService/DescribeHost")["code"] == "unauthenticated"
    assert server.call("ChooserService/Nothing")["http"] == 404


def test_another_site_cannot_call_through_a_browser(server):
    own = f"127.0.0.1:{server.port}"
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        # A name that its owner has pointed at this server.
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "127.0.0.1.other.example"},
    ):
        assert server.call(START, headers=headers)["reason"] == "OTHER_SITE", headers
    for kind in ("text/plain", "multipart/form-data", "application/x-www-form-urlencoded", ""):
        assert server.call(START, headers={"Content-Type": kind})["http"] == 415
    for verb in ("OPTIONS", "GET"):
        refusal = server.request(verb, f"/hangman.v1.{START}")
        assert (refusal.status, refusal.getheader("Access-Control-Allow-Origin")) == (405, None)
    for host in (own, "[::1]:80", "laptop:8080", "Laptop.local"):
        assert "game" in server.call(START, headers={"Host": host, "Origin": f"http://{host}"})


def test_it_works_under_a_proxys_name_and_path(serve):
    server = serve("--behind-proxy", "--url", "https://School.example:443/games/hangman")
    assert server.announced["url"] == "https://school.example/games/hangman/"
    for path in ("/join/1", "/games/hangman/join/1", "/games/hangman"):
        page = server.request("GET", path, headers={"Host": "school.example"})
        assert page.status == 200 and b'<base href="/games/hangman/">' in page.body
    assert "game" in server.call(START, headers={"Origin": "https://school.example"})
    described = server.call("HostService/DescribeHost", host=True)
    assert described["publicUrl"] == server.announced["url"]


def test_the_page_is_small_cached_and_strict(server):
    size = 0
    for path in ("/", "/main.js", "/main.css", "/icon.svg"):
        plain = server.request("GET", path)
        packed = server.request("GET", path, headers={"Accept-Encoding": "gzip, br"})
        assert gzip.decompress(packed.body) == plain.body
        size += len(packed.body)
        again = server.request("GET", path, headers={"If-None-Match": plain.getheader("ETag")})
        assert (again.status, again.body) == (304, b"")
        policy = plain.getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert plain.getheader("Set-Cookie") is None
    assert size < 50_000
    for path in ("/nothing", "/../common.txt", "/%2e%2e/LICENSE", "//etc/passwd"):
        missing = server.request("GET", path)
        assert missing.status == 404 and missing.body.startswith(b"<!doctype html>")


def test_it_speaks_tls(serve, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = """openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hangman
        -addext subjectAltName=IP:127.0.0.1"""
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    server = serve("--tls-cert", cert, "--tls-key", key)
    assert server.announced["url"] == f"https://127.0.0.1:{server.port}/"
    trust = ssl.create_default_context(cafile=cert)
    connection = http.client.HTTPSConnection("127.0.0.1", server.port, context=trust)
    assert "game" in server.call(START, connection=connection)
    connection.close()


def test_a_wrong_start_says_why(server, service, tmp_path):
    (tmp_path / "token").write_text("secret")
    locked = service("chooser", "--token-file", tmp_path / "token")
    (tmp_path / "cert").write_text("-----BEGIN CERTIFICATE-----")
    for flags, message in (
        (["--listen", f"127.0.0.1:{server.port}"], "the port is in use"),
        (["--url", 'http://a/"><script>'], "not a plain address"),
        (["--chooser", "evil"], "only @HOST:PORT"),
        (["--chooser", f"@{locked.address}"], "--token-file"),
        (["--tls-cert", tmp_path / "cert"], "a certificate and its key"),
    ):
        command = [BIN / "hangman", "serve", "--listen", "127.0.0.1:0", *flags]
        done = subprocess.run(command, env=server.environment, capture_output=True, text=True)
        assert done.returncode in (1, 2) and message in done.stderr and not done.stdout


def test_the_hosts_link_outlasts_a_restart_and_is_private(server, tmp_path):
    link = server.announced["host_url"]
    server.kill()
    server.start()
    assert server.announced["host_url"] == link
    assert (tmp_path / "host.json").stat().st_mode & 0o077 == 0
    server.stop()
    shutil.copy(ROOT / "tests/fixtures/host-v1.json", tmp_path / "host.json")
    server.start()
    assert server.token in (ROOT / "tests/fixtures/host-v1.json").read_text()
