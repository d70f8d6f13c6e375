"""Hints: the computer's plan as instructions, each with the reason for it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames.core.descriptions import Advice, Instruction, foreseeable
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Event, Move, Played, PlayerEvent
from boardgames.settlers import card_text, words
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import describe_effects
from boardgames.settlers.abilities.locations import LOCATION_PRICE, PROTECTED_PRICE
from boardgames.settlers.abilities.sets import missing_colours, sets_completed
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.goods import DECK_GOODS, GOLD, HELD, RESOURCES, SWORD, Good, goods_of
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.move_text import instructions_for, name_of
from boardgames.settlers.parts import Hoard
from boardgames.settlers.rounds import projected_score, stored_goods
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS
from boardgames.settlers.threats import warnings

LOSSES = (s.DiscardCard, s.DiscardDeal, s.GiveUpHouse, s.Strike)
"""The questions that ask what to give up."""


def advise(steps: Sequence[Played], names: Sequence[str], sequel: Sequence[Played] = ()) -> Advice:
    actions = planned_actions(steps)
    afterwards = planned_actions(sequel)
    instructions = tuple(
        Instruction(
            " ".join(instructions_for(action.steps, names)),
            action.steps,
            " ".join(
                Reasons(action, actions[n + 1 :], afterwards, names).sentences(is_first=n == 0)
            ),
            action.later,
        )
        for n, action in enumerate(actions)
    )
    # The opponents move next, so the danger is that of the position after this turn.
    now = [action for action in actions if not action.later][-1]
    coming = [step.move for action in actions if action.later for step in action.steps]
    table = (actions[-1] if now.after.table.set_up.is_solo else now).after.table
    warning = " ".join(warnings(table, now.seat, coming, names))
    return Advice(instructions, _describe_final_score(actions), warning)


class PlannedAction:
    """An action or a free move, with the choices inside it."""

    def __init__(self, steps: Sequence[Played], *, later: bool) -> None:
        foreseen = [foreseeable(step) for step in steps]
        before, after = steps[0].before, foreseen[-1][1]
        assert isinstance(before, SettlersState)
        assert isinstance(after, SettlersState)
        self.steps, self.later = tuple(steps), later
        self.before, self.after, self.seat = before, after, before.to_move
        self.events: list[Event] = [
            event
            for events, _after in foreseen
            for event in events
            if isinstance(event, PlayerEvent) and event.seat == self.seat
        ]

    @property
    def move(self) -> Move:
        return self.steps[0].move

    def gained(self) -> Counter[Good]:
        """Return the goods and VP that the action is sure to bring."""
        goods: Counter[Good] = Counter()
        for event in self.events:
            if isinstance(event, e.Gained):
                goods.update(event.goods)
            elif isinstance(event, e.Stolen):
                goods[event.good] += 1
            elif isinstance(event, e.Scored):
                goods[Good.VP] += event.points
        # It is certain how many cards are drawn, though not which.
        for event in self.steps[-1].events:
            if isinstance(event, e.CardDrawn) and event.seat == self.seat:
                goods[Good.CARD] += event.count
        return +goods

    def paid(self) -> Counter[Good]:
        goods: Counter[Good] = Counter()
        for event in self.events:
            if isinstance(event, e.Paid):
                goods.update(event.goods)
            elif isinstance(event, e.Exchanged):
                goods[Good.WORKER] += WORKERS_PER_EXCHANGE
        return goods


def planned_actions(steps: Sequence[Played]) -> list[PlannedAction]:
    """Group a plan's moves into actions. Ending a turn is left out, unless it is the first move."""
    groups: list[tuple[list[Played], bool]] = []
    later, previous = False, None
    for step in steps:
        hoards_on = isinstance(step.move, m.HoardGood) and previous == step.move
        if groups and (step.before.mid_action or hoards_on):
            groups[-1][0].append(step)
        elif not (groups and step.move == m.END_TURN):
            groups.append(([step], later))
        later = later or step.ends_turn
        previous = step.move
    return [PlannedAction(group, later=later) for group, later in groups]


