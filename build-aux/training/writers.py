"""Draws finished Sudokus in handwriting that the network never saw, and measures a checker on them.

Each page is by one of the Swiss writers who were held out, or has a run of MNIST's test digits, or
one of the given fonts, warped anew for each digit. The second half of MNIST's test digits is in the
order of their writers, about a hundred digits to each. Every third page holds one slip.
"""

import argparse
import json
import random
import subprocess
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import gauss, uniform

import cv2
import numpy as np

import glyphs
from canvas import clouds
from glyphs import Font, trimmed
from strokes import Array

SOLUTION = "357648912216539748948712536521486397463197285789325164632974851174853629895261473"
PUZZLE = ".57.489.....5.9....48...536.2...6..7.6.197.8.7..3...6.632...85....8.3.....526.47."
CELL, SIDE = 80, 880
PAGES, RUN = 150, 90

Writer = Callable[[int], Array]


def shuffled_puzzle(slip: bool) -> tuple[Array, Array]:
    """The 81 digits, and which are clues."""
    rows, columns = ([3 * band + line for band in random.sample(range(3), 3)
                      for line in random.sample(range(3), 3)] for _ in range(2))
    cells = [9 * row + column for row in rows for column in columns]
    names = random.sample(range(1, 10), 9)
    digits = np.array([names[int(SOLUTION[cell]) - 1] for cell in cells])
    clues = np.array([PUZZLE[cell] != "." for cell in cells])
    if slip:
        wrong = random.choice(np.flatnonzero(~clues))
        digits[wrong] = (digits[wrong] + random.randint(0, 7)) % 9 + 1
    return digits, clues


def mnist_writer(images: Array, labels: Array, start: int) -> Writer:
    used = Counter[int]()

    def write(digit: int) -> Array:
        own = images[start:start + RUN][labels[start:start + RUN] == digit]
        used[digit] += 1
        mask = cv2.resize(own[used[digit] % len(own)], (70, 70), interpolation=cv2.INTER_CUBIC)
        return trimmed(cv2.dilate(glyphs.thinned(mask), np.ones((4, 4))))

    return write


def swiss_writer(own: list[list[Array]]) -> Writer:
    return lambda digit: trimmed(cv2.dilate(random.choice(own[digit]), np.ones((2, 2))))


def font_writer(font: Font) -> Writer:
    return lambda digit: trimmed(glyphs.warped(font[str(digit)]))


def stamp(page: Array, mask: Array, cell: int, height: float, ink: float, shake: float) -> None:
    scale = height * CELL / max(mask.shape)
    small = cv2.resize(mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    middle = np.array(small.shape[::-1]) / 2
    move = cv2.getRotationMatrix2D(tuple(middle), gauss(0, 60 * shake), 1)
    move[:, 2] += CELL * np.random.normal(1, shake, 2) - middle
    x, y = cell % 9 * CELL + CELL // 2, cell // 9 * CELL + CELL // 2
    page[y:y + 2 * CELL, x:x + 2 * CELL] *= 1 - ink / 255 * cv2.warpAffine(small, move,
                                                                           (2 * CELL, 2 * CELL))


def draw_page(digits: Array, clues: Array, font: Font, writer: Writer) -> Array:
    page = np.ones((SIDE, SIDE), np.float32)
    for line in range(10):
        at, half = CELL * (line + 1), 1 if line % 3 else 3
        page[at - half:at + half, CELL:-CELL] = page[CELL:-CELL, at - half:at + half] = 0.2
    type_size, size, pen = uniform(0.45, 0.65), uniform(0.45, 0.8), uniform(0.35, 0.85)
    for cell, digit in enumerate(digits):
        if clues[cell]:
            stamp(page, font[str(digit)], cell, type_size, 0.85, 0.003)
        else:
            stamp(page, writer(digit), cell, size * gauss(1, 0.09), pen * uniform(0.8, 1.1), 0.06)
    return page


def photograph(page: Array) -> Array:
    corners = np.array([(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)], np.float32)
    view = cv2.getPerspectiveTransform(corners, corners + np.float32(np.random.randn(4, 2) * 18))
    image = cv2.warpPerspective(page, view, (SIDE, SIDE), borderValue=1)
    side = random.randint(380, 800)
    image = cv2.resize(cv2.GaussianBlur(image, (0, 0), uniform(0.8, 2.2)), (side, side),
                       interpolation=cv2.INTER_AREA)
    light = uniform(140, 210) * (1 + 0.08 * clouds(3, side))
    return np.clip(image * light + uniform(1, 4) * clouds(side, side), 0, 255).astype(np.uint8)


def judge(checker: Path, path: Path, digits: Array, clues: Array, slip: bool) -> Counter[str]:
    entry = json.loads(subprocess.run([checker, "--json", path], capture_output=True).stdout)
    if len(entry.get("grid") or "") != 81:
        return Counter(refused=1)
    wrong = {cell for cell in range(81) if entry["grid"][cell] != str(digits[cell])}
    doubtful = {9 * c["row"] + c["column"] - 10 for c in entry["picture"]["doubtful"]}
    verdict = {"solved": "YES", "unsure": "UNSURE"}.get(entry["status"], "NO")
    page = "with a slip" if slip else "right"
    return Counter({"exact": int(not wrong), "safe": int(wrong <= doubtful), "misread": len(wrong),
                    "clues": int([c != "." for c in entry["clues"] or ""] == list(clues)),
                    f"{page}: {verdict}": 1, f"{page}: questions": len(entry["picture"]["ask"])})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, meaning in (("mnist", "the folder of MNIST's four .gz files"),
                          ("swiss", "a folder with a sheet of digits for each writer"),
                          ("checker", "the sudokode-check of a build"),
                          ("work", "a folder for the pages")):
        parser.add_argument(f"--{name}", type=Path, required=True, help=meaning)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("fonts", nargs="+", help="files of handwriting fonts not used in training")
    options = parser.parse_args()
    options.work.mkdir(exist_ok=True)
    cv2.setNumThreads(1)
    random.seed(options.seed)
    np.random.seed(options.seed)

    images, labels = glyphs.read_mnist(options.mnist, "t10k")
    prints = glyphs.families(glyphs.PRINT_FONTS)
    swiss = glyphs.read_swiss(options.swiss, held_out=True)
    hands = [glyphs.load_font(file, glyphs.DIGITS) for file in options.fonts]
    for name, writers in (
            ("swiss", [swiss_writer(swiss[i % len(swiss)]) for i in range(PAGES)]),
            ("mnist", [mnist_writer(images, labels, 5000 + 32 * i) for i in range(PAGES)]),
            ("fonts", [font_writer(hands[i % len(hands)]) for i in range(PAGES)])):
        total = Counter[str]()
        for number, writer in enumerate(writers):
            slip = number % 3 == 0
            digits, clues = shuffled_puzzle(slip)
            page = draw_page(digits, clues, random.choice(random.choice(prints)), writer)
            path = options.work / f"{name}-{number}.jpg"
            cv2.imwrite(path, photograph(page), (cv2.IMWRITE_JPEG_QUALITY, 80))
            total.update(judge(options.checker, path, digits, clues, slip))
        print(f"{name}, {PAGES} pages")
        for what, count in sorted(total.items()):
            print(f"  {what} {count}")


if __name__ == "__main__":
    main()
