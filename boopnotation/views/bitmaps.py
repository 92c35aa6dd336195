"""Pictures as PNG and GIF, in a font that comes with the package."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib.resources import files
from operator import mul

from PIL import Image
from resvg_py import svg_to_bytes

from ..formats.writer import Writer
from .pictures import AnimationFrame, frames_of, only_one, position_svg
from .templates import render

_FONTS = [
    str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")
    for weight in ("Regular", "Semibold")
]
_BEYOND_OUR_FONT = re.compile("[^\x00-\u017f–…]")
_ARTWORK = render("pieces.svg")
_PNG_WIDTH, _GIF_SCALE = 840, 0.7
_SAMPLES = 12


def _png(svg: str, width: int) -> bytes:
    return svg_to_bytes(
        svg,
        width=width,
        font_files=_FONTS,
        sans_serif_family="Source Sans Pro",
        skip_system_fonts=not _BEYOND_OUR_FONT.search(svg),  # finding system fonts is slow
    )


def _pngs(pictures: Iterable[str]) -> list[bytes]:
    return [_png(svg, _PNG_WIDTH) for svg in only_one(pictures)]


def _image(svg: str, width: int) -> Image.Image:
    return Image.open(io.BytesIO(_png(svg, width))).convert("RGBA")


_backdrop = lru_cache(1)(_image)


@cache
def _sprite(name: str, degrees: float) -> Image.Image:
    use = f'<use href="#{name}" transform="rotate({degrees})"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{_ARTWORK}{use}</svg>'
    return _image(svg, round(100 * _GIF_SCALE))


def _drawn(frame: AnimationFrame) -> Image.Image:
    """Draw a frame of a GIF by pasting the pieces onto a cached background.

    That is many times quicker than rendering each frame whole.
    """
    picture = frame.picture
    bare = replace(picture, pieces=[], traces=[]).svg()
    image = _backdrop(bare, round(700 * _GIF_SCALE)).convert("RGB")
    for name, x, y, opacity, degrees in (*picture.pieces, *picture.traces):
        sprite = _sprite(name, degrees)
        corner = round((x - 50) * _GIF_SCALE), round((y - 50) * _GIF_SCALE)
        image.paste(sprite, corner, sprite.getchannel("A").point(partial(mul, opacity)))
    return image


def _palette(frames: list[AnimationFrame]) -> Image.Image:
    """Return one palette for all of a GIF's frames, so that unchanged pixels are stored once.

    One color is left free to stand for an unchanged pixel.
    """
    marked = [frame for frame in frames if frame.picture.marked][:1]
    images = list(map(_drawn, [*frames[:: -(len(frames) // _SAMPLES + 1)], *marked]))
    width, height = images[0].size
    strip = Image.new("RGB", (width, height * len(images)))
    for index, image in enumerate(images):
        strip.paste(image, (0, height * index))
    return strip.quantize(127, Image.Quantize.FASTOCTREE)


def _gifs(games: Iterable[list[AnimationFrame]]) -> Iterator[bytes]:
    for frames in only_one(games):
        palette, gif = _palette(frames), io.BytesIO()
        images = (_drawn(one).quantize(palette=palette, dither=Image.Dither.NONE) for one in frames)
        durations = [frame.milliseconds for frame in frames]
        next(images).save(
            gif, "GIF", save_all=True, append_images=images, duration=durations, loop=0
        )
        yield gif.getvalue()


PNG = Writer(position_svg, _pngs)
GIF = Writer(frames_of, _gifs)
