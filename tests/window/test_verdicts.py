from samples import FIXTURES, NO, NOISE, YES, put, rows


def test_spoilers_come_in_steps(opened):
    app = opened(rows(NO))
    assert app.names_cell(7, 1, "6.")
    place = app.area(app.cell(9, 9))

    app.click("Check")
    assert app.gives("NO") and app.says("Row 7 has two 6s and no 4")
    assert app.names_cell(7, 1, "6. It clashes.") and app.area(app.cell(9, 9)) == place
    assert not any("row 7, column 1" in label for label in app.labels())

    app.click("Show Where")
    assert app.names_cell(7, 1, "6. It is marked to change.")
    assert app.names_cell(7, 7, "6.")
    app.take("Show the Digit")
    assert app.says("Change row 7, column 1 from 6 to 4") and app.shows(NO)
    app.key("ctrl+Return")  # Apply is now under the pointer, and so not for a quick second click
    assert app.shows(put(NO, 7, 1, 4)) and app.gives("YES")

    app.key("ctrl+z")
    assert app.shows(NO) and app.gives(None) and app.is_titled("grid.txt")


def test_choosing_a_sentence_goes_to_its_cells(opened):
    app = opened(rows(NO))
    app.key("Return")
    app.click("Column 1 has two 6s and no 4")
    assert app.is_at(4, 1)


def test_ties(opened):
    app = opened((FIXTURES / "sparse-clash.txt").read_text())
    app.key("Return")
    assert app.says("2 equally small ways")
    app.key("ctrl+Return")
    assert app.says("row 9, column 8")
    app.click("Next Way")
    assert app.says("Way 2 of 2") and app.says("row 9, column 9")


def test_dead_end(opened):
    app = opened((FIXTURES / "dead-end.txt").read_text())
    app.key("Return")
    assert app.gives("NO") and app.says("this cannot be finished")


def test_keys_during_a_long_search(launch):
    app = launch()
    app.type(NOISE + "\n")
    assert app.gives("NO") and app.says("gave up")
    app.key("Return", "ctrl+Home")
    app.type(YES + "\n")
    assert app.shows(YES) and app.gives("YES")
