"""A picture of part of a grid, at twice the size that a network sees, and what lies in its cells
beside the digits: lines, cages and creases."""

import random
from random import gauss, uniform

import cv2
import numpy as np

from glyphs import Font, side_by_side
from strokes import Array, chance

SIDE = 64
MOST_SUM = 45


def clouds(size: int, side: int) -> Array:
    noise = np.random.randn(size, size).astype(np.float32)
    return cv2.resize(noise, (side, side), interpolation=cv2.INTER_LINEAR)


def contrasting(ground: float, least: float) -> float:
    while abs((shade := random.random()) - ground) < least:
        pass
    return shade


class Canvas:
    """Places and sizes are in cells, from the middle of this one."""

    def __init__(self, shade: float, cell: float = 51.2, middle: float = 31.5) -> None:
        """`cell` is a cell's side, and `middle` where its middle lies, both in pixels."""
        self.image, self.cell = np.full((SIDE, SIDE), shade, np.float32), cell
        self.x, self.y = gauss(middle, cell / 40), gauss(middle, cell / 40)
        self.pitch = cell * uniform(0.95, 1.05)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(self.x + x * self.pitch), round(self.y + y * self.pitch)

    def square(self, x: float, y: float, half: float, shade: float, line: int = -1) -> None:
        cv2.rectangle(self.image, self.at(x - half, y - half), self.at(x + half, y + half), shade,
                      line)

    def disc(self, x: float, y: float, radius: float, shade: float, line: int = -1) -> None:
        cv2.circle(self.image, self.at(x, y), round(radius * self.pitch), shade, line)

    def rule(self, thin: float, thick: float) -> None:
        """The lines around the cell, in two shades."""
        for side in (-0.5, 0.5):
            for ends in ((side, -1, side, 1), (-1, side, 1, side)):
                shade, width = (thick, uniform(0.02, 0.13)) if chance(0.33) else (thin, 0.02)
                cv2.line(self.image, self.at(*ends[:2]), self.at(*ends[2:]), shade,
                         round(width * self.cell))

    def lines(self, lines: Array, shade: float, width: int = 1) -> None:
        """Smooth ones, each through its points."""
        ink = np.zeros((SIDE, SIDE), np.uint8)
        points = (np.array(lines) * self.pitch + (self.x, self.y)) * 8
        cv2.polylines(ink, points.astype(np.int32), False, 255, width, cv2.LINE_AA, 3)
        self.image += ink * np.float32(1 / 255) * (shade - self.image)

    def stamp(self, mask: Array, x: float, y: float, height: float, shade: float,
              hand: bool = False, opacity: Array = 1.0) -> None:
        width = mask.shape[1] / mask.shape[0] * height
        width *= uniform(0.72, 1.3) if hand else uniform(0.85, 1.12)
        size = max(2, round(min(width, 0.92) * self.cell)), max(2, round(height * self.cell))
        small = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
        move = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), gauss(0, 6) if hand else 0, 1)
        slant = gauss(-0.05, 0.16) if hand else 0
        move[0, 1] += slant
        move[0, 2] += self.x + x * self.pitch - size[0] / 2 - slant * size[1] / 2
        move[1, 2] += self.y + y * self.pitch - size[1] / 2
        ink = cv2.warpAffine(small, move, (SIDE, SIDE)).astype(np.float32) * (opacity / 255)
        self.image += ink * (shade - self.image)

    def finish(self, blur: float) -> Array:
        image = cv2.GaussianBlur(self.image, (0, 0), blur)
        if chance(0.25):
            side = random.randint(22, 44)
            image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
            image = cv2.resize(image, (SIDE, SIDE))
        return cv2.resize(image, (32, 32), interpolation=cv2.INTER_AREA)


def dashed(start: Array, end: Array, period: float, duty: float) -> Array:
    length = float(np.hypot(*np.subtract(end, start)))
    starts = np.arange(-uniform(0, period * duty), length, period)
    shares = np.clip(np.stack([starts, starts + period * duty], 1) / length, 0, 1)
    return start + shares[..., None] * np.subtract(end, start)


