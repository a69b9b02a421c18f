"""Digits as a pen draws them, for the forms that MNIST lacks: the hooked 1, the crossed 7, the
tailed 9 and their kin."""

import random
from typing import Any

import cv2
import numpy as np

Array = Any

# A form is strokes between '|'. A stroke is points xy, each from 0 to 9 with y downwards, through
# which the pen curves; after '!' it turns sharply.
FORMS = {
    1: ["24 70! 69", "06 60! 79", "32 50! 59|29 89", "50 59", "60 49", "33 52 60! 59",
        "15 43 60! 65 69", "08 34 50! 65 89", "41 50! 59", "23 60! 59|29 99", "24 70! 68 79 88",
        "13 60! 49", "35 60! 69", "03 42 80! 59", "16 55 70! 69", "04 33 80! 74 69", "02 70! 69",
        "15 70! 59|29 88", "06 43 80! 49", "15 42 70 73 59", "09 35 50! 65 99", "07 44 70! 75 79",
        "17 60! 68 89", "25 43 60! 55 59|19 99", "14 50! 59! 29! 99", "26 54 71 60 52 59",
        "13 32 50! 54 59", "05 35 62 70! 59", "22 50! 49|09 88", "18 45 60! 55 69", "24 60! 49 68",
        "40 54 49", "34 60! 58 49"],
    2: ["12 40 72 56 19! 58 99", "11 50 82! 19! 99", "22 50 72 57 29 08 27 58 99", "10 80! 19! 99",
        "33 12 40 72 46 19! 38 69 98", "21 50 63 38 19 17 48 89", "12 30 61 54 18 39 98",
        "21 40 62 46 19! 97", "23 31 60 72 46 19! 49 99", "21 40 52 36 19 17 38 99",
        "20 50 52 27 29 78", "11 30 62 57 29 06 36 79 98", "13 21 50 72 55 28 09! 37 69 97",
        "20 51 53 18! 47 98", "11 40 51 19! 98", "24 12 30 61 65 39 08 16 47 79",
        "31 60 72 36 18 49 88", "10 41 70! 45 19! 48 89", "22 41 60 63 28 39 97",
        "32 23 11 40 73 47 19! 27 59 88", "11 40 63 58 29 17 37 69 99", "30 61 54 27! 57 89",
        "12 50 71 37 29 59 98", "02 30 51 44 19! 38 58 99",
        "44 22 40 71 55 18 49 88", "53 32 40 70 63 27 29 89"],
    3: ["11 50 72 44! 86 69 18", "10 80! 34! 75 87 59 18", "21 50 71 34! 65 77 49 19",
        "12 40 72 54 35 44 86 78 49 17", "20 61 43! 75 67 29", "11 40 61 34! 74 96 68 29",
        "20 70! 44! 66 58 29 08", "20 60 62 34! 64 77 39 08", "10 70! 33! 63 86 68 29",
        "22 40 61 43 54 76 58 19", "11 50 62 44 65 67 39", "12 30 61 53 24! 54 86 79 39 17",
        "30 70 72 45! 66 58 19 07", "21 50 72 45 34 54 77 59 28", "10 50 52 23! 63 85 67 19",
        "01 40 71 53 34! 75 88 49 09", "21 60! 44 75 77 49 28"],
    4: ["50 06! 96|64 69", "70 06! 96|70 79", "20 15! 85|70 79", "20 13 25 55 73|70 69",
        "69 60! 06! 96", "40 15 26 96|63 59", "10 04 35 74! 71! 79", "50 24 07! 46 96|65 69",
        "30 05! 75! 62! 69", "40 16! 86|55 59", "60 15 16 85|73 69", "20 15 45 84|80 65 49",
        "30 13 25 54 71! 65 69", "40 13 16 46 75|73 76 79", "20 13 34 72! 70! 59",
        "40 06! 95|63 59", "30 14 16 56 95|64 69", "50 15 06 36 85|52 59", "20 04 25 74|80 59",
        "60 05! 95|60 59", "59 70! 15 26 96", "30 15 36 65 63! 69", "40 23 16! 56 74 63 55 59",
        "10 15! 75|72 79", "50 07! 87|55 59", "30 04 15 95|52 49", "20 24 15! 55 84|71 66 69",
        "40 16 37 86|65 58 69", "70 34 06! 55 95|72 59", "20 13 24 64! 70! 65 79",
        "30 06! 66|63 69"],
    5: ["20 90|20 14! 54 86 69 18", "80 20! 24! 64 87 59 18", "30 24! 54 76 58 19|31 90",
        "80 40 22 44 76 58 19", "30 23 54 67 39 18|30 60 90", "20 14! 43 75 78 39 17|21 81",
        "90 30! 24! 65 68 29", "31 34 66 58 29 18|41 90", "30 24! 63 86 68 29 07|30 90",
        "20 23 64 77 49 18|20 50 91", "90 40 31 34 65 67 39 08", "30 14! 44 66 48 09|22 80",
        "80 30! 13! 53 85 78 39 18", "40 34 55 57 29 18|40 90", "20 15! 34 64 86 69 28|10 70",
        "70 31 23 65 78 39 17", "31 23! 53 76 59 28 27|41 80", "90 51 20! 24 54 76 48 18",
        "20 24 75 78 29|30 81", "50 34! 64 76 48 19 07|50 90", "40 25! 54 76 58 29 17 26|41 90"],
    6: ["70 33 17 49 87 55 17", "60 23 17 39 78 75 46 38", "81 50 22 16 49 87 64 26",
        "50 24 17 49 77 65 37 29", "70 34 27 49 67 56 27", "40 14 18 59 97 75 46 49",
        "60 24 18 49 87 75 36 07", "90 51 24 28 59 77 54 24", "80 42 16 29 68 66 36",
        "50 23 16 39 78 86 55 37 39", "70 41 15 28 59 87 65 36 17", "60 33 16 28 58 76 55 46",
        "40 22 16 39 68 65 35 28", "80 44 17 29 58 56 26", "71 50 23 27 49 77 64 34 26",
        "50 15 18 49 88 86 56 38 49", "30 14 17 49 87 74 45 57", "70 25 28 49 67 46 07"],
    7: ["10 80! 49|25 95", "12 10! 80! 59|35 95", "10 90! 39", "11 41 80! 55 49|15 84",
        "13 10! 80! 69", "00 70! 64 59|26 95", "11 30 51 80! 39|24 84", "10 70 72 49|25 85",
        "11 80! 65 59", "10 80! 39! 36 25! 95", "20 80! 59|45 85", "10 12 42 70! 65 49|25 95",
        "20 13! 42 71! 59|26 96", "10 21 51 70! 55 39|06 94", "11 70! 59|05 94",
        "02 10! 41 70! 64 49|35 85", "01 40 80! 55 39|24 94", "10 70! 59|16 85",
        "12 11 50 81 64 49|35 85", "11 60 71 55 49|15 95", "20 80! 45 29|14 74",
        "00 41 80! 74 69|45 95", "11 70! 49! 37 15! 85", "13 20! 80! 55 49", "01 80! 44 39",
        "10 60 72 66 69|36 96", "21 70! 56 59|26 85", "10 90! 56 49|36 76",
        "12 20! 31 80! 49|25 75"],
    8: ["71 50 22 55 87 59 17 54 81", "50 21 33 64 72 50|54 26 39 78 76 54",
        "80 40 22 66 68 39 27 54 90", "44 22 50 72 44 17 49 77 44", "61 30 12 55 77 49 27 45 71",
        "30 22 56 58 29 27 63 70 30", "70 31 34 77 59 28 35 82 70", "70 40 22 55 77 49 17 45 82",
        "60 31 33 66 59 28 36 72 60", "81 50 21 34 76 69 29 26 63 91",
        "40 11 24 65 88 59 27 44 71 40", "50 32 54 72 50|44 17 49 87 44",
        "54 72 50 22 54 77 49 27 54", "20 23 66 58 28 35 72 80", "61 40 22 45 57 39 17 44 80",
        "70 30 12 54 87 69 28 35 63 71", "45 18 49 77 44 22 50 72 45"],
    9: ["81 40 12 44 82! 81! 87 59 18", "81 40 12 44 82! 80! 69", "71 40 12 34 72! 76 58 19",
        "70 30 13 44 71! 75 79", "64 24 11 50 82 76 49 18", "71 50 22 34 62 70! 66 49 29 07",
        "81 50 22 44 81! 39", "70 31 23 53 71! 76 68 39 17", "60 21 13 44 71! 77 69 39 19",
        "71 40 22 44 72! 78 89 98", "50 21 23 44 71! 66 49 18", "81 50 21 33 63 82! 76 48 09",
        "60 31 23 44 72! 75 58 29 17", "72 50 12 25 64 71! 87 59 28",
        "71 40 12 24 53 71! 75 68 39 08", "70 41 23 44 72! 66 59", "61 30 12 34 62! 65 68 49 18",
        "80 40 13 34 73 80! 76 69 29", "72 60 31 13 35 63 71! 77 59 28", "54 23 31 60 72 65 39",
        "70 31 13 34 71! 55 39", "61 40 21 33 62! 76 79 49 17", "81 50 12 15 54 81! 86 78 49 29",
        "60 20 03 34 62! 66 69 88", "44 13 30 71 74 58 19", "70 40 22 43 71! 65 48 19 07",
        "71 40 22 33 62 71! 76 58 19",
        "60 31 22 42 71! 77 59 18", "61 40 21 32 61! 64 86 68 29", "80 41 23 43 71! 75 58 29 08",
        "73 44 12 40 72 76 59 18", "80 41 23 54 81! 67 39 27 56 95"],
}
SIDE = 96


