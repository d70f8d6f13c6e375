"""The host's cards, fanned out at the near edge of the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from boardgames.core.seats import Seat
from boardgames.ui.render.geometry import Point, rectangle
from boardgames.ui.render.picture import Picture
from boardgames.ui.table import staples
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import keys, pictures
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import HAND
from boardgames.ui.utopia.tips import Tips
from boardgames.utopia.material import PEOPLES, People
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step

_WIDTH = 280  # from the centre of the first card to that of the last
_STEP = 88  # shows the portrait on a card
_LEAST_STEP = 62  # shows its name and how many there are
_TWIN_STEP = 38  # shows its name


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
    """Equal cards lie side by side if there is room for all of them, and else in a pile."""
    steps, twins = len(counts) - 1, sum(counts) - len(counts)
    spread = _TWIN_STEP if _LEAST_STEP * steps + _TWIN_STEP * twins <= _WIDTH else 0
    step = min(_STEP, (_WIDTH - spread * twins) / max(1, steps))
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
    note = staples.empty_hand() if is_empty else Picture()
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
    for n, (people, held) in enumerate(own_hand(view).items()):
        left = held.left - held.centre[0]
        face = pictures.cards(people, held.cards, held.spread, _turned(view, people))
        rest = pictures.cards(people, held.cards - 1, held.spread).turned(held.tilt)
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
