"""Trains the networks that read a picture's cells and its cages' sums, and writes their weights and
a test's vectors. Run again with the same --work, it goes on where it was stopped.

The network for sums starts from nothing. The one for cells starts from the weights of release 1.1,
which that commit's train.py made from nothing, and it learns from drawn cells mixed with cells of
real photos. The data:

  MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0)
  github.com/kensanata/numbers, by Alex Schroeder and its contributors (CC0)
  github.com/wichtounet/sudoku_dataset, by Baptiste Wicht and Jean Hennebert (CC BY 4.0)
  github.com/francois-rozet/sudoku-database, (c) 2020 Francois Rozet (MIT)
  github.com/AlexKubiesa/sudoku-scanner, (c) 2024 Alex Kubiesa (MIT)

docs/pictures.md says what to install, and how to lay out the data.
"""

import argparse
import functools
import subprocess
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch

import cells
import network
import photos
import sums
from glyphs import Glyphs
from lessons import BATCH, Examples, Lessons, Pool, need
from network import Network, seed
from strokes import Array

ROOT = Path(__file__).resolve().parents[2]
# It also cuts the photos, so that later changes to the finder do not change the weights.
BASE = "f50e895"
CUTTER = "src/picture/cut-cells"
LOT = 50_000
SUM_LOTS, SUM_STEPS = 5, 3_500
CELL_LOTS, CELL_STEPS, CELL_PACE, REAL_IN_BATCH = 9, 6_500, 0.35, 20


def kept(file: Path, make: Callable[[], Examples]) -> Examples:
    if not file.exists():
        np.savez(file.with_name("part.npz"), *make())
        file.with_name("part.npz").replace(file)
    return tuple(np.load(file).values())


@functools.cache
def glyphs(mnist: Path, swiss: Path) -> Glyphs:
    seed(0)
    return Glyphs(mnist, swiss)


def drawn(options: argparse.Namespace, name: str, draw: Callable[[Glyphs, int], Examples],
          lots: int) -> Examples:
    def make(lot: int) -> Examples:
        shapes = glyphs(options.mnist, options.swiss)
        seed(1 + lot)
        return draw(shapes, LOT)

    parts = [kept(options.work / f"{name}-{lot}.npz", functools.partial(make, lot))
             for lot in range(lots)]
    return tuple(map(np.concatenate, zip(*parts)))


def build_base(folder: Path) -> None:
    if (folder / "build" / CUTTER).exists():
        return
    folder.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "archive", BASE], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    for command in (["meson", "setup", "build"], ["ninja", "-C", "build", CUTTER]):
        subprocess.run(command, cwd=folder, check=True)


def write(net: Network, name: str, samples: Array) -> None:
    """The vectors are drawn patches, each followed by its scores as little-endian floats."""
    file, rounded = network.export(net)
    (ROOT / f"data/{name}.weights").write_bytes(file)
    scores = network.predict(rounded, samples).astype("<f4")
    (ROOT / f"tests/picture/{name}.vectors").write_bytes(
        b"".join(image.tobytes() + row.tobytes() for image, row in zip(samples, scores)))


def teach_sums(options: argparse.Namespace) -> None:
    corners = drawn(options, "sums", sums.draw, SUM_LOTS)
    seed(0)
    net = network.new(sums.LAYERS)
    lessons = Lessons(Pool(corners, np.ones(len(corners[0])), BATCH))
    network.train(net, sums.Subject, lessons, SUM_STEPS, 1, options.work / "sums.pt")
    write(net, "sums", corners[0][:10])


def teach_cells(options: argparse.Namespace) -> None:
    base = options.work / "base"
    build_base(base)
    examples = drawn(options, "cells", cells.draw, CELL_LOTS)
    images, digits, kinds = examples
    net = network.resumed((base / "data/network.weights").read_bytes(), cells.LAYERS, images[:4096])
    *real, weights = kept(options.work / "photos.npz", lambda: photos.cut(
        net, base / "build" / CUTTER, options.labels, options.photos))
    pool = Pool(examples, np.ones(len(images)), BATCH - REAL_IN_BATCH)
    pool.needs, = kept(options.work / "needs.npz", lambda: (need(
        cells.Subject.unsureness(torch.as_tensor(network.predict(net, images))).numpy()),))
    lessons = Lessons(pool, Pool(tuple(real), weights, REAL_IN_BATCH))
    network.train(net, cells.Subject, lessons, CELL_STEPS, CELL_PACE, options.work / "cells.pt")
    plain = np.isin(kinds, (cells.PRINT, cells.UNKNOWN))
    write(net, "network", np.array([images[plain & (digits == digit)][0] for digit in range(10)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, meaning in (("mnist", "the folder of MNIST's four .gz files"),
                          ("swiss", "a folder with a sheet of digits for each writer"),
                          ("labels", "a table of the photos: file, grid and clues, with tabs"),
                          ("work", "a folder that keeps what is done for the next run")):
        parser.add_argument(f"--{name}", type=Path, required=True, help=meaning)
    parser.add_argument("photos", type=Path, nargs="+", help="folders of photos to learn from")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    teach_sums(options)
    teach_cells(options)


if __name__ == "__main__":
    main()
