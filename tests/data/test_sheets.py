"""Prints grids, and reads the PDF back: its words, where they stand, and its ink."""

import os
import resource
import subprocess
from collections import namedtuple
from xml.etree import ElementTree

import pytest
from gui import App, until, xdotool
from samples import BUILD, NO, NOISE, PUZZLE, SOURCE, YES, put, rows, sections

PRINTER = BUILD / "tests/data/print-grids"
WRONG = sections(PUZZLE, put(YES, 1, 1, 1))
POINTS_PER_MM = 72 / 25.4
Word = namedtuple("Word", "text left top right bottom")


@pytest.fixture
def printed(tmp_path):
    """Makes a PDF of the files, given as name and text, with no display."""
    def make(help, files, error="", **options):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        done = subprocess.run([PRINTER, help, "out.pdf", *files], cwd=tmp_path, text=True,
                              env={**env, "G_DEBUG": "fatal-warnings"}, stdout=subprocess.PIPE,
                              timeout=60, **options)
        assert (done.returncode, done.stdout.strip()) == (bool(error), error)
        return tmp_path / "out.pdf"
    return make


def text_of(pdf):
    return " ".join(subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True).split())


def pages_of(pdf):
    """For each page, its width, its height and its words."""
    root = ElementTree.fromstring(subprocess.check_output(["pdftotext", "-bbox", pdf, "-"]))
    return [(float(page.get("width")), float(page.get("height")),
             [Word(word.text, *(float(word.get(side)) for side in ["xMin", "yMin", "xMax", "yMax"]))
              for word in page])
            for page in root.findall(".//{*}page")]


def middle(word):
    return (word.left + word.right) / 2, (word.top + word.bottom) / 2


class Grid:
    """The one on a page of its own, found by the numbers of its rows and columns."""

    def __init__(self, pdf):
        [(_, _, words)] = pages_of(pdf)
        self.digits = [word for word in words if word.text.isdigit() and len(word.text) == 1]
        self.xs = sorted(middle(word)[0] for word in sorted(self.digits, key=lambda w: w.top)[:9])
        self.cell = self.xs[1] - self.xs[0]
        self.ys = sorted(middle(word)[1] for word in self.digits
                         if abs(middle(word)[0] - self.xs[0] + self.cell * 0.72) < 1)[:9]
        size, _, self.pixels = subprocess.check_output(
            ["pdftoppm", "-r", "144", pdf]).split(b"\n", 3)[1:]
        self.width = int(size.split()[0])

    def at(self, x, y):
        inside = [word for word in self.digits
                  if max(abs(middle(word)[0] - x), abs(middle(word)[1] - y)) < self.cell / 2]
        return "".join(word.text for word in sorted(inside, key=lambda word: word.left)) or "."

    def cells(self):
        return [self.at(x, y) for y in self.ys for x in self.xs]

    def inked(self, right, down, darker_than):
        """The cells that have ink so far from their middle, counted in cells."""
        def shade(x, y):
            return self.pixels[3 * (round(2 * (y + down * self.cell)) * self.width +
                                    round(2 * (x + right * self.cell)))]
        return [(row, column) for row, y in enumerate(self.ys, 1)
                for column, x in enumerate(self.xs, 1) if shade(x, y) < darker_than]

    def ringed(self):
        return self.inked(-0.39, 0, 128)

    def underlined(self):
        return self.inked(0.22, 0.32, 128)


