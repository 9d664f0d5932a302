"""Draw a contact sheet of 24 caverns, each from its own seed.

python -m scripts.cavern_sheet [--seed 1] [--out docs/images/caverns.png]
"""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from glowwood.games.glowmarch import caverns, picture, view
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

STAGES = (*range(1, 21), 25, 40, 100, 1_000_000)
COLUMNS = 6
TILE = (WIDTH * 14, HEIGHT * 14)
GUTTER, CAPTION = 8, 20


def tile(seed: int, stage: int) -> Image.Image:
    """The cavern's cells, as a player sees them at the banner."""
    state = at_banner(caverns.generate(seed, stage), stage=stage)
    left, top = picture.LEFT, picture.TOP
    cells = (left, top, left + WIDTH * picture.CELL, top + HEIGHT * picture.CELL)
    return picture.draw(view.observe(state)).crop(cells).resize(TILE, Image.Resampling.BOX)


def sheet(first_seed: int) -> Image.Image:
    across, down = TILE[0] + GUTTER, TILE[1] + CAPTION + GUTTER
    image = Image.new("RGB", (COLUMNS * across + GUTTER, len(STAGES) // COLUMNS * down + GUTTER))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(13)
    for index, stage in enumerate(STAGES):
        row, column = divmod(index, COLUMNS)
        x, y, seed = GUTTER + column * across, GUTTER + row * down, first_seed + index
        image.paste(tile(seed, stage), (x, y))
        pen.text((x, y + TILE[1] + 3), f"seed {seed}, stage {stage:,}", "#c8c8d2", font)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a contact sheet of 24 caverns.")
    parser.add_argument("--seed", type=int, default=1, help="the first cavern's seed")
    parser.add_argument("--out", type=Path, default=Path("docs/images/caverns.png"))
    options = parser.parse_args()
    sheet(options.seed).quantize(128).save(options.out, optimize=True)


if __name__ == "__main__":
    main()
