"""What the API does for the page."""

import base64
import json
import subprocess

from programs import BIN

JOIN = "ChooserService/NextChallengeGame"
WORD, CLUE, UNUSED = "COLUMN_USE_WORD", "COLUMN_USE_CLUE", "COLUMN_USE_UNSPECIFIED"


def read(server, text, **options):
    content = base64.b64encode(text.encode()).decode()
    return server.call("HostService/ReadWordFile", {"content": content, **options}, host=True)


def pairs(reading):
    return [(entry["spelling"], entry["clue"]) for entry in reading["entries"]]


def test_a_file_shows_how_it_was_read_and_can_be_overruled(server):
    clear = read(server, "Week 3\n\nword;clue\nOtter;It swims\nice cream;So cold\nR2-D2;A robot\n")
    assert pairs(clear) == [("Otter", "It swims"), ("ice cream", "So cold")]
    assert [(c["name"], c["usedAs"]) for c in clear["columns"]] == [("word", WORD), ("clue", CLUE)]
    assert (clear["skipped"], clear["skippedCount"]) == (["R2-D2"], 1)

    text = "dog\tperro\ncat\tgato\nhorse\tcaballo\n"
    doubtful = read(server, text)
    assert doubtful["problem"] and not doubtful["entries"]
    assert doubtful["columns"][1]["examples"] == ["perro", "gato", "caballo"]
    assert pairs(read(server, text, uses=[CLUE, WORD]))[0] == ("perro", "dog")
    assert pairs(read(server, text, uses=[WORD, UNUSED]))[0] == ("dog", "")
    assert read(server, text, layout="commas")["entryCount"] == 6
    for wrong in ({"uses": [WORD, WORD]}, {"uses": [CLUE]}, {"layout": "sideways"}):
        assert read(server, text, **wrong)["code"] == "invalid_argument"


def test_only_some_words_may_have_clues(server):
    some = read(server, "because\nice cream\nfriend - someone you like\nwell-known\n")
    assert some["layout"] == "definitions"
    assert pairs(some) == [
        ("because", ""),
        ("ice cream", ""),
        ("friend", "someone you like"),
        ("well-known", ""),
    ]
    sheet = (
        "Year 3 - Week 5\n\n1. because\n2. island - land in the sea\n3. don't\n\nTest on Friday!"
    )
    assert dict(pairs(read(server, sheet))) == {
        "because": "",
        "island": "land in the sea",
        "don't": "",
    }
    numbered = read(server, "cat\ndog\nisland - land in sea\nWeek 3\nfox")
    assert not numbered["entries"] and "island - land in sea" in numbered["problem"]
    none = read(server, "because\nice cream\nToy Story 2\nfriend\n")
    assert (none["layout"], none["entryCount"], none["skipped"]) == ("", 3, ["Toy Story 2"])


def test_misspelt_words_are_found_unless_the_list_is_not_english(server):
    def doubtful(*words):
        entries = [{"spelling": word} for word in words]
        reply = server.call("HostService/CheckSpelling", {"entries": entries}, host=True)
        return reply.get("doubtful", reply.get("http"))

    right = ["because", "February", "colour", "color", "don't", "café", "a well-known ice cream"]
    wrong = ["becuase", "Febuary", "best freind", "x" * 65]
    assert doubtful(*right, *wrong) == wrong
    assert doubtful("becuase", "freind", "people") == ["becuase", "freind"]
    assert doubtful("perro", "caballo", "león", "pan") == []
    assert doubtful(*["a"] * 101) == doubtful("a" * 1001) == 400


def test_the_page_and_the_terminal_share_the_hosts_challenges(server, tmp_path):
    def hangman(*arguments):
        return subprocess.check_output(
            [BIN / "hangman", *arguments], env=server.environment, text=True
        )

    def listed():
        described = server.call("HostService/DescribeHost", host=True)
        return {each["challenge"]: each["title"] for each in described["challenges"]}

    (tmp_path / "week.txt").write_text("otter\nzebra\n")
    typed = json.loads(hangman("set", "--words", tmp_path / "week.txt", "--json"))
    made = server.set_challenge("otter", title="Week 4", theme="flower", misses=9)
    assert listed() == {typed["challenge"]: f"{tmp_path}/week.txt", made["challenge"]: "Week 4"}
    assert made["key"] in hangman("results")

    joined = server.call(JOIN, {"challenge": made["challenge"], "name": "=1+1"})
    assert (joined["theme"], joined["game"]["missesAllowed"]) == ("flower", 9)
    assert "Week 4" not in json.dumps(joined)
    key = {"key": made["key"]}
    csv = server.call("HostService/ExportResults", key, host=True)["csv"]
    assert (
        csv
        == hangman("results", made["key"], "--csv")
        == "player,found,finished,otter\n'=1+1,0,0,?\n"
    )
    assert server.call("ChooserService/DeleteChallenge", key, host=True) == {}
    assert list(listed()) == [typed["challenge"]]


