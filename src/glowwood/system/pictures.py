"""Pictures as the bytes and the addresses that models take."""

import base64
from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING

from glowwood.system.extras import needs

if TYPE_CHECKING:
    from PIL.Image import Image


def png_of(draw: Callable[[], "Image"]) -> bytes:
    """Call `draw`, which needs the `vision` extra, and encode its picture."""
    file = BytesIO()
    with needs("vision"):
        draw().save(file, "PNG")
    return file.getvalue()


def data_uri(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
