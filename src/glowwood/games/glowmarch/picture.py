"""An observation as a picture, for vision models and videos. Needs Pillow."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.games.drawing import Canvas, stamp, write
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.constants import DIG_CELLS, ROLES, Mode, Sigil
from glowwood.games.glowmarch.view import Observation

CELL = 28
LEFT, TOP = 30, 78
SIZE = (544, 736)

PAGE, CAVE, INK, DIM = "#0b0d18", "#151a2e", "#eef0fa", "#a3abcc"
SHELL, SEAM = "#f4efe2", "#a79f8c"
ROLE_COLOURS: dict[Mode, str] = {"curled": "#ffd45e", "gnawing": "#ff8f6b", "burrowing": "#6fc7ff"}


def draw(observation: Observation, conditions: Conditions = USUAL) -> Image.Image:
    """The cavern with its coordinates, counters and legend. The size never varies."""
    picture = _frame().copy()
    for y, row in enumerate(observation["rows"]):
        for x, kind in enumerate(row):
            picture.paste(_tile(kind), _corner(x, y))
            if (wear := observation["wearRows"][y][x]) != "0":
                left, top = _corner(x, y)
                write(picture, wear, left + CELL / 2, top + CELL / 2, 18, PAGE)
    for sigil in observation["sigils"]:
        stamp(picture, _sigil(sigil["ability"]), *_corner(sigil["x"], sigil["y"]))
    for body in observation["chalkbacks"]:
        stamp(picture, _chalkback(body["mode"], body["facing"]), *_corner(body["x"], body["y"]))
    headline = "{phase}    home {homed}, need {need} of {cohort}    clock {clockTicks}"
    if not conditions.one_attempt:
        headline = f"Stage {{stage}}    {headline}    score {{score}}"
    charges = "    ".join(f"{name} {count}" for name, count in observation["charges"].items())
    write(picture, headline.format_map(observation), LEFT, 18, 14, INK, "lm")
    write(picture, f"Charges:  {charges}", LEFT, 40, 14, INK, "lm")
    return picture


def _corner(x: int, y: int) -> tuple[int, int]:
    return LEFT + x * CELL, TOP + y * CELL


@cache
def _frame() -> Image.Image:
    picture = Image.new("RGB", SIZE, PAGE)
    for x in range(t.WIDTH):
        write(picture, str(x), LEFT + (x + 0.5) * CELL, TOP - 11, 13, DIM)
    for y in range(t.HEIGHT):
        write(picture, str(y), LEFT / 2, TOP + (y + 0.5) * CELL, 13, DIM)
    legend = {
        **{t.LEGEND[kind]: _tile(kind) for kind in _TILES if kind not in (t.AIR, *t.SPOUTS)},
        "Spout": _tile(t.SPOUT_RIGHT),
        "Chalkback": _chalkback("walking", "right"),
        **{f"{sigil} sigil": _sigil(sigil) for sigil in ROLES},
    }
    for index, (name, sprite) in enumerate(legend.items()):
        row, column = divmod(index, 4)
        left, top = LEFT + column * 128, TOP + t.HEIGHT * CELL + 10 + row * 28
        stamp(picture, sprite.resize((22, 22)), left, top)
        write(picture, name, left + 28, top + 11, 13, DIM, "lm")
    return picture


@cache
def _tile(kind: str) -> Image.Image:
    canvas = Canvas(CELL, "#222842")
    canvas.box(CAVE, 0, 0, 0.96, 0.96)
    _TILES[t.SPOUT_RIGHT if kind in t.SPOUTS else kind](canvas)
    return canvas.finish(mirrored=kind == t.SPOUT_LEFT)


def _rock(canvas: Canvas, face: str, edge: str) -> None:
    canvas.box(edge, 0, 0, 1, 1)
    canvas.box(face, 0, 0, 0.95, 0.95, radius=0.08)


def _basalt(canvas: Canvas) -> None:
    _rock(canvas, "#474f6e", "#363c57")
    canvas.line("#515a7c", 0.15, 0.7, 0.4, 0.3, 0.75, 0.2)


def _loam(canvas: Canvas) -> None:
    _rock(canvas, "#94613a", "#734829")
    for x, y in ((0.18, 0.2), (0.62, 0.34), (0.32, 0.66)):
        canvas.oval("#b47f50", x, y, x + 0.16, y + 0.12)


def _crust(canvas: Canvas) -> None:
    _rock(canvas, "#dcc08a", "#a98c58")
    canvas.line("#a98c58", 0.3, 0, 0.45, 0.35, 0.25, 0.6, 0.4, 1)
    canvas.line("#a98c58", 0.45, 0.35, 0.75, 0.5, 1, 0.4)


def _shelf(canvas: Canvas) -> None:
    _rock(canvas, "#47c9c0", "#27827f")
    for y in (0.33, 0.64):
        canvas.line("#27827f", 0, y, 1, y)


def _blight(canvas: Canvas) -> None:
    canvas.box("#8f1d63", 0, 0.2, 1, 1)
    canvas.line("#ff5fb4", 0, 0.22, 0.25, 0.14, 0.5, 0.22, 0.75, 0.3, 1, 0.22, width=0.12)
    for x, y in ((0.2, 0.55), (0.62, 0.68)):
        canvas.oval("#ff5fb4", x, y, x + 0.16, y + 0.16)


def _puffcap(canvas: Canvas) -> None:
    canvas.box(SHELL, 0.4, 0.5, 0.6, 0.95, radius=0.06)
    canvas.dome("#b892ff", 0.05, 0.12, 0.95, 1)
    for x, y in ((0.26, 0.32), (0.56, 0.24)):
        canvas.oval(SHELL, x, y, x + 0.14, y + 0.14)


def _spout(canvas: Canvas) -> None:
    canvas.box("#3d7bff", 0.02, 0.02, 0.94, 0.94, radius=0.25)
    canvas.polygon(INK, 0.3, 0.2, 0.8, 0.48, 0.3, 0.76)


def _haven(canvas: Canvas) -> None:
    for colour, inset in (("#23a55a", 0.02), ("#8dffab", 0.16), ("#f4ffe8", 0.32)):
        canvas.dome(colour, inset, inset, 1 - inset, 1 - inset)
        canvas.box(colour, inset, 0.49, 1 - inset, 1)


_TILES: dict[str, Callable[[Canvas], None]] = {
    t.AIR: lambda canvas: None,
    t.BASALT: _basalt,
    t.LOAM: _loam,
    t.CRUST: _crust,
    t.SHELF: _shelf,
    t.BLIGHT: _blight,
    t.PUFFCAP: _puffcap,
    t.HAVEN: _haven,
    t.SPOUT_RIGHT: _spout,
}
_GLYPHS: dict[Sigil, tuple[float, ...]] = {
    "curl": (0.5, 0.28, 0.72, 0.5, 0.5, 0.72, 0.28, 0.5),
    "gnaw": (0.2, 0.5, 0.44, 0.3, 0.44, 0.7, 0.2, 0.5, 0.8, 0.5, 0.56, 0.7, 0.56, 0.3, 0.8, 0.5),
    "burrow": (0.26, 0.34, 0.74, 0.34, 0.5, 0.78),
}


@cache
def _sigil(sigil: Sigil) -> Image.Image:
    canvas = Canvas(CELL)
    colour = ROLE_COLOURS[ROLES[sigil]]
    canvas.oval(colour, 0.04, 0.04, 0.96, 0.96)
    canvas.oval(PAGE, 0.12, 0.12, 0.88, 0.88)
    canvas.polygon(colour, *_GLYPHS[sigil])
    return canvas.finish()


@cache
def _chalkback(mode: Mode, facing: str) -> Image.Image:
    canvas = Canvas(CELL)
    shell = ROLE_COLOURS.get(mode, SHELL)
    if mode == "curled":
        for colour, inset in ((shell, 0.08), (SEAM, 0.28), (shell, 0.36)):
            canvas.oval(colour, inset, inset + 0.06, 1 - inset, 1.06 - inset)
        return canvas.finish()
    for x in (0.18, 0.38, 0.58):
        canvas.line(SEAM, x, 0.8, x - 0.04, 1, width=0.08)
    canvas.dome(shell, 0.02, 0.26, 0.78, 1.44)
    for x in (0.28, 0.5):
        canvas.line(SEAM, x, 0.32, x - 0.04, 0.84, width=0.04)
    canvas.oval(shell if mode in DIG_CELLS else "#ffffff", 0.62, 0.5, 1, 0.88)
    canvas.oval(PAGE, 0.8, 0.6, 0.92, 0.72)
    return canvas.finish(mirrored=facing == "left")
