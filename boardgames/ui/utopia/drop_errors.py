"""Explains why a piece of Utopia cannot be lifted, or dropped where the player let it go.

It guesses the move that was meant, and asks the rules why that move is illegal. The drops that do
work are listed in `gestures`.
"""

from collections.abc import Sequence

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.render.geometry import Point
from boardgames.ui.table import common_art
from boardgames.ui.table.presenter import is_legal, reason_against
from boardgames.ui.table.sprite import Key
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.gestures import Targets
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.places import BOARD, places_for
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.material import PEOPLES, Island, People
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step


class DropErrors:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats
        self._places, self._targets = places_for(view.table.board.map), Targets(view)

    def reason(self, piece: Key, point: Point | None) -> str | None:
        if isinstance(piece, keys.Princes) and piece.seat != self._table.to_move:
            return _("That prince belongs to {name}.").format(name=self._seats[piece.seat].label)
        meant = (
            self._meant_by_lifting(piece) if point is None else self._meant_by_drop(piece, point)
        )
        return reason_against(self._view, meant)

    def _meant_by_lifting(self, piece: Key) -> Move | str | None:
        """Return the most ordinary move with a piece, or a sentence on how it is used."""
        table, board = self._table, self._table.board
        match piece:
            case keys.Waiting(guest):
                return board.moves.welcome[guest][0]
            case Spot.BAG:
                return m.DrawSurprise()
            case keys.Princes(people=people, district=district):
                return m.MovePrinces(people, 1, district, board.routes[district][0])
            case keys.InCourt() if table.step is Step.WELCOME:
                return _("Choose a guest on a ship. Your prince is then placed for you.")
            case keys.InCourt(people):
                return self._adding(people, None)
            case keys.OnScale(people):
                return m.Disgrace(people) if table.scale[-1] is people else m.Raise(people)
            case keys.Cards(people) if table.step is Step.PLAY and not table.mid_action:
                return _("To move a prince, pick up the prince itself. The card is played for you.")
            case keys.Cards(people):
                return m.Raise(people)
            case keys.InTray(people):
                places = [
                    d for d in table.princes[table.to_move][people] if d not in table.monuments
                ]
                if places:
                    return m.BuildMonument(people, max(places, key=places.count))
                return _("You need {princes} in a district without a monument.").format(
                    princes=words.princes(people, 3)
                )
            case Spot.WONDERS:
                free = [island for island in board.islands if island not in table.wonders]
                return m.BuildWonder(max(free, key=self._peoples_on)) if free else None
            case Spot.PRIVILEGES if table.step is Step.PLAY and not any(self._view.hand.values()):
                return _("A privilege changes the people of a card, but you have no cards.")
            case Spot.PRIVILEGES:
                return m.UsePrivilege(*sorted(PEOPLES, key=lambda p: -self._view.hand[p])[:2])
        return None

    def _meant_by_drop(self, piece: Key, point: Point) -> Move | str | None:
        table, targets = self._table, self._targets
        district, prestige = self._places.district_at(point), self._places.prestige_at(point)

        match piece:
            case keys.Waiting() | Spot.SURPRISE if district is not None:
                guest = piece.guest if isinstance(piece, keys.Waiting) else table.surprise
                assert guest is not None
                if table.board.island_of.get(district) is not guest.island:
                    return _("This guest can only go to {island}.").format(
                        island=words.island(guest.island)
                    )
                return m.Welcome(guest.people, district)
            case keys.Waiting(guest) if targets.pile(Spot.BAG).holds(point):
                return m.Dismiss(guest)
            case keys.Princes(district=origin) if district == origin:
                return None
            case keys.Princes(people=people, district=origin) if district is not None:
                return m.MovePrinces(people, 1, origin, district)
            case keys.Princes(people=people, district=origin) if targets.court().holds(point):
                return m.Recall(people, origin)
            case keys.Cards(people) | keys.InCourt(people) if district is not None:
                return self._adding(people, district)
            case keys.Cards(people) if targets.pile(Spot.DISCARDS).holds(point):
                return m.Discard(people)
            case keys.OnScale(people) if prestige == table.prestige(people):
                return None
            case keys.Cards(people) | keys.OnScale(people) if prestige is not None:
                return m.Disgrace(people) if prestige < table.prestige(people) else m.Raise(people)
            case keys.InTray(people) if district is not None:
                return m.BuildMonument(people, district)
            case Spot.WONDERS if district in table.board.districts:
                wonder = m.BuildWonder(table.board.island_of[district])
                if not is_legal(self._view, wonder):
                    return wonder
        lifted_from_board = isinstance(piece, keys.Waiting | keys.Princes | keys.OnScale)
        if not lifted_from_board and not BOARD.contains(*point):
            return None  # The piece was put back beside the board.
        return common_art.off_target()

    def _adding(self, people: People, district: str | None) -> Move | str:
        table = self._table
        fitting = [d for d, monument in table.monuments.items() if monument.people is people]
        if district in fitting or (district is None and fitting):
            return m.AddAtMonument(people, district or fitting[0])
        in_play = table.step is Step.PLAY and not table.mid_action
        if (
            in_play
            and district in (None, *table.board.districts)
            and table.princes_left(table.to_move, people)
        ):
            return _("To add a prince, you need {monument} in the district, or {cards}.").format(
                monument=words.monument(people), cards=words.cards(people, 3)
            )
        return m.AddAnywhere(people, district or next(iter(table.board.districts)))

    def _peoples_on(self, island: Island) -> int:
        table = self._table
        return sum(bool(table.districts_with(table.to_move, people, island)) for people in PEOPLES)
