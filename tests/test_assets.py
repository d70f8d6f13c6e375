"""Every picture is one that Qt draws faithfully, and every font ships with its licence."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QRawFont
from PySide6.QtSvg import QSvgRenderer

from boardgames.core.package import ASSETS
from boardgames.ui.render.art import view_box

PICTURES = sorted(ASSETS.rglob("*.svg"))
FONTS = sorted(ASSETS.rglob("*.[ot]tf"))

# Qt ignores these, except `symbol`, which it draws at the wrong size, and `text`, which cannot be
# translated. Only the root may be an `svg`.
BANNED_ELEMENTS = {"clipPath", "feDropShadow", "feTurbulence", "svg", "symbol", "text", "textPath"}
IGNORED_PROPERTY = re.compile(r"clip-path|letter-spacing|paint-order|blend-mode")
# `url(#face)` and `href="#face"` are references, not colours with an alpha channel.
BLACK_COLOUR = re.compile(
    r"\b(?:rgba|hsla?|var)\(|(?<!url\()(?<!href:)#(?:[0-9a-f]{8}|[0-9a-f]{4})(?![\w-])",
    re.IGNORECASE,
)


def asset_name(path: Path) -> str:
    return path.relative_to(ASSETS).as_posix()


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def banned_features(svg: str) -> set[str]:
    """Name what `svg` uses that Qt ignores or paints black, or that cannot be translated."""
    root = ElementTree.fromstring(svg)
    found = set()
    for element in root.iter():
        tag = local_name(element.tag)
        if tag in BANNED_ELEMENTS and element is not root:
            found.add(tag)
        styles = [f"{local_name(name)}:{value}" for name, value in element.attrib.items()]
        if tag == "style":
            styles.append(element.text or "")
        for style in styles:
            found.update(IGNORED_PROPERTY.findall(style), BLACK_COLOUR.findall(style))
    return found


def test_assets_are_found() -> None:
    assert PICTURES
    assert FONTS


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("path", PICTURES, ids=asset_name)
def test_picture_loads(path: Path) -> None:
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid()
    assert not renderer.viewBoxF().isEmpty()
    ours = view_box(path.relative_to(ASSETS).with_suffix("").as_posix())
    assert ours.getRect() == pytest.approx(renderer.viewBoxF().getRect())


@pytest.mark.parametrize("path", PICTURES, ids=asset_name)
def test_picture_uses_no_banned_feature(path: Path) -> None:
    assert banned_features(path.read_text(encoding="utf-8")) == set()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<text>Reeds</text>", {"text"}),
        ("<g><svg/></g>", {"svg"}),
        ('<clipPath id="c"/><g clip-path="url(#c)"/>', {"clipPath", "clip-path"}),
        ('<g paint-order="stroke"/>', {"paint-order"}),
        ('<g style="mix-blend-mode: multiply"/>', {"blend-mode"}),
        ('<g fill="rgba(0, 0, 0, 0.5)" stroke="hsl(0, 0%, 0%)"/>', {"rgba(", "hsl("}),
        ('<g fill="#11223344"/>', {"#11223344"}),
        ("<style>.a { fill: var(--ink) }</style>", {"var("}),
        ('<use href="#face" fill="url(#fade)" stroke="#112233"/>', set()),
    ],
)
def test_banned_features_are_recognised(body: str, expected: set[str]) -> None:
    assert banned_features(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>') == expected


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("path", FONTS, ids=asset_name)
def test_font_loads(path: Path) -> None:
    assert QRawFont(str(path), 12).isValid()


@pytest.mark.parametrize("path", FONTS, ids=asset_name)
def test_font_has_its_licence(path: Path) -> None:
    family = path.stem.partition("-")[0]
    licence = path.with_name(f"{family}-OFL.txt").read_text(encoding="utf-8")
    assert "SIL Open Font License" in licence
