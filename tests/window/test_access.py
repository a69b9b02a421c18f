"""Screen readers, colours, sizes and languages."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyatspi
import pytest
from gui import until, walk
from samples import NO, PUZZLE, YES, put, rows, sections


def test_the_verdict_is_announced(launch):
    heard = []
    events = ["object:announcement", "object:property-change:accessible-description"]

    def listen(event):
        if event.type == events[0] or event.source.getState().contains(pyatspi.STATE_FOCUSED):
            heard.append(str(event.any_data))

    pyatspi.Registry.registerEventListener(listen, *events)
    try:
        app = launch()
        app.type(NO + "\n")
        assert until(lambda: "NO. If this is a slip" in "".join(heard), lambda: heard)
    finally:
        pyatspi.Registry.deregisterEventListener(listen, *events)


def test_every_control_has_a_name(opened):
    app = opened(f"{'.' * 79}55\n{YES}\n")
    app.says("Row 9 repeats 5")
    app.key("ctrl+Return")
    app.says("Way 1 of 2")
    controls = [node for node in walk(app.root)
                if node.getRoleName().endswith(("button", "text", "entry", "list item"))]
    assert len(controls) > 100
    assert [node.getRoleName() for node in controls if not node.name] == []


def test_a_screen_reader_can_write_a_cell(launch):
    app = launch()
    app.cell(3, 4).queryEditableText().insertText(0, "7", 1)
    assert app.names_cell(3, 4, "7.")


def test_shortcuts_and_about(launch):
    app = launch()
    app.key("F1")
    assert app.says("Open a gap for a skipped digit")
    app.key("Escape")
    until(lambda: app.root.childCount == 1, "the list stays")
    app.choose_from_menu("b")
    assert app.says("says what went wrong")


def luminance(pixel):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
              for c in (byte / 255 for byte in pixel)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def paper_and_contrast(app, picture, node):
    """In the middle of the node: the commonest shade, against the one most unlike it."""
    x, y, width, height = app.area(node)
    crop = f"{width * 5 // 8}x{height // 2}+{x + width // 5}+{y + height // 4}"
    data = subprocess.check_output(["convert", picture, "-crop", crop, "-depth", "8", "rgb:-"])
    pixels = Counter(data[at:at + 3] for at in range(0, len(data), 3))
    paper = luminance(pixels.most_common(1)[0][0])
    shades = [luminance(pixel) for pixel in pixels]
    return paper, max((max(shades) + 0.05) / (paper + 0.05), (paper + 0.05) / (min(shades) + 0.05))


@pytest.mark.parametrize("wishes", [[], ["color-scheme"], ["contrast"],
                                    ["color-scheme", "contrast"]], ids=str)
def test_contrast(opened, tmp_path, wishes):
    portal = subprocess.Popen([sys.executable, Path(__file__).parent / "portal.py", *wishes],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        portal.stdout.readline()
        app = opened(sections(PUZZLE, put(put(YES, 1, 1, 5), 5, 1, 2)))
        app.key("ctrl+End", "Return", "ctrl+Return")
        app.says("are wrong")
        texts = [*app.cells[:54], app.find("Check"), app.find("NO", "label")]

        def faults():
            app.screenshot(tmp_path / "shot.png")
            found = [paper_and_contrast(app, tmp_path / "shot.png", node) for node in texts]
            wrong_paper = (found[-1][0] < 0.2) != ("color-scheme" in wishes)
            return ["paper"] * wrong_paper + [(node.name, ratio) for node, (_, ratio)
                                              in zip(texts, found) if ratio < 4.5]

        until(lambda: not faults(), faults)
    finally:
        portal.kill()
        portal.wait()


def assert_all_fits(app):
    width, height = app.size()
    app.place_of(app.find("Show Where"))
    first, last = app.place_of(app.cell(1, 1)), app.place_of(app.cell(9, 9))
    assert first[2] == first[3] == last[2] >= 22 and first[0] < last[0]
    for node in [app.cell(1, 1), app.cell(9, 9), *map(app.find, ["Check", "Show Where", "Clues"])]:
        x, y, node_width, node_height = app.area(node)
        assert 0 <= x <= width - node_width and 0 <= y <= height - node_height, node.name


def test_sizes(opened, launch):
    app = opened(rows(NO))
    app.key("Return")
    for size in [(1270, 1000), (700, 520), (360, 640)]:
        app.resize(*size)
        assert_all_fits(app)
    app.key("ctrl+q")
    app.process.wait(15)
    assert launch().size() == (360, 640)


def test_large_text(opened, tmp_path):
    (tmp_path / ".config/gtk-4.0").mkdir(parents=True)
    (tmp_path / ".config/gtk-4.0/settings.ini").write_text("[Settings]\ngtk-font-name=Sans 20\n")
    app = opened(rows(NO))
    app.key("Return")
    app.gives("NO")
    assert_all_fits(app)


def test_right_to_left(opened, tmp_path):
    """GTK takes its direction from its own translation, or from the language's script."""
    app = opened(rows(NO), env={"GTK_DEBUG": "invert-text-dir"})
    app.key("Return")
    app.gives("NO")
    assert_all_fits(app)
