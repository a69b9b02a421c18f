"""Times each key from its press until the screen shows it, in a grid with eight typos and in a
killer. Another build of the window, if its path is given, takes turns with this one.

Run under with-desktop.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import screen
from samples import SOURCE, WINDOW, YES, rows

ROUNDS = 6
PASSES = 5
PAUSE = 0.06
FRAME = 1000 / 60
TITLE_BAR = 48


def with_typos(seed):
    """Seven, outside row 5; the eighth is typed there."""
    chance = random.Random(seed)
    grid = list(YES)
    for cell in chance.sample([*range(36), *range(45, 81)], 7):
        grid[cell] = chance.choice("123456789".replace(grid[cell], ""))
    return rows("".join(grid))


def stripe_through_row_5(process):
    command = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)]
    window = subprocess.check_output(command, timeout=30).split()[-1]
    time.sleep(1)
    facts = dict(line.strip().partition(":")[::2] for line in
                 subprocess.check_output(["xwininfo", "-id", window], text=True).splitlines())
    x, y, width, height = (int(facts[name]) for name in (
        "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))
    return x, y + (height + TITLE_BAR) // 2, width // 2, 2


def timed(key, stripe):
    """Each key moves the cursor or marks the row, so each changes the stripe."""
    before = screen.look(*stripe)
    start = time.perf_counter()
    screen.press(key)
    while screen.look(*stripe) == before:
        if time.perf_counter() > start + 5:
            raise SystemExit(f"{key} changed nothing")
        time.sleep(0.0003)
    taken = time.perf_counter() - start
    time.sleep(PAUSE + random.random() * FRAME / 1000)  # out of step with the frame clock
    return taken * 1000


def type_in(program, text):
    """Makes a typo in each cell of row 5 in turn, checks, and mends it. Yields each timing."""
    with tempfile.TemporaryDirectory() as home:
        (path := Path(home, "grid.sdk")).write_text(text)
        with subprocess.Popen(["env", f"HOME={home}", program, path]) as process:
            try:
                stripe = stripe_through_row_5(process)
                for _ in range(4):
                    screen.press("Down")
                time.sleep(0.3)
                for _ in range(PASSES):
                    for right in text.split()[-5][:8]:
                        yield "digit", timed(str(int(right) % 9 + 1), stripe)
                        yield "Check", timed("Return", stripe)
                        timed("Left", stripe)
                        yield "digit", timed(right, stripe)
                    timed("Home", stripe)
            finally:
                process.kill()


killer = (SOURCE / "data/samples/killer.sdk").read_text()
timings = defaultdict(list)
for turn in range(ROUNDS):
    runs = [("Release, plain", release, with_typos(turn)) for release in sys.argv[1:]]
    runs += [("This build, plain", WINDOW, with_typos(turn)),
             ("This build, killer", WINDOW, killer)]
    for name, program, text in runs:
        for key, taken in type_in(program, text):
            timings[f"{name}, {key}"].append(taken)

for name, times in timings.items():
    times.sort()
    slow = times[(len(times) - 1) * 99 // 100]
    print(f"{name} ({len(times)} times): median {times[len(times) // 2]:.1f} ms, "
          f"99th percentile {slow:.1f} ms = {slow / FRAME:.2f} frames")
