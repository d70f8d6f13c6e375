"""Events as the sentences of the log."""

from collections.abc import Sequence

from boardgames.core.i18n import N_, _, listing, ngettext
from boardgames.core.state import Event, PlayerEvent
from boardgames.utopia import events as e
from boardgames.utopia import words
from boardgames.utopia.events import Reason
from boardgames.utopia.map import Board

_SCORING = {
    Reason.MONUMENTS: N_("{name} scores {points} for monuments."),
    Reason.WONDER: N_("{name} scores {points} for the wonder."),
    Reason.WONDER_TOLL: N_("{name} scores {points} as the wonder’s toll."),
    Reason.RECALL: N_("{name} scores {points} for the recall."),
    Reason.HOSTING: N_("{name} scores {points} as the monument’s owner."),
}


def describe_event(event: Event, board: Board, names: Sequence[str]) -> str | None:
    match event:
        case e.PhaseBegan():
            return _("Round {round}: {phase}").format(
                round=event.round, phase=words.phase(event.phase)
            )
        case e.GuestsArrived():
            n = len(event.guests)
            return ngettext("{n} guest arrives.", "{n} guests arrive.", n).format(n=n)
        case e.DeckReshuffled():
            return _("The discards are shuffled into a new deck.")
        case PlayerEvent():
            sentence, parts = _player_sentence(event, board, names)
            return sentence.format(name=names[event.seat], **parts) or None
    return None


def _player_sentence(
    event: PlayerEvent, board: Board, names: Sequence[str]
) -> tuple[str, dict[str, object]]:
    """Return a sentence about {name}, and the values for its other fields."""
    match event:
        case e.SurpriseDrawn():
            return _("{name} draws {guest} for {island} from the bag."), {
                "guest": words.guest(event.guest.people),
                "island": words.island(event.guest.island),
            }
        case e.GuestWelcomed():
            return _("{name} welcomes {prince} to {district}."), {
                "prince": words.princes(event.guest.people),
                "district": words.district(board, event.district),
            }
        case e.GuestDismissed():
            return _("{name} has no prince for {guest} and places nothing."), {
                "guest": words.guest(event.guest.people)
            }
        case e.RivalNamed():
            return _("{name} gives {rival} an extra guest."), {"rival": names[event.rival]}
        case e.CardsDealt(cards=()):
            sentence = ngettext(
                "{name} is dealt {n} card.", "{name} is dealt {n} cards.", event.count
            )
            return sentence, {"n": event.count}
        case e.CardsDealt():
            return _("{name} is dealt {cards}."), {"cards": words.mixed_cards(event.cards)}
        case e.CardDiscarded():
            return _("{name} discards {cards}."), {"cards": words.mixed_cards(event.cards)}
        case e.PrivilegeUsed():
            return _("{name} spends a privilege to play {printed} as {card}."), {
                "printed": words.mixed_cards(event.cards),
                "card": words.cards(event.people),
            }
        case e.CardsPlayed() if len(event.cards) > 1:
            return _("{name} plays {cards}."), {
                "cards": words.cards(event.people, len(event.cards))
            }
        case e.PrincesMoved():
            by_land = event.destination in board.map.neighbours(event.origin)
            moves = _("{name} moves {princes} from {origin} to {destination}.")
            sails = _("{name} sails {princes} from {origin} to {destination}.")
            return moves if by_land else sails, {
                "princes": words.princes(event.people, event.count),
                "origin": words.district(board, event.origin),
                "destination": words.district(board, event.destination),
            }
        case e.PrinceAdded() | e.PrinceRecalled():
            adds = _("{name} adds {prince} to {district}.")
            recalls = _("{name} recalls {prince} from {district}.")
            return adds if isinstance(event, e.PrinceAdded) else recalls, {
                "prince": words.princes(event.people),
                "district": words.district(board, event.district),
            }
        case e.PrincesReturned():
            groups = [
                _("{princes} from {district}").format(
                    princes=words.princes(people, event.princes.count((people, district))),
                    district=words.district(board, district),
                )
                for people, district in dict.fromkeys(event.princes)
            ]
            return _("{name} takes back {princes}."), {"princes": listing(groups)}
        case e.PeopleRaised():
            return _("{name} raises the {people} to prestige {value}."), {
                "people": words.people(event.people),
                "value": event.value,
            }
        case e.PeopleDisgraced():
            return _("{name} disgraces the {people}: they fall to prestige 1."), {
                "people": words.people(event.people)
            }
        case e.MonumentBuilt():
            return _("{name} builds {monument} in {district}."), {
                "monument": words.monument(event.people),
                "district": words.district(board, event.district),
            }
        case e.WonderBuilt():
            return _("{name} builds the wonder of {island}."), {
                "island": words.island(event.island)
            }
        case e.Scored():
            return _(_SCORING[event.reason]), {"points": words.points(event.points)}
        case e.SentToBack():
            return _("{name} still has no points and moves to the end of the turn order."), {}
        case e.GameWon():
            return _("{name} wins with {points}."), {"points": words.points(event.score)}
    return "", {}
