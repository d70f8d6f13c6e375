"""The host's cards, fanned out at the near edge of the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.paint.geometry import Point, rectangle
from boardgames.ui.paint.materials import caption
from boardgames.ui.paint.picture import Picture
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import keys, pictures
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import HAND
from boardgames.ui.utopia.tips import Tips
from boardgames.utopia.material import PEOPLES, People
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step

_WIDTH = 296  # from the centre of the first card to that of the last
_STEP = 92  # shows the name on a card
_TWIN_STEP = 38  # shows its corner


class Held(NamedTuple):
    """The cards of one people. The one in front is at `centre`, the others to its left."""

    cards: int
    centre: Point
    tilt: float
    spread: float

    @property
    def left(self) -> float:
        return self.centre[0] - pictures.CARD_SIZE[0] / 2 - self.spread * (self.cards - 1)


def fanned(counts: Sequence[int]) -> list[Held]:
    """Every people's name stays readable; equal cards get what room is left."""
    steps, twins = len(counts) - 1, sum(counts) - len(counts)
    step = min(_STEP, _WIDTH / max(1, steps))
    spread = min(_TWIN_STEP, (_WIDTH - step * steps) / max(1, twins))
    x, fan = -(step * steps + spread * twins) / 2, []
    for count in counts:
        x += spread * (count - 1)
        middle = x - spread * (count - 1) / 2
        fan.append(Held(count, (HAND[0] + x, HAND[1] + x * x / 1700), middle / 36, spread))
        x += step
    return fan


def own_hand(view: UtopiaView) -> dict[People, Held]:
    """Cards under a privilege lie among those of the people that they count as."""
    counts = {people: view.hand[people] + _turned(view, people) for people in PEOPLES}
    held = {people: count for people, count in counts.items() if count}
    return dict(zip(held, fanned(list(held.values())), strict=True))


def hand(view: UtopiaView, seats: Sequence[Seat], host: int) -> Iterator[Sprite]:
    table, size = view.table, view.hand_sizes[host]
    is_empty = not size and not (table.turned and table.to_move == host)
    note = caption(_("No cards in hand"), 300) if is_empty else Picture()
    yield Sprite(Spot.HAND, note, HAND)
    if view.seat == host:
        yield from _faces(view, Tips(view, seats))
    elif not seats[host].is_human:
        for n, back in enumerate(fanned([1] * size)):
            yield Sprite(
                ("back", n), pictures.cards(None).turned(back.tilt), back.centre, Depth.PIECES + n
            )
    elif not is_empty:
        yield curtain(
            seats[host], HAND, opens=host == table.to_move and table.step is not Step.OVER
        )


def _faces(view: UtopiaView, tips: Tips) -> Iterator[Sprite]:
    width, height = pictures.CARD_SIZE
    fan = own_hand(view)
    covered_from = [held.left for held in fan.values()][1:]
    for n, (people, held) in enumerate(fan.items()):
        left = held.left - held.centre[0]
        showing = min([width, *(x - held.centre[0] + width / 2 for x in covered_from[n:])])
        face = pictures.cards(people, held.cards, held.spread, _turned(view, people), showing)
        rest = pictures.cards(people, held.cards - 1, held.spread, 0, showing).turned(held.tilt)
        yield Sprite(
            keys.Cards(people),
            face.turned(held.tilt),
            held.centre,
            Depth.PIECES + n,
            partial(tips.cards, people, held.cards),
            rectangle(left, -height / 2 - 10, width / 2 - left, height + 12),
            carried=pictures.cards(people),
            remainder=rest if held.cards > 1 else None,
            lands_by_overlap=True,
        )


def _turned(view: UtopiaView, people: People) -> int:
    table = view.table
    return len(table.turned) if people is table.turned_into and table.to_move == view.seat else 0
