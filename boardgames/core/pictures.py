"""Own pictures: the photos and scans that players put on cards and under maps.

A card or a map holds only a picture's id, which is a digest of its bytes. A `BadInput` from this
module gives the cause, and leaves naming the file to the caller.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Self

from boardgames.core import text_files
from boardgames.core.errors import BadInput
from boardgames.core.i18n import _

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PICTURE = 40 * text_files.MEGABYTE
MOST_PIXELS = 64_000_000
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
ID_PATTERN = r"^own-[0-9a-f]{24}$"

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
"""The EXIF field that says how the camera was held, and its values for a quarter turn."""
_LONGEST_SIDE = 20_000
_whole: set[str] = set()


def is_picture_id(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(ID_PATTERN, text) is not None


@dataclass(frozen=True)
class OwnPicture:
    id: str
    size: tuple[int, int]
    """The width and the height when the picture is upright."""
    data: bytes = field(repr=False, compare=False)

    @classmethod
    def of_bytes(cls, data: bytes) -> Self:
        """Check the kind and the size of a picture. It may still be damaged further in."""
        with _opened(data) as image:
            width, height = image.size
            if width * height > MOST_PIXELS or max(width, height) > _LONGEST_SIDE:
                raise _too_many_pixels()
            # Pillow turns a TIFF itself, and would decode a whole PNG to look for the field.
            is_photo = image.format not in ("PNG", "TIFF")
            if is_photo and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                width, height = height, width
        return cls(f"own-{blake2b(data, digest_size=12).hexdigest()}", (width, height), data)

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls.of_bytes(text_files.read_or_refuse(path, LARGEST_PICTURE))

    @classmethod
    def of_image(cls, image: "Image") -> Self:
        """Return the image as a JPEG that says nothing of where and when it was taken."""
        plain = image.convert("RGB")
        plain.info.clear()
        plain.save(buffer := io.BytesIO(), "JPEG", quality=90)
        return cls.of_bytes(buffer.getvalue())

    def require_whole(self) -> None:
        """Raise `BadInput` if the picture is damaged. A whole one is decoded only once."""
        if self.id not in _whole:
            with _opened(self.data) as image:
                image.draft("L", (1, 1))
                image.load()
            _whole.add(self.id)

    def decoded(self, longest: int) -> "Image":
        """Return the upright RGB image, shrunk so that no side is longer than `longest`."""
        from PIL import Image, ImageOps  # Importing Pillow would slow down every start.

        with _opened(self.data) as image:
            image.draft("RGB", (longest, longest))
            if image.mode.startswith("I"):  # Pillow would show a 16-bit scan as all white.
                image = image.point(lambda value: value / 256).convert("L")
            elif image.mode in ("1", "P"):  # These would shrink without smoothing.
                image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((longest, longest))
            upright = image if image.format == "PNG" else ImageOps.exif_transpose(image)
            paper = Image.new("RGBA", upright.size, "white")
            return Image.alpha_composite(paper, upright.convert("RGBA")).convert("RGB")

    def to_pass_on(self, longest: int) -> "OwnPicture":
        """Return a small JPEG without a camera's notes, such as the place. It may be this one."""
        with _opened(self.data) as image:
            is_bare = all(str(key).startswith(("jfif", "dpi")) for key in image.info)
            if image.format == "JPEG" and is_bare and max(self.size) <= longest:
                return self
        return self.of_image(self.decoded(longest))


Finder = Callable[[str], OwnPicture | None]
"""A function that returns the own picture with an id, if there is one."""


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError  # Importing Pillow would slow down every start.

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        with image:
            yield image
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except UnidentifiedImageError as error:
        message = _("it is not a picture that the app can read; save it as JPEG or PNG")
        raise BadInput(message) from error
    except Exception as error:  # Each of Pillow's decoders has errors of its own.
        raise BadInput(_("it is damaged or incomplete")) from error


def _too_many_pixels() -> BadInput:
    message = _("it has more than {n} megapixels, or a side of more than {side} pixels")
    return BadInput(message.format(n=MOST_PIXELS // 1_000_000, side=_LONGEST_SIDE))


def is_photo(path: Path) -> bool:
    """Return True also for the kinds that the app cannot read, so that it can say so."""
    return path.suffix.lower() in (*SUFFIXES, ".heic", ".heif", ".avif")
