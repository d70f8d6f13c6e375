"""Zip archives: what is read, and what is refused before it is unpacked."""

import io
import random
import zipfile
from contextlib import suppress

import pytest

from boardgames.core.archives import MOST_FILES, Archive, is_archive, zipped
from boardgames.core.errors import BadInput
from boardgames.core.text_files import MEGABYTE


def test_an_archive_gives_its_files_back_without_the_hidden_ones():
    files = {"a/pack.toml": b"x", "__MACOSX/a/._pack.toml": b"y", "a/.DS_Store": b"z", "a/": b""}
    data = zipped(files | {"../outside": b"o"})
    assert is_archive(data)
    assert Archive(data).names == ["a/pack.toml"]
    assert Archive(data).read("a/pack.toml", MEGABYTE) == b"x"


def test_the_limits_are_named():
    large = zipped({"a": bytes(MEGABYTE + 1), "b": bytes(MEGABYTE)})
    with pytest.raises(BadInput, match="unpacks to more than 2 MB"):
        Archive(large, 2 * MEGABYTE)
    with pytest.raises(BadInput, match="a in it is larger than 1 MB"):
        Archive(large).read("a", MEGABYTE)
    with pytest.raises(BadInput, match="more than 5,000 files"):
        Archive(zipped({str(n): b"" for n in range(MOST_FILES + 1)}))


def test_a_file_is_never_unpacked_beyond_the_size_that_it_states():
    data = zipped({"a": bytes(MEGABYTE)}).replace(MEGABYTE.to_bytes(4, "little"), b"\x09\0\0\0")
    with pytest.raises(BadInput, match="damaged"):
        Archive(data).read("a", MEGABYTE)


def test_a_method_that_ignores_the_stated_size_is_refused():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a", b"x")
    with pytest.raises(BadInput, match="ordinary zip file"):
        Archive(buffer.getvalue())


def test_damage_anywhere_is_explained_or_harmless():
    content, rng, refused = bytes(range(200)), random.Random(1), 0
    whole = zipped({"a": content})
    for place in range(len(whole)):
        data = whole[:place] + bytes([whole[place] ^ rng.randrange(1, 256)]) + whole[place + 1 :]
        refused += 1
        with suppress(BadInput):
            archive = Archive(data)
            assert all(archive.read(name, MEGABYTE) == content for name in archive.names)
            refused -= 1
    assert refused > len(content)
