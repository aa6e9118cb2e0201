import io

import openpyxl
import zxingcpp
from PIL import Image
from programs import wait_until
from selenium.webdriver import Keys

# By their clues. No word has a letter of WRONG.
WORDS = {"It swims": "otter", "Cold and sweet": "ice cream", "The second month": "February"}
WRONG = "zqxj"
# The misses that each makes on each of WORDS. Four lose.
PUPILS = {
    "Sam": (0, 1, 4),
    "Sam B": (2, 0, 4),
    "Zoë": (4, 3, 1),
    "<b>Ali</b>": (0, 0, 0),
    "=Li+1": (1, 4, 4),
}


def sign_in(device, server):
    teacher = device().open(f"teach#host={server.token}")
    teacher.sees("A new challenge")
    assert teacher.driver.current_url == teacher.url + "teach"
    return teacher


def join(pupil, name):
    pupil.fill("Your name", name + Keys.ENTER)


def rows_of(teacher):
    script = """return [...document.querySelectorAll(".scroller tr:not(.changes)")].map((row) =>
        [...row.cells].map((cell) => cell.firstChild.textContent))"""
    return teacher.run(script)


def entries_of(teacher):
    script = "return [...document.querySelectorAll('.entries input')].map((input) => input.value)"
    return teacher.run(script)


def begin_word(pupil, name, number):
    """Returns the keys that the pupil will type."""
    pupil.sees(f"Word {number} of 3")
    pupil.tap("Clue")
    word = wait_until(lambda: WORDS.get("".join(pupil.texts(".clue span"))))
    return WRONG[: PUPILS[name][list(WORDS.values()).index(word)]] + word.replace(" ", "")


def test_a_class_plays_a_spreadsheet_while_the_server_is_killed(server, device, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Spelling, week 3"], [], ["No.", "Word", "Meaning"]):
        book.active.append(row)
    for number, (clue, word) in enumerate(
        [*WORDS.items(), ("A robot", "R2-D2"), ("Oops", "spare")]
    ):
        book.active.append([number + 1, word.replace("otter", "oter"), clue])
    book.save(tmp_path / "Week 3.xlsx")

    teacher = sign_in(device, server)
    teacher.check("teach-empty")
    teacher.find('//input[@type="file"]').send_keys(str(tmp_path / "Week 3.xlsx"))
    teacher.sees("1 entry was left out")
    teacher.sees("Please check the spelling of: oter")
    teacher.check("teach-file")
    teacher.fill("Word 1", "otter")
    teacher.tap("Remove word 4")
    teacher.tap("Let pupils ask for hints")
    teacher.tap("Snowman")
    teacher.pick("Misses for each word", "4")
    teacher.tap("Start, and show the code")
    code = teacher.find('//*[@class="code"]').text
    picture = teacher.find('//*[@class="qr"][@role="img"]').screenshot_as_png
    assert (
        zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text == f"{teacher.url}join/{code}"
    )

    pupils = {name: device().open(f"join/{code}") for name in PUPILS}
    pupils["Zoë"].open("join").fill("The code", code.replace("-", " "))
    for name, pupil in pupils.items():
        if name == "Sam B":
            join(pupil, " sam")
            pupil.sees("Someone is already playing as Sam. Pick another name")
            pupil.check("join-taken")
        join(pupil, name)
        pupil.find('//*[@class="picture snowman"]')
        assert pupil.texts(".table .helpers button") == ["Clue", "Whole word", "Give up"]

    for number in (1, 2, 3):
        keys = {name: begin_word(pupil, name, number) for name, pupil in pupils.items()}
        for name, pupil in pupils.items():
            if (number, name) == (2, "Zoë"):
                pupil.type(keys[name][0])
                server.kill()
            pupil.type(keys[name])
        if number == 2:
            pupils["Zoë"].sees("Waiting for the server", ".cut-off")
            server.start()
            teacher.sees("2 of 3 played")
            assert not any(word in teacher.texts("body")[0] for word in WORDS.values())
            teacher.check("projector")
        for pupil in pupils.values():
            pupil.find('//*[@id="outcome"]')
        pupils["Sam"].reload()  # It goes on with the next word.
        for pupil in list(pupils.values())[1:]:
            pupil.tap("Next word" if number < 3 else "Finish")
    pupils["Zoë"].sees("All done, Zoë!You found 2 of 3 words.To practise: otter")
    pupils["Zoë"].check("join-done")
    pupils["Zoë"].tap("Join a class")  # As she will next week.
    pupils["Zoë"].fill("The code", server.set_challenge("zebra")["challenge"])
    join(pupils["Zoë"], "Zoë")
    pupils["Zoë"].sees("Word 1 of 1")

    # The host's link opens it on another device, after the restart.
    teacher = sign_in(device, server)
    teacher.tap("Week 3")
    teacher.sees("5 players")
    played = [
        [
            name,
            f"{sum(n < 4 for n in misses)} of 3",
            *(f"✓{n}" if n < 4 else "✗" for n in misses),
        ]
        for name, misses in PUPILS.items()
    ]
    header, *rows = rows_of(teacher)
    assert header == ["Name", "Found", "otter", "ice cream", "February"]
    assert sorted(rows) == sorted(played)
    assert teacher.texts(".chart tbody tr") == [
        "February3 of 52.6",
        "ice cream1 of 51.6",
        "otter1 of 51.4",
    ]
    teacher.check("results")

    teacher.driver.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)}
    )
    teacher.tap("Export for a spreadsheet")
    exported = tmp_path / "Week 3.csv"  # It is empty at first.
    assert "\n'=Li+1,1,3,1,X,X\n" in wait_until(lambda: exported.exists() and exported.read_text())
    teacher.sees("X means not found")
    teacher.tap("Hide the names")
    teacher.tap("Hide the words")
    assert not any(text in teacher.driver.page_source for text in ("Sam", "Zoë", "otter"))
    teacher.run(  # In place of the browser's dialog, which a test cannot close.
        """window.print = () => {
          window.printed = document.body.innerText;
          dispatchEvent(new Event("afterprint"));
        };"""
    )
    teacher.tap("Print")
    teacher.confirm()
    assert "otter" in wait_until(lambda: teacher.run("return window.printed"))
    wait_until(lambda: "otter" not in teacher.driver.page_source)