def outline_cage(canvas: Canvas, shade: float, inset: float, first: bool) -> None:
    """On both sides of each border. A cage's first cell has one above it and to its left."""
    left, top = first or chance(0.5), first or chance(0.5)
    right, bottom, near = chance(0.6), chance(0.6), 0.5 - inset
    period, duty = (2.0, 1.0) if chance(0.12) else (uniform(0.07, 0.2), uniform(0.3, 0.65))
    across = -near if left else -0.7, near if right else 0.7
    down = -near if top else -0.7, near if bottom else 0.7
    dashes = [np.zeros((1, 2, 2)) + 9]
    for away in (near, 1 - near):
        dashes += [dashed((side * away, down[0]), (side * away, down[1]), period, duty)
                   for side, closed in ((-1, left), (1, right)) if closed]
        dashes += [dashed((across[0], side * away), (across[1], side * away), period, duty)
                   for side, closed in ((-1, top), (1, bottom)) if closed]
    canvas.lines(np.vstack(dashes), shade, 2 if chance(canvas.cell / 300) else 1)


def print_sum(canvas: Canvas, font: Font, total: int, shade: float, behind: Array) -> None:
    """In the corner. Most publishers part the cage's outline for it, and show what is `behind`."""
    mask = side_by_side([font[digit] for digit in str(total)], random.randint(2, 9))
    height = random.triangular(0.11, 0.31, 0.18)
    width = min(mask.shape[1] / mask.shape[0] * height, 0.42)
    height = width * mask.shape[0] / mask.shape[1]
    left = random.triangular(0.02, min(0.2, 0.5 - width), 0.08) - 0.5
    top = random.triangular(0.01, 0.2, 0.08) - 0.5
    if chance(0.78):
        gap = uniform(0.005, 0.05)
        x, y = canvas.at(left + width + gap, top + height + gap)
        canvas.image[:y, :x] = behind[:y, :x]
    canvas.stamp(mask, left + width / 2, top + height / 2, height, shade)


def cage(canvas: Canvas, font: Font, total: int, line: float, ink: float) -> None:
    """A `total` of 0 leaves the sum to another cell. Some cages are only tinted."""
    behind = canvas.image.copy()
    if chance(0.85):
        outline_cage(canvas, line, uniform(0.04, 0.16), total > 0)
    if total:
        print_sum(canvas, font, total, ink, behind)


def diagonals(canvas: Canvas, shade: float) -> None:
    """Through the cell, or past its corner."""
    period, duty = (3.0, 1.0) if chance(0.7) else (uniform(0.08, 0.25), uniform(0.3, 0.7))
    slopes = (-1, 1) if chance(0.15) else (random.choice((-1, 1)),)
    drop = random.choice((0, 0, 0, 0, -1, 1))
    canvas.lines(np.vstack([dashed((-1, drop - slope), (1, drop + slope), period, duty)
                            for slope in slopes]), shade, random.choice((1, 1, 1, 2, 3)))


def crease() -> Array:
    """The light on a fold: sharp on one side, soft on the other, and fading along its length."""
    y, x = np.mgrid[-16:16, -16:16].astype(np.float32) / 25.6
    angle = gauss(0, 0.3) if chance(0.7) else uniform(0, np.pi)
    along = y * np.cos(angle) - x * np.sin(angle) + gauss(0, 0.4)
    off = (x * np.cos(angle) + y * np.sin(angle) + gauss(0, 0.2)) * random.choice((-1, 1))
    off += gauss(0, 0.08) * along ** 2
    profile = np.where(off < 0, np.exp(-np.abs(off) / uniform(0.05, 0.3)),
                       np.exp(-np.abs(off) / uniform(0.01, 0.05)))
    profile -= uniform(0, 0.5) * np.exp(-((off - 0.08) / 0.06) ** 2)
    return 1 - uniform(0.08, 0.5) * profile * np.exp(-(along / uniform(0.6, 2)) ** 2)


def photographed(image: Array) -> Array:
    if chance(0.25):  # a camera's sharpening
        image += uniform(0.3, 1.2) * (image - cv2.GaussianBlur(image, (0, 0), 1.2))
    if chance(0.03):
        image = 1.1 - image
    if chance(0.1):  # a shadow's edge
        image *= 1 - uniform(0.05, 0.25) * (1 + np.tanh(uniform(1, 4) * clouds(2, 32)))
    if chance(0.06):
        image *= crease()
    light = uniform(0.25, 0.95)
    image = image * light * (1 + uniform(0, 0.04) * clouds(3, 32)) + uniform(0, 0.08)
    return image + uniform(0, 0.013) * light * clouds(random.randint(12, 32), 32)


def as_bytes(image: Array) -> Array:
    return np.clip(image * 255, 0, 255).astype(np.uint8)
