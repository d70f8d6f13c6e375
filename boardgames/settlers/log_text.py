"""Events as the sentences of the log."""

from collections.abc import Sequence
from typing import Any

from boardgames.core.i18n import N_, _, listing, ngettext
from boardgames.core.state import Event
from boardgames.settlers import events as e
from boardgames.settlers import rounds, words
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.table import ATTACK_CARDS, DealKind, SetUp

_SENTENCES: dict[type[Event], str] = {
    e.PhaseBegan: N_("Round {round}: {phase}"),
    e.DeckReshuffled: N_("The discards are shuffled into a new deck."),
    e.CardsRevealed: N_("Cards to choose from: {cards}."),
    e.DraftToppedUp: N_("The draft is topped up with {cards}."),
    e.OfferCleared: N_("Nobody takes {cards}."),
    e.MarkerDiscarded: N_("The deal was marked by {card}."),
    e.RivalDrafted: N_("The rival gets {card}."),
    e.RivalCollected: N_("The rival collects {cards}."),
    e.AttackRevealed: N_("The attack card shows {good}."),
    e.AttackHit: N_("The attack hits: the rival takes {card}."),
    e.AttackMissed: N_("The attack misses, because no pair of attack cards matches a raze field."),
    e.Gained: N_("{name} gains {goods}."),
    e.Scored: N_("{name} scores {points}."),
    e.Paid: N_("{name} pays {goods}."),
    e.UpkeepPaid: N_("{name} pays {goods} in upkeep."),
    e.Exchanged: N_("{name} exchanges 2 workers."),
    e.Hoarded: N_("{name} hoards {good} on {card}."),
    e.CardDrawn: N_("{name} draws {cards}."),
    e.CardsLookedAt: N_("{name} looks at {cards}."),
    e.CardsReceived: N_("{name} is passed {cards}."),
    e.CardKept: N_("{name} keeps {cards}."),
    e.CardsShuffledBack: N_("{name} shuffles {cards} back into the deck."),
    e.Passed: N_("{name} passes."),
    e.Drafted: N_("{name} takes {card}."),
    e.CardDiscarded: N_("{name} discards {card}."),
    e.HandCardRazed: N_("{name} razes the hand card {card}."),
    e.FoundationLaid: N_("{name} lays {card} as a foundation."),
    e.CardTucked: N_("{name} tucks {card} under {under}."),
    e.Built: N_("{name} builds {card}."),
    e.GivenUp: N_("{name} gives up {card}."),
    e.Activated: N_("{name} activates {card}."),
    e.Triggered: N_("{card} takes effect for {name}."),
    e.Refreshed: N_("{name} may use {card} again."),
    e.Shielded: N_("{name} puts the shield on {card}."),
    e.SamuraiPlaced: N_("{name} places a samurai on {card}."),
    e.DealMade: N_("{name} turns {card} into a deal that brings {good}."),
    e.LocationRazed: N_("{name} razes {other}’s {card}."),
    e.Removed: N_("{name} removes {other}’s {card}."),
    e.Looted: N_("{name} loots {other}’s {card}."),
    e.Blocked: N_("{name} blocks {other}’s {card} for the round."),
    e.Borrowed: N_("{name} borrows {other}’s {card} for the round."),
    e.WorkerSent: N_("{name} sends a worker to {other}’s {card}."),
    e.Returned: N_("{name} returns {card} to {other}."),
    e.Stolen: N_("{name} steals {good} from {other}."),
    e.DiscardDemanded: N_("{name} makes {other} discard a card."),
    e.DealDiscarded: N_("{name} breaks {other}’s deal for {good}."),
    e.DealTaken: N_("{name} takes over {other}’s deal for {good}."),
}
"""The usual sentence for each kind of event. The other kinds are not worth a sentence."""

_SOLO_SENTENCES = _SENTENCES | {
    e.LocationRazed: N_("{name} razes the rival’s {card}."),
    e.Removed: N_("{name} removes the rival’s {card}."),
    e.Looted: N_("{name} loots the rival’s {card}."),
    e.Blocked: N_("{name} blocks the rival’s {card} for the round."),
    e.Borrowed: N_("{name} borrows the rival’s {card} for the round."),
    e.WorkerSent: N_("{name} sends a worker to the rival’s {card}."),
    e.Returned: N_("{name} returns {card} to the rival."),
    e.DealDiscarded: N_("{name} discards the rival’s attack card that shows {good}."),
    e.DealTaken: N_("{name} takes the rival’s attack card as a deal for {good}."),
}
"""The solo rival has its own sentences, because "the rival" is declined and a name is not."""


