"""Events as the sentences of the log."""

from collections.abc import Sequence

from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers import rounds, words
from boardgames.settlers.cards import COMMON
from boardgames.settlers.events import Reason
from boardgames.settlers.goods import Good
from boardgames.settlers.table import ATTACK_CARDS, DealKind, SetUp

Sentence = tuple[str, dict[str, object]]
"""A sentence, and the values of its placeholders other than {name} and {card}."""


def describe_event(event: Event, set_up: SetUp, names: Sequence[str]) -> str | None:
    if isinstance(event, e.GameEnded):
        return _ending(event, set_up, names)
    if not isinstance(event, PlayerEvent):
        return _course_of_game(event, set_up)
    found = (
        _goods(event, set_up)
        or _hidden_cards(event, set_up)
        or _own_empire(event, set_up)
        or (_against_the_rival(event) if set_up.is_solo else _against_a_player(event, names))
    )
    if found is None:
        return None
    sentence, parts = found
    if isinstance(event, e.CardEvent):
        parts["card"] = _cards(set_up, event.card)
    return sentence.format(name=names[event.seat], **parts)


def _cards(set_up: SetUp, *keys: str) -> str:
    return listing([words.mention(set_up.cards[key]) for key in keys])


def _one(good: Good) -> str:
    return words.amount(good, 1)


def _course_of_game(event: Event, set_up: SetUp) -> str | None:
    match event:
        case e.PhaseBegan():
            sentence = _("Round {round}: {phase}")
            return sentence.format(round=event.round, phase=words.phase(event.phase))
        case e.DeckReshuffled():
            return _("The discards are shuffled into a new deck.")
        case e.CardsRevealed():
            return _("On offer: {cards}.").format(cards=_cards(set_up, *event.cards))
        case e.OfferCleared():
            return _("Nobody takes {cards}.").format(cards=_cards(set_up, *event.cards))
        case e.MarkerDiscarded():
            return _("The deal was marked by {card}.").format(card=_cards(set_up, event.card))
        case e.RivalDrafted():
            return _("The rival gets {card}.").format(card=_cards(set_up, event.card))
        case e.RivalCollected():
            return _("The rival collects {cards}.").format(cards=_cards(set_up, *event.cards))
        case e.AttackRevealed():
            return _("The attack card shows {good}.").format(good=_one(ATTACK_CARDS[event.card]))
        case e.AttackHit():
            return _("The attack hits: the rival takes {card}.").format(
                card=_cards(set_up, event.card)
            )
        case e.AttackMissed():
            return _("No pair in the line equals a raze field: the attack misses.")
    return None


def _ending(event: e.GameEnded, set_up: SetUp, names: Sequence[str]) -> str:
    if not event.winners:
        sentence = _("The rival wins. The final score is {points}.")
    elif set_up.is_solo:
        sentence = _("{names} beats the rival with {points} and earns the title of {title}.")
    else:
        sentence = ngettext(
            "{names} wins with {points}.",
            "{names} share the win with {points}.",
            len(event.winners),
        )
    return sentence.format(
        names=listing([names[seat] for seat in event.winners]),
        points=words.vp(event.score),
        title=rounds.title(event.score),
    )


def _goods(event: PlayerEvent, set_up: SetUp) -> Sentence | None:
    match event:
        case e.Gained(source=str(source)):
            return _("{name} gains {goods} from {card}."), {
                "goods": words.goods(event.goods),
                "card": _cards(set_up, source),
            }
        case e.Gained():
            return _("{name} gains {goods}."), {"goods": words.goods(event.goods)}
        case e.Scored():
            return _scoring(event), {
                "points": words.vp(event.points),
                "card": event.source and _cards(set_up, event.source),
            }
        case e.Paid():
            return _("{name} pays {goods}."), {"goods": words.goods(event.goods)}
        case e.Exchanged():  # The next event tells what the workers bring.
            return _("{name} exchanges 2 workers."), {}
        case e.CleanedUp() if event.stored:
            return _("{name} stores {goods}."), {"goods": words.goods(event.stored)}
        case e.Hoarded():
            return _("{name} puts {good} away on {card}."), {"good": _one(event.good)}
    return None


def _scoring(event: e.Scored) -> str:
    if event.reason is Reason.COMMON_LOCATIONS:
        return _("{name} scores {points} for common locations.")
    if event.reason is Reason.FACTION_LOCATIONS:
        return _("{name} scores {points} for faction locations.")
    return _("{name} scores {points} for {card}.") if event.source else _("{name} scores {points}.")


