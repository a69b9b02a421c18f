import csv
import re
import subprocess

import pytest
from dragging import drop
from gui import until, walk
from samples import CHECKER, NO, PUZZLE, YES, put, rows

ANSWERS = {"1.txt": YES, "2.txt": put(YES, 1, 1, 1), "3.txt": put(YES, 1, 1, "."),
           "10.txt": put(NO, 7, 1, 4)}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    for name, grid in ANSWERS.items():
        (tmp_path / "class" / name).write_text(rows(grid))
    (tmp_path / "puzzle.txt").write_text(PUZZLE)
    return tmp_path / "class"


def lists(app, *names):
    def shown():
        return tuple(node.name for node in walk(app.find("Results", ("list", "list box")))
                     if node.name in ANSWERS)
    return until(lambda: shown() == names, shown)


def row(app, name):
    return until(lambda: [node for node in walk(app.root) if node.name.startswith(name) and
                          node.getRoleName() == "list item"], f"no row for {name}")[0]


def test_a_class(launch, folder, tmp_path):
    app = launch(*(folder / name for name in ANSWERS))
    assert app.says("2 YES · 1 NO · 1 not finished") and app.root.childCount == 1
    app.choose_from_menu("l", "f")
    app.choose_file(tmp_path / "puzzle.txt")
    assert app.says("1 YES · 2 NO")

    app.click("Sort by verdict")
    assert lists(app, "2.txt", "10.txt", "3.txt", "1.txt")
    app.click(row(app, "2.txt"))
    assert app.is_titled("• 2.txt") and app.names_cell(1, 2, "5, a clue.")
    app.click(app.find("Search the list", ("entry", "text")))
    app.type("10")
    assert lists(app, "10.txt") and app.shows(ANSWERS["2.txt"])

    app.click("Export…")
    app.choose_file(tmp_path / "out.csv")
    assert app.says("1 row was saved")
    [saved] = csv.DictReader((tmp_path / "out.csv").open(encoding="utf-8-sig", newline=""))
    assert (saved["file"], saved["verdict"]) == ("10.txt", "NO")


def test_a_folder_to_pdf(launch, folder, tmp_path):
    app = launch()
    app.key("ctrl+shift+o")
    app.choose_file(folder)
    assert lists(app, *ANSWERS)
    app.key("ctrl+p")
    app.says("Just the verdict")
    dialog = app.dialog()
    app.key("alt+l", "alt+d")
    app.leave(dialog)
    app.choose_file(tmp_path / "out.pdf")
    assert app.says("The PDF was saved")
    printed = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"],
                                      text=True)
    assert all(name in printed for name in ANSWERS) and "row 1, column 1" not in printed


def test_a_class_is_there_tomorrow(launch, folder, tmp_path):
    app = launch(folder)
    assert lists(app, *ANSWERS)
    app.key("Page_Down", "F2")
    app.place_of(app.find("New name", ("entry", "text")))
    app.type("Ben\n")
    assert app.is_titled("• Ben") and app.is_at(1, 1)
    app.type("3")
    app.key("Page_Down")
    app.answer("Keep your changes", "k")
    assert app.says("3 YES") and app.says("3 of 4")
    until(lambda: any(",3.txt," in draft.read_text() for draft in tmp_path.rglob("drafts/*.sdk")),
          "no draft")
    app.kill()

    app = launch()
    assert app.says("3 YES") and app.is_titled("• 3.txt") and row(app, "Ben: YES")
    app.key("ctrl+s")
    app.choose_file(folder / "marks.csv")
    assert app.is_titled("3.txt")
    app.key("ctrl+q")
    assert app.process.wait(15) == 0 and (folder / "2.txt").read_text() == rows(ANSWERS["2.txt"])

    app = launch(folder / "marks.csv")
    assert app.says("3 YES") and row(app, "Ben: YES")
    printed = subprocess.run([CHECKER, "--csv", folder / "marks.csv"], capture_output=True).stdout
    saved = (folder / "marks.csv").read_text("utf-8-sig")
    assert ([line[2:10] for line in csv.reader(printed.decode().splitlines())] ==
            [line[2:10] for line in csv.reader(saved.splitlines())])


def test_a_mark_sheet(launch, folder, tmp_path):
    for number in range(11, 47):
        (folder / f"{number}.txt").write_text(YES)
    app = launch(folder)
    assert app.says("38 YES")
    app.key("ctrl+p")
    app.says("Just the verdict")
    dialog = app.dialog()
    app.key("alt+k", "alt+d")
    app.leave(dialog)
    app.choose_file(folder / "sheet.pdf")
    assert app.says("The PDF was saved")
    pdf = folder / "sheet.pdf"
    printed = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], text=True)
    assert re.search(r"^2\.txt +NO +1 ", printed, re.M) and "46.txt" in printed
    assert "Page 1 of 1" in printed and "38 YES" in printed

    app.key("ctrl+shift+o")
    app.choose_file(folder)
    assert until(lambda: "The PDF was saved." not in app.labels(), "the old list")
    assert app.says("38 YES") and app.says("1 of 40")
    recent = until(lambda: list(tmp_path.rglob("recently-used.xbel")), "no recent files")[0]
    ours = [mark for mark in recent.read_text().split("<bookmark ") if "group>Sudokode" in mark]
    assert len(ours) == 1 and "inode/directory" in ours[0]


def test_keys_go_to_the_grid_on_show(launch, folder):
    app = launch(folder)
    assert lists(app, *ANSWERS) and until(lambda: app.size()[0] > 1200, "it does not widen")
    app.click(row(app, "1.txt"))
    app.key("Page_Down")
    assert app.is_titled("2.txt")
    app.key("Return")
    assert app.is_at(1, 1)
    app.type("9")
    assert app.is_titled("• 2.txt") and app.shows(put(YES, 1, 1, 9))


def test_narrow(launch, folder):
    app = launch(folder)
    assert lists(app, *ANSWERS) and until(lambda: app.size()[0] > 1200, "it does not widen")
    app.resize(360, 640)
    app.click(row(app, "2.txt"))
    assert app.is_titled("2.txt") and app.is_at(1, 1)
    app.click("Show Where")
    assert app.names_cell(1, 1, "1. It is marked to change.")


def test_paging(opened):
    app = opened(f"{YES}\n{PUZZLE}\n{NO}\n{YES[1:]}\n{YES}\n")
    assert until(lambda: app.size()[0] > 1200, "it does not widen")
    app.click("Next Grid")
    assert app.says("2 of 5") and app.shows(PUZZLE)
    app.click("Next Mistake")
    assert app.says("3 of 5") and app.shows(NO)
    app.key("Page_Down")
    assert app.says("Line 4 could not be read") and app.shows("." * 9 + YES[9:])
    app.key("ctrl+g")
    app.place_of(app.find("Grid number", ("entry", "text")))
    app.type("1\n")
    assert app.says("1 of 5") and app.is_at(1, 1)
    app.key("ctrl+q")
    assert app.process.wait(15) == 0


def test_dropped_files_make_one_list(launch, folder):
    app = launch()
    with drop(app, "text/uri-list", "".join((folder / name).as_uri() + "\r\n" for name in ANSWERS)):
        assert lists(app, *ANSWERS) and app.root.childCount == 1
