"""Times sudokode-check beside wc -w on spaced grids with titles, turn and turn about."""

import os
import random
import resource
import statistics
import subprocess
import tempfile

from samples import CHECKER, YES, rows

GRIDS = 200_000
RUNS = 7


def processor_seconds(command, path):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([*command, path], env={**os.environ, "LC_ALL": "C.UTF-8"})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert command[0] == "wc" or output == b"YES\n" * GRIDS
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


with tempfile.NamedTemporaryFile("w") as file:
    random.seed(1)
    for number in range(GRIDS):
        digits = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
        file.write(f"Grid {number + 1}\n{rows(YES.translate(digits), ' ')}")
    file.flush()
    timings = [[processor_seconds(command, file.name) for command in (["wc", "-w"], [CHECKER])]
               for _ in range(RUNS)]
    theirs, ours = map(statistics.median, zip(*timings))
    print(f"{GRIDS} titled grids: {ours:.3f} s, wc -w {theirs:.3f} s, ratio {ours / theirs:.2f}")
