"""The shapes that cells are drawn from: printed digits, handwritten ones, and signs that are no digit."""
import json
import random
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

# README.md credits these. The benchmark draws with other families, so that it meets fonts that are new.
FAMILIES = [
    'DejaVu Sans', 'DejaVu Serif', 'DejaVu Sans Mono', 'Liberation Sans', 'Liberation Serif', 'Liberation Mono',
    'Nimbus Sans', 'Nimbus Sans Narrow', 'Nimbus Roman', 'URW Gothic', 'URW Bookman', 'C059', 'P052', 'FreeSans',
    'FreeMono', 'Roboto', 'Roboto Condensed', 'Open Sans', 'Lato', 'Inter', 'Carlito', 'Comic Neue', 'Cantarell',
    'Quicksand', 'Fira Code', 'JetBrains Mono', 'League Spartan', 'Linux Biolinum O', 'Latin Modern Roman',
    'Latin Modern Sans', 'Comfortaa', 'PT Sans', 'PT Serif', 'B612', 'Play', 'Gillius ADF', 'Vollkorn',
]
LETTERS = 'ACDEFHKLMNOPRUVWXYacdefhkmnoprtuvwxy0000?#+='
SIGNS = '▲▶▼◀←↑→↓●○■□×✓★<>∧∨⇦⇧⇨⇩☰↺⚙'

# Pen strokes in a box of 10 by 10. MNIST is American, and has few of the 1s, 7s and 9s that Europe writes.
STROKES = {
    1: [[[(2, 5), (7, 0), (7, 0), (6, 10)]], [[(3, 3), (6, 0), (6, 0), (6, 10)]],
        [[(3, 2), (5, 0), (5, 0), (5, 10)], [(2, 10), (8, 10)]]],
    2: [[[(2, 3), (4, -1), (9, 1), (6, 6), (1, 10), (1, 10), (5, 9), (9, 10)]]],
    3: [[[(2, 1), (7, -1), (8, 3), (4, 5), (4, 5), (9, 5), (8, 11), (2, 9)]]],
    4: [[[(4, 0), (1, 7), (1, 7), (9, 6)], [(6, 3), (6, 10)]], [[(2, 0), (1, 6), (8, 5)], [(8, 0), (7, 10)]]],
    5: [[[(8, 0), (3, 0), (3, 0), (2, 5), (2, 5), (8, 3), (9, 10), (2, 10)]]],
    6: [[[(7, 0), (3, 2), (1, 9), (6, 11), (9, 6), (5, 4), (2, 7)]]],
    7: [[[(2, 0), (8, 0), (8, 0), (4, 10)], [(3, 5), (9, 5)]],
        [[(2, 2), (2, 0), (2, 0), (8, 0), (8, 0), (5, 10)], [(3, 6), (9, 5)]]],
    8: [[[(7, 1), (4, -1), (1, 3), (9, 7), (5, 11), (0, 8), (7, 3), (7, 1)]]],
    9: [[[(8, 1), (4, -1), (0, 4), (6, 6), (8, 1), (8, 1), (8, 8), (5, 11), (2, 9)]]],
}


def trimmed(image):
    return image.crop(image.point(lambda value: 255 * (value > 60)).getbbox())


def typeset(font, text):
    image = Image.new('L', (120, 120))
    ImageDraw.Draw(image).text((25, 15), text, 255, font)
    return trimmed(image)


def fonts_of(family):
    listed = subprocess.run(['fc-list', '-f', '%{file}\n', f'{family}:slant=0:charset=30-39'],
                            capture_output=True, text=True, check=True).stdout
    files = sorted({file for file in listed.split('\n')
                    if file.endswith(('.ttf', '.otf')) and 'Thin' not in file and 'Hairline' not in file})
    if not files:
        raise SystemExit(f'The font {family} is not installed; README.md lists the packages.')
    return [ImageFont.truetype(file, 56) for file in files]


def rounded(points):
    """Chaikin's corner cutting. A point that is given twice stays a corner."""
    for _ in range(3):
        pairs = np.stack([points[:-1] * .75 + points[1:] * .25, points[:-1] * .25 + points[1:] * .75], 1)
        points = np.concatenate([points[:1], pairs.reshape(-1, 2), points[-1:]])
    return points


def penned(digit):
    image = Image.new('L', (96, 96))
    width = random.randint(3, 7)
    for stroke in random.choice(STROKES[digit]):
        moved = {point: np.add(point, np.random.normal(0, .55, 2)) for point in stroke}
        points = rounded(np.array([moved[point] for point in stroke])) * 4.5 + 25
        ImageDraw.Draw(image).line([tuple(point) for point in points], 255, width, 'curve')
    return trimmed(image)


def mnist(folder, digit):
    data = np.array(json.loads(Path(folder, 'src/digits', f'{digit}.json').read_text())['data']).reshape(-1, 28, 28)
    images = [Image.fromarray((sample * 255).astype(np.uint8)).resize((56, 56), Image.BICUBIC) for sample in data]
    # A ballpoint is finer than MNIST's strokes.
    fine = [max(0, min(255, (value - 140) * 3)) for value in range(256)]
    return [trimmed(image.point(fine) if random.random() < .3 else image) for image in images]


class Glyphs:
    def __init__(self, mnist_folder):
        self.families = [[{char: typeset(font, char) for char in set('123456789' + LETTERS)}
                          for font in fonts_of(family)[:8]] for family in FAMILIES]
        self.signs = [typeset(font, sign) for font in fonts_of('DejaVu Sans')[:2] for sign in SIGNS]
        self.written = {digit: mnist(mnist_folder, digit) + [penned(digit) for _ in range(350)]
                        for digit in range(1, 10)}

    def font(self):
        return random.choice(random.choice(self.families))
