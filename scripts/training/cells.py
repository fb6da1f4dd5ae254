"""Draws what the network may meet in its window: a cell or a clue, in any frame, with or without a digit."""
import random
from random import uniform

import numpy as np
from PIL import Image, ImageDraw

from glyphs import LETTERS

WINDOW = 32
CANVAS = 2 * WINDOW
# A digit's height in a close look, as a share of the window. src/picture/glyph.ts has the same.
CLOSE_HEIGHT = .58
PAPER = 100


def chance(share):
    return random.random() < share


def at(*shares):
    """From shares of the window, counted from its middle, to pixels."""
    return [(share + .5) * CANVAS for share in shares]


def stamp(image, glyph, x, y, height, tone, stretch=1):
    tall = max(2, round(height * CANVAS))
    wide = max(1, round(min(glyph.width / glyph.height * stretch, 1.3) * tall))
    left, top = at(x, y)
    image.paste(tone, (round(left - wide / 2), round(top - tall / 2)), glyph.resize((wide, tall), Image.BILINEAR))


def draw_frame(image, x, y, side):
    pen = ImageDraw.Draw(image)
    half = side / 2
    tone = random.randint(130, 255) if chance(.85) else random.randint(0, 80)
    kind = random.choices(['lines', 'tile', 'disc', 'arrow', 'tower', 'none'], [45, 18, 4, 10, 8, 15])[0]
    if kind == 'lines':
        for sign, is_across in [(-1, True), (1, True), (-1, False), (1, False)]:
            if chance(.12):
                continue
            place = (y if is_across else x) + sign * half * uniform(.95, 1.05)
            if chance(.1):
                near, far = sorted([place, sign * 2])
                pen.rectangle(at(-1, near, 1, far) if is_across else at(near, -1, far, 1), random.randint(0, 220))
            width = random.choice([1, 1, 2, 2, 3, 4, 6])
            pen.line(at(-1, place, 1, place) if is_across else at(place, -1, place, 1), tone, width)
    elif kind != 'none':
        if kind != 'tower' and chance(.7):
            pen.rectangle(at(-1, -1, 1, 1), random.randint(0, 255))
        outline = tone if kind == 'tower' or chance(.6) else None
        width = random.randint(1, 4)
        box = at(x - half, y - half, x + half, y + half)
        if kind == 'disc':
            pen.ellipse(at(x - half * 1.15, y - half * 1.15, x + half * 1.15, y + half * 1.15), PAPER, outline, width)
        elif kind == 'arrow':
            shape = [-1 - 1j, .7 - 1j, uniform(1.2, 1.8), .7 + 1j, -1 + 1j]
            turn = half * 1j ** random.randrange(4)
            corners = [tuple(at(x + (point * turn).real, y + (point * turn).imag)) for point in shape]
            pen.polygon(corners, PAPER, outline)
        else:
            for dx, dy in [(-1, -1), (-1, 1), (1, 1)] if kind == 'tower' else []:
                cx, cy, rise = x + dx * half, y + dy * half, uniform(.03, .2)
                pen.line(at(cx, cy, cx - rise / 2, cy + rise, cx - rise / 2 - (dx + dy) * half / 2,
                            cy + rise + (dx - dy + 2 * (dy < 0)) * half / 2), tone, 2)
            radius = int(side * CANVAS * uniform(0, .25)) if kind == 'tile' and chance(.5) else 0
            pen.rounded_rectangle([round(edge) for edge in box], radius, PAPER, outline, width)


