"""The screens where the computer guesses or advises, and those for a lecture."""

import re

from programs import wait_until


def question_of(player):
    return wait_until(lambda: [text for text in player.texts("#question") if "…" not in text])[0]


def test_the_computer_finds_a_word_from_tapped_places(server, device):
    word = "banana"
    player = device().open("choose")
    player.check("choose-length")
    player.tap("6")
    first = question_of(player)
    player.tap("No")
    player.sees("5 misses left")
    player.tap("Undo")
    player.reload()
    assert question_of(player) == first
    while (question := question_of(player)).endswith("?"):
        guess = re.search("“(.*)”", question)[1]
        places = [place + 1 for place, letter in enumerate(word) if letter == guess]
        for place in places:
            player.tap(f"Place {place}")
        if guess == "a":
            player.check("choose")
        player.tap("Yes, there" if places else "Yes" if guess == word else "No")
    assert question == "Your word is “banana”. I win!"


def test_a_hint_for_tapped_places(server, device):
    player = device().open("hint")
    for place, letter in enumerate("ouse", 2):
        player.tap(f"Place {place}")
        player.tap(letter)
    player.sees("Try “h”.")
    player.type("h")
    player.sees("Try “m”.")
    player.reload()
    player.sees("mouse", ".chart")
    assert "house" not in player.texts(".chart th")
    player.check("hint")
    player.tap("Place 2")
    player.type("ou")  # Typing moves on by itself.
    assert player.texts(".place") == ["", *"ouse"]
    player.pick("Places", "9")
    player.tap("Place 6")
    player.tap("Gap between words")
    player.sees("mouse ", ".chart")


def test_families_are_drawn_with_the_one_that_is_kept(serve, device, tmp_path):
    (tmp_path / "own.txt").write_text("cat\ncot\ndog\n")
    serve("--dictionary", f"own={tmp_path}/own.txt")
    lecturer = device().open("families")
    lecturer.sees("9 words fit.")
    lecturer.check("families-start")
    lecturer.type("eo")
    lecturer.sees("“o” splits 3 words into 2 families.")
    lecturer.reload()
    lecturer.sees("“o” splits")
    assert lecturer.texts(".kept") == [
        "_oo_2 wordscool, goodKept",
        "____3 wordsally, cool, goodKept",
    ]
    assert len(lecturer.texts(".families li")) == 2 + 5
    lecturer.check("families")
    lecturer.pick("Word list", "scrabble")
    lecturer.pick("Letters", "12")
    lecturer.tap("e")
    lecturer.sees("smaller families")
    lecturer.check("families-many")
    lecturer.pick("Word list", "own")
    lecturer.sees("3 words fit.")


def test_tictactoe_is_trained_by_the_host_and_shows_its_counts(server, device):
    lecturer = device().open("tictactoe")
    lecturer.sees("Only the host can train it.")
    assert lecturer.texts(".cell") == ["= 1.00"] * 9
    lecturer.open(f"teach#host={server.token}").sees("A new challenge")
    lecturer.open("tictactoe").tap("Train")
    lecturer.sees("Games played: 20,000.")
    lecturer.tap("Row 1, column 1")
    lecturer.sees("O to move.")
    assert lecturer.texts(".cell.better") and all(
        "▲" in text for text in lecturer.texts(".cell.better")
    )
    assert lecturer.texts(".cell.worse") and all(
        "▼" in text for text in lecturer.texts(".cell.worse")
    )
    assert len(lecturer.texts("tbody tr")) == 8
    lecturer.check("tictactoe")
    while "to move" in (standing := lecturer.texts(".notice")[0]):
        lecturer.tap("AI Move")
        wait_until(lambda: lecturer.texts(".notice")[0] != standing)
    lecturer.sees("Games played: 20,001.")
    lecturer.reload()
    lecturer.sees(standing)
    lecturer.tap("Forget it all")
    lecturer.confirm()
    lecturer.sees("Games played: 0.")
