"""The shapes that cells are drawn from, each a mask of ink trimmed to its bounds."""

import gzip
import random
import subprocess
from pathlib import Path
from random import gauss, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import strokes
from strokes import Array, chance

# Parts of the paths of Debian's fonts; docs/pictures.md lists the packages.
PRINT_FONTS = ("urw-base35 liberation2 dejavu freefont RobotoTTF open-sans lato /inter/ crosextra"
               " charis cantarell quicksand league-spartan comfortaa jetbrains manrope")
HAND_FONTS = ("bwht breip ecolier femkeklaver fifthhorseman humor-sans klee kristi rufscript seto"
              " sjfonts tomsontalks yusei comic-neue")
UNFIT = ("D050", "Symbol", "Z003", "Math", "Hairline")
DIGITS = "0123456789"
LETTERS = "ACDEFHKLMNPRTUVWXYaefhkmnrtwx#?@&"  # those that look like no digit
TILE, HELD_OUT = 64, 4  # every fourth Swiss writer, by name, is kept for measuring

Font = dict[str, Array]


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return mask[y:y + height, x:x + width]


def load_font(file: str, characters: str) -> Font:
    face, font = ImageFont.truetype(file, 56), {}
    for character in characters:
        canvas = Image.new("L", (128, 128))
        ImageDraw.Draw(canvas).text((24, 12), character, 255, face)
        font[character] = trimmed(np.asarray(canvas))
    return font


def families(names: str) -> list[list[Font]]:
    """Each family's fonts, in which upright ones of usual weight come most often."""
    files = sorted(subprocess.check_output(["fc-list", "-f", "%{file}\n"], text=True).split("\n"))
    found = []
    for name in names.split():
        family = []
        for file in files:
            if name in file and file[-4:] in (".ttf", ".otf") and not any(u in file for u in UNFIT):
                font = load_font(file, DIGITS + LETTERS)
                rare = any(style in file for style in ("talic", "blique", "Thin", "Black"))
                if all(mask.size for mask in font.values()):
                    family += [font] * (1 if rare else 8)
        if not family:
            raise SystemExit(f"No font is installed whose path holds {name}")
        found.append(family)
    return found


def side_by_side(masks: list[Array], gap: int) -> Array:
    parts = []
    for mask in masks:
        width = max(3, round(mask.shape[1] * 40 / mask.shape[0]))
        drop = random.randint(0, 2)
        part = cv2.resize(mask, (width, 40), interpolation=cv2.INTER_AREA)
        parts.append(cv2.copyMakeBorder(part, drop, 2 - drop, 0, gap, cv2.BORDER_CONSTANT))
    return trimmed(np.hstack(parts))