def draw_notes(image, glyphs, x, y, side, ink):
    font, is_written = glyphs.font(), chance(.4)
    count = random.choice([1, 2, 2, 3, 3, 4, 6, 9])
    height = uniform(.12, .19 if count == 1 else .26) * min(side, 1)
    in_a_row, row = count <= 4 and chance(.4), random.choice([-.3, -.3, 0, .3])
    for index, digit in enumerate(sorted(random.sample(range(1, 10), count))):
        dx, dy = ((index - count / 2 + .5) * .2, row) if in_a_row else (
            ((digit - 1) % 3 - 1) * .29, ((digit - 1) // 3 - 1) * .29)
        glyph = random.choice(glyphs.written[digit]) if is_written else font[str(digit)]
        stamp(image, glyph, x + dx * side, y + dy * side, height, ink)


def draw_words(image, glyphs, x, y, height, ink):
    font, reach = glyphs.font(), random.choice([(0, 2), (-1, 1), (-3, 4), (-3, 1), (0, 4)])
    for line in [0] if chance(.6) else [-1, 0, 1]:
        for index in range(*reach):
            char = random.choice(LETTERS + '123456789')
            stamp(image, font[char], x + index * height * .75, y + line * height * 1.5, height, ink)


def draw_no_digit(image, glyphs, x, y, side, height, ink):
    kinds = {'blank': 28, 'notes': 18, 'words': 14, 'letter': 9, 'sign': 9, 'far': 12, 'turned': 10}
    kind = random.choices(list(kinds), kinds.values())[0]
    if kind == 'notes':
        draw_notes(image, glyphs, x, y, side, ink)
    elif kind == 'words':
        draw_words(image, glyphs, x, y, height * uniform(.4, 1), ink)
    elif kind == 'letter':
        stamp(image, glyphs.font()[random.choice(LETTERS)], x, y, height, ink)
    elif kind == 'sign':
        stamp(image, random.choice(glyphs.signs), x, y, height * uniform(.4, 1), ink)
    elif kind == 'far':
        far = uniform(.45, .7) * 1j ** random.randrange(4)
        stamp(image, glyphs.font()[random.choice('123456789')], far.real, far.imag, height, ink)
    elif kind == 'turned':
        # So that the way up of a picture shows in how many digits it has.
        angle = random.choice([90, 180, 270])
        glyph = glyphs.font()[random.choice('347' if angle == 180 else '123456789')].rotate(angle, expand=True)
        stamp(image, glyph, x, y, height * (1 if angle == 180 else .75), ink)


def draw_cell(glyphs):
    """The window's pixels, and its label: the digit or 0, whether it is handwritten, its middle and its height."""
    digit = random.randint(1, 9) if chance(.72) else 0
    is_written = digit > 0 and chance(.36)
    share = uniform(.35 if is_written else .28, .82)
    if chance(.5 if digit else .2):
        height = CLOSE_HEIGHT * uniform(.85, 1.15)
        side, x, y = height / share, random.gauss(0, .03), random.gauss(0, .03)
    else:
        side = uniform(.85, 1.1) if chance(.7) else uniform(.55, .85)
        height = max(.22, side * share)
        x, y = random.gauss(0, .06), random.gauss(0, .06)
        if chance(.45):
            slid = uniform(-.3, .3) if digit else uniform(-.6, .6)
            x, y = (slid, y) if chance(.5) else (x, slid)
    room = max(0, side - height) / 2 * (1.1 if is_written else .9 if chance(.25) else .3)
    frame_x, frame_y = x + uniform(-room, room), y + uniform(-room, room)

    image = Image.new('L', (CANVAS, CANVAS), PAPER)
    draw_frame(image, frame_x, frame_y, side)
    ink = 255 if chance(.6) else random.randint(160, 255)
    if digit:
        glyph = random.choice(glyphs.written[digit]) if is_written else glyphs.font()[str(digit)]
        stamp(image, glyph, x, y, height, ink, uniform(.82, 1.18))
        if not is_written and chance(.08):
            near = height * uniform(.85, 1.2) * 1j ** random.randrange(4)
            stamp(image, random.choice(glyphs.signs), x + near.real, y + near.imag, height * uniform(.3, .6), ink)
        if share < .6 and chance(.06):
            note = glyphs.font()[random.choice('123456789')]
            stamp(image, note, frame_x + random.choice([-.35, .35]) * side, frame_y - .35 * side, side * .17, ink)
    else:
        draw_no_digit(image, glyphs, frame_x, frame_y, side, height, ink)
    if chance(.25):
        away = max(side, .75) * uniform(.9, 1.2) * 1j ** random.randrange(4)
        other = random.choice(glyphs.signs) if chance(.4) else glyphs.font()[random.choice('123456789')]
        stamp(image, other, x + away.real, y + away.imag, height * uniform(.6, 1), ink)

    slant = random.gauss(0, .12 if is_written else .04)
    tilt = random.gauss(0, .03)
    middle = CANVAS / 2
    image = image.transform(image.size, Image.AFFINE, (1, slant, -slant * middle, tilt, 1, -tilt * middle),
                            Image.BILINEAR, fillcolor=image.getpixel((0, 0)))
    return np.asarray(image.reduce(2)), (digit, is_written, x - slant * y, y - tilt * x, np.log(height / CLOSE_HEIGHT))