def test_the_teacher_decides_who_plays(server, device):
    code = server.set_challenge("otter", "zebra")["challenge"]
    teacher = sign_in(device, server)
    teacher.tap(code)
    teacher.sees("Nobody has joined yet.")
    old, new = device().open("join"), device().open(f"join/{code}")
    old.check("join")
    old.fill("The code", "123456789")
    join(old, "Ada")
    old.sees("No challenge has that code.")
    old.fill("The code", code + Keys.ENTER)
    old.tap("e")
    old.sees("Yes!")
    assert old.texts(".table .helpers button") == ["Hint", "Whole word", "Give up"]  # No "Clue".
    old.check("join-game")

    # Another pupil shares the tablet.
    old.tap("Someone else")
    join(old, "Rude")
    old.sees("Playing as Rude")
    teacher.tap("Rude")
    teacher.check("results-changes")
    teacher.tap("Remove Rude")
    teacher.confirm()
    teacher.sees("Rude is removed.")
    old.tap("e")
    old.sees("The teacher has removed the name Rude,")
    join(old, "ADA")
    old.sees("If you played here before, press “Go on as Ada”.")
    old.open("join").sees(f"Go on as Ada in {code}")
    old.fill("The code", code)
    old.tap("Go on as Ada")
    board = old.board()
    assert "e" in board

    teacher.tap("Ada")
    teacher.tap("Let Ada in on a new device")
    teacher.sees("Ada can now join on another device")
    old.reload()
    old.sees("moved it to another device")
    join(new, "ada")
    assert new.board() == board
    assert [row[:2] for row in rows_of(teacher)] == [["Name", "Found"], ["Ada", "0 of 2"]]

    teacher.tap("Close the challenge")
    teacher.sees("Closed")
    new.tap("r")
    new.sees("The teacher has closed this challenge.")
    teacher.tap("Delete")
    teacher.confirm()
    teacher.sees("None yet.")
    teacher.tap("Sign out on this device")
    teacher.sees("open the host’s link")
    teacher.open("teach#host=1234").sees("That link is cut short")
    teacher.check("teach-outsider")


def test_pasted_or_dropped_words_can_be_put_right(server, device):
    teacher = sign_in(device, server)
    teacher.tap("Start, and show the code")
    teacher.sees("Add some words first.")
    teacher.run(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "animales.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        "dog;perro\nspider;araña\nlion;león\n",
    )
    teacher.sees("Which column has the words?")
    teacher.check("teach-columns")
    teacher.pick("Column 2", "The word")
    teacher.sees("3 words")
    teacher.pick("Column 1", "Its clue")
    wait_until(lambda: entries_of(teacher) == ["perro", "dog", "araña", "spider", "león", "lion"])
    teacher.reload()
    teacher.tap("A plain letter also finds its accented forms: e finds é")
    teacher.pick("The language", "Spanish")
    teacher.tap("Add a word")
    teacher.type("Perro")
    teacher.tap("Start, and show the code")
    teacher.sees("“Perro” is in the list twice.")
    teacher.tap("Remove word 4")
    teacher.tap("Flower")
    teacher.tap("Start, and show the code")
    teacher.tap("Results")
    teacher.sees("Nobody has joined yet.")
    assert teacher.find('//label[.="Hide the words"]/input').is_selected()
    teacher.tap("Use these words again")
    teacher.sees("3 words", "#words-heading")

    assert teacher.find('//label[contains(., "accented")]/input').is_selected()
    teacher.tap("Clear the list")
    teacher.confirm()

    # Corrections outlast more typing, and Start does not have to wait for the last word to be read.
    teacher.fill("Type or paste", "1. people\n2. friend - a pal\n3. spare\n4. because")
    teacher.sees("4 words", "#words-heading")
    teacher.fill("Clue 1", "Many of us")
    teacher.tap("Remove word 3")
    teacher.run(
        """const [field, start] = arguments;
        field.value += "\\n5. again";
        field.dispatchEvent(new Event("input"));
        start.click();""",
        teacher.field("Type or paste"),
        teacher.find('//button[.="Start, and show the code"]'),
    )
    teacher.sees("and type the code")
    newest = server.call("HostService/DescribeHost", host=True)["challenges"][0]
    results = server.call("ChooserService/GetChallengeResults", {"key": newest["key"]}, host=True)
    assert results["theme"] == "flower"
    assert [(entry["spelling"], entry["clue"]) for entry in results["entries"]] == [
        ("people", "Many of us"),
        ("friend", "a pal"),
        ("because", ""),
        ("again", ""),
    ]


