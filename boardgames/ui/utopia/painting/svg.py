"""Writes the few SVG elements that a board is made of. Qt's SVG has no clipping, so none clips."""

from collections.abc import Iterable, Sequence

from boardgames.utopia.geometry.shapes import Point


def lines(*parts: Iterable[Point]) -> str:
    """Return the path data of open lines."""
    return "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in part) for part in parts if part)


def areas(*outlines: Iterable[Point]) -> str:
    """Return the path data of closed outlines. One that lies inside another is a hole."""
    return "".join(lines(outline) + "Z" for outline in outlines if outline)


def ellipse(middle: Point, rx: float, ry: float) -> str:
    return f"M{middle[0] - rx:.1f} {middle[1]:.1f}a{rx:.1f} {ry:.1f} 0 1 1 0 .1Z"


def disc(middle: Point, radius: float) -> str:
    return ellipse(middle, radius, radius)


def fill(path: str, colour: str, opacity: float = 1, *, holes: bool = True) -> str:
    """Fill a path. Without `holes`, parts that overlap merge."""
    rule = "evenodd" if holes else "nonzero"
    paint = f'fill="{colour}" fill-opacity="{opacity:.3f}" fill-rule="{rule}"'
    return f'<path d="{path}" {paint}/>' if path else ""


def stroke(
    path: str, colour: str, width: float, opacity: float = 1, dashes: Sequence[float] = ()
) -> str:
    paint = f'stroke="{colour}" stroke-width="{width:g}" stroke-opacity="{opacity:.3f}"'
    if dashes:
        paint += f' stroke-dasharray="{" ".join(map(str, dashes))}" stroke-linecap="butt"'
    return f'<path d="{path}" fill="none" {paint}/>' if path else ""


def outlined(path: str, colour: str, line: str, width: float) -> str:
    return fill(path, colour) + stroke(path, line, width)


def glow(name: str, colour: str, opacity: float) -> str:
    """Define a round gradient that fades to nothing, for `patch`."""
    stop = f'<stop offset="{{}}" stop-color="{colour}" stop-opacity="{{}}"/>'
    stops = stop.format(0, opacity) + stop.format(1, 0)
    return f'<radialGradient id="{name}">{stops}</radialGradient>'


def patch(gradient: str, at: Point, rx: float, ry: float) -> str:
    shape = f'cx="{at[0]:.0f}" cy="{at[1]:.0f}" rx="{rx:.0f}" ry="{ry:.0f}"'
    return f'<ellipse {shape} fill="url(#{gradient})"/>'


def use(part: str, at: Point = (0, 0), scale: float = 1, degrees: float = 0) -> str:
    """Put one of the parts with its origin at a point."""
    placing = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({degrees:.0f}) scale({scale:.2f})"
    return f'<use xlink:href="#{part}" transform="{placing}"/>'


def named(name: str, *elements: str) -> str:
    return f'<g id="{name}">{"".join(elements)}</g>'


def mixed(colour: str, other: str, share: float) -> str:
    """Return a colour with a share of another mixed in."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