def test_a_clean_sheet(printed):
    begun = put(PUZZLE, 1, 1, 3)
    pdf = printed("none", {"Monday": sections(PUZZLE, begun)})
    grid = Grid(pdf)
    assert "".join(grid.cells()) == begun and grid.cell > 15 * POINTS_PER_MM
    assert grid.inked(-0.4, -0.4, 240) == [(at // 9 + 1, at % 9 + 1) for at in range(81)
                                           if PUZZLE[at] != "."]
    assert [word for word in text_of(pdf).split() if not word.isdigit()] == ["Monday", "clue"]


def test_only_the_help_that_was_chosen(printed):
    pdf = printed("count", {"a": WRONG})
    grid, words = Grid(pdf), text_of(pdf)
    assert "NO" in words and "One digit is wrong." in words and "column 1" not in words
    assert grid.cell > 15 * POINTS_PER_MM  # with the words below it
    assert grid.ringed() == [] and grid.underlined() == [(1, 1), (1, 8), (2, 2), (8, 1)]

    pdf = printed("where", {"a": WRONG})
    grid, words = Grid(pdf), text_of(pdf)
    assert "row 1, column 1" not in words and grid.cells()[0] == "1"
    assert grid.ringed() == [(1, 1)] and set(grid.underlined()) <= {(1, 1)}

    pdf = printed("digits", {"a": WRONG})
    grid = Grid(pdf)
    assert grid.cells() == ["13", *YES[1:]]
    assert grid.pixels[0::3] == grid.pixels[1::3] == grid.pixels[2::3]  # no colour


def test_a_cell_that_is_pointed_at(printed, monkeypatch):
    monkeypatch.setenv("POINT_AT", "13")
    pdf = printed("count", {"a": PUZZLE})
    grid = Grid(pdf)
    dashes = {cell for step in range(-3, 4) for cell in grid.inked(step / 10, -0.38, 128)}
    assert dashes == {(2, 5)} and "look here" in text_of(pdf)


def sample(name):
    return {name: (SOURCE / "data/samples" / name).read_text()}


def test_where_it_began(printed):
    pdf = printed("where", sample("wrong-guess.sdk"))
    grid = Grid(pdf)
    assert set() < set(grid.inked(-0.3, 0, 60)) < set(grid.ringed())
    assert "probably began" in text_of(pdf) and "mistake digit in question" in text_of(pdf)


def test_regions(printed):
    files = sample("jigsaw.sdk")
    regions = files["jigsaw.sdk"].split()[1:10]
    thick = Grid(printed("none", files)).inked(0.48, 0, 60)
    assert thick == [(row, column) for row in range(1, 10) for column in range(1, 10)
                     if regions[row - 1][column - 1] != (regions[row - 1] + ".")[column]]


def test_windows_and_diagonals(printed):
    lines = [2, 3, 4, 6, 7, 8]
    assert Grid(printed("none", sample("windows.sdk"))).inked(-0.4, 0, 240) == [
        (row, column) for row in lines for column in lines]
    grid = Grid(printed("none", sample("diagonals.sdk")))
    ruled = {cell for step in range(-4, 5) for cell in grid.inked(0.38 + step / 100, 0.38, 190)}
    assert ruled == {(line, line) for line in range(1, 10)}


def test_cages(printed):
    pdf = printed("none", {"a": "[Cages]\n17 r5c5 r5c6 r6c5\n[State]\n" + rows("." * 81)})
    grid = Grid(pdf)
    [(_, _, words)] = pages_of(pdf)
    [(x, y)] = [middle(word) for word in words if word.text == "17"]
    assert 0.2 < (grid.xs[4] - x) / grid.cell < 0.4 and 0.2 < (grid.ys[4] - y) / grid.cell < 0.4

    def dashed(right, down):
        """Along that side of a cell, a little inside its lines."""
        return {cell for along in range(-5, 15) for inset in range(38, 44) for cell in grid.inked(
            (right * inset or along) / 100, (down * inset or along) / 100, 128)}
    assert dashed(1, 0) == dashed(0, 1) == {(5, 6), (6, 5)}
    assert dashed(-1, 0) == {(5, 5), (6, 5)} and dashed(0, -1) == {(5, 5), (5, 6)}


def test_a_class(printed):
    files = {f"pupil-{number}": WRONG if number % 3 else rows(YES) for number in range(1, 30)}
    pdf = printed("where", {**files, "pupil-30": "12\n"})
    words = text_of(pdf)
    assert len(pages_of(pdf)) == 8 and "Page 8 of 8" in words and "pupil-30 no grid" in words
    for number in range(1, 30):
        assert f"pupil-{number} {'NO' if number % 3 else 'YES'}" in words


@pytest.mark.parametrize("count", [1, 4])
def test_everything_fits(printed, count):
    names = ["W" * 250 + ".sdk", "<b>%s%n\n\uffff\udcff&amp;", "long name " * 25, "שלום " * 25]
    pdf = printed("digits", dict.fromkeys(names[:count], sections(PUZZLE, NOISE)))
    [(width, height, words)] = pages_of(pdf)
    for word in words:
        assert 30 < word.left < word.right < width - 30
        assert 30 < word.top < word.bottom < height - 30
        assert count == 1 or word.top > height - 62 or not (word.left < width / 2 < word.right)
    letters = [word for word in words if not word.text.isdigit()]
    assert [(a, b) for a in letters for b in words if a is not b and
            a.left < middle(b)[0] < a.right and a.top < middle(b)[1] < a.bottom] == []
    assert text_of(pdf).count("… and ") == count and "WWW.sdk NO" in text_of(pdf)
    assert count == 1 or "<b>%s%n\\x0a\ufffd\\xff&amp;" in text_of(pdf).replace("\ufb00", "ff")


def test_a_failure_leaves_the_old_file(printed, tmp_path):
    (tmp_path / "out.pdf").write_text("old")
    pdf = printed("count", {"a": NO}, error="File too large",
                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
    assert pdf.read_text() == "old" and len(list(tmp_path.iterdir())) == 2


@pytest.fixture
def over_a_window(tmp_path):
    apps = []

    def start(target, count):
        (tmp_path / "grids").write_text(f"{NO}\n" * count)
        (tmp_path / ".config/gtk-4.0").mkdir(parents=True)
        (tmp_path / ".config/gtk-4.0/settings.ini").write_text(
            "[Settings]\ngtk-print-backends=file")
        apps.append(App([PRINTER, "where", target, "grids"], accessible=False, cwd=tmp_path,
                        stdout=subprocess.PIPE, env={**os.environ, "HOME": str(tmp_path),
                                                     "G_DEBUG": "fatal-criticals",
                                                     "GSK_RENDERER": "cairo"}))
        apps[-1].find_root()
        return apps[-1]

    yield start
    for app in apps:
        app.kill()


def has_the_focus(title):
    return until(lambda: xdotool("getwindowfocus", "getwindowname") == title, f"no {title} dialog")


def test_a_long_job_can_be_cancelled(over_a_window, tmp_path):
    (tmp_path / "out.pdf").write_text("old")
    app = over_a_window("out.pdf", 100_000)
    has_the_focus("Saving as PDF")
    app.key("alt+c")
    assert app.process.communicate(timeout=15)[0] == b"cancelled\n"
    assert (tmp_path / "out.pdf").read_text() == "old"


def print_to_file(app):
    has_the_focus("Print")
    app.window = xdotool("getwindowfocus")
    printer = app.find("Print to File", "label")

    def is_chosen():
        """A click finds nothing until the dialog has been laid out."""
        app.point_at(printer)
        xdotool("click", 1, "mousemove_relative", 0, 100)  # so that no two make a double click
        return any("output.pdf" in label for label in app.labels())
    until(is_chosen, "the printer is not chosen")
    app.key("alt+p")
    return app.process.communicate(timeout=15)[0]


def test_the_print_dialog(over_a_window, tmp_path):
    assert print_to_file(over_a_window("-", 9)) == b""
    [pdf] = tmp_path.glob("*.pdf")
    assert len(pages_of(pdf)) == 3 and text_of(pdf).count("grids NO") == 9


def test_a_printer_that_fails(over_a_window, tmp_path):
    (tmp_path / ".config").mkdir()
    (tmp_path / ".config/user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="/dev/null/nowhere"')
    assert b"Not a directory" in print_to_file(over_a_window("-", 1))


def test_the_print_dialog_can_be_cancelled(over_a_window):
    app = over_a_window("-", 1)
    has_the_focus("Print")
    app.key("Escape")
    assert app.process.communicate(timeout=15)[0] == b"cancelled\n"
