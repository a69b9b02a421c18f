"""Drags data from another program onto the window, with the real pointer."""

import itertools
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from gui import until, xdotool


@contextmanager
def drop(app, *offer):
    """The offer is types and data by turns. They are fetched after the drop, within the block."""
    offsets = itertools.cycle([15, -15])

    def wiggle_until(word):
        def said():
            xdotool("mousemove_relative", "--", next(offsets), 0)
            return word in Path(log.name).read_text()
        until(said, f"the drag was not {word}")

    with tempfile.NamedTemporaryFile() as log:
        source = subprocess.Popen(
            [sys.executable, Path(__file__).parent / "drag_source.py", *offer], stdout=log,
            env={**os.environ, "GSK_RENDERER": "cairo"})
        try:
            window = until(lambda: xdotool("search", "--onlyvisible", "--name", "^Drag$"),
                           "no source")
            until(lambda: xdotool("getwindowfocus") == window, "the source is not ready")
            xdotool("windowmove", "--sync", window, 10, 30, "mousemove", "--window", window, 40, 40,
                    "mousedown", 1)
            wiggle_until("begun")
            log.truncate(0)
            app.point_at(app.cell(5, 5))
            wiggle_until("accepted")
            xdotool("mouseup", 1)
            yield
        finally:
            xdotool("mouseup", 1)
            source.kill()
            source.wait()
