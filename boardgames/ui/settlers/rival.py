"""The solo rival's side of the table."""

from collections.abc import Iterator
from functools import partial

from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.solo import RIVAL
from boardgames.settlers.state import SettlersView
from boardgames.settlers.table import ATTACK
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.materials import caption, stack
from boardgames.ui.render.picture import Picture, Text, picture
from boardgames.ui.settlers import faces, keys, pictures, places
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.markings import hollow_in_cloth
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import Depth, Sprite

_Y = 160
_LOCATIONS_X, _DECK_X, _LINE_X, _COLLECTION_X = 130, 470, 620, 1740
_LINE_WIDTH = 970
_GOAL_X = 1060
_LOCATIONS = 2
_PITCH = Size.TABLE.width + 8


def rival_sprites(view: SettlersView, tips: Tips) -> Iterator[Sprite]:
    table, band = view.table, places.OPPONENTS
    set_up, rival = table.set_up, table.empires[RIVAL]
    yield Sprite(
        ("cloth", RIVAL), faces.cloth("common", band.width(), band.height()), (0, 0), Depth.BOARD
    )
    yield Sprite(keys.Header(RIVAL), Picture(), (_LOCATIONS_X + 70, _Y))
    titles = {
        _LOCATIONS_X + 70: _("The rival’s locations"),
        _LINE_X + 190: _("Attack line"),
        _COLLECTION_X: _("Collection"),
    }
    for x, title in titles.items():
        heading = Text(title, 0, 0, 23, palette.CREAM, Face.TITLE, max_width=340)
        yield Sprite(("title", x), picture(heading), (x, 50))

    for n in range(len(rival.locations), _LOCATIONS):
        at = _LOCATIONS_X + 140 * n, _Y
        yield Sprite(("vacant location", n), hollow_in_cloth(0), at, Depth.PRINT)
    for n, (card, location) in enumerate(rival.locations.items()):
        face = pictures.askew(pictures.built(set_up, card, location, Size.TABLE), card)
        yield Sprite(
            keys.Card(card), face, (_LOCATIONS_X + 140 * n, _Y), tip=partial(tips.card, card)
        )

    size = view.deck_sizes[ATTACK]
    deck = stack(faces.attack_card(None, Size.TABLE), size)
    yield Sprite(Spot.ATTACK_DECK, deck, (_DECK_X, _Y), tip=tips.attack_deck)
    yield Sprite("attack count", caption(staples.deck_caption(size)), (_DECK_X, _Y + 112))
    yield Sprite(keys.Deals(RIVAL), Picture(), (_LINE_X, _Y))
    for rank, n in enumerate(range(len(rival.deals), 1 + _LINE_WIDTH // _PITCH)):
        at = _LINE_X + _PITCH * n, _Y
        hollow = hollow_in_cloth(rank, for_location=False)
        yield Sprite(("vacancy", RIVAL, n), hollow, at, Depth.PRINT)
    step = min(_PITCH, _LINE_WIDTH / max(1, len(rival.deals) - 1))
    for n, deal in enumerate(rival.deals):
        face = pictures.askew(pictures.face(set_up, deal.card, Size.TABLE), deal.card)
        at = _LINE_X + round(step * n), _Y
        yield Sprite(
            keys.Card(deal.card), face, at, Depth.PIECES - n, partial(tips.card, deal.card)
        )

    collected = len(table.collection)
    top = (
        pictures.face(set_up, table.collection[-1], Size.TABLE)
        if collected
        else faces.foundation(Size.TABLE)
    )
    pile = pictures.untidy_pile(top, collected)
    yield Sprite(Spot.COLLECTION, pile, (_COLLECTION_X, _Y), tip=tips.collection)
    yield Sprite("goal", caption(words.solo_goal(), _LINE_WIDTH), (_GOAL_X, _Y + 112))
    yield Sprite("race", caption(tips.race(), 340), (_COLLECTION_X, _Y + 112))