def chance(probability: float) -> bool:
    return random.random() < probability


def curve(points: Array) -> Array:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[i:len(padded) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    spline = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return spline.reshape(-1, 2)


def path(stroke: str, shake: float) -> Array:
    words = stroke.split()
    points = np.array([(int(word[0]), int(word[1])) for word in words]) / 9
    points += np.random.normal(0, shake, points.shape)
    ends = [0, *(i for i, word in enumerate(words) if word.endswith("!")), len(words) - 1]
    line = np.vstack([curve(points[a:b + 1]) for a, b in zip(ends, ends[1:])])
    if len(line) > 12 and chance(0.3):  # a loop left open, or a tail cut short
        line = line[random.randint(0, 3):len(line) - random.randint(0, 2)]
    if chance(0.2):  # the flick of a pen that lands or lifts
        line = np.vstack([line, line[-1] + np.random.normal(0, 0.08, 2)])
    if chance(0.2):
        line = np.vstack([line[0] + np.random.normal(0, 0.07, 2), line])
    return line + np.random.normal(0, 0.035, 2)


def hurried(line: Array) -> Array:
    """A fast pen cuts its corners."""
    if len(line) < 12:
        return line
    return np.vstack([line[0], cv2.blur(line, (1, random.choice((3, 5))))[1:-1], line[-1]])


def trace(mask: Array, line: Array, width: int, shade: int = 255) -> None:
    cv2.polylines(mask, [(line * 8).astype(np.int32)], False, shade, width, cv2.LINE_AA, 3)


def press(mask: Array, line: Array, width: int) -> None:
    """A stroke, of which the end or some other part may be faint."""
    if len(line) > 8 and chance(0.35):
        length = random.randint(2, max(2, len(line) // 4))
        start = random.choice((0, len(line) - length, random.randint(0, len(line) - length)))
        trace(mask, line, max(1, width - 1), random.randint(70, 190))
        trace(mask, line[:start], width)
        trace(mask, line[start + length:], width)
    else:
        trace(mask, line, width)


def written(digit: int) -> Array:
    mask = np.zeros((SIDE, SIDE), np.uint8)
    width, shake = random.choice((2, 2, 3, 3, 4, 4, 5, 6, 8)), random.uniform(0.015, 0.06)
    waist, sway = random.uniform(-0.14, 0.14), np.random.normal(0, 0.065, 2)
    taper, hurry = random.gauss(0, 0.25), chance(0.3)
    size = random.uniform(22, 44) if digit == 1 else random.uniform(28, 54), 60
    lines = []
    for stroke in random.choice(FORMS[digit]).split("|"):
        x, y = (hurried(path(stroke, shake)) if hurry else path(stroke, shake)).T
        bow = np.sin(np.pi * y)
        bent = np.stack([x + sway[0] * bow + taper * (x - 0.5) * (y - 0.5),
                         y + waist * bow + 2 * sway[1] * (x - 0.5)], 1)
        lines.append((bent - 0.5) * size + SIDE / 2)
    if len(lines) > 1 and chance(0.12):  # the pen drags from one stroke to the next
        trace(mask, np.array([lines[0][-1], lines[1][0]]), 1, random.randint(80, 220))
    for line in lines:
        press(mask, line, width)
    if chance(0.04):  # gone over again
        for line in lines:
            trace(mask, line * random.uniform(0.95, 1.05) + np.random.normal(0, 2, 2), width)
    return mask


def scribble() -> Array:
    """What crosses a digit out."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    points = np.random.uniform(20, 76, (random.randint(9, 20), 2))
    cv2.polylines(mask, [curve(points).astype(np.int32)], False, 255, random.randint(2, 6))
    return mask


def struck(mask: Array) -> Array:
    """The digit, crossed out."""
    mask, start = mask.copy(), random.uniform(0, np.pi)
    for _ in range(random.randint(2, 7)):
        angle = random.gauss(start, 0.5)
        middle, along = np.random.normal(0.5, 0.15, 2), np.array((np.cos(angle), np.sin(angle)))
        trace(mask, np.array([middle - along, middle + along]) * mask.shape[::-1], 4)
    return mask


def ring(radius: float) -> Array:
    """Drawn around an entry in one stroke, whose ends need not meet."""
    angles = random.uniform(0, 7) + np.linspace(0, random.uniform(5.3, 7.5), 24)
    radii = radius * np.linspace(1, random.uniform(0.88, 1.12), 24)
    return np.stack([radii * np.cos(angles) * random.uniform(0.8, 1.1), radii * np.sin(angles)], 1)
