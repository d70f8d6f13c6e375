"""Set-up positions of Utopia for tests, written in the game's words.

>>> state = position(hands={0: "maya maya"}, princes={0: {"amber": "greek greek"}})
>>> len(state.deck), princes_of(state, 0)
(48, {'amber': 'greek greek'})
"""

from boardgames.core.rng import Rng
from boardgames.utopia import save
from boardgames.utopia.map import board_for, standard_map
from boardgames.utopia.material import (
    CARDS_PER_PEOPLE,
    GUESTS_PER_PLAYER,
    PEOPLES,
    PRIVILEGES,
    Guest,
    Island,
    Monument,
    People,
    cards_in,
    hand_of,
)
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

ALL_FIVE = "maya persian chinese greek egyptian"


def position(
    *,
    players=3,
    rules="quick",
    step=Step.PLAY,
    round=1,
    to_move=0,
    acted=(),
    scores=None,
    standing=None,
    scale=ALL_FIVE,
    hands=None,
    princes=None,
    monuments=None,
    wonders=None,
    privileges=None,
    owed=None,
    discards="",
    next_cards="",
    waiting=None,
    next_guests="",
    departed="",
    surprise=None,
    surprised=(),
    named_by=None,
    game_map=None,
    seed=0,
):
    """A position that passes `save.check`. What is not named lies in the deck or the bag.

    scores       [10, 9, 8], by seat; `standing` follows them, equals in seat order
    scale        "maya greek ...", from value 5 down; peoples not named follow below
    hands        {0: "maya maya greek"}
    princes      {0: {"amber": "greek greek"}}
    monuments    {"reeds": (1, "maya")}
    wonders      {"fire": 1}
    privileges   {0: 1}; other seats have both
    owed         {0: 2}, in `Step.DISCARD`
    discards     "maya greek"; `next_cards` likewise, in the order in which they are dealt
    waiting      "maya@fire greek@wind"; the round's other guests count as welcomed.
                 If it is not given in phase 1, the ships are full.
    next_guests  the bag's first blind draws; `departed` and `surprise` are written alike
    """
    seats = range(players)
    scores = list(scores or [0] * players)
    top = peoples(scale)
    table = Table(
        board=board_for(game_map or standard_map(), players, rules),
        round=round,
        step=step,
        to_move=to_move,
        scores=scores,
        standing=list(standing or sorted(seats, key=lambda seat: -scores[seat])),
        scale=[*top, *(people for people in PEOPLES if people not in top)][::-1],
        princes=[dict.fromkeys(PEOPLES, ()) for _ in seats],
        monuments={d: Monument(seat, People(p)) for d, (seat, p) in (monuments or {}).items()},
        wonders={Island(island): seat for island, seat in (wonders or {}).items()},
        privileges=[(privileges or {}).get(seat, PRIVILEGES) for seat in seats],
        owed=[(owed or {}).get(seat, 0) for seat in seats],
        acted=tuple(acted),
        discards=peoples(discards),
        waiting=tuple(sorted(guests(waiting or ""))),
        departed=guests(departed),
        surprise=guests(surprise)[0] if surprise else None,
        surprised=tuple(surprised),
        named_by=named_by,
    )
    for seat, districts in (princes or {}).items():
        for district, court in districts.items():
            for people in peoples(court):
                table.place_princes(seat, people, district)

    rng = Rng.seeded(seed)
    held = [peoples((hands or {}).get(seat, "")) for seat in seats]
    deck = _pile(PEOPLES * CARDS_PER_PEOPLE, [table.discards, *held], peoples(next_cards), rng)
    drawn = [table.waiting, table.departed, guests(surprise or "")]
    bag = _pile(table.board.guests, drawn, guests(next_guests), rng)
    if table.phase == 1:
        others = [bag.pop(0) for _ in range(GUESTS_PER_PLAYER * players - len(table.waiting))]
        if waiting is None:
            table.waiting = tuple(sorted(others))
        else:
            table.taken = tuple(others)

    state = UtopiaState(table, [hand_of(*cards) for cards in held], deck, bag, rng, seed)
    save.check(state)
    return state


def peoples(text):
    return tuple(map(People, text.split()))


def guests(text):
    pairs = (word.split("@") for word in text.split())
    return tuple(Guest(People(people), Island(island)) for people, island in pairs)


def princes_of(state, seat):
    """A seat's princes, written as `position` takes them."""
    found = {}
    for people, districts in state.table.princes[seat].items():
        for district in districts:
            found.setdefault(district, []).append(people)
    return {district: " ".join(court) for district, court in found.items()}


def hand(state, seat):
    """A seat's cards, in the order of `ALL_FIVE`."""
    return " ".join(cards_in(state.hands[seat]))


def scale_of(state):
    """Return the peoples on the scale, from value 5 down."""
    return " ".join(reversed(state.table.scale))


def _pile(box, elsewhere, on_top, rng):
    """Return all of `box` that is not elsewhere, shuffled, to be drawn from the end."""
    pile = list(box)
    for group in (*elsewhere, on_top):
        for piece in group:
            pile.remove(piece)
    rng.shuffle(pile)
    return [*pile, *reversed(on_top)]
