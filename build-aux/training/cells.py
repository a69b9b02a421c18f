"""The digits of cells: draws a cell as src/picture cuts it, 32 x 32 shades that cover 1.25 cells,
and says what the network for it must answer."""

import random
from random import gauss, uniform

import cv2
import numpy as np
import torch

import strokes
from canvas import (MOST_SUM, SIDE, Canvas, as_bytes, cage, clouds, contrasting, diagonals,
                    photographed)
from glyphs import LETTERS, Font, Glyphs, side_by_side, trimmed
from lessons import Examples
from strokes import Array, chance

PRINT, HAND, JUNK, UNKNOWN = range(4)  # junk is anything but one upright digit
NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))
DIGITS, KINDS = slice(0, 10), slice(10, 13)  # of the outputs; three more fill the vector
LAYERS = ((1, 32, 5, 2, 2), (32, 64, 3, 2, 1), (64, 64, 3, 1, 1), (64, 64, 3, 1, 1),
          (64, 128, 3, 2, 1), (128, 128, 3, 1, 1), (128, 96, 3, 2, 1), (96, 128, 2, 1, 0),
          (128, 16, 1, 1, 0))


def junk(glyphs: Glyphs, font: Font, hand: bool) -> Array:
    """A turned digit, which tells which way is up, or what other puzzles and tables hold."""
    if chance(0.65):
        turns = random.randint(1, 3)
        digit = random.choice((2, 3, 4, 5, 7) if turns == 2 else range(1, 10))
        mask = glyphs.handwritten(digit) if hand else font[str(digit)]
        above = max(0, mask.shape[0] - mask.shape[1]) // 2 if turns != 2 else 0  # keeps its size
        return np.pad(np.rot90(mask, turns), ((above, above), (0, 0)))
    if hand and chance(0.3):
        return strokes.struck(glyphs.spare())
    if hand:
        return trimmed(strokes.scribble()) if chance(0.5) else \
            glyphs.hand_font()[random.choice(LETTERS)]
    if chance(0.7):
        return font[random.choice(LETTERS + "0")]
    return side_by_side([font[random.choice("112")], font[str(random.randint(0, 9))]], 4)