class Reasons:
    """Explains one action of a plan from its events and those of the actions after it."""

    def __init__(
        self,
        action: PlannedAction,
        following: Sequence[PlannedAction],
        afterwards: Sequence[PlannedAction],
        names: Sequence[str],
    ) -> None:
        """The `following` actions are part of the plan. Those `afterwards` are only likely."""
        self._action, self._following, self._names = action, following, names
        self._before, self._after = action.before.table, action.after.table
        self._later = [*following, *afterwards]
        self._last = (self._later[-1] if self._later else action).after.table
        self._rounds_left = ROUNDS - self._before.round

    def sentences(self, *, is_first: bool) -> list[str]:
        found = []
        # Outside the action phase, the events after a choice are not caused by it.
        # Nor is the gain from a card that is kept, or given up, any reason for choosing that card.
        question = self._before.agenda[-1].part if self._before.agenda else None
        if self._before.phase is Phase.ACTIONS and not isinstance(question, (s.Keep, *LOSSES)):
            reasons = (self._lasting(event) or self._harm(event) for event in self._action.events)
            found = [*dict.fromkeys(filter(None, reasons)), *self._gains()]
        if found or not (is_first or self._action.move == m.PASS):
            return found
        return list(_reasons_without_gain(self._action))

    def _gains(self) -> Iterator[str]:
        action = self._action
        gained = action.gained()
        only_draws = isinstance(action.move, m.PickGood) and gained == Counter([Good.CARD])
        # The instruction for a draw or an exchange already names what it gains.
        if gained and not (only_draws or isinstance(action.move, m.Exchange)):
            builds = any(isinstance(event, e.Built) for event in action.events)
            sentence = _("You gain {goods} at once.") if builds else _("You gain {goods}.")
            yield sentence.format(goods=_listed(gained))
        if (funded := self._funded(gained)) is not None:
            goods, buyer = funded
            parts = {"goods": _listed(goods), "purpose": self._purpose(buyer)}
            if goods == gained == buyer.paid():
                yield _("With that, you can pay for {purpose}.").format(**parts)
            else:
                yield _("You can spend {goods} on {purpose}.").format(**parts)
        elif isinstance(action.move, m.Exchange) and Good.CARD in gained:
            supply = self._after.empires[action.seat].supply
            if means := +Counter({good: supply[good] for good in (*RESOURCES, GOLD, SWORD)}):
                sentence = _("That leaves you {goods} to play the card with.")
                yield sentence.format(goods=_listed(means))

    def _funded(self, gained: Counter[Good]) -> tuple[Counter[Good], PlannedAction] | None:
        """Return the first later action that needs some of these goods, with the goods it needs."""
        for buyer in self._following:
            supply, paid = buyer.before.table.empires[buyer.seat].supply, buyer.paid()
            lacking = Counter({g: paid[g] - (supply[g] - gained[g]) for g in HELD if paid[g]})
            if needed := lacking & gained:
                return needed, buyer
        return None

    def _purpose(self, buyer: PlannedAction) -> str:
        if (card := getattr(buyer.move, "card", "")) not in self._before.set_up.cards:
            return _("the exchange")
        purposes: dict[type, str] = {
            m.Build: _("building {card}"),
            m.MakeDeal: _("the deal with {card}"),
            m.Raze: _("razing {card}"),
        }
        purpose = purposes.get(type(buyer.move), _("using {card}"))
        return purpose.format(card=name_of(self._before, card))

    def _lasting(self, event: Event) -> str | None:
        """Return what an event leaves in the player's own empire at the end of the whole plan."""
        empire = self._last.empires[self._action.seat]
        match event:
            case e.Built() if event.card not in empire.locations:
                return " ".join((*self._served(event.card), *self._sets_advanced(event.card)))
            case e.Built():
                return " ".join((self._built(event.card), *self._sets_advanced(event.card)))
            case e.GivenUp() if not (event.was_foundation or self._is_chosen(event.card)):
                return _("It takes the place of {card}.").format(
                    card=name_of(self._before, event.card)
                )
            case e.CardEvent() if event.card not in empire.locations:
                return None
            case e.DealMade() | e.DealTaken() if self._rounds_left and event.deal in empire.deals:
                return ngettext(
                    "The deal brings {goods} in the last round.",
                    "The deal brings {goods} in each of the {n} remaining rounds.",
                    self._rounds_left,
                ).format(goods=words.amount(event.deal.good, 1), n=self._rounds_left)
            case e.Shielded() | e.SamuraiPlaced() if not self._before.set_up.is_solo:
                return _("Razing {card} then costs {swords}.").format(
                    card=name_of(self._before, event.card),
                    swords=words.amount(Good.SWORD, PROTECTED_PRICE),
                )
            case e.Hoarded():
                return self._hoard(event.card)
        return None

    def _is_chosen(self, card: str) -> bool:
        return any(step.move == m.PickCard(card) for step in self._action.steps)

    def _served(self, card: str) -> Iterator[str]:
        """Say what a location is for that a later step of the plan gives up again."""
        for later in self._later:
            if any(isinstance(event, e.GivenUp) and event.card == card for event in later.events):
                sentence = _("It is then given up for {purpose}.")
                yield sentence.format(purpose=self._purpose(later))

    def _built(self, card: str) -> str:
        design = self._before.set_up.cards[card].design
        if design.kind is Kind.PRODUCTION and self._rounds_left:
            sentence = _("{card} produces every round: {effect}.")
        elif design.kind is not Kind.PRODUCTION and self._takes_effect(card):
            # Without the quotes, the ability would read as the next instruction.
            sentence = _("{card} says: “{ability}”")
        else:
            sentence = _("{card} is worth {points} at the end of the game.")
        return sentence.format(
            card=name_of(self._before, card),
            points=words.vp(self._before.set_up.cards[card].points),
            effect=describe_effects(design.effect),
            ability=card_text.ability(design),
        )

    def _takes_effect(self, card: str) -> bool:
        """Return whether a card has an ability, and a round or a later action to use it in."""
        design = self._before.set_up.cards[card].design
        if self._rounds_left:
            return bool(design.effect or design.standing)
        events = (event for action in self._later for event in action.events)
        uses = e.Activated | e.Triggered | e.Hoarded
        return any(isinstance(event, uses) and event.card == card for event in events)

    def _sets_advanced(self, card: str) -> Iterator[str]:
        """Name the features whose sets the card completes, or brings nearer."""
        seat, cards = self._action.seat, self._before.set_up.cards
        for feature in self._before.empires[seat].locations:
            if not ((when := cards[feature].design.when) and when.on == "set"):
                continue
            name = name_of(self._before, feature)
            was, now = (missing_colours(t, seat, when.colours) for t in (self._before, self._after))
            if sets_completed(self._after, seat, feature, card):
                yield _("It completes the set for {card}.").format(card=name)
            elif len(now) < len(was):
                yield _("It counts towards the set for {card}.").format(card=name)

    def _hoard(self, card: str) -> str:
        design = self._before.set_up.cards[card].design
        assert isinstance(design.standing, Hoard)
        held = len(self._after.empires[self._action.seat].locations[card].hoard)
        steps = sorted(design.standing.steps)
        needed, points = next((step for step in steps if step[0] >= held), steps[-1])
        sentence = (
            _("The hoard then holds {held}. With {needed}, it scores {points} at the end.")
            if held < needed
            else _("With {held} in it, the hoard scores {points} at the end.")
        )
        return sentence.format(held=held, needed=needed, points=words.vp(points))

    def _harm(self, event: Event) -> str | None:
        """Return what an event does to an opponent, if anything."""
        victim = getattr(event, "holder", getattr(event, "victim", None))
        if victim in (None, self._action.seat):
            return None
        if self._before.set_up.is_solo:
            gone = isinstance(event, e.LocationRazed | e.Removed)
            return (
                _("The rival can no longer add this location to its collection.") if gone else None
            )
        name = self._names[victim]
        match event:
            case e.LocationRazed() | e.Removed():
                return self._loss(victim, event.card)
            case e.Blocked() | e.Borrowed():
                return _("{name} cannot use the location this round.").format(name=name)
            case e.WorkerSent():
                return _("{name} gains a worker for it.").format(name=name)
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
            sentence = _("{name} loses the location’s ability, and {points} at the end.")
        elif self._rounds_left:
            sentence = _("{name} loses the location’s production, and {points} at the end.")
        else:
            sentence = _("{name} loses {points} at the end.")
        return sentence.format(name=self._names[victim], points=words.vp(points))