def describe_event(event: Event, set_up: SetUp, names: Sequence[str]) -> str | None:
    if isinstance(event, e.GameEnded):
        return _ending(event, set_up, names)
    sentence = sentence_for(event, set_up)
    return sentence and sentence.format_map(Placeholders(event, set_up, names))


def sentence_for(event: Event, set_up: SetUp) -> str | None:
    """Return the translated sentence, with its placeholders still to be filled."""
    usual = _SOLO_SENTENCES if set_up.is_solo else _SENTENCES
    sentence = _special_sentence(event) or usual.get(type(event))
    return _(sentence) if sentence else None


def _special_sentence(event: Event) -> str | None:
    """Return the sentence for an event whose details call for a different one than usual."""
    match event:
        case e.Gained(source=str()):
            return N_("{name} gains {goods} from {card}.")
        case e.Scored(reason=e.Reason.COMMON_LOCATIONS):
            return N_("{name} scores {points} for common locations.")
        case e.Scored(reason=e.Reason.FACTION_LOCATIONS):
            return N_("{name} scores {points} for faction locations.")
        case e.Scored(source=str()):
            return N_("{name} scores {points} for {card}.")
        case e.CleanedUp() if event.stored:
            return N_("{name} stores {goods}.")
        case e.GivenUp(was_foundation=True):
            return N_("{name} gives up a foundation.")
        case e.Activated() if event.times > 1:
            return N_("{name} activates {card} twice.")
        case e.LocationRazed() if event.holder == event.seat:
            return N_("{name} razes their own {card}.")
        case e.DealMade() if event.deal.kind is DealKind.LOCATION:
            return N_("{name} makes a deal for {good} with the location {card}.")
        case e.DealDiscarded() if event.holder == event.seat:
            return N_("{name} gives up a deal for {good}.")
    return None


class Placeholders:
    """The words for each placeholder of a sentence, taken from the fields of its event."""

    def __init__(self, event: Any, set_up: SetUp, names: Sequence[str]) -> None:
        self._event, self._set_up, self._names = event, set_up, names

    def __getitem__(self, placeholder: str) -> object:
        event = self._event
        match placeholder:
            case "name":
                return self._names[event.seat]
            case "other":
                return self._names[self._field("holder", "lender", "victim")]
            case "points":
                return words.vp(event.points)
            case "card" | "cards" | "under" if keys := self.cards(placeholder):
                return listing([words.mention(self._set_up.cards[key]) for key in keys])
            case "cards" | "good" | "goods":
                return words.goods(self.goods(placeholder))
            case "phase":
                return words.phase(event.phase)
        return getattr(event, placeholder)

    def cards(self, placeholder: str) -> Sequence[str]:
        """Return the keys of the cards that a placeholder names, if it names any."""
        match placeholder:
            case "card":
                return [self._field("card", "source")]
            case "under":
                return [self._event.under]
            case "cards":
                return getattr(self._event, "cards", ())
        return ()

    def goods(self, placeholder: str) -> Goods:
        """Return the goods that a placeholder counts, if it counts any. Hidden cards are goods."""
        event = self._event
        match placeholder:
            case "cards":
                back = Good.COMMON_CARD if event.deck == COMMON else Good.FACTION_CARD
                return (back,) * int(event.count)
            case "good" if isinstance(event, e.AttackRevealed):
                return (ATTACK_CARDS[event.card],)
            case "good":
                return (self._field("good"),)
            case "goods":
                return tuple(self._field("goods", "stored"))
            case "points":
                return (Good.VP,) * int(event.points)
        return ()

    def _field(self, *names: str) -> Any:
        """Return the first of these fields that the event, or else its deal, has."""
        owners = self._event, getattr(self._event, "deal", None)
        return next(getattr(x, name) for x in owners for name in names if hasattr(x, name))


def _ending(event: e.GameEnded, set_up: SetUp, names: Sequence[str]) -> str:
    if not event.winners:
        sentence = _("The rival wins. The final score is {points}.")
    elif rounds.has_titles(set_up):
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
