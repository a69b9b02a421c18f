"""Other kinds of Sudoku: the control, the drawing of regions and cages, and what is kept."""

import pytest
from gui import clipboard, set_clipboard, until, walk
from samples import SOURCE

SIX = "361254524136615342243615436521152463"


def pad(app):
    return "".join(node.name for node in walk(app.root)
                   if node.getRoleName().endswith("button") and node.name.isdigit())


def choose(app, mnemonic):
    app.choose_from_menu(mnemonic, opener="ctrl+r")
    until(lambda: not app.menu(), "the menu stays")


def test_a_smaller_grid(launch):
    app = launch()
    choose(app, "6")
    app.find_cells(6)
    until(lambda: pad(app) == "123456", lambda: pad(app))
    app.type("9" + SIX + "\n")
    app.gives("YES")
    choose(app, "t")
    app.key("Return")
    app.gives("NO")


def test_cages_by_mouse(launch):
    app = launch()
    choose(app, "c")
    until(lambda: pad(app) == "1234567890", lambda: pad(app))
    app.drag((1, 1), (1, 4), (2, 4))  # with no pointer event in the cells between
    app.click("2")
    app.click("0")
    app.names_cell(1, 2, "empty. Its cage has 5 cells, and the sum 20.")
    app.click("Done")
    app.key("ctrl+c")
    until(lambda: clipboard().startswith(b"[Cages]\n20 r1c1 r1c2 r1c3 r1c4 r2c4\n"), clipboard)
    app.key("ctrl+z")
    app.names_cell(1, 2, "empty.")


def test_regions_by_keyboard(launch):
    app = launch()
    choose(app, "5")
    app.find_cells(5)
    app.key(*["shift+Down"] * 4, "Return")
    app.says("20 cells are in no region")
    app.key(*["shift+Down"] * 12, "Return")
    app.names_cell(3, 5, "empty. Region E.")
    app.type("1234523451345124512351234\n")
    app.gives("YES")


def test_a_killer_is_saved_with_its_cages(opened, tmp_path):
    killer = (SOURCE / "data/samples/killer.sdk").read_text()
    app = opened(killer)
    app.names_cell(1, 1, "4. Its cage has 2 cells, and the sum 6.")
    app.key("Down", "Down", "Down", "Down", "Right", "9", "2", "Return")
    app.gives("YES")
    app.key("ctrl+s")
    mended = killer.replace("529843176", "592843176")
    until(lambda: (tmp_path / "grid.txt").read_text() == mended, "it was not saved")


def shape(text):
    """The same for any naming of the regions."""
    return [text.index(letter, text.index("\n")) if letter in "ABCDEFGHI" and at > text.index("\n")
            else letter for at, letter in enumerate(text)]


@pytest.mark.parametrize("kind", ["killer", "jigsaw", "windows", "six-by-six"])
def test_copy_keeps_the_rules(opened, kind):
    saved = (SOURCE / f"data/samples/{kind}.sdk").read_text()
    app = opened(saved, side=6 if kind == "six-by-six" else 9)

    def copied(*keys):
        set_clipboard(b"nothing yet")
        app.key(*keys)
        return until(lambda: (text := clipboard().decode()) != "nothing yet" and text, "no copy")

    text = copied("ctrl+c")
    assert shape(text) == shape(saved)
    copied("ctrl+shift+c")
    app.key("ctrl+n")
    app.is_titled("Untitled")
    app.key("ctrl+v")
    app.is_titled("• Untitled")
    assert copied("ctrl+c") == text


def test_nothing_jumps_in_a_narrow_window(opened):
    app = opened((SOURCE / "data/samples/wrong-guess.sdk").read_text())
    app.resize(360, 640)

    def places():
        return [app.place_of(node) for node in (app.cell(9, 9), app.find("7"), app.find("Blank"))]
    before = places()
    for key, words in (("Return", "NO"), ("ctrl+Return", "Why?"), ("ctrl+h", "Done")):
        app.key(key)
        app.says(words)
        assert places() == before
