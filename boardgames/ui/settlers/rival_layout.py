"""Lays out the rival of the solo game: its locations, its attack line and its collection."""

from collections.abc import Iterator
from functools import partial

from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.changed_start import rival_strength, rival_title
from boardgames.settlers.conditions import USUAL_RIVAL
from boardgames.settlers.solo import RIVAL
from boardgames.settlers.state import SettlersView
from boardgames.settlers.table import ATTACK
from boardgames.ui.render import palette
from boardgames.ui.render.materials import caption, stack
from boardgames.ui.render.picture import Picture, Text, picture
from boardgames.ui.render.text import Face
from boardgames.ui.settlers import art, card_art, keys, places
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.empire_layout import empty_slot_on_cloth
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.overviews import Overviews, tip_of
from boardgames.ui.settlers.tooltips import TooltipTexts
from boardgames.ui.table import common_art
from boardgames.ui.table.sprite import Depth, Sprite

_RIVAL_Y = 160
_LOCATIONS_X, _DECK_X, _LINE_X, _COLLECTION_X = 130, 470, 620, 1740
_LINE_WIDTH = 970
_GOAL_X = 1060
_LOCATION_PITCH = 140
_ATTACK_PITCH = Size.TABLE.width + 8


def rival_sprites(view: SettlersView, tips: TooltipTexts, overviews: Overviews) -> Iterator[Sprite]:
    table, band = view.table, places.OPPONENTS
    set_up, rival = table.set_up, table.empires[RIVAL]
    yield Sprite(
        ("cloth", RIVAL), art.cloth(None, band.width(), band.height()), (0, 0), Depth.BOARD
    )
    # A rival with more locations than usual takes their room from the attack line.
    strength = set_up.conditions.rival
    more = _LOCATION_PITCH * max(0, strength.cards - USUAL_RIVAL.cards)
    middle, deck_x, line_x = (
        _LOCATIONS_X + (_LOCATION_PITCH + more) / 2,
        _DECK_X + more,
        _LINE_X + more,
    )
    line_width = _LINE_WIDTH - more
    yield Sprite(keys.Plaque(RIVAL), Picture(), (middle, _RIVAL_Y))
    level = _("{rival}: {strength}").format(
        rival=rival_title(strength), strength=rival_strength(strength)
    )
    yield Sprite("level", caption(level, 380 + more), (middle + 4, _RIVAL_Y + 112), tip=tips.rival)
    titles = {
        middle: _("The rival’s locations"),
        line_x + 190: _("Attack line"),
        _COLLECTION_X: _("Collection"),
    }
    for x, title in titles.items():
        heading = Text(title, 0, 0, 23, palette.CREAM, Face.TITLE, max_width=340)
        yield Sprite(("title", x), picture(heading), (x, 50))

    for n in range(len(rival.locations), strength.cards):
        at = _LOCATIONS_X + _LOCATION_PITCH * n, _RIVAL_Y
        yield Sprite(("vacant location", n), empty_slot_on_cloth(0), at, Depth.PRINT)
    for n, (card, location) in enumerate(rival.locations.items()):
        face = art.askew(art.built_card(set_up, card, location, Size.TABLE), card)
        at = _LOCATIONS_X + _LOCATION_PITCH * n, _RIVAL_Y
        yield Sprite(keys.Card(card), face, at, tip=partial(tips.card, card))

    size = view.deck_sizes[ATTACK]
    deck = stack(card_art.attack_card(None, Size.TABLE), size)
    yield Sprite(Spot.ATTACK_DECK, deck, (deck_x, _RIVAL_Y), tip=tips.attack_deck)
    yield Sprite("attack count", caption(common_art.deck_caption(size)), (deck_x, _RIVAL_Y + 112))
    yield Sprite(keys.Deals(RIVAL), Picture(), (line_x, _RIVAL_Y))
    for rank, n in enumerate(range(len(rival.deals), 1 + line_width // _ATTACK_PITCH)):
        at = line_x + _ATTACK_PITCH * n, _RIVAL_Y
        hollow = empty_slot_on_cloth(rank, for_location=False)
        yield Sprite(("vacancy", RIVAL, n), hollow, at, Depth.PRINT)
    step = min(_ATTACK_PITCH, line_width / max(1, len(rival.deals) - 1))
    for n, deal in enumerate(rival.deals):
        face = art.askew(art.face(set_up, deal.card, Size.TABLE), deal.card)
        at = line_x + round(step * n), _RIVAL_Y
        yield Sprite(
            keys.Card(deal.card), face, at, Depth.PIECES - n, partial(tips.card, deal.card)
        )

    collected = len(table.collection)
    top = card_art.foundation(Size.TABLE)
    if collected:
        top = art.face(set_up, table.collection[-1], Size.TABLE)
    pile = art.untidy_pile(top, collected)
    yield Sprite(Spot.COLLECTION, pile, (_COLLECTION_X, _RIVAL_Y), tip=tip_of(overviews.collection))
    yield Sprite(
        "goal", caption(words.solo_goal(), line_width), (_GOAL_X + more / 2, _RIVAL_Y + 112)
    )
    yield Sprite("race", caption(tips.race(), 340), (_COLLECTION_X, _RIVAL_Y + 112))
