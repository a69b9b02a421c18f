import subprocess

import pyatspi
import pytest
from dragging import drop
from gui import set_clipboard, until, xdotool
from samples import EMPTY, SOURCE, YES

PHOTO = SOURCE / "data/samples/photo.jpg"
TEXT = "text/plain;charset=utf-8"
LINK = "https://example.invalid/photo.jpg"


def check(app):
    app.find("Place the Corners…")
    app.click("Check")
    assert app.gives("NO")


def test_a_dropped_photo_leads_to_a_verdict(launch):
    app = launch()
    with drop(app, "text/uri-list", PHOTO.as_uri() + "\r\n"):
        assert app.is_titled("photo.jpg")
    check(app)
    assert sum("a clue" in cell.name for cell in app.cells) >= 17
    app.click("Show Where")
    assert app.place_of(app.find("The cell in the picture", "image"))[2] >= 64


@pytest.mark.parametrize("offer", [
    ("image/jpeg", PHOTO),
    ("text/uri-list", LINK + "\r\n", TEXT, LINK, "image/jpeg", PHOTO),
    (TEXT, LINK, 'application/octet-stream;name="photo.jpg"', PHOTO),
], ids=["alone", "firefox", "chromium"])
def test_a_photo_dropped_as_pixels(launch, offer):
    app = launch()
    with drop(app, *offer):
        check(app)


def test_a_spreadsheets_cells_count_for_more_than_their_picture(launch):
    app = launch()
    with drop(app, "image/jpeg", PHOTO, TEXT, YES):
        assert app.shows(YES)


def test_another_grid_is_chosen_by_a_click(launch, tmp_path):
    subprocess.run(["convert", PHOTO, PHOTO, "+append", tmp_path / "page.jpg"], check=True)
    app = launch("page.jpg")
    assert app.says("one of 2 grids")
    read = app.grid()
    app.key("ctrl+Home", "Delete")
    app.click("Choose Another Grid…")
    dialog = app.dialog()
    _, _, width, height = app.place_of(app.root[-1])
    xdotool("mousemove", "--window", dialog, width * 3 // 4, height * 6 // 10, "click", 1)
    app.answer("Save this grid first?", "d")
    assert app.shows(read)


def test_dropped_pixels_are_decoded_by_the_reader(launch, tmp_path):
    (tmp_path / "cut.jpg").write_bytes(PHOTO.read_bytes()[:5000])
    app = launch()
    with drop(app, "image/jpeg", tmp_path / "cut.jpg"):
        assert app.says("damaged or cut short")


def test_a_pasted_photo(launch):
    app = launch()
    set_clipboard(PHOTO.read_bytes(), "image/jpeg")
    app.key("ctrl+v")
    check(app)


@pytest.mark.parametrize("last_key", ["Escape", "Return"])
def test_corners(launch, tmp_path, last_key):
    subprocess.run(["convert", "-size", "400x300", "xc:white", tmp_path / "blank.png"], check=True)
    app = launch()
    app.key("ctrl+o")
    app.choose_file(tmp_path / "blank.png")
    assert app.says("No Sudoku was found")
    dialog = app.dialog()
    xdotool("mousemove", "--window", dialog, 200, 200, "mousedown", 1, "mousemove_relative", 20, 20,
            "mouseup", 1)
    app.key("space", "Left", last_key)
    app.leave(dialog)
    if last_key == "Escape":
        assert app.says("Could not open “blank.png”")
    else:
        assert app.is_titled("blank.png")
    assert app.shows(EMPTY)


def test_a_narrow_window_shows_the_picture_whose_rules_it_asks_about(launch, tmp_path):
    """A 6×6 with six digits, which as read has no single solution."""
    digits = [word for digit in range(6) for word in
              ("-annotate", f"+{60 + 70 * digit}+{93 + 70 * digit}", str(digit + 1))]
    lines = []
    for line in range(7):
        at = 40 + 70 * line
        lines += ["-strokewidth", "1" if line % 3 else "5", "-draw", f"line {at},40 {at},460",
                  "-strokewidth", "1" if line % 2 else "5", "-draw", f"line 40,{at} 460,{at}"]
    subprocess.run(["convert", "-size", "500x500", "xc:white", "-pointsize", "48", *digits,
                    "-stroke", "black", *lines,
                    tmp_path / "six.png"], check=True)
    app = launch()
    app.resize(360, 640)
    app.key("ctrl+o")
    app.choose_file(tmp_path / "six.png")
    assert app.says("The rules were read as")
    state = app.find("Show the Picture").getState
    assert until(lambda: state().contains(pyatspi.STATE_PRESSED), "the picture is hidden")
    app.key("ctrl+Return")
    assert until(lambda: not state().contains(pyatspi.STATE_PRESSED), "the grid is hidden")
