"""From a podium to the bytes of a JPEG, the one format that Telegram takes everywhere."""

import io
from functools import cache

import resvg_py
from PIL import Image

from features.results.pictures.layout import backdrop_svg, podium_svg
from features.results.pictures.podium import PIXELS, Podium

MOST_BYTES = 150_000
_QUALITIES = (90, 78, 60, 40)


def render(podium: Podium) -> bytes:
    """resvg holds the GIL throughout, so a server calls this through a `PictureMaker`."""
    picture, front = _backdrop(podium.game_id).copy(), _pixels(podium_svg(podium))
    picture.paste(front, mask=front)
    for quality in _QUALITIES:
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= MOST_BYTES:
            break
    return jpeg.getvalue()


@cache
def _backdrop(game_id: str) -> Image.Image:
    """It would take a third of each picture's time."""
    return _pixels(backdrop_svg(game_id)).convert("RGB")


def _pixels(svg: str) -> Image.Image:
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, width=PIXELS, skip_system_fonts=True)))
