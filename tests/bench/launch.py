"""Launches Sudokode and GNOME Sudoku in turn. Run under with-desktop."""

import os
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path

from samples import WINDOW

RUNS = 31
PEER = shutil.which("gnome-sudoku", path=os.environ["PATH"] + ":/usr/games") or "gnome-sudoku"


def launch(program):
    """Milliseconds until the window manager shows the window, and MiB resident a second later."""
    with subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], text=True,
                          stdout=subprocess.PIPE) as spy:
        spy.stdout.readline()
        start = time.perf_counter()
        with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
            next(line for line in spy.stdout if "0x" in line)
            taken = time.perf_counter() - start
            time.sleep(1)
            status = Path(f"/proc/{process.pid}/status").read_text()
            process.kill()
        spy.kill()
    time.sleep(0.3)
    return taken * 1000, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


runs = [launch(WINDOW) + launch(PEER) for _ in range(RUNS)]
our_time, our_size, their_time, their_size = map(statistics.median, zip(*runs))
print(f"Launch: {our_time:.0f} ms, GNOME Sudoku {their_time:.0f} ms, "
      f"ratio {our_time / their_time:.2f}")
print(f"Resident: {our_size:.1f} MiB, GNOME Sudoku {their_size:.1f} MiB, "
      f"ratio {our_size / their_size:.2f}")
