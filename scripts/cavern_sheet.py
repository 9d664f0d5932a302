"""Draw a contact sheet of 24 caverns of the ladder, each from its own seed, or of a pack.

python -m scripts.cavern_sheet [--seed 1] [--out docs/images/caverns.png]
python -m scripts.cavern_sheet --pack challenge-v1 --each 6 --out docs/images/deep-caverns.png
"""

import argparse
from itertools import groupby, islice
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from glowwood import load_pack
from glowwood.games.glowmarch import caverns, picture, view
from glowwood.games.glowmarch.cavern import Cavern, read_level
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

STAGES = (*range(1, 21), 25, 40, 100, 1_000_000)
COLUMNS = 6
TILE = (WIDTH * 14, HEIGHT * 14)
GUTTER, CAPTION = 8, 20


def from_ladder(first_seed: int) -> dict[str, Cavern]:
    return {
        f"seed {seed}, stage {stage:,}": caverns.generate(seed, stage)
        for seed, stage in enumerate(STAGES, first_seed)
    }


def from_pack(source: str, each: int | None) -> dict[str, Cavern]:
    grades = groupby(load_pack("glowmarch", source).levels, lambda entry: entry.grade)
    shown = (entry for _, entries in grades for entry in islice(entries, each))
    return {entry.id: read_level(entry.level) for entry in shown}


def tile(cavern: Cavern) -> Image.Image:
    """The cavern's cells, as a player sees them at the banner."""
    left, top = picture.LEFT, picture.TOP
    cells = (left, top, left + WIDTH * picture.CELL, top + HEIGHT * picture.CELL)
    whole = picture.draw(view.observe(at_banner(cavern)))
    return whole.crop(cells).resize(TILE, Image.Resampling.BOX)


def sheet(captioned: dict[str, Cavern]) -> Image.Image:
    across, down = TILE[0] + GUTTER, TILE[1] + CAPTION + GUTTER
    rows = ceil(len(captioned) / COLUMNS)
    image = Image.new("RGB", (COLUMNS * across + GUTTER, rows * down + GUTTER))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(13)
    for index, (caption, cavern) in enumerate(captioned.items()):
        row, column = divmod(index, COLUMNS)
        x, y = GUTTER + column * across, GUTTER + row * down
        image.paste(tile(cavern), (x, y))
        pen.text((x, y + TILE[1] + 3), caption, "#c8c8d2", font)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a contact sheet of caverns.")
    parser.add_argument("--seed", type=int, default=1, help="the first cavern's seed")
    parser.add_argument("--pack", help="a pack to draw instead of the ladder")
    parser.add_argument("--each", type=int, help="how many of each grade of the pack to draw")
    parser.add_argument("--out", type=Path, default=Path("docs/images/caverns.png"))
    options = parser.parse_args()
    shown = from_pack(options.pack, options.each) if options.pack else from_ladder(options.seed)
    sheet(shown).quantize(128).save(options.out, optimize=True)


if __name__ == "__main__":
    main()
