"""The panel that says what a card does. Its shape tells the kind, as well as its colour."""

from PySide6.QtCore import QRectF

from boardgames.settlers import words
from boardgames.settlers.designs import Kind
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.palette import INK, faint
from boardgames.ui.render.picture import Ink, Layer, Shape, Text
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.faces.plan import HEADING_HEIGHT, ROW_MARGIN, Plan
from boardgames.ui.settlers.faces.rows import row
from boardgames.ui.settlers.faces.sizes import Size
from boardgames.ui.settlers.faces.stock import box


def panel(plan: Plan, kind: Kind, size: Size, rule: Ink) -> list[Layer]:
    area, ink = plan.panel, inks.KIND_INK[kind]
    paper = rule._replace(fill=inks.PANEL[kind])
    if plan.text is None:
        pitch = area.height() / max(1, len(plan.rows))
        icons = min(32, pitch - (1 if size is Size.SLIP else 3))
        return [
            box(area, size.corner * 0.45, paper),
            *_trim(kind, area, size.width / 60),
            *(
                row(formula, 0, area.top() + (n + 0.5) * pitch, icons, area.width() - ROW_MARGIN)
                for n, formula in enumerate(plan.rows)
            ),
        ]
    spare = area.height() - HEADING_HEIGHT - plan.text.height
    heading = HEADING_HEIGHT + spare * 0.38
    field = area.adjusted(5, -6, -5, -5)
    return [
        box(area.adjusted(0, -12, 0, 0), 9, paper),
        box(field, 2, Ink(None, faint(ink, 0.35))),
        *_trim(kind, field, 2.2),
        Text(words.kind(kind), 0, area.top() + 27, 19, ink, Face.TITLE, max_width=300),
        row(plan.rows[0], 0, area.top() + 16 + heading / 2, 46, area.width() - 30),
        *plan.text.at(area.top() + heading + plan.text.height / 2, INK),
    ]


def _trim(kind: Kind, area: QRectF, weight: float) -> list[Layer]:
    """A production is plain, a feature is framed, and an action has dark corners."""
    ink = inks.KIND_INK[kind]
    if kind is Kind.PRODUCTION:
        return []
    if kind is Kind.FEATURE:
        inset = weight / 2
        return [box(area.adjusted(inset, inset, -inset, -inset), weight, Ink(None, ink, weight))]
    cut = min(weight * 5.5, area.height() * 0.28)
    return [
        Shape(((x, y), (x + dx, y), (x, y + dy)), Ink(ink))
        for x, dx in ((area.left(), cut), (area.right(), -cut))
        for y, dy in ((area.top(), cut), (area.bottom(), -cut))
    ]
