"""Labelled cells from real photos, cut by the reader's own code."""

import csv
import subprocess
from pathlib import Path

import numpy as np

import network
from cells import DIGITS, HAND, KINDS, PRINT, UNKNOWN
from lessons import Examples
from network import Network
from strokes import Array

HELD_OUT = 3  # every third photo of a folder, in the order of their names, is kept for measuring


def digits_of(text: str) -> Array:
    return np.array([int(character) for character in text.replace(".", "0")])


def upright(net: Network, patches: Array, digits: Array) -> tuple[Array, Array]:
    """The patches turned the way that agrees best with their labels, and their scores."""
    grid = patches.reshape(9, 9, 32, 32)
    views = [np.rot90(np.rot90(grid, turns), turns, (2, 3)).reshape(81, 32, 32)
             for turns in range(4)]
    scored = [(view, network.predict(net, view)) for view in views]
    return max(scored, key=lambda pair: int((pair[1][:, DIGITS].argmax(1) == digits).sum()))


def mislabelled(patches: Array, digits: Array, scores: Array) -> Array:
    """The data sets call a few plain digits blank, and a few bare cells digits."""
    middle = patches[:, 8:24, 8:24]
    contrast = middle.std((1, 2)) / (middle.mean((1, 2)) + 1)
    chances = np.exp(scores[:, DIGITS])
    chances /= chances.sum(1, keepdims=True)
    return np.where(digits == 0, (chances[:, 1:].max(1) > 0.9) & (contrast > 0.07),
                    (chances[:, 0] > 0.9) & (contrast < 0.015))


def cut_photo(net: Network, cutter: Path, path: Path, labels: dict[str, str]) -> list[Array]:
    """Patches, digits, kinds, and whether the network misreads each. Empty if they are amiss."""
    output = subprocess.run([cutter, path], stdout=subprocess.PIPE).stdout
    if not output:
        return []
    digits = digits_of(labels["grid"])
    patches, scores = upright(net, np.frombuffer(output, np.uint8), digits)
    misread = scores[:, DIGITS].argmax(1) != digits
    if labels["clues"] != "-":
        kinds = np.where(digits_of(labels["clues"]) > 0, PRINT, HAND)
    else:  # the labels do not say, so only what is plainly print is taught as such
        margin = scores[:, KINDS][:, PRINT] - scores[:, KINDS][:, HAND]
        kinds = np.where(margin > 2, PRINT, UNKNOWN)
    if misread.sum() > 22:
        return []
    kinds = np.where(digits == 0, UNKNOWN, kinds)
    keep = ~mislabelled(patches, digits, scores)
    return [part[keep] for part in (patches, digits, kinds, misread)]


def cut(net: Network, cutter: Path, labels: Path, folders: list[Path]) -> Examples:
    """Images, digits, kinds, and how often to show each: real handwriting is scarce, so it counts
    most."""
    with labels.open() as table:
        rows = {Path(row["file"]).name: row for row in csv.DictReader(table, delimiter="\t")}
    found = []
    for folder in folders:
        for number, path in enumerate(sorted(folder.iterdir())):
            if number % HELD_OUT == 0:
                continue
            if photo := cut_photo(net, cutter, path, rows[path.name]):
                found.append(photo)
            else:
                print(f"{path}: left out, since its grid or its labels are amiss")
    images, digits, kinds, misread = map(np.concatenate, zip(*found))
    weights = np.where(digits == 0, 0.4, np.where(kinds == PRINT, 1, 4)) + 3 * misread
    return images, digits, kinds, weights