def _hidden_cards(event: PlayerEvent, set_up: SetUp) -> Sentence | None:
    """Name the cards for whoever may see them, and count them for everyone else."""
    match event:
        case e.CardDrawn():
            sentence = _("{name} draws {cards}.")
        case e.CardsLookedAt():
            sentence = _("{name} looks at {cards}.")
        case e.CardsReceived():
            sentence = _("{name} is passed {cards}.")
        case e.CardKept():
            sentence = _("{name} keeps {cards}.")
        case e.CardsShuffledBack():
            sentence = _("{name} shuffles {cards} back.")
        case _:
            return None
    seen = event.cards if isinstance(event, e.SecretCards) else ()
    backs = Good.COMMON_CARD if event.deck == COMMON else Good.FACTION_CARD
    return sentence, {"cards": _cards(set_up, *seen) or words.amount(backs, event.count)}


def _own_empire(event: PlayerEvent, set_up: SetUp) -> Sentence | None:
    match event:
        case e.Passed():
            return _("{name} passes."), {}
        case e.Drafted():
            return _("{name} takes {card}."), {}
        case e.CardDiscarded():
            return _("{name} discards {card}."), {}
        case e.HandCardRazed():
            return _("{name} razes the hand card {card}."), {}
        case e.LocationRazed() if event.holder == event.seat:
            return _("{name} razes their own {card}."), {}
        case e.FoundationLaid():
            return _("{name} lays {card} as a foundation."), {}
        case e.CardTucked():
            return _("{name} tucks {card} under {under}."), {"under": _cards(set_up, event.under)}
        case e.Built():
            return _("{name} builds {card}."), {}
        case e.GivenUp(was_foundation=True):
            return _("{name} gives up a foundation."), {}
        case e.GivenUp():
            return _("{name} gives up {card}."), {}
        case e.Activated(times=1):
            return _("{name} activates {card}."), {}
        case e.Activated():
            return _("{name} activates {card} twice."), {}
        case e.Triggered():
            return _("{card} takes effect for {name}."), {}
        case e.Refreshed():
            return _("{name} may use {card} again."), {}
        case e.Shielded():
            return _("{name} puts the shield on {card}."), {}
        case e.SamuraiPlaced():
            return _("{name} posts a samurai on {card}."), {}
        case e.DealMade(deal=deal):
            parts: dict[str, object] = {"card": _cards(set_up, deal.card), "good": _one(deal.good)}
            if deal.kind is DealKind.LOCATION:
                return _("{name} makes a deal for {good} with the location {card}."), parts
            return _("{name} turns {card} into a deal that brings {good}."), parts
        case e.DealDiscarded() if event.holder == event.seat:
            return _("{name} gives up a deal for {good}."), {"good": _one(event.deal.good)}
    return None


def _against_a_player(event: PlayerEvent, names: Sequence[str]) -> Sentence | None:
    match event:
        case e.Intrusion():
            return _intrusion(event), {"other": names[event.holder]}
        case e.Returned():
            return _("{name} returns {card} to {other}."), {"other": names[event.lender]}
        case e.Stolen():
            return _("{name} steals {good} from {other}."), {
                "good": _one(event.good),
                "other": names[event.victim],
            }
        case e.DiscardDemanded():
            return _("{name} makes {other} discard a card."), {"other": names[event.victim]}
        case e.DealDiscarded():
            sentence = _("{name} breaks {other}’s deal for {good}.")
        case e.DealTaken():
            sentence = _("{name} takes over {other}’s deal for {good}.")
        case _:
            return None
    return sentence, {"good": _one(event.deal.good), "other": names[event.holder]}


def _intrusion(event: e.Intrusion) -> str:
    return {
        e.LocationRazed: _("{name} razes {other}’s {card}."),
        e.Removed: _("{name} removes {other}’s {card}."),
        e.Looted: _("{name} loots {other}’s {card}."),
        e.Blocked: _("{name} blocks {other}’s {card} for the round."),
        e.Borrowed: _("{name} borrows {other}’s {card} for the round."),
    }[type(event)]


def _against_the_rival(event: PlayerEvent) -> Sentence | None:
    """The solo rival has its own sentences, because "the rival" is declined and a name is not."""
    match event:
        case e.LocationRazed():
            return _("{name} razes the rival’s {card}."), {}
        case e.Removed():
            return _("{name} removes the rival’s {card}."), {}
        case e.Looted():
            return _("{name} loots the rival’s {card}."), {}
        case e.Blocked():
            return _("{name} blocks the rival’s {card} for the round."), {}
        case e.Borrowed():
            return _("{name} borrows the rival’s {card} for the round."), {}
        case e.Returned():
            return _("{name} returns {card} to the rival."), {}
        case e.DealDiscarded():
            sentence = _("{name} discards the rival’s attack card that shows {good}.")
        case e.DealTaken():
            sentence = _("{name} takes the rival’s attack card as a deal for {good}.")
        case _:
            return None
    return sentence, {"good": _one(event.deal.good)}
