import os
import resource

import pytest
from dragging import drop
from gui import clipboard, set_clipboard, until
from samples import EMPTY, NO, PUZZLE, YES, put, rows, sections

UNSAVED = "Save this grid first?"
EDITED = put(YES, 1, 1, 9)


def test_unsaved_work_asks_first(opened, tmp_path):
    app = opened(rows(YES))
    app.type("9")
    for shortcut in ["ctrl+n", "alt+F4"]:
        app.key(shortcut)
        app.answer(UNSAVED, "c")
        assert app.shows(EDITED)
    app.key("ctrl+q")
    app.answer(UNSAVED, "s")
    assert app.process.wait(15) == 0
    assert (tmp_path / "grid.txt").read_text() == rows(EDITED)


def test_unreadable_file_keeps_the_grid(launch, tmp_path):
    (tmp_path / "short.txt").write_text(rows(NO)[:33] + rows(NO)[34:])
    app = launch()
    app.type(YES)
    app.key("ctrl+o")
    app.answer(UNSAVED, "d")
    app.choose_file(tmp_path / "short.txt")
    assert app.says("“short.txt”, line 4: ") and app.shows(YES)
    app.key("ctrl+n")
    app.answer(UNSAVED, "d")
    assert app.shows(EMPTY)


def test_a_fifo_is_refused(launch, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert launch("pipe").says("sudokode-check")


def test_odd_file_name(launch, tmp_path):
    name = os.fsdecode(b'<b>"%s_&\x1b\xe9')
    (tmp_path / name).write_text(rows(YES))
    assert launch(name).is_titled('<b>"%s_&\\x1b\\xe9')


def test_failed_save(opened, tmp_path):
    app = opened(rows(YES))
    until((tmp_path / ".local/share/recently-used.xbel").exists, "GTK still has to write this")
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (20, 20))
    app.type("9")
    assert app.says("No draft can be kept")
    app.key("ctrl+w")
    app.answer(UNSAVED, "s")
    assert app.says("Could not save “grid.txt”: File too large") and app.shows(EDITED)
    assert (tmp_path / "grid.txt").read_text() == rows(YES)


def test_changed_by_another_program(opened, tmp_path):
    app = opened(rows(YES))
    (tmp_path / "grid.txt").write_text(rows(NO))
    app.key("9", "ctrl+s")
    app.answer("has changed on disk", "c")
    assert (tmp_path / "grid.txt").read_text() == rows(NO)
    app.key("ctrl+s")
    app.answer("has changed on disk", "o")
    assert app.is_titled("grid.txt") and (tmp_path / "grid.txt").read_text() == rows(EDITED)


def test_the_largest_file(opened):
    count = (32 << 20) // 82
    app = opened(f"{YES}\n" * (count - 1) + f"{NO}\n")
    app.key("ctrl+j")
    assert app.says(f"{count} of {count}") and app.shows(NO)


def test_recent_files_and_samples(opened):
    app = opened(rows(PUZZLE))
    app.choose_from_menu("m", "o")
    assert app.shows(NO)
    app.key("Return")
    assert app.gives("NO")
    app.choose_from_menu("e", "Down Return")
    assert app.shows(PUZZLE)


def test_recent_files_of_the_last_release(launch, tmp_path):
    """It gave them no group. GTK's dialog adds a PDF to be written under our name too."""
    def bookmark(name, kind, day):
        (tmp_path / name).write_text(rows(YES if kind == "text/plain" else NO))
        when = f'modified="2026-01-0{day}T00:00:00Z"'
        return f"""<bookmark href="{(tmp_path / name).as_uri()}" {when}><info>
            <metadata owner="http://freedesktop.org"><mime:mime-type type="{kind}"/>
            <bookmark:applications><bookmark:application name="Sudokode" exec="sudokode %u"
            {when} count="1"/></bookmark:applications></metadata></info></bookmark>"""

    (tmp_path / ".local/share").mkdir(parents=True)
    (tmp_path / ".local/share/recently-used.xbel").write_text(f"""<xbel version="1.0"
        xmlns:bookmark="http://www.freedesktop.org/standards/desktop-bookmarks"
        xmlns:mime="http://www.freedesktop.org/standards/shared-mime-info">
        {bookmark("old.txt", "text/plain", 1)}{bookmark("sheet.pdf", "application/pdf", 2)}
        </xbel>""")
    app = launch()
    app.choose_from_menu("e", "Down Return")
    assert app.shows(YES)


def test_copy_and_paste(opened):
    app = opened(sections(PUZZLE, YES))
    app.key("ctrl+shift+c")
    assert until(lambda: clipboard().decode() == f"{PUZZLE},{YES}\n", "not one line")
    app.choose_from_menu("c", "s")
    assert until(lambda: b"3\t5\t7" in clipboard(), "no tabs")
    app.key("ctrl+n", "shift+Insert", "Return")
    assert app.says("only solution")
    app.key("ctrl+c")
    assert until(lambda: clipboard().decode() == sections(PUZZLE, YES), "not nine rows")
    app.key("ctrl+z")
    assert app.shows(EMPTY)


def test_save_waits_for_a_paste(opened, tmp_path):
    app = opened(rows(YES))
    set_clipboard(NO.encode())
    app.key("--delay", 0, "ctrl+v", "ctrl+s", "Return")
    assert until(lambda: (tmp_path / "grid.txt").read_text() == rows(NO), "the old grid was saved")
    assert app.gives("NO")


@pytest.mark.parametrize("data, kind, notice", [
    (b"Shopping: 6 eggs", "UTF8_STRING", "no grid found"),
    (b"\x89PNG\r\n\x1a\n", "image/png", "damaged"),
])
def test_pasting_something_else(opened, data, kind, notice):
    app = opened(rows(YES))
    set_clipboard(data, kind)
    app.key("ctrl+v")
    assert app.says(notice) and app.shows(YES) and app.is_titled("grid.txt")


@pytest.mark.parametrize("kind", ["text/uri-list", "text/plain;charset=utf-8"])
def test_drop(launch, tmp_path, kind):
    (tmp_path / "dropped.txt").write_text(rows(NO))
    data = (tmp_path / "dropped.txt").as_uri() + "\r\n" if "uri" in kind else rows(NO)
    app = launch()
    with drop(app, kind, data):
        assert app.shows(NO)


def test_unclear_fields_are_asked_about(launch, tmp_path):
    (tmp_path / "two.csv").write_text(f"name,answer,attempt\nAda,{NO},{YES}\n")
    app = launch()
    app.key("ctrl+o")
    app.choose_file(tmp_path / "two.csv")
    assert app.says("attempt")
    dialog = app.dialog()
    app.key("Down", "Return")
    app.leave(dialog)
    assert app.shows(YES)