def test_a_likely_misreading_is_pointed_out_and_a_removal_can_be_undone(server, device):
    teacher = sign_in(device, server)
    teacher.fill("Type or paste", "cat, dog, horse, fish and bird")
    teacher.sees("ran together: fish and bird", ".warning")
    teacher.sees("ran together", "[role=log]")
    teacher.fill("Clue 1", "Purrs")
    teacher.tap("Remove word 4")
    teacher.tap("Remove word 1")
    assert teacher.texts(".warning") == []
    teacher.reload()
    teacher.tap("Put back 2 removed words")
    assert entries_of(teacher) == ["dog", "", "horse", "", "fish and bird", "", "cat", "Purrs"]
    teacher.check("teach-doubts")

    teacher.fill("Type or paste", "Name: ____\nknee\nknot\nwrap - Wrap it up\nBonus: gnome")
    teacher.sees("ran together: Name, Bonus", ".warning")
    teacher.sees("A clue gives its word away: wrap", ".warning")

    teacher.fill("Type or paste", "Word;Taught?\nknee;Yes\nknot;No\nwrap;Yes")
    teacher.sees("Several words have the clue “Yes”.", ".warning")
    teacher.pick("Column 2", "Not used")
    wait_until(lambda: teacher.texts(".warning") == [])


def test_a_file_and_typed_words_do_not_wipe_each_other(server, device, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndig\n")
    (tmp_path / "mended.txt").write_text("cat\ndog\n")
    teacher = sign_in(device, server)
    teacher.fill("Type or paste", "fish")
    wait_until(lambda: entries_of(teacher) == ["fish", ""])
    teacher.find('//input[@type="file"]').send_keys(str(tmp_path / "pets.txt"))
    teacher.sees("2 words", "#words-heading")
    teacher.find('//input[@type="file"]').send_keys(str(tmp_path / "mended.txt"))
    wait_until(lambda: entries_of(teacher)[::2] == ["cat", "dog"])
    teacher.tap("Put back 1 removed word")
    teacher.fill("Type or paste", "mouse")
    wait_until(lambda: entries_of(teacher)[::2] == ["mouse", "cat", "dog", "fish"])

    # A removed word is forgotten along with the text that it came from.
    teacher.tap("Remove word 1")
    teacher.fill("Type or paste", "horse")
    wait_until(lambda: entries_of(teacher)[0] == "horse")
    assert "Put back" not in teacher.texts("main")[0]
    teacher.find('//input[@type="file"]').send_keys(str(tmp_path / "pets.txt"))
    teacher.sees("Put back 4 removed words")
    wait_until(lambda: entries_of(teacher)[::2] == ["cat", "dig"])


def test_a_whole_class_fits_the_projector_and_the_board(server, device):
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrst"]
    code = server.set_challenge(*words)["challenge"]
    for number in range(30):
        pupil = {"challenge": code, "name": f"{number} " + "Alexandria-Rose Smith"[: number + 1]}
        for _ in range(number % 4):
            game = server.call("ChooserService/NextChallengeGame", pupil)["game"]
            server.call("ChooserService/Resign", {"gameId": game["id"]})
        server.call("ChooserService/NextChallengeGame", pupil)
    teacher = sign_in(device, server).open(f"teach/{code}/projector")
    teacher.sees("30 players")
    teacher.check("projector-class")
    assert (
        teacher.run("return document.querySelector('.progress').getBoundingClientRect().bottom")
        <= 768
    )
    teacher.open(f"teach/{code}").sees("30 players")
    teacher.check("results-class")
    assert teacher.run(
        "const s = document.querySelector('.scroller'); return s.scrollWidth <= s.clientWidth"
    )
