"""What one deed of a plan brings, read off its events and those of the deeds after it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Event
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import sentences, words
from boardgames.settlers.advice.deeds import Deed
from boardgames.settlers.advice.instructions import name_of
from boardgames.settlers.advice.quiet_moves import is_a_price, why_quiet
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.razing import PROTECTED_PRICE
from boardgames.settlers.goods import HELD, Good, goods_of
from boardgames.settlers.parts import Hoard
from boardgames.settlers.scoring import projected_score
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS


class Reasons:
    def __init__(self, deed: Deed, following: Sequence[Deed], names: Sequence[str]) -> None:
        self._deed, self._following, self._names = deed, following, names
        self._before, self._after = deed.before.table, deed.after.table
        self._rounds_left = ROUNDS - self._before.round

    def sentences(self, *, is_first: bool) -> list[str]:
        found = []
        # Outside the action phase, what follows a choice is the round's doing.
        if self._before.phase is Phase.ACTIONS:
            told = (self._lasting(event) or self._harm(event) for event in self._deed.events)
            found = [*dict.fromkeys(filter(None, told)), *self._gains()]
        if is_first and is_a_price(self._deed):  # the gain is the same whatever is given up
            return [*why_quiet(self._deed), *found]
        if found or not (is_first or self._deed.move == m.PASS):
            return found
        return list(why_quiet(self._deed))

    def _gains(self) -> Iterator[str]:
        deed = self._deed
        gained = deed.gained()
        only_draws = isinstance(deed.move, m.PickGood) and gained == Counter([Good.CARD])
        if gained and not (only_draws or isinstance(deed.move, m.Exchange)):  # those say so
            builds = any(isinstance(event, e.Built) for event in deed.events)
            sentence = _("You gain {goods} at once.") if builds else _("You gain {goods}.")
            yield sentence.format(goods=_listed(gained))
        if (funded := self._funded(gained)) is not None:
            goods, buyer = funded
            parts = {"goods": _listed(goods), "purpose": self._purpose(buyer)}
            if goods == gained == buyer.paid():
                yield _("That pays for {purpose}.").format(**parts)
            else:
                yield _("You put {goods} towards {purpose}.").format(**parts)
        elif isinstance(deed.move, m.Exchange) and Good.CARD in gained:
            yield _("A new card is the best use of two workers.")

    def _funded(self, gained: Counter[Good]) -> tuple[Counter[Good], Deed] | None:
        """The first deed to come that could not be paid for without these goods."""
        for buyer in self._following:
            supply, paid = buyer.before.table.empires[buyer.seat].supply, buyer.paid()
            lacking = Counter({g: paid[g] - (supply[g] - gained[g]) for g in HELD if paid[g]})
            if needed := lacking & gained:
                return needed, buyer
        return None

    def _purpose(self, buyer: Deed) -> str:
        if (card := getattr(buyer.move, "card", None)) not in self._before.set_up.cards:
            return _("the exchange")
        purposes: dict[type, str] = {
            m.Build: _("building {card}"),
            m.MakeDeal: _("the deal with {card}"),
            m.Raze: _("razing {card}"),
        }
        purpose = purposes.get(type(buyer.move), _("using {card}"))
        return purpose.format(card=name_of(self._before, card))

    def _lasting(self, event: Event) -> str | None:
        """What an event leaves in the player's own empire."""
        match event:
            case e.Built():
                return self._built(event.card)
            case e.DealMade() | e.DealTaken() if self._rounds_left:
                return ngettext(
                    "The deal brings {goods} in the last round.",
                    "The deal brings {goods} in each of the {n} rounds to come.",
                    self._rounds_left,
                ).format(goods=words.amount(event.deal.good, 1), n=self._rounds_left)
            case e.Shielded() | e.SamuraiPlaced() if not self._before.set_up.is_solo:
                return _("Razing {card} then takes {swords}.").format(
                    card=name_of(self._before, event.card),
                    swords=words.amount(Good.SWORD, PROTECTED_PRICE),
                )
            case e.Hoarded():
                return self._hoard(event.card)
        return None

    def _built(self, card: str) -> str:
        design = self._before.set_up.cards[card].design
        if design.kind is Kind.PRODUCTION and self._rounds_left:
            sentence = _("{card} produces every round: {effect}.")
        elif design.kind is not Kind.PRODUCTION and (design.effect or design.standing):
            sentence = _("{card} says: “{ability}”")  # unquoted, it reads as the next thing to do
        else:
            sentence = _("{card} counts at the end.")
        return sentence.format(
            card=name_of(self._before, card),
            effect=sentences.effects(design.effect),
            ability=sentences.ability(design),
        )

    def _hoard(self, card: str) -> str:
        design = self._before.set_up.cards[card].design
        assert isinstance(design.standing, Hoard)
        held = len(self._after.empires[self._deed.seat].locations[card].hoard)
        steps = sorted(design.standing.steps)
        needed, points = next((step for step in steps if step[0] >= held), steps[-1])
        sentence = (
            _("That makes {held}, and {needed} are worth {points} at the end.")
            if held < needed
            else _("A hoard of {held} is worth {points} at the end.")
        )
        return sentence.format(held=held, needed=needed, points=words.amount(Good.VP, points))

    def _harm(self, event: Event) -> str | None:
        """What an event takes from whom."""
        victim = getattr(event, "holder", getattr(event, "victim", None))
        if victim in (None, self._deed.seat):
            return None
        if self._before.set_up.is_solo:
            gone = isinstance(event, e.LocationRazed | e.Removed)
            return _("The rival can no longer collect it.") if gone else None
        name = self._names[victim]
        match event:
            case e.LocationRazed() | e.Removed():
                return self._loss(victim, event.card)
            case e.Blocked() | e.Borrowed():
                return _("{name} must do without it this round.").format(name=name)
            case e.Stolen():
                return _("{name} loses {goods}.").format(name=name, goods=_listed([event.good]))
            case e.DealDiscarded() | e.DealTaken():
                return _("{name} loses a deal.").format(name=name)
            case e.DiscardDemanded():
                return _("{name} loses a hand card.").format(name=name)
        return None

    def _loss(self, victim: int, card: str) -> str:
        points = projected_score(self._before, victim) - projected_score(self._after, victim)
        kind = self._before.set_up.cards[card].design.kind
        if points <= 0:
            sentence = _("{name} loses the location.")
        elif kind is not Kind.PRODUCTION:
            sentence = _("{name} loses its ability, and {points} at the end.")
        elif self._rounds_left:
            sentence = _("{name} loses its production, and {points} at the end.")
        else:
            sentence = _("{name} loses {points} at the end.")
        return sentence.format(name=self._names[victim], points=words.amount(Good.VP, points))


def _listed(goods: Counter[Good] | Sequence[Good]) -> str:
    return words.goods(goods_of(Counter(goods).elements()))
