"""Privileges on the table: offered when a drop needs one, or laid on a card beforehand."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.ui.render.geometry import Point
from boardgames.ui.table import highlights
from boardgames.ui.table.choice import Ask, Choice, Gesture, Outcome, Play, Target
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.utopia import keys, pictures, places
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.targets import Targets
from boardgames.utopia import words
from boardgames.utopia.material import People
from boardgames.utopia.moves import CardMove, UsePrivilege
from boardgames.utopia.state import UtopiaState

Payment = tuple[UsePrivilege, ...]


def payments(world: UtopiaState) -> dict[CardMove, list[Payment]]:
    """Each card move within reach, with every way to it that spends the fewest privileges."""
    found: dict[CardMove, list[Payment]] = {}
    frontier: list[tuple[UtopiaState, Payment]] = [(world, ())]
    for state, spent in frontier:
        for move in state.legal_moves():
            if isinstance(move, UsePrivilege):
                after = state.copy()
                after.apply(move)
                frontier.append((after, (*spent, move)))
            elif isinstance(move, CardMove):
                ways = found.setdefault(move, [])
                if not ways or len(ways[0]) == len(spent):
                    ways.append(spent)
    return found


def paying(move: CardMove, ways: Sequence[Payment], target: Target, targets: Targets) -> Outcome:
    """The move with its privileges; or the question which cards to turn, if that is open."""
    if len({frozenset(Counter(way).items()) for way in ways}) == 1:
        return Play((*ways[0], move))
    return Ask(partial(_which_card, move, ways, 0, target, targets))


def _which_card(
    move: CardMove, ways: Sequence[Payment], chosen: int, target: Target, targets: Targets
) -> Choice:
    answers: dict[People, Outcome] = {}
    for printed in dict.fromkeys(way[chosen].printed for way in ways):
        rest = [way for way in ways if way[chosen].printed is printed]
        if len(rest) == 1:
            answers[printed] = Play((*rest[0], move))
        else:
            answers[printed] = Ask(partial(_which_card, move, rest, chosen + 1, target, targets))
    gestures = [
        gesture
        for printed, answer in answers.items()
        for gesture in (
            Gesture(keys.Cards(printed), None, answer),
            Gesture(Spot.PRIVILEGES, targets.cards(printed), answer),
        )
    ]
    card = words.cards(move.people)
    if chosen:
        prompt = _("Now click the second card to play as {card}.").format(card=card)
    elif len(ways[0]) > 1:
        prompt = _("That takes both privileges. Click the first card to play as {card}.").format(
            card=card
        )
    else:
        prompt = _("That takes a privilege. Click the card to play as {card}.").format(card=card)
    return Choice(prompt, tuple(gestures), props=(highlights.lit(target, hot=True),))


def laying(legal: Sequence[Move], targets: Targets) -> list[Gesture]:
    """Token to card."""
    options: dict[People, list[UsePrivilege]] = {}
    for move in legal:
        if isinstance(move, UsePrivilege):
            options.setdefault(move.printed, []).append(move)
    return [
        Gesture(Spot.PRIVILEGES, targets.cards(printed), _turning(moves))
        for printed, moves in options.items()
    ]


def _turning(moves: Sequence[UsePrivilege]) -> Outcome:
    return Play((moves[0],)) if len(moves) == 1 else Ask(partial(_which_people, moves))


def _which_people(moves: Sequence[UsePrivilege]) -> Choice:
    props, gestures = [], []
    for n, move in enumerate(moves):
        centre: Point = (
            places.HAND[0] + (n - (len(moves) - 1) / 2) * 100,
            places.COURT.center().y() + 10,
        )
        face = pictures.cards(move.people, privileges=1).scaled(pictures.PILE_SCALE)
        props.append(Sprite(move, face, centre, Depth.FAN))
        gestures.append(Gesture(move, None, Play((move,))))
    prompt = _("Click the people that {card} shall count as.").format(
        card=words.cards(moves[0].printed)
    )
    return Choice(prompt, tuple(gestures), props=tuple(props))
