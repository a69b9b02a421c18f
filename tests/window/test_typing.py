import subprocess

from samples import EMPTY, NO, PUZZLE, YES, put, rows, sections


def start_of(digits):
    return digits.ljust(81, ".")


def test_type_check_save_and_reopen(launch, tmp_path):
    app = launch()
    assert app.says("Type your solution")
    app.type(YES + "\n")
    assert app.gives("YES") and app.shows(YES) and app.is_titled("• Untitled")

    app.key("ctrl+s")
    app.choose_file(tmp_path / "mine.txt")
    assert app.is_titled("mine.txt") and app.gives("YES")
    assert (tmp_path / "mine.txt").read_text() == rows(YES)

    app.key("ctrl+n")
    assert app.shows(EMPTY)
    app.key("ctrl+o")
    app.choose_file(tmp_path / "mine.txt")
    assert app.shows(YES)
    app.key("ctrl+q")
    assert app.process.wait(15) == 0


def test_keys(launch):
    app = launch()
    app.type("1a2 3.40z5")
    assert app.shows(start_of("12.3.4.5"))
    app.key("BackSpace", "BackSpace", "Left", "Delete")
    assert app.shows(start_of("12.3"))
    app.key("Home", "Insert", "KP_9")
    assert app.shows(start_of("912.3"))
    app.key("shift+Delete")
    assert app.shows(start_of("92.3"))
    app.key("ctrl+z", "ctrl+z")
    assert app.shows(start_of(".12.3"))
    app.key("ctrl+shift+z")
    assert app.shows(start_of("912.3"))

    app.key("Up", "End", "Right", "Down")
    assert app.is_at(2, 9)
    app.type("78")
    assert app.is_at(3, 2)
    app.key("ctrl+End", "Down", "1", "2")
    assert app.is_at(9, 9) and app.names_cell(9, 9, "2.")


def test_azerty(launch):
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        app = launch()
        app.key("ampersand", "eacute", "quotedbl", "agrave", "shift+apostrophe", "ccedilla")
        assert app.shows(start_of("123.49"))
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_mouse_and_pad(launch):
    app = launch()
    app.click(app.cell(5, 5))
    for name in ["7", "Blank", "8", "9", "Erase", "Check"]:
        app.click(name)
    assert app.shows(put(put(EMPTY, 5, 5, 7), 5, 7, 8)) and app.gives("Not finished")


def test_the_grid_is_one_tab_stop(launch):
    app = launch()
    app.key("Tab", "space")
    assert app.gives("Not finished")
    app.key("shift+Tab")
    assert app.is_at(1, 1)
    app.key("Tab", "4", "5")
    assert app.shows(start_of("45"))


def test_clues_first(launch, tmp_path):
    app = launch()
    app.key("ctrl+l")
    app.type(PUZZLE)
    app.key("ctrl+l")
    app.type("39")
    assert app.says("your 9 was not entered") and app.names_cell(1, 2, "5, a clue.")
    app.type(" " + YES[3:] + "\n")
    assert app.gives("YES") and app.says("only solution")
    app.key("ctrl+s")
    app.choose_file(tmp_path / "a.sdk")
    assert app.is_titled("a.sdk")
    assert (tmp_path / "a.sdk").read_text() == sections(PUZZLE, YES)
    assert launch("a.sdk").names_cell(1, 2, "5, a clue.")


def test_clues_afterwards(opened):
    app = opened(rows(YES))
    app.click("Clues")
    app.click(app.cell(2, 2))
    assert app.names_cell(2, 2, "1, a clue.")
    app.key("Right", "ctrl+k", "Right", "9")
    assert app.names_cell(2, 3, "6, a clue.")
    app.click("Answer")
    app.key("Return")
    assert app.says("The clue in row 2, column 4 is 9, not 5") and app.gives("NO")


def test_clues_from_a_file(opened, tmp_path):
    (tmp_path / "puzzle.txt").write_text(PUZZLE)
    app = opened(rows(put(NO, 7, 1, 4)))
    app.choose_from_menu("l", "f")
    app.choose_file(tmp_path / "puzzle.txt")
    assert app.is_titled("• grid.txt")
    app.key("Return")
    assert app.gives("NO") and app.says("some other puzzle")


def test_gaps_by_mouse(launch):
    app = launch()
    app.type("1234567891")
    app.click(app.cell(1, 2), button=3)
    app.choose_from_menu("g", opener=None)
    assert app.shows(start_of("1.234567891")) and app.is_at(1, 2)
    app.choose_from_menu("r", opener="Menu")
    assert app.shows(start_of("1234567891")) and app.is_at(1, 2)
    app.key("alt+Delete")
    assert app.shows(start_of("13456789.1"))


def test_keys_during_the_launch(launch):
    """They come as soon as the window has the focus, before most of its entries are made."""
    app = launch(accessible=False)
    app.type(" " + YES[1:])
    app.find_root()
    app.find_cells(9)
    app.shows("." + YES[1:])
