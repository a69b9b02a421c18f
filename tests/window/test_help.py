"""The steps of help as they reach the screen. Their rules are tested in the model."""

import pytest
from gui import xdotool
from samples import NO, PUZZLE, SOURCE, YES, put, rows, sections

WRONG_GUESS = (SOURCE / "data/samples/wrong-guess.sdk").read_text()


def marked(app):
    return [cell for cell in app.cells if "marked to change" in cell.name]


def assert_in_view(app, *names):
    """Between the grid and the pad, where the card is in a narrow window."""
    for name in names:
        _, y, _, height = app.place_of(app.find(name, ("button", "label")))
        assert app.area(app.cell(9, 9))[1] < y < y + height <= app.area(app.find("Blank"))[1], name


def right_edge(app, name):
    x, y, width, _ = app.place_of(app.find(name))
    return x + width, y


def test_a_wrong_guess_in_a_narrow_window(opened):
    def fixed_parts():
        return app.place_of(app.cell(9, 9)), app.place_of(app.find("Blank"))

    app = opened(WRONG_GUESS)
    app.resize(360, 640)
    places = fixed_parts()
    app.click("Check")
    corner = right_edge(app, "Show Where")
    app.take("Show Where")
    assert app.says("probably began") and right_edge(app, "Why?") == corner
    assert_in_view(app, "Erase Wrong Digits", "Show the Digit")
    assert fixed_parts() == places
    wrong = len(marked(app))
    blanks = app.grid().count(".")

    app.take("Why?")
    assert app.says("steps to show") and right_edge(app, "Next") == corner
    said = {label for label in app.labels() if "steps to show" in label}
    app.click("Next")
    assert app.says("Step 1 of ") and fixed_parts() == places
    assert said <= set(app.labels())
    assert_in_view(app, "Done")
    app.key("ctrl+e")
    assert app.gives("Not finished") and app.grid().count(".") == blanks + wrong

    app.key("ctrl+h")
    assert app.says("1 of ") and app.grid().count(".") == blanks + wrong


def test_an_earlier_sentence_can_be_chosen(opened):
    app = opened(WRONG_GUESS)
    app.key("Return", "ctrl+Return", "ctrl+Return")
    assert app.says("steps to show")
    app.key("Return")
    assert app.says("Step 1 of ")
    first_step = app.find("", "list item")
    app.key("Return")
    assert app.says("Step 2 of ")
    app.click(first_step)
    assert app.says("Step 1 of ")


@pytest.mark.parametrize("grid, first", [(NO, "Show Where"), (put(NO, 1, 1, 1), "Show the Digit")])
def test_a_double_click_is_one_click(opened, grid, first):
    app = opened(rows(grid))
    app.key("Return")
    if first != "Show Where":
        app.key("ctrl+Return")
    app.point_at(first)
    xdotool("click", "--repeat", 2, "--delay", 100, 1)
    app.key("ctrl+End")
    assert app.is_at(9, 9) and len(marked(app)) > 0
    unveiled = [cell for cell in app.cells if "Change it to" in cell.name]
    assert len(unveiled) == (first != "Show Where")


def test_a_skipped_key(launch):
    app = launch()
    app.type(YES[:13] + YES[14:] + "\n")
    assert app.says("missing at row 2, column 5") and app.names_cell(2, 5, "9. Look here.")
    app.click("Mend")
    assert app.is_at(2, 5)
    app.type(YES[13] + "\n")
    assert app.gives("YES")


def test_a_miscopied_clue(opened):
    app = opened(sections(put(PUZZLE, 1, 2, 1), YES))
    app.key("Return")
    app.click("Go to the Clue")
    assert app.is_at(1, 2)
    app.type("5\n")
    assert app.gives("YES")


def test_it_is_printed(opened):
    clues, answer = (part.replace("\n", "") for part in WRONG_GUESS[8:].split("[State]"))
    app = opened(rows(answer))
    app.key("Return")
    app.click("Mark the Printed Digits")
    assert app.says("Click each digit that is printed")
    for cell, clue in zip(app.cells, clues):
        if clue != "." and "a clue" not in cell.name:
            app.click(cell)
    app.click("Check")
    assert app.says("17 digits are wrong")


def test_one_cell(opened):
    app = opened(sections(PUZZLE, put(YES, 1, 1, 1)))
    app.key("ctrl+t")
    assert app.says("row 1, column 1 is wrong") and app.gives(None)
