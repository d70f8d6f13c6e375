"""Photos for the tests."""

import io
import struct
import zlib

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def photo(size=(120, 80), kind="JPEG", *, left=RED, orientation=None, place=False):
    """Return the bytes of a picture whose right half is blue."""
    image = Image.new("RGB", size, left)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    exif = Image.Exif()
    if orientation:
        exif[0x0112] = orientation
    if place:
        exif[0x010E] = "At home, 12 Mill Lane"
    image.save(buffer := io.BytesIO(), kind, **({"exif": exif} if exif else {}))
    return buffer.getvalue()


def png_that_claims(width, height):
    data = photo((2, 2), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


def is_near(colour, wanted):
    return all(abs(a - b) < 30 for a, b in zip(colour[:3], wanted, strict=True))
