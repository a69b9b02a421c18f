"""Launches Sudokode and GNOME Sudoku in turn. Run under with-desktop."""

import os
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import screen
from samples import WINDOW

RUNS = 31
PEER = shutil.which("gnome-sudoku", path=os.environ["PATH"] + ":/usr/games") or "gnome-sudoku"
STRIPE = (0, screen.HEIGHT // 2 - 8, screen.WIDTH, 16)  # windows open in the middle


def launch(program):
    """Milliseconds until the stripe first looks as it does once it has been still for a second,
    and MiB resident by then."""
    desktop = latest = screen.look(*STRIPE)
    first_seen = {}
    start = changed = time.perf_counter()
    with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
        while latest == desktop or time.perf_counter() < changed + 1:
            if process.poll() is not None:
                raise SystemExit(f"{program} ended by itself")
            time.sleep(0.003)
            if (look := screen.look(*STRIPE)) != latest:
                latest, changed = look, time.perf_counter()
                first_seen.setdefault(look, changed)
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    time.sleep(0.3)
    return (first_seen[latest] - start) * 1000, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


runs = [launch(WINDOW) + launch(PEER) for _ in range(RUNS)]
our_time, our_size, their_time, their_size = map(statistics.median, zip(*runs))
print(f"First complete frame: {our_time:.0f} ms, GNOME Sudoku {their_time:.0f} ms, "
      f"ratio {our_time / their_time:.2f}")
print(f"Resident: {our_size:.1f} MiB, GNOME Sudoku {their_size:.1f} MiB, "
      f"ratio {our_size / their_size:.2f}")
