"""Lays out the host's hand, and lets its holder put it into an order.

Up to ten cards lie side by side and show their abilities in words. More are smaller, and overlap
when they must. The order is no part of the game: the rules and the other players never see it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers import words
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import Cards, SetUp
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import corners, rectangle, rounded
from boardgames.ui.render.materials import cardboard
from boardgames.ui.render.picture import FLAT, RAISED, Group, Picture, Text, picture
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import art, card_labels, keys
from boardgames.ui.settlers.card_art import cost_of
from boardgames.ui.settlers.card_labels import needs_upright_names, partly_covered
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import CLOTH, HAND, SORTING
from boardgames.ui.settlers.tooltips import TooltipTexts
from boardgames.ui.table import common_art
from boardgames.ui.table.choice import Call, Choice, Gesture, Target
from boardgames.ui.table.presenter import Reorder
from boardgames.ui.table.sprite import Depth, Key, Sprite, Tip

_CARD_GAP = 10
_HAND_Z = Depth.PIECES + 100
_RISE, _OVERLAP, _PREVIEW_GAP = 22, 2, 12


def hand_sprites(
    view: SettlersView, owner: Seat, host: int, tips: TooltipTexts
) -> Iterator[Sprite]:
    table, backs = view.table, view.hand_backs[host]
    x, y = CLOTH.center().x(), HAND.center().y()
    yield Sprite(Spot.HAND, Picture() if backs else common_art.empty_hand(), (x, y))
    size = Size.WORDED if len(backs) * Size.WORDED.width <= HAND.width() else Size.HAND
    step = min(size.width + _CARD_GAP, (HAND.width() - size.width) / max(1, len(backs) - 1))
    span = step * (len(backs) - 1)
    last = min(x + span / 2, HAND.right() - size.width / 2)
    spots = [(last - span + n * step, y) for n in range(len(backs))]
    if view.seat == host:
        upright = needs_upright_names(table.set_up, view.hand[:-1], step)
        for n, (key, at) in enumerate(zip(view.hand, spots, strict=True)):
            face, tip = art.face(table.set_up, key, size), partial(tips.card, key)
            area = corners(size.area)
            card = Sprite(keys.Card(key), face, at, _HAND_Z + n, tip, area, lands_by_overlap=True)
            is_whole = step >= size.width or key == view.hand[-1]
            yield card if is_whole else _covered(card, table.set_up, key, step, upright=upright)
    elif not owner.is_human:
        for n, (deck, at) in enumerate(zip(backs, spots, strict=True)):
            yield Sprite(("back", n), art.back(table.set_up, deck, size), at, _HAND_Z + n)
    elif backs:
        opens = host == table.to_move and table.phase is not Phase.OVER
        yield common_art.curtain(owner, (x, y), opens=opens, height=HAND.height())


def _covered(card: Sprite, set_up: SetUp, key: str, showing: float, *, upright: bool) -> Sprite:
    face, name, area = card.picture, card_labels.name_of(set_up, key), Size.HAND.area
    covered = replace(
        card,
        picture=partly_covered(face, name, set_up.cards[key], int(showing), upright=upright),
        area=rectangle(area.x(), area.y(), showing, area.height()),
        carried=face,
    )
    return replace(
        covered, fan=lambda: _raised_card(covered, face, art.face(set_up, key, Size.FULL))
    )


def _raised_card(card: Sprite, face: Picture, enlarged: Picture) -> list[Sprite]:
    """Show a covered hand card whole, and at full size above the hand.

    The copy grows from its foot, so it hides the card itself. Its area is only the card's visible
    strip, so the pointer can move on to the neighbours.
    """
    grown = Group(face.layers, 0, -_RISE / 2, 1 + (_RISE + 2 * _OVERLAP) / Size.HAND.height)
    raised = picture(grown, shadow=RAISED)
    x, y = max(card.at[0], HAND.left() + Size.FULL.width / 2), card.at[1]
    above = y - _RISE - (Size.HAND.height + Size.FULL.height) / 2 - _PREVIEW_GAP
    copy = replace(card, key=("raised", card.key), picture=raised, z=Depth.FAN, tip=None, fan=None)
    return [
        replace(copy, stands_for=card.key),
        Sprite("enlarged", enlarged.casting(RAISED), (x, above), Depth.TIP, area=()),
    ]


# Putting the hand into an order

_BUTTON_HEIGHT, _BUTTON_GAP = 36, 5
_MARK_WIDTH = 6


def in_order(hand: Cards, order: Cards) -> Cards:
    """Return a hand in the order that its holder last gave it, with newer cards at the right."""
    return (*(key for key in order if key in hand), *(key for key in hand if key not in order))


def with_ordering(
    choice: Choice, hand: Cards, set_up: SetUp, shown: Mapping[Key, Sprite], reorder: Reorder
) -> Choice:
    """Add the buttons that sort a hand, and the drags that move one card within it."""
    if len(hand) < 2:
        return choice
    props, clicks = [Sprite("sorting", _sorting_title(_("Sort your hand by")), (0, 0))], []
    orders = _sort_orders()
    pitch = (SORTING.width() + _BUTTON_GAP) / len(orders)
    for n, (label, tip, rank) in enumerate(orders):
        at = SORTING.x() + n * pitch, SORTING.bottom() - _BUTTON_HEIGHT
        face = _sorting_button(label, pitch - _BUTTON_GAP)
        props.append(Sprite(keys.Sort(n), face, at, tip=partial(Tip, tip, _how_to_move_a_card())))
        sort = partial(_sort, hand, set_up, rank, reorder)
        clicks.append(Gesture(keys.Sort(n), None, Call(sort), quiet=True))
    return replace(
        choice,
        gestures=(*choice.gestures, *clicks),
        props=(*choice.props, *props),
        shifts_of=partial(_shifts, hand, shown, reorder),
    )


def _sort_orders() -> list[tuple[str, str, Callable[[Card], int]]]:
    """Return each button's label, its tooltip's title, and the rank that it gives a card."""
    return [
        (_("Kind"), _("Sort your hand by kind of card"), _kind_rank),
        (_("Cost"), _("Sort your hand: cheapest cards first"), lambda card: len(cost_of(card))),
        (_("Deck"), _("Sort your hand: faction cards first"), lambda card: card.is_common),
    ]


def _kind_rank(card: Card) -> int:
    return list(Kind).index(card.design.kind)


def _how_to_move_a_card() -> str:
    return _("You can also move single cards within your hand. Nobody else sees the order.")


def _sort(hand: Cards, set_up: SetUp, rank: Callable[[Card], int], reorder: Reorder) -> None:
    def place(key: str) -> tuple[int, bool, int, str]:
        card = set_up.cards[key]
        return rank(card), card.is_common, _kind_rank(card), words.card_name(card)

    order = tuple(sorted(hand, key=place))
    names = ", ".join(words.card_name(set_up.cards[key]) for key in order)
    reorder(order, _("Your hand is sorted: {cards}.").format(cards=names))


def _shifts(
    hand: Cards, shown: Mapping[Key, Sprite], reorder: Reorder, piece: Key
) -> Sequence[Gesture]:
    """Return a drop on each other card's place. A mark shows the gap that the card will go into."""
    if not (isinstance(piece, keys.Card) and piece.key in hand):
        return ()
    others, old = [key for key in hand if key != piece.key], hand.index(piece.key)
    middles = [shown[keys.Card(key)].at[0] for key in hand]
    borders = [CLOTH.left(), *((a + b) / 2 for a, b in pairwise(middles)), CLOTH.right()]
    shifts = []
    for n, (left, right) in enumerate(pairwise(borders)):
        if n == old:
            continue
        card = shown[keys.Card(hand[n])].bounds
        x = card.left() - _MARK_WIDTH if n < old else card.right()
        mark = rounded(QRectF(x, card.top(), _MARK_WIDTH, card.height()), _MARK_WIDTH / 2)
        column = corners(QRectF(left, CLOTH.top(), right - left, CLOTH.height()))
        spot = middles[n], HAND.center().y()
        target = Target((Spot.HAND, n), column, spot, Depth.TAGS, mark, on_dark_wood=True)
        said = _("Card {n} of {count} in your hand.").format(n=n + 1, count=len(hand))
        order = (*others[:n], piece.key, *others[n:])
        shifts.append(Gesture(piece, target, Call(partial(reorder, order, said))))
    return shifts


@lru_cache(maxsize=2)
def _sorting_title(text: str) -> Picture:
    x, y = SORTING.center().x(), SORTING.top() + 14
    title = Text(text, x, y, SMALLEST, palette.CREAM, Face.ITALIC, max_width=SORTING.width())
    return picture(title, shadow=None)


@lru_cache(maxsize=8)
def _sorting_button(label: str, width: float) -> Picture:
    words_on_it = Text(label, width / 2, 22.5, 19, face=Face.BOLD, max_width=width - 12)
    return picture(cardboard(width, _BUTTON_HEIGHT - 3), words_on_it, shadow=FLAT)