def warped(mask: Array) -> Array:
    """The same writer on another day."""
    mask = cv2.copyMakeBorder(mask, 8, 8, 8, 8, cv2.BORDER_CONSTANT)
    height, width = mask.shape
    knots = np.random.normal(0, uniform(0.01, 0.04), (4, 4, 2)) * (width, height)
    moves = cv2.resize(knots.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    moves[..., 0] += np.arange(width, dtype=np.float32)
    moves[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return cv2.remap(mask, moves, None, cv2.INTER_LINEAR)


def european(spine: Array, digit: int) -> None:
    """Adds the hook of a 1, the bar of a 7 or the tail of a 9."""
    points = cv2.findNonZero(spine).reshape(-1, 2).astype(float)  # from the top down
    top, foot = points[0], points[-1]
    height = foot[1] - top[1]
    if digit == 1:
        lean = np.arctan2(top[0] - foot[0], height)
        angle = min(lean + uniform(0.35, 0.9), 1.0)  # any flatter, and it would be a 7
        hook = height * uniform(0.25, 0.75) * np.array((-np.sin(angle), np.cos(angle)))
        line = [top, top + hook / 2 + np.random.normal(0, 1.5, 2), top + hook]
        if chance(0.2):
            strokes.trace(spine, foot + [(-uniform(7, 16), gauss(0, 1.5)), (uniform(7, 16), 0)], 1)
    elif digit == 7:
        middle = points[points[:, 1] <= top[1] + uniform(0.45, 0.62) * height][-1]
        along = height * np.array((1, gauss(-0.08, 0.12)))
        line = [middle - uniform(0.12, 0.35) * along, middle + uniform(0.1, 0.35) * along]
    else:
        start = points[points[:, 1] <= top[1] + uniform(0.75, 0.9) * height][-1]
        spine[int(start[1]) + 1:] = 0
        reach, drop = height * uniform(0.25, 0.55), height * uniform(0.12, 0.22)
        line = [start, start + (-0.2 * reach, 0.7 * drop), start + (-0.6 * reach, drop),
                start + (-reach, uniform(0, 1.1) * drop)]
    strokes.trace(spine, strokes.curve(np.array(line)), 1)


def thinned(mask: Array) -> Array:
    """The middle of the strokes. Faint ones stay whole, and a loop that is a blot stays one."""
    strong, faint = (cv2.inRange(mask, least, 255) for least in (150, 50))
    breaks = [abs(cv2.connectedComponents(ink)[0] - 2) for ink in (strong, faint)]
    ink = np.pad(trimmed(strong if breaks[0] <= breaks[1] else faint), 2)
    spine = cv2.ximgproc.thinning(ink)
    depths = cv2.distanceTransform(ink, cv2.DIST_L2, 3)
    spine[depths > np.median(depths[spine > 0]) + 0.9] = 255
    return spine


def redrawn(image: Array, digit: int) -> Array:
    """An MNIST digit, often as a finer pen would have written it."""
    mask = cv2.resize(image, (70, 70), interpolation=cv2.INTER_CUBIC)
    if chance(0.22):
        return mask
    spine = cv2.copyMakeBorder(thinned(mask), 4, 10, 28, 16, cv2.BORDER_CONSTANT)
    if digit in (1, 7, 9) and chance(0.45):
        european(spine, digit)
    width = random.choice((2, 3, 3, 4, 5))
    line = cv2.dilate(spine, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
    return cv2.GaussianBlur(line, (3, 3), 0.7)


def read_mnist(folder: Path, part: str) -> tuple[Array, Array]:
    images = gzip.decompress((folder / f"{part}-images-idx3-ubyte.gz").read_bytes())[16:]
    labels = gzip.decompress((folder / f"{part}-labels-idx1-ubyte.gz").read_bytes())[8:]
    return np.frombuffer(images, np.uint8).reshape(-1, 28, 28), np.frombuffer(labels, np.uint8)


def inked(tile: Array) -> Array:
    """A scanned digit at twice its size, without the specks around it."""
    ink = cv2.resize(np.median(tile) - tile, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    ink = np.clip(ink / np.percentile(ink[ink > 0.3 * ink.max()], 80), 0, 1)
    near = cv2.dilate((ink > 0.25).astype(np.uint8), np.ones((7, 7)))
    _, parts = cv2.connectedComponents(near)
    amounts = np.bincount(parts.ravel(), (ink * near).ravel())
    return trimmed((255 * ink * (amounts > 0.08 * amounts.max())[parts]).astype(np.uint8))


def read_swiss(folder: Path, held_out: bool) -> list[list[list[Array]]]:
    """By writer and digit. A file has a row of tiles for each digit, filled up with white ones."""
    writers = []
    for number, file in enumerate(sorted(folder.glob("*.png"))):
        if (number % HELD_OUT == 0) == held_out:
            rows = cv2.imread(file, cv2.IMREAD_GRAYSCALE).reshape(10, TILE, -1, TILE).swapaxes(1, 2)
            writers.append([[inked(tile) for tile in row if np.median(tile) - tile.min() > 20]
                            for row in rows])
    return writers


def bolder(mask: Array) -> Array:
    width = random.choice((1, 1, 1, 2, 3, 4, 6))
    return cv2.dilate(np.pad(mask, 3), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))


class Glyphs:
    def __init__(self, mnist: Path, swiss: Path) -> None:
        self.prints, self.hands = families(PRINT_FONTS), families(HAND_FONTS)
        self.prints += self.prints[:5] * 2  # newspapers and phones favour these
        images, labels = read_mnist(mnist, "train")  # the test's writers are kept for measuring
        self.mnist = [images[labels == digit] for digit in range(10)]
        self.swiss = read_swiss(swiss, held_out=False)
        self.spares = [self.handwritten(1 + i % 9) for i in range(4500)]

    def font(self) -> Font:
        return random.choice(random.choice(self.prints))

    def hand_font(self) -> Font:
        return random.choice(random.choice(self.hands))

    def handwritten(self, digit: int) -> Array:
        source = random.random()
        if source < 0.33:
            return trimmed(strokes.written(digit))
        if source < 0.37:
            mask = self.hand_font()[str(digit)]
        elif source < 0.65:
            mask = trimmed(bolder(random.choice(random.choice(self.swiss)[digit])))
        else:
            mask = trimmed(redrawn(random.choice(self.mnist[digit]), digit))
        return trimmed(warped(mask)) if chance(0.6) else mask

    def spare(self) -> Array:
        """Any handwritten digit, cheaply."""
        return random.choice(self.spares)