def pencil_marks(canvas: Canvas, glyphs: Glyphs, opacity: float, beside_digit: bool) -> None:
    if beside_digit or chance(0.4):
        spots = (0, 1, 2, 6, 8) if beside_digit else range(9)
        count = random.randint(1, 3 if beside_digit or chance(0.6) else 7)
        for spot in random.sample(spots, count):
            x, y = (spot % 3 - 1) * uniform(0.25, 0.36), (spot // 3 - 1) * uniform(0.25, 0.35)
            height = uniform(0.15, 0.24 if spot == 4 else 0.28 if beside_digit else 0.32)
            canvas.stamp(glyphs.spare(), x, y, height, 0, True, opacity)
        return
    two_rows = chance(0.2)
    height = uniform(0.2, 0.38 if two_rows else 0.56)
    room = 0.47 - height / 2
    for y in (-room, uniform(height - room, room)) if two_rows else (
            -room * uniform(0.6, 1) if chance(0.65) else uniform(-room, room),):
        count = random.choice((2, 2, 2, 3, 3, 4))
        row = side_by_side([glyphs.spare() for _ in range(count)], random.randint(1, 10))
        slack = max(0.03, 0.45 - row.shape[1] / row.shape[0] * height / 2)
        canvas.stamp(row, uniform(-slack, slack), y, height, 0, True, opacity)


def ghost(glyphs: Glyphs, strength: float) -> Array:
    """What was rubbed out, or shows through the page."""
    canvas, x, y, height = Canvas(1), gauss(0, 0.12), gauss(0, 0.12), uniform(0.45, 0.85)
    if chance(0.25):
        pencil_marks(canvas, glyphs, 1, False)
    elif chance(0.5):
        canvas.stamp(glyphs.spare(), x, y, height, 0, True)
    else:
        canvas.stamp(glyphs.font()[str(random.randint(1, 9))][:, ::-1], x, y, height, -0.4)
    return strength * cv2.GaussianBlur(1 - canvas.image, (0, 0), uniform(0.7, 2))


def write(canvas: Canvas, glyphs: Glyphs, mask: Array, pen: float) -> None:
    """An entry, with what people do to one."""
    pressure = np.clip(pen * (1 + uniform(0, 0.35) * clouds(random.randint(4, 20), SIDE)),
                       0.25 * pen, 1)
    x, y, height = gauss(0, 0.08), gauss(0, 0.075), random.triangular(0.28, 1.03, 0.58)
    corrects = pen > 0.5 and height > 0.5 and chance(0.06)
    if corrects:  # pressed hard over another digit
        canvas.stamp(glyphs.spare(), x + gauss(0, 0.05), y + gauss(0, 0.05),
                     height * uniform(0.7, 1), 0, True, pen * uniform(0.25, 0.6))
    canvas.stamp(mask, x, y, height, 0, True, pressure)
    if corrects or chance(0.05):  # gone over twice
        canvas.stamp(mask, x + gauss(0, 0.02), y + gauss(0, 0.02), height, 0, True, pressure)
    if height < 0.75 and chance(0.05):  # ringed
        canvas.lines([strokes.ring(uniform(max(0.3, 0.65 * height), 0.52)) + (x, y)],
                     1 - pen * uniform(0.6, 1))
    if chance(0.02):  # a note crossed out
        canvas.stamp(trimmed(strokes.scribble()), random.choice((-0.3, 0.3)), uniform(-0.33, 0.33),
                     uniform(0.18, 0.32), 0, True, pen)


def tint(canvas: Canvas) -> None:
    for dx, dy in ((0, 0), *NEIGHBOURS):
        if chance(0.6):
            canvas.square(dx, dy, 0.5, uniform(0.5, 0.95))
    if chance(0.3):  # a printer's dots
        canvas.image += uniform(0, 0.22) * (1 - canvas.image) * clouds(random.randint(24, 64), SIDE)


def other_rules(canvas: Canvas, font: Font, line: float, ink: float, blank: bool) -> bool:
    """Draws what other kinds of Sudoku put in a cell, if anything. True if that is a sum."""
    if chance(0.08 if blank else 0.04):
        diagonals(canvas, line)
    if not chance(0.25 if blank else 0.12):
        return False
    total = random.randint(3, MOST_SUM if chance(0.4) else 19) if chance(0.6) else 0
    cage(canvas, font, total, ink if chance(0.6) else line, ink)
    return total > 0


def paper_cell(glyphs: Glyphs, digit: int, kind: int) -> Array:
    canvas, font, pen = Canvas(1), glyphs.font(), uniform(0.16, 0.95)
    if chance(0.2):
        tint(canvas)
    if chance(0.1 if kind == PRINT else 0.3 if digit else 0.45):
        strength = uniform(0.03, 0.33) * pen if digit else uniform(0.02, 0.12)
        canvas.image *= 1 - ghost(glyphs, strength)
    canvas.rule(uniform(0, 0.9), uniform(0, 0.4))
    aside = uniform(0, 0.08) * other_rules(canvas, font, uniform(0.1, 0.8), uniform(0, 0.4),
                                           not digit)

    hand = kind == HAND or kind == JUNK and chance(0.4)
    if kind == JUNK:
        mask = junk(glyphs, font, hand)
    elif digit:
        mask = glyphs.handwritten(digit) if hand else font[str(digit)]
    if hand:
        write(canvas, glyphs, mask, pen)
    elif digit:
        canvas.stamp(mask, gauss(aside, 0.02), gauss(aside, 0.04), uniform(0.33, 0.8),
                     uniform(0, 0.6))
    if chance(0.12 if kind == HAND else 0 if digit else 0.48):
        pencil_marks(canvas, glyphs, pen * uniform(0.5 if digit else 0.9, 1), digit > 0)
    if chance(0.1):  # specks and stray dashes
        x, y = uniform(-0.45, 0.45), uniform(-0.45, 0.45)
        cv2.line(canvas.image, canvas.at(x, y), canvas.at(x + gauss(0, 0.05), y + gauss(0, 0.05)),
                 1 - pen, random.randint(1, 2))
    for dx, dy in NEIGHBOURS:
        if chance(0.22):
            canvas.stamp(glyphs.spare(), dx + gauss(0, 0.08), dy + gauss(0, 0.08),
                         uniform(0.6, 1), 0, True, pen)

    return photographed(canvas.finish(random.triangular(0.3, 1.9 if hand else 3.3, 0.4)))


def notes(canvas: Canvas, font: Font, ground: float) -> None:
    shade = contrasting(ground, 0.15)
    digits = sorted(random.sample(range(1, 10), random.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 9))))
    if chance(0.65):
        height, spread = uniform(0.12, 0.25), uniform(0.24, 0.34)
        for spot, digit in enumerate(digits) if chance(0.2) else ((d - 1, d) for d in digits):
            x, y, ink = (spot % 3 - 1) * spread, (spot // 3 - 1) * spread, shade
            if chance(0.1):
                mark = contrasting(ground, 0.1)
                (canvas.disc if chance(0.6) else canvas.square)(x, y, uniform(0.14, 0.2), mark)
                ink = contrasting(mark, 0.25)
            canvas.stamp(font[str(digit)], x, y, min(height, 0.22) if spot == 4 else height, ink)
        return
    height = uniform(0.13, 0.22 if len(digits) == 1 else 0.32)
    y = random.choice((0, 0, -0.28, uniform(-0.3, 0.3))) if len(digits) < 6 else -0.2
    if chance(0.15):
        canvas.disc(uniform(-0.3, 0.3), y, uniform(0.14, 0.22), (ground + shade) / 2)
    for row in (digits[:5], digits[5:]):
        if row:
            mask = side_by_side([font[str(digit)] for digit in row], random.randint(3, 14))
            canvas.stamp(mask, gauss(0, 0.05), y, height, shade)
        y += 0.35


def screen_ground(canvas: Canvas, page: float) -> float:
    """Draws the cells or tiles and their lines, and gives this one's shade."""
    half = uniform(0.42, 0.48) if chance(0.2) else 0.5
    lit = float(np.clip(page + gauss(0, 0.15), 0, 1))
    for dx, dy in np.ndindex(3, 3):
        shade = random.random() if chance(0.12) else lit if chance(0.35) or half < 0.5 else page
        canvas.square(dx - 1, dy - 1, half, shade)
        if dx == dy == 1:
            ground = shade
    if chance(0.85 if half == 0.5 else 0.4):
        canvas.rule(float(np.clip(page + gauss(0, 0.3), 0, 1)), contrasting(page, 0.2))
    return ground


def screen_cell(glyphs: Glyphs, digit: int, kind: int) -> Array:
    page = uniform(0, 0.3) if chance(0.4) else min(1, uniform(0.75, 1.15))
    canvas, font = Canvas(page), glyphs.font()
    ground = screen_ground(canvas, page)
    if chance(0.2):
        ground = random.random() if chance(0.6) else float(np.clip(ground + gauss(0, 0.1), 0, 1))
        canvas.disc(0, 0, uniform(0.36, 0.5), ground)
    elif chance(0.12):  # the cursor
        (canvas.square if chance(0.7) else canvas.disc)(
            0, 0, uniform(0.4, 0.5), contrasting(ground, 0.2), random.randint(1, 4))
    aside = uniform(0, 0.1) * other_rules(canvas, font, contrasting(ground, 0.1),
                                          contrasting(ground, 0.3), not digit)
    if digit:
        font = glyphs.hand_font() if chance(0.02) and kind != JUNK else font
        mask = junk(glyphs, font, False) if kind == JUNK else font[str(digit)]
        height = uniform(0.19, 0.38) if chance(0.27) else random.triangular(0.3, 0.82, 0.48)
        canvas.stamp(mask, gauss(aside, 0.02), gauss(aside, 0.04), height,
                     contrasting(ground, 0.14))
        if chance(0.04):  # a small number in the corner
            canvas.stamp(font[str(random.randint(1, 9))], random.choice((-0.35, 0.35)), -0.33,
                         uniform(0.12, 0.2), contrasting(ground, 0.2))
    elif chance(0.3 if aside else 0.65):
        notes(canvas, font, ground)
    return canvas.finish(uniform(0.3, 1))


def draw(glyphs: Glyphs, count: int) -> Examples:
    """Images, digits and kinds. The digit of junk says only that it is no blank."""
    recipes = ((paper_cell, UNKNOWN), (paper_cell, PRINT), (paper_cell, HAND), (paper_cell, JUNK),
               (screen_cell, UNKNOWN), (screen_cell, PRINT), (screen_cell, JUNK))
    images, digits, kinds = np.zeros((count, 32, 32), np.uint8), [], []
    for i, (cell, kind) in enumerate(random.choices(recipes, (13, 9, 53, 5, 7, 10, 3), k=count)):
        digits.append(0 if kind == UNKNOWN else random.randint(1, 9))
        kinds.append(kind)
        images[i] = as_bytes(cell(glyphs, digits[-1], kind))
    return images, np.array(digits), np.array(kinds)


class Subject:
    @staticmethod
    def bends(digits: Array, kinds: Array) -> Array:
        return ((digits > 0) & ((kinds == HAND) | (kinds == UNKNOWN))).float()

    @staticmethod
    def loss(scores: Array, digits: Array, kinds: Array) -> Array:
        by_digit, by_kind = scores[:, DIGITS].log_softmax(1), scores[:, KINDS].log_softmax(1)
        digit = torch.where(kinds == JUNK, by_digit[:, 1:].logsumexp(1),
                            by_digit.gather(1, digits[:, None])[:, 0])
        kind = torch.where(kinds == UNKNOWN, by_kind[:, :JUNK].logsumexp(1),
                           by_kind.gather(1, kinds.clamp(max=JUNK)[:, None])[:, 0])
        return -(digit + 0.4 * kind * (digits > 0)).mean()

    @staticmethod
    def unsureness(scores: Array) -> Array:
        digit, kind = scores[:, DIGITS].softmax(1), scores[:, KINDS].softmax(1)
        filled = 1 - digit[:, 0]
        reading = torch.stack([digit[:, 0], filled * kind[:, JUNK],
                               digit[:, 1:].amax(1) * (1 - kind[:, JUNK])]).amax(0)
        return torch.maximum(1 - reading, 0.2 * filled * (1 - kind.amax(1))).clamp(0, 1)
