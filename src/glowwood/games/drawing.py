"""Drawing tools for the games' pictures. Needs Pillow."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

# Pillow does not smooth edges, so a sprite is drawn this many times too large, and shrunk.
OVERSAMPLING = 4


class Canvas:
    """A square sprite, drawn in coordinates that run from 0 to 1."""

    def __init__(self, size: int, background: str = "#00000000") -> None:
        self._side = size * OVERSAMPLING
        self._image = Image.new("RGBA", (self._side, self._side), background)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, colour: str, *corners: float, radius: float = 0) -> None:
        self._pen.rounded_rectangle(self._scaled(corners), radius * self._side, colour)

    def oval(self, colour: str, *corners: float) -> None:
        self._pen.ellipse(self._scaled(corners), colour)

    def dome(self, colour: str, *corners: float) -> None:
        """The upper half of an oval."""
        self._pen.chord(self._scaled(corners), 180, 360, colour)

    def polygon(self, colour: str, *points: float) -> None:
        self._pen.polygon(self._scaled(points), colour)

    def line(self, colour: str, *points: float, width: float = 0.06) -> None:
        self._pen.line(self._scaled(points), colour, round(width * self._side), joint="curve")

    def finish(self, *, mirrored: bool = False) -> Image.Image:
        sprite = self._image.reduce(OVERSAMPLING)
        return sprite.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else sprite

    def _scaled(self, values: tuple[float, ...]) -> list[float]:
        return [value * self._side for value in values]


def stamp(picture: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    picture.paste(sprite, (x, y), sprite)


def write(
    picture: Image.Image, text: str, x: float, y: float, size: int, colour: str, anchor: str = "mm"
) -> None:
    """Write one line. `anchor` is Pillow's: "mm" centres it, and "lm" starts it at `x`."""
    ImageDraw.Draw(picture).text((x, y), text, colour, _font(size), anchor)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
