import json
import re
import shutil
import subprocess
import time

import pytest
from browser import PHONE, Device
from programs import BIN, ROOT, reserved_port, wait_until
from selenium import webdriver
from selenium.webdriver import Keys

CLUES = {
    line.split("\t")[2]: line.split("\t")[0].lower()
    for line in (ROOT / "data/everyday.txt").read_text().splitlines()
    if line.count("\t") == 2
}


def word_by_clue(player):
    player.tap("Clue")
    return wait_until(lambda: CLUES.get("".join(player.texts(".clue span:not(.category)"))))


def absent(word, count):
    return [letter for letter in "zqxjvkwfybghmp" if letter not in word][:count]


def review(player):
    player.tap("How did I do?")
    opening = player.find('//*[@id="review"]/following::p').text
    # A word can be the only one of its length in its category.
    assert re.match(r"At the start \d+ words fitted|From the start, only one word fitted", opening)


def play_a_game(player):
    player.open()
    word = word_by_clue(player)
    player.tap(absent(word, 1)[0])
    player.sees("7 misses left")
    player.type(word)
    player.sees("You found")
    assert player.board() == word
    review(player)


def test_a_game_by_touch_and_by_keyboard(server, device):
    player = device().open()
    assert set(player.board()) == {"_"}
    loaded = player.run(
        """return performance.getEntries().filter((entry) => entry.transferSize >= 0)
            .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(name.startswith(player.url) for name, _ in loaded)
    assert 10_000 < sum(size for _, size in loaded) <= 100_000
    player.check("play-start")
    player.emulate(PHONE)
    assert (
        player.run("return document.querySelector('.helpers').getBoundingClientRect().bottom")
        <= 640
    )

    word = word_by_clue(player)
    wrong = absent(word, 3)
    for letter in (word[0], *wrong):
        player.tap(letter)
    player.sees(f"No, there is no “{wrong[-1]}”.The word: {word[0]}, ", "[role=log]")
    player.sees("5 misses left", "[role=log]")
    assert player.run("return document.activeElement.ariaLabel") == f"{wrong[-1]}, not in the word"
    player.tap("Hint")
    player.sees("Try “")
    player.check("play-middle")

    board = player.board()
    player.reload()
    assert player.board() == board
    player.tap("Whole word")
    player.type("a" + Keys.ENTER)
    player.sees("That cost nothing")
    player.check("play-whole-word")
    player.fill("The whole word", word.upper() + Keys.ENTER)
    player.sees("You found")
    review(player)
    assert len(player.texts(".chart tbody tr")) == 5
    player.check("play-won")
    player.reload()
    player.sees("In a row1Best run1Found1 of 1")

    player.pick("Picture", "Snowman")
    player.pick("Category", "animals")
    player.pick("Level", "Cheat")
    player.sees("10 misses left")
    player.sees("animals", ".clue")
    player.type("zqx")  # The menu still has the focus.
    player.sees("7 misses left")
    player.pick("Level", "Hard")
    player.sees("That starts with your next word.")
    player.tap("Give up")
    player.confirm()
    player.sees("In a row0Best run1Found1 of 2")
    player.check("play-lost")
    player.type(Keys.ENTER)
    player.sees("6 misses left")
    player.tap("More")
    player.check("menu")
    assert player.driver.get_cookies() == []


def test_moves_wait_for_the_network(server, device):
    player = device().open()
    word = word_by_clue(player)
    server.kill()
    player.type(absent(word, 1)[0] + word + "etaoin")
    player.sees("Waiting for the server", ".cut-off")
    player.check("play-cut-off")
    server.start()
    player.sees("You found")
    player.sees("7 misses left")
    assert player.texts(".cut-off") == []


def test_the_daily_word_is_the_terminals_and_has_one_try(server, device):
    if (until_next_word := -time.time() % 86400) < 120:
        time.sleep(until_next_word + 1)
    command = [BIN / "hangman", "play", "--daily", "--dictionary", "everyday", "--json"]
    lines = subprocess.check_output(command, input="/resign\n", env=server.environment, text=True)
    word = json.loads(lines.splitlines()[-1])["word"]
    player = device().open("daily")
    player.board()
    player.pick("Picture", "Flower")
    player.type(absent(word, 1)[0] + word)
    player.sees("You found")
    player.reload()
    shared = player.field("Your result").get_property("value")
    assert re.fullmatch(
        rf"Hangman [-\d]+: found with 1 miss\n❌{'🟩' * len(set(word))}\n{player.url}daily", shared
    )
    player.tap("Copy")
    player.sees("Copied.", "[role=log]")
    player.check("daily")


def test_a_word_for_a_friend_stays_text(server, device):
    setter = device().open("friend")
    setter.fill("Your word", "R2D2" + Keys.ENTER)
    setter.sees("“2” is not one of this game’s letters.")
    setter.check("friend")
    setter.fill("Your word", "Jack-in-the-box isn't here")
    setter.fill("A clue", "<img src=x onerror=alert(1)> {word}" + Keys.ENTER)
    link = setter.field("Send your friend").get_property("value")
    setter.check("friend-link")

    friend = device().open(link.removeprefix(setter.url))
    assert friend.board() == "____-__-___-______'_____"
    friend.tap("Clue")
    friend.sees("<img src=x onerror=alert(1)> {word}")
    friend.pick("Picture", "Gallows")
    friend.type("eizqv")
    friend.sees("3 misses left")
    friend.check("friend-game")
    friend.open("game/1234").sees("This game cannot be found.")
    friend.open("nothing").check("missing")


def test_what_version_1_kept_in_a_browser_still_counts(server, device):
    player = device().open("nothing")
    kept = json.loads((ROOT / "tests/fixtures/browser-storage-v1.json").read_text())
    player.run(
        "for (const item of Object.entries(arguments[0])) localStorage.setItem(...item)", kept
    )
    player.open().sees("Medium", "h1")  # Its game is on another server, so a new one is dealt.
    player.find('//*[@class="picture flower"]')
    assert player.run("return document.documentElement.className") == "dark"
    player.tap("Give up")
    player.confirm()
    player.sees("Best run3Found4 of 6")
    player.open("join/482-109-375").sees("Go on as Ada")


def test_a_game_behind_a_proxy_under_a_path(serve, device, tmp_path):
    port = reserved_port()
    player = device("/games/", port)
    server = serve("--behind-proxy", "--url", player.url)
    temporary = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    )
    (tmp_path / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port};
          location /games/ {{
            proxy_pass http://127.0.0.1:{server.port}/;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          }} }} }}"""
    )
    with subprocess.Popen(
        ["/usr/sbin/nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    ) as proxy:
        try:
            wait_until((tmp_path / "pid").exists)
            play_a_game(player)
            player.tap("Daily")
            player.sees("The daily word", "h1")
        finally:
            proxy.terminate()


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr")
    # It would otherwise look for its makers' servers.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_game_in_another_browser(server, browser):
    with browser() as driver:
        play_a_game(Device(driver, server.announced["url"]))