def _listed(goods: Counter[Good] | Sequence[Good]) -> str:
    return words.goods(goods_of(Counter(goods).elements()))


def _reasons_without_gain(action: PlannedAction) -> Iterator[str]:
    """Yield the reasons for a move that gains nothing at once, such as passing or drafting."""
    table = action.before.table
    question = table.agenda[-1].part if table.agenda else None
    match action.move:
        case m.Pass():
            yield from _passing(action)
        case m.PickCard(card) if isinstance(question, s.Draft | s.Keep):
            yield from _why_this_card(table.set_up.cards[card])
        case m.PickGood() if isinstance(question, s.Trade):
            yield _("You score {points} for it.").format(points=words.vp(question.vp))
        case m.PickGood(good) if good in DECK_GOODS:
            cards, hand = table.set_up.cards, action.before.hands[action.seat]
            common = sum(cards[card].is_common for card in hand)
            yield _("You hold {common} and {faction}.").format(
                common=words.amount(Good.COMMON_CARD, common),
                faction=words.amount(Good.FACTION_CARD, len(hand) - common),
            )
        case m.PayWith():
            left = goods_of(Counter(action.after.table.empires[action.seat].supply).elements())
            yield _("That leaves you {goods}.").format(goods=words.goods(left))


def _passing(action: PlannedAction) -> Iterator[str]:
    table = action.before.table
    empire = table.empires[action.seat]
    legal = action.before.legal_moves()
    if len(legal) > 1 and all(isinstance(move, m.Pass | m.PutShield) for move in legal):
        yield _("There is no action that you can still take.")
    kept = goods_of(
        g for g in stored_goods(table, action.seat) for _piece in range(empire.supply[g])
    )
    if kept and table.round < ROUNDS:
        yield _("You store {goods} for the next round.").format(goods=words.goods(kept))
    armed = any(
        table.empires[n].supply[SWORD] >= LOCATION_PRICE for n in table.targets(action.seat)
    )
    exposed = any(table.set_up.cards[card].raze for card in empire.locations)
    if armed and exposed and not table.set_up.is_peaceful:
        yield _("Once you have passed, nobody can raze your locations.")


def _why_this_card(card: Card) -> Iterator[str]:
    yield _("It costs {goods}.").format(goods=words.goods(card.cost))
    if card.raze:
        yield _("If you raze it from your hand, you gain {goods}.").format(
            goods=words.goods(card.raze)
        )


def _describe_final_score(actions: Sequence[PlannedAction]) -> str:
    first, last = actions[0], actions[-1]
    old, new = (projected_score(state.table, first.seat) for state in (first.before, last.after))
    if new <= old or first.before.table.phase is not Phase.ACTIONS:
        return ""
    return _("Your score with all locations counted rises from {old} to {new}.").format(
        old=old, new=new
    )