def test_a_removed_player_does_not_come_back_unasked(server):
    made = server.set_challenge("otter")
    sam = {"challenge": made["challenge"], "name": "Sam", "playerSecret": "s"}
    assert server.call(JOIN, sam) == server.call(JOIN, sam | {"returning": True})
    server.call(
        "ChooserService/UpdateChallenge", {"key": made["key"], "removePlayer": "sam"}, host=True
    )
    assert server.call(JOIN, sam | {"returning": True})["reason"] == "UNKNOWN_PLAYER"
    assert "game" in server.call(JOIN, sam)


def test_every_level_deals_from_its_list_and_from_a_category(server):
    levels = server.call("ChooserService/DescribeChooser")["levels"]
    assert [level["name"] for level in levels] == ["easy", "medium", "hard", "cheat"]
    for level in levels:
        for dictionary in (
            {"name": level["dictionary"]},
            {"name": levels[0]["dictionary"], "category": "animals"},
        ):
            request = {
                "strategy": level["strategy"],
                "misses": level["misses"],
                "dictionary": dictionary,
            }
            assert server.call("ChooserService/StartGame", request)["game"]["turn"] == 1


def test_tictactoe_is_played_and_trained_through_the_gateway(server):
    def move(board, **play):
        return server.call("GuesserService/GetTicTacToeMove", {"board": board, **play})

    assert move("XX.OO....", play=2) == {
        "board": "XXXOO....",
        "winner": "X",
        "toMove": "",
        "move": 0,
        "moves": [],
    }
    assert move("XX.OO....", play=0)["code"] == "invalid_argument"
    assert move("X........")["moves"][0] == {
        "cell": 1,
        "score": 1,
        "wins": "8",
        "losses": "8",
        "draws": "8",
    }
    training = {"game": "LEARNT_GAME_TICTACTOE", "games": 500, "seed": "1"}
    assert server.call("GuesserService/Train", training, host=True)["games"] == 500
    for cell in move(".........")["moves"]:
        wins, losses, draws = (int(cell[count]) for count in ("wins", "losses", "draws"))
        assert wins > 8 and abs(cell["score"] - (2 * wins + draws) / (wins + losses + draws)) < 1e-9


def test_a_review_says_what_mattered(serve, tmp_path):
    (tmp_path / "few.txt").write_text("bat\ncat\nhat\n")
    server = serve("--dictionary", f"few={tmp_path}/few.txt")

    def summary(start, letters):
        request = {"dictionary": {"name": "few"}, **start}
        game = server.call("ChooserService/StartGame", request)["game"]
        for turn, letter in enumerate(letters, 1):
            move = {"gameId": game["id"], "turn": turn, "letter": letter}
            game = server.call("ChooserService/Guess", move)["game"]
        if game["status"] == "GAME_STATUS_PLAYING":
            game = server.call("ChooserService/Resign", {"gameId": game["id"]})["game"]
        review = server.call("GuesserService/ReviewGame", {"game": game})
        for sentence in review["summary"]:
            assert sentence["format"].format(**sentence["values"]) == sentence["text"]
        return review["costliestMove"], " ".join(each["text"] for each in review["summary"])

    assert summary({"word": "hat", "misses": 1}, "hat") == (
        0,
        "At the start 3 words fitted. The best play wins 33% of the time. No guess did much harm "
        'to the chance of winning. Move 1, "h", was lucky. From move 2 on, only one word fitted.',
    )
    assert summary({"strategy": "evil", "misses": 3}, "atbch") == (
        0,
        "At the start 3 words fitted, and the best play beats even a cheat. The other side "
        "cheated: it began with no word, and dodged the guesses. From move 5 on, only one word "
        "fitted.",
    )
    assert summary({"word": "cat", "misses": 1}, "cb")[1].endswith(
        "From move 2 on only one word fitted, so the game could have been won."
    )
    assert summary({"word": "cat", "misses": 3}, "zbh")[0] == 1
    assert "%" not in summary({"strategy": "nash", "misses": 1}, "z")[1]
    assert summary({"word": "hat", "misses": 3}, "ath")[0] == 0
    assert summary({"word": "hat", "misses": 3}, "atb")[1].endswith(
        'The game was given up, but "c" would have made sure of a win.'
    )
    # Words of the list still fit at the end, but any advice by them would be false.
    assert summary({"word": "rat", "misses": 2}, "atbc") == (
        0,
        "The computer does not know this word, so it cannot judge the guesses.",
    )
