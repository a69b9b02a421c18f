"""The sums of cages: draws a cell's corner as src/picture cuts it, 32 x 32 shades that cover 40 of
the cell's 64 pixels from 3 outside it, and says what the network for it must answer."""

import random
from random import gauss, uniform

import numpy as np
import torch

import cells
from canvas import MOST_SUM, Canvas, as_bytes, cage, clouds, contrasting, diagonals, photographed
from glyphs import Glyphs
from lessons import Examples
from strokes import Array, chance

CELL, MIDDLE = 102.4, 55.5
TENS, UNITS, NO_SUM = slice(0, 6), slice(6, 16), 5  # of the outputs; the last of the tens is none
LAYERS = ((1, 32, 5, 2, 2), (32, 48, 3, 2, 1), (48, 48, 3, 1, 1), (48, 64, 3, 2, 1),
          (64, 64, 3, 1, 1), (64, 64, 3, 2, 1), (64, 128, 2, 1, 0), (128, 16, 1, 1, 0))


def paper_corner(glyphs: Glyphs, total: int) -> Array:
    canvas, font, pen = Canvas(1, CELL, MIDDLE), glyphs.font(), uniform(0.16, 0.95)
    if chance(0.3):
        cells.tint(canvas)
    ink = uniform(0, 0.4)
    canvas.rule(uniform(0, 0.9), uniform(0, 0.4))
    if chance(0.08):
        diagonals(canvas, uniform(0.3, 0.85))
    if total or chance(0.7):
        cage(canvas, font, total, ink if chance(0.7) else uniform(0, 0.7), ink)
    if chance(0.45):
        canvas.stamp(glyphs.spare(), gauss(0.05, 0.07), gauss(0.06, 0.07), uniform(0.4, 0.8), 0,
                     True, pen)
    elif chance(0.35):
        canvas.stamp(font[str(random.randint(1, 9))], gauss(0.03, 0.03), gauss(0.04, 0.04),
                     uniform(0.35, 0.7), ink)
    if chance(0.04 if total else 0.25):
        cells.pencil_marks(canvas, glyphs, pen * (0.6 if total else 1), False)
    image = canvas.finish(random.triangular(0.4, 2.2, 0.8))
    return photographed(image + uniform(0, 0.03) * clouds(32, 32))


def screen_corner(glyphs: Glyphs, total: int) -> Array:
    page = uniform(0, 0.3) if chance(0.3) else min(1, uniform(0.75, 1.2))
    canvas, font = Canvas(page, CELL, MIDDLE), glyphs.font()
    ground = cells.screen_ground(canvas, page)
    ink = contrasting(ground, 0.35)
    if chance(0.08):
        diagonals(canvas, contrasting(ground, 0.1))
    if total or chance(0.7):
        cage(canvas, font, total, ink if chance(0.6) else contrasting(ground, 0.15), ink)
    if chance(0.45):
        canvas.stamp(font[str(random.randint(1, 9))], abs(gauss(0, 0.04)), abs(gauss(0, 0.06)),
                     uniform(0.35, 0.72), ink if chance(0.6) else contrasting(ground, 0.2))
    elif chance(0.3):  # notes, which keep clear of the corner
        height, spread = uniform(0.11, 0.18), uniform(0.18, 0.24)
        for spot in random.sample(range(9), random.randint(1, 7)):
            canvas.stamp(font[str(spot + 1)], (spot % 3 - 1) * spread + 0.04,
                         (spot // 3 - 1) * spread + 0.2, height, (ink + ground) / 2)
    return canvas.finish(uniform(0.3, 1.4)) + chance(0.2) * uniform(0, 0.03) * clouds(32, 32)


def draw(glyphs: Glyphs, count: int) -> Examples:
    """Images, and their sums, with 0 for none."""
    totals = [0 if chance(0.17) else random.randint(1, MOST_SUM if chance(0.7) else 19)
              for _ in range(count)]
    images = [as_bytes(random.choice((paper_corner, screen_corner))(glyphs, total))
              for total in totals]
    return np.array(images), np.array(totals)


class Subject:
    @staticmethod
    def bends(totals: Array) -> Array:
        return torch.zeros(len(totals))

    @staticmethod
    def loss(scores: Array, totals: Array) -> Array:
        tens = torch.where(totals == 0, NO_SUM, totals // 10)
        by_tens = scores[:, TENS].log_softmax(1).gather(1, tens[:, None])[:, 0]
        by_units = scores[:, UNITS].log_softmax(1).gather(1, totals[:, None] % 10)[:, 0]
        return -(by_tens + by_units * (totals > 0)).mean()

    @staticmethod
    def unsureness(scores: Array) -> Array:
        tens, units = scores[:, TENS].softmax(1), scores[:, UNITS].softmax(1)
        best = torch.maximum(tens[:, NO_SUM], tens[:, :NO_SUM].amax(1) * units.amax(1))
        return (1 - best).clamp(0, 1)
