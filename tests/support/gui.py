"""Drives the window with real keys and clicks, and reads it as a screen reader would.

Run under with-desktop.
"""

import re
import subprocess
import time

import pyatspi
from gi.repository import GLib

CELL_NAME = re.compile(r"Row (\d), column (\d)")
ACCEPT = re.compile(r"_?(Open|Save|Select)\b( (Open|Save|Select))?$")
FRAME = 24  # the most that a window's own border takes
DOUBLE_CLICK = 0.45  # seconds


def until(condition, what, timeout=30):
    """Return the first true value of condition(), or raise TimeoutError(what)."""
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := condition():
                return value
        except GLib.Error:  # a widget went away while it was being read
            pass
        time.sleep(0.03)
    raise TimeoutError(what() if callable(what) else what)


def xdotool(*args):
    command = ["xdotool", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.strip()


def set_clipboard(data, kind="UTF8_STRING"):
    subprocess.run(["xclip", "-selection", "clipboard", "-t", kind], input=data, check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    until(lambda: clipboard(kind) == data, "the clipboard was not taken")


def clipboard(kind="UTF8_STRING"):
    command = ["xclip", "-o", "-selection", "clipboard", "-t", kind]
    return subprocess.run(command, capture_output=True, timeout=10).stdout


def walk(node):
    yield node
    if not CELL_NAME.match(node.name):
        for child in node:
            if child:
                yield from walk(child)


def text(node):
    content = node.queryText()
    return content.getText(0, content.characterCount)


def steady(measure, what):
    """Return a true value that measure() gives twice in a row."""
    seen = [None]

    def twice():
        seen.append(measure())
        return seen[-1] == seen[-2] and seen[-1]
    return until(twice, what)


class App:
    """A running program whose window has the keyboard focus."""

    def __init__(self, command, accessible=True, side=9, **popen_options):
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **popen_options)
        try:
            until(lambda: xdotool("getwindowfocus", "getwindowpid") == str(self.process.pid),
                  "no window")
            self.window = xdotool("getwindowfocus")
            if accessible:
                self.find_root()
                self.find_cells(side)
        except TimeoutError:
            self.kill()
            raise

    def find_root(self):
        self.root = until(self._find_root, "not on the accessibility bus")

    def _find_root(self):
        for app in pyatspi.Registry.getDesktop(0):
            if app and app.get_process_id() == self.process.pid and app.childCount:
                return app
        return None

    def find_cells(self, side):
        """Wait until the grid has so many rows and columns."""
        def search():
            cells = [node for node in walk(self.root[0]) if CELL_NAME.match(node.name) and
                     node.getRoleName() in ("text", "entry")]
            return len(cells) == side * side and cells
        self.side = side
        self.cells = until(search, f"no {side}×{side} cells")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def type(self, keys):
        xdotool("type", "--delay", 0, keys.replace("\n", "\r"))  # which presses Enter

    def key(self, *keys):
        xdotool("key", *keys)

    def title(self):
        return xdotool("getwindowname", self.window)

    def cell(self, row, column):
        return self.cells[(row - 1) * self.side + column - 1]

    def grid(self):
        """The digits on show, in reading order, with '.' for a blank."""
        return "".join(text(cell) or "." for cell in self.cells)

    def labels(self):
        return [node.name for node in walk(self.root) if node.getRoleName() == "label"]

    def shows(self, grid):
        return until(lambda: self.grid() == grid, lambda: f"{self.grid()} is not {grid}")

    def says(self, words):
        return until(lambda: any(words in label for label in self.labels()),
                     lambda: f"{words!r} is not in {self.labels()}")

    def gives(self, verdict):
        """None stands for no verdict at all."""
        def shown():
            return {"YES", "NO", "Not finished", "UNSURE"} & set(self.labels())
        return until(lambda: shown() == {verdict} - {None}, lambda: f"the verdict is {shown()}")

    def is_titled(self, name):
        return until(lambda: self.title() == f"{name} – Sudokode", self.title)

    def names_cell(self, row, column, words):
        cell = self.cell(row, column)
        return until(lambda: cell.name == f"Row {row}, column {column}: {words}", lambda: cell.name)

    def is_at(self, row, column):
        cell = self.cell(row, column)
        return until(lambda: cell.getState().contains(pyatspi.STATE_FOCUSED), "focus is elsewhere")

    def find(self, name, roles=("button", "item")):
        def search():
            return [node for node in walk(self.root)
                    if node.name.endswith(name) and node.getRoleName().endswith(roles)]
        return until(search, f"nothing is named {name}")[-1]

    def area(self, node):
        return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    def place_of(self, node):
        """Its area, once it has been laid out: until then it has no size."""
        return steady(lambda: (area := self.area(node))[2] > 0 and area, f"{node} has no place")

    def point_at(self, target):
        node = self.find(target) if isinstance(target, str) else target
        x, y, width, height = self.place_of(node)
        xdotool("mousemove", "--window", self.window, x + width // 2, y + height // 2)

    def click(self, target, button=1):
        """With the mouse, on a node or on the button or row of that name."""
        self.point_at(target)
        xdotool("click", button)

    def drag(self, *places):
        """From cell to cell in straight lines; each place is a row and a column."""
        for number, place in enumerate(places):
            self.point_at(self.cell(*place))
            if number == 0:
                xdotool("mousedown", 1)
        xdotool("mouseup", 1)

    def take(self, offer):
        """Click one of the card's buttons, slowly enough not to make it a double click."""
        self.point_at(offer)
        time.sleep(DOUBLE_CLICK)
        xdotool("click", 1)

    def size(self):
        geometry = dict(line.split("=") for line in
                        xdotool("getwindowgeometry", "--shell", self.window).split())
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width, height):
        xdotool("windowsize", self.window, width, height)
        until(lambda: self.size() == (width, height), self.size)
        until(lambda: all(0 <= outer - inner <= FRAME for outer, inner
                          in zip((width, height), self.area(self.root[0])[2:])), "the old layout")

    def screenshot(self, path):
        def take():
            return subprocess.check_output(["import", "-window", self.window, "ppm:-"], timeout=30)
        subprocess.run(["convert", "ppm:-", path], input=steady(take, "it keeps changing"),
                       check=True)

    def dialog(self):
        """Wait for a dialog to have the keys, and return its X window."""
        def focused():
            window = xdotool("getwindowfocus")
            ours = xdotool("getwindowpid", window) == str(self.process.pid)
            return ours and window != self.window and window
        return until(focused, "no dialog")

    def leave(self, dialog):
        until(lambda: self.process.poll() is not None or
              (xdotool("getwindowfocus") != dialog and
               xdotool("getwindowfocus", "getwindowpid") == str(self.process.pid)),
              "the dialog stays")

    def answer(self, question, mnemonic):
        self.says(question)
        dialog = self.dialog()
        self.key(f"alt+{mnemonic}")
        self.leave(dialog)

    def choose_file(self, path):
        def location():
            return [node for node in walk(self.root[-1])
                    if node.getRoleName() in ("text", "entry") and
                    node.getState().contains(pyatspi.STATE_FOCUSED)]

        self.find("Cancel")
        dialog = self.dialog()
        self.key("ctrl+l")
        entry = until(location, "no place for a name")[0]
        entry.queryEditableText().setTextContents(str(path))
        until(lambda: text(entry) == str(path), lambda: text(entry))
        accept = until(lambda: [node for node in walk(self.root[-1]) if ACCEPT.match(node.name) and
                                node.getRoleName().endswith("button")], "no button")[0]
        until(lambda: accept.getState().contains(pyatspi.STATE_SENSITIVE), "it cannot be chosen")
        accept.queryAction().doAction(0)
        self.leave(dialog)

    def menu(self):
        """Where the open menu's items are. The newest GTK does not tell their names, and keeps
        closed pages in the tree, with no size."""
        return [area for node in walk(self.root) if node.getRoleName().endswith("menu item") and
                (area := self.area(node))[2] > 0]

    def choose_from_menu(self, *keys, opener="F10"):
        """Each key is a mnemonic, and is pressed once its page has come to rest."""
        if opener:
            self.key(opener)
        before = []
        for key in keys:
            before = steady(lambda: (items := self.menu()) != before and items, "no menu")
            self.key(*key.split())
