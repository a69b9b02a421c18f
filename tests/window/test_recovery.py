import signal

import pytest
from gui import until
from samples import EMPTY, NO, PUZZLE, YES, put, rows


def drafts(home):
    return [path.read_text() for path in home.glob(".local/state/sudokode/drafts/*.sdk")]


def test_after_a_crash(launch, tmp_path):
    app = launch()
    app.type(PUZZLE)
    app.key("ctrl+m")
    app.type(YES)
    until(lambda: rows(YES) in "".join(drafts(tmp_path)), "no draft")
    app.kill()

    app = launch()
    assert app.says("recovered") and app.shows(YES) and app.names_cell(1, 2, "5, a clue.")
    app.key("ctrl+q")
    app.answer("Save this grid first?", "d")
    assert app.process.wait(15) == 0 and drafts(tmp_path) == []


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGHUP])
def test_after_a_logout(opened, launch, tmp_path, signal_number):
    app = opened(rows(YES))
    app.key("9", "ctrl+w")
    app.says("Save this grid first?")
    app.process.send_signal(signal_number)
    assert app.process.wait(15) == 0

    app = launch()
    assert app.is_titled("• grid.txt")
    app.key("ctrl+s")
    assert until(lambda: drafts(tmp_path) == [], "the draft stays")
    assert (tmp_path / "grid.txt").read_text() == rows(put(YES, 1, 1, 9))


def test_two_windows(launch, tmp_path):
    first = launch()
    first.type(YES)
    until(lambda: drafts(tmp_path) == [rows(YES)], "no draft")
    second = launch()
    assert second.shows(EMPTY)
    second.type(NO)
    until(lambda: sorted(drafts(tmp_path)) == [rows(NO), rows(YES)], "not two drafts")
    first.kill()
    second.kill()
    both = launch()
    assert until(lambda: both.root.childCount == 2, "not two windows")


def test_unwritable_state_folder(launch):
    app = launch(env={"XDG_STATE_HOME": "/dev/null/state"})
    app.type(YES)
    assert app.says("No draft can be kept")
    app.key("Return")
    assert app.gives("YES")
