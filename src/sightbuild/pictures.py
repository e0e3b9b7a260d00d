"""Reading users' pictures as a viewer would show them."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes

MAX_MB = 200
MAX_PIXELS = 120_000_000
FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "PPM")
_FAINTEST_EDGE = 7  # In levels of 255.

register_heif_opener()


def read_picture(path: str | Path, longest: int | None = None) -> Image.Image:
    """The picture upright and in RGB, shrunk to at most `longest` pixels a side."""
    return decode_picture(read_bytes(Path(path), MAX_MB), path, longest)


def read_with_transparency(path: str | Path, longest: int | None = None) -> Image.Image:
    """Like `read_picture`, but in RGBA if the file has transparency."""
    return _decoded(read_bytes(Path(path), MAX_MB), path, longest, as_stored=False)


def decode_picture(
    data: bytes, path: str | Path, longest: int | None = None, *, as_stored: bool = False
) -> Image.Image:
    """Like `read_picture`, from the bytes of `path`. With `as_stored`, EXIF's orientation is not applied."""
    return opaque(_decoded(data, path, longest, as_stored))


def _decoded(data: bytes, path: str | Path, longest: int | None, as_stored: bool) -> Image.Image:
    too_large = BadInput(f"{path} has more than {MAX_PIXELS // 10**6} megapixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if longest:
                image.draft(None, (2 * longest, 2 * longest))
            image.load()
            if not as_stored:
                ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise BadInput(
            f"{path} is not a picture. Use JPEG, PNG, HEIC, WebP, AVIF, BMP, GIF or TIFF."
        ) from error
    except BadInput:
        raise
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise BadInput(f"{path} is damaged ({error}). Save or copy it again.") from error
    image = _eight_bit(image)
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image


def is_blank(picture: Image.Image) -> bool:
    """Is there no edge in it? One colour, a smooth gradient and a lens cap's noise all have none."""
    small = np.asarray(picture.resize((64, 64), Image.Resampling.BOX), np.int16)
    return max(np.abs(np.diff(small, axis=axis)).max() for axis in (0, 1)) < _FAINTEST_EDGE


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion clips these instead of scaling them.
        values = np.nan_to_num(np.asarray(image, np.float32)).clip(0)
        image = Image.fromarray((values * (255 / max(values.max(), 1e-6))).astype(np.uint8))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def opaque(image: Image.Image) -> Image.Image:
    """Put what is transparent on white, or on dark grey if the drawing itself is white."""
    if image.mode == "RGB":
        return image
    seen = np.asarray(image.convert("L"))[np.asarray(image.getchannel("A")) > 0]
    backdrop = "#404040" if seen.size and np.percentile(seen, 5) > 235 else "white"
    return Image.alpha_composite(Image.new("RGBA", image.size, backdrop), image).convert("RGB")
