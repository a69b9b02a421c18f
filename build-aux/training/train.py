"""Trains the network that reads a picture's cells, and writes its weights and a test's vectors.

It learns first from drawn cells alone, then from those mixed with cells of real photos. The data:

  MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0)
  github.com/wichtounet/sudoku_dataset, by Baptiste Wicht and Jean Hennebert (CC BY 4.0)
  github.com/francois-rozet/sudoku-database, (c) 2020 Francois Rozet (MIT)
  github.com/AlexKubiesa/sudoku-scanner, (c) 2024 Alex Kubiesa (MIT)

docs/pictures.md says what to install, and how to lay out the photos.
"""

import argparse
import random
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch

import cells
import network
import photos
from glyphs import Glyphs
from lessons import BATCH, Lessons, Pool
from network import Network
from strokes import Array

ROOT = Path(__file__).resolve().parents[2]
DRAWN_CELLS, REAL_IN_BATCH = 600_000, 24
FIRST_STEPS, SECOND_STEPS, THIRD_STEPS = 1_500, 17_000, 6_000


def seed(number: int) -> None:
    random.seed(number)
    np.random.seed(number)
    torch.manual_seed(number)


def drawn_cells(options: argparse.Namespace, number: int, share: int) -> Pool:
    kept = options.work / f"drawn-{number}.npz"
    if not kept.exists():
        seed(number)
        np.savez(kept, *cells.draw(Glyphs(options.mnist), DRAWN_CELLS))
    images, digits, kinds = np.load(kept).values()
    return Pool((images, digits, kinds), np.ones(DRAWN_CELLS), share)


def first_stage(options: argparse.Namespace) -> Network:
    drawn = drawn_cells(options, 0, BATCH)
    seed(1)
    net = network.new()
    network.train(net, Lessons(drawn), FIRST_STEPS)
    return net


def second_stage(options: argparse.Namespace, net: Network, real: Pool) -> Network:
    drawn = drawn_cells(options, 0, BATCH - real.share)
    seed(2)
    network.train(net, Lessons(drawn, real), SECOND_STEPS)
    return net


def third_stage(options: argparse.Namespace, net: Network, real: Pool) -> Network:
    """By now it knows the hard cells by heart, so it ends gently on new ones."""
    drawn = drawn_cells(options, 4, BATCH - real.share)
    seed(5)
    network.train(net, Lessons(drawn, real), THIRD_STEPS, 0.35)
    return net


def kept_or_made(kept: Path, stage: Callable[[], Network]) -> Network:
    if not kept.exists():
        torch.save(stage().state_dict(), kept)
    net = network.new()
    net.load_state_dict(torch.load(kept))
    return net


def write(net: Network, samples: Array) -> None:
    """The vectors are drawn cells, each followed by its scores as little-endian floats."""
    file, rounded = network.export(net)
    (ROOT / "data/network.weights").write_bytes(file)
    scores = network.predict(rounded, samples).astype("<f4")
    (ROOT / "tests/picture/network.vectors").write_bytes(
        b"".join(image.tobytes() + row.tobytes() for image, row in zip(samples, scores)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, meaning in (("mnist", "the folder of MNIST's four .gz files"),
                          ("labels", "a table of the photos: file, grid and clues, with tabs"),
                          ("cutter", "the cut-cells program of a build"),
                          ("work", "a folder that keeps each finished stage for the next run")):
        parser.add_argument(f"--{name}", type=Path, required=True, help=meaning)
    parser.add_argument("photos", type=Path, nargs="+", help="folders of photos to learn from")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)

    first = kept_or_made(options.work / "first.pt", lambda: first_stage(options))
    real, weights = photos.cut(first, options.cutter, options.labels, options.photos)
    second = kept_or_made(options.work / "second.pt",
                          lambda: second_stage(options, first, Pool(real, weights, REAL_IN_BATCH)))
    third = kept_or_made(options.work / "third.pt",
                         lambda: third_stage(options, second, Pool(real, weights, REAL_IN_BATCH)))
    seed(3)
    glyphs = Glyphs(options.mnist)
    samples = [cells.screen_cell(glyphs, digit, cells.PRINT) for digit in range(10)]
    write(third, np.clip(np.array(samples) * 255, 0, 255).astype(np.uint8))


if __name__ == "__main__":
    main()
