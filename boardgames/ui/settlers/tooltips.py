"""The tooltips of Imperial Settlers, and the previews of what a drop would cost and bring."""

from collections import Counter
from collections.abc import Iterable, Sequence

from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.seats import Seat
from boardgames.core.state import Event, Move, PlayerEvent
from boardgames.settlers import card_text, rounds, words
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers.abilities import output_of
from boardgames.settlers.abilities.open_production import MOST_WORKERS
from boardgames.settlers.abilities.sets import missing_colours
from boardgames.settlers.abilities.standing import is_full_hoard, standing_points
from boardgames.settlers.cards import COMMON
from boardgames.settlers.changed_start import describe_rival, describe_start, rival_title
from boardgames.settlers.conditions import LASTING, Lasting
from boardgames.settlers.goods import DECK_GOODS, Good, Goods, goods_of
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.rounds import owned_locations, stored_goods
from boardgames.settlers.solo import PLAYER
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.table import ATTACK, ATTACK_CARDS, DealKind, Table
from boardgames.ui.settlers import art
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.payments import Payments
from boardgames.ui.table.sprite import Tip


class TooltipTexts:
    def __init__(self, view: SettlersView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats
        self._set_up = view.table.set_up

    def card(self, key: str) -> Tip:
        if key in ATTACK_CARDS:
            text = _(
                "Each new attack card forms a pair with each older one. If a pair matches the "
                "raze field of one of your common locations, you lose that location."
            )
            return Tip(_("Attack line"), text)
        return Tip("", "\n".join(self.state_of(key)), art.face(self._set_up, key, Size.FULL))

    def state_of(self, key: str) -> Iterable[str]:
        card = self._set_up.cards.get(key)
        if self._set_up.is_solo and card and (note := card_text.solo_note(card.design)):
            yield note
        if (holder := self._table.holder(key)) is None:
            return
        location = self._table.empires[holder].locations[key]
        design = self._set_up.cards[key].design
        if location.lender is not None and self._set_up.is_solo:
            yield _("Borrowed from the rival for this round.")
        elif location.lender is not None:
            yield _("Borrowed from {name} for this round.").format(
                name=self._seats[location.lender].label
            )
        if location.blocked:
            yield _("Blocked for this round.")
        if design.open:
            yield _("Workers sent here this round: {n} of {most}.").format(
                n=location.used, most=MOST_WORKERS
            )
        elif n := location.used:
            yield ngettext("Used once this round.", "Used {n} times this round.", n).format(n=n)
        if design.when and design.when.colours and location.used != design.when.limit:
            missing = missing_colours(self._table, holder, design.when.colours)
            yield _("Still to build this round for the next set: {colours}.").format(
                colours=listing([words.colour(colour) for colour in missing])
            )
        if location.is_protected and self._set_up.cards[key].raze:
            yield _("This location is protected, so razing it costs 3 swords.")
        if location.lasting:
            yield _("A lasting effect cannot be lost, and needs no guard.")
            if isinstance(design, Lasting) and design.upkeep:
                yield _("For each good of an upkeep that you lack, you pay a worker.")
        elif not self._set_up.cards[key].raze:
            yield _("It has no raze field, so it cannot be razed.")
        if location.tucked:
            yield _("Tucked under it: {cards}.").format(cards=self._names(location.tucked))
        if location.hoard:
            yield _("Hoarded: {goods}.").format(goods=words.goods(location.hoard))
        if points := standing_points(design, location):
            yield _("That is worth {n} VP at the end.").format(n=points)

    def pile(self, good: Good) -> Tip:
        return Tip(words.good(good), f"{_use_of(good)}\n{_('The general supply never runs out.')}")

    def held(self, seat: int, good: Good) -> Tip:
        kept = good in stored_goods(self._table, seat)
        fate = (
            _("You keep this good at the end of the round.")
            if kept
            else _("Whatever you do not spend is lost at the end of the round.")
        )
        return Tip(
            words.amount(good, self._table.empires[seat].supply[good]), f"{_use_of(good)}\n{fate}"
        )

    def shield(self) -> Tip:
        text = _(
            "Put the shield on a location as a free move. Razing that location then costs 3 "
            "swords instead of 2 this round."
        )
        return Tip(_("Shield"), text)

    def samurai(self) -> Tip:
        text = _(
            "As a free move, you can place a worker on a location as a permanent guard. Razing "
            "that location then costs 3 swords."
        )
        return Tip(_("Samurai"), text)

    def deck(self, deck: str) -> Tip:
        if deck == COMMON:
            return Tip(
                _("Common deck"),
                _(
                    "You can exchange two workers for a card. When this deck is empty, its "
                    "discards are shuffled to refill it."
                ),
            )
        return Tip(
            _("Faction deck"),
            _("You can exchange two workers for a card. This deck is never refilled."),
        )

    def board(self, seat: int) -> Tip:
        board = self._set_up.boards[seat]
        lines = [
            _("The board produces {goods}, and the shield.").format(
                goods=words.goods(board.produces)
            )
        ]
        if self._set_up.full_rules and board.stores:
            stored = listing([words.any_amount(good) for good in board.stores])
            lines.append(_("It stores {goods} for the next round.").format(goods=stored))
        if board.japanese_rules:
            lines.append(_("Workers can guard locations as samurai."))
        lines.append(_("Cards in the faction deck: {n}.").format(n=self._view.deck_sizes[board.id]))
        return Tip(words.name(board.name), "\n".join(lines))

    def deals(self, seat: int) -> Tip:
        deals = self._table.empires[seat].deals
        lines = [
            _("Each round they bring {goods}.").format(
                goods=words.goods(goods_of(d.good for d in deals))
            )
        ]
        if cards := [deal.card for deal in deals if deal.kind is not DealKind.ATTACK]:
            lines.append(_("Made with {cards}.").format(cards=self._names(cards)))
        return Tip(
            ngettext("{n} deal", "{n} deals", len(deals)).format(n=len(deals)), "\n".join(lines)
        )

    def foundations(self, count: int) -> Tip:
        title = ngettext("{n} foundation", "{n} foundations", count).format(n=count)
        return Tip(
            title,
            _("A foundation scores nothing, but you can give it up when a card costs a location."),
        )

    def player(self, seat: int) -> Tip:
        table, player = self._table, self._seats[seat]
        backs, supply = self._view.hand_backs[seat], table.empires[seat].supply
        lines = [
            _("{now} VP on the track, and {end} if the game ended now.").format(
                now=table.empires[seat].score, end=rounds.projected_score(table, seat)
            ),
            location_scoring(table),
            _("Supply: {goods}.").format(goods=words.goods(tuple(Counter(supply).elements()))),
            _("Production: {goods}.").format(goods=words.goods(expected_production(table, seat))),
            _("In hand: {common} common and {faction} faction cards.").format(
                common=backs.count(COMMON), faction=len(backs) - backs.count(COMMON)
            ),
        ]
        if table.empires[seat].passed:
            lines.append(_("This player has passed and cannot be attacked."))
        if seat == table.first:
            lines.append(_("This player has the flag and goes first this round."))
        title = _("{player}: {faction}").format(
            player=player.long_label,
            faction=words.name(self._set_up.boards[seat].name),
        )
        return Tip(title, "\n".join(lines))

    def rounds(self) -> Tip:
        if self._set_up.is_solo:
            return Tip(_("Rounds"), f"{_('The game ends after round 5.')}\n{words.solo_goal()}")
        return Tip(
            _("Rounds"), _("The game ends after round 5. Whoever has the most victory points wins.")
        )

    def changes(self) -> list[str]:
        """Return the changed conditions that have no piece of their own on the table."""
        return [*describe_start(self._set_up, [seat.label for seat in self._seats])]

    def conditions(self) -> Tip:
        return Tip(_("Changed conditions"), "\n".join(f"{phrase}." for phrase in self.changes()))

    def rival(self) -> Tip:
        rival = self._set_up.conditions.rival
        text = _("The rival has {strength}.").format(strength=describe_rival(rival))
        return Tip(rival_title(rival), text)

    def race(self) -> str:
        return _("Cards: {cards}. Your faction locations: {own}.").format(
            cards=len(self._table.collection), own=rounds.faction_locations(self._table, PLAYER)
        )

    def attack_deck(self) -> Tip:
        lines = [_("Each attack of the rival reveals a card from here."), self.rival().text]
        if cards := self._table.discards[ATTACK]:
            lines.append(_("Discarded: {cards}.").format(cards=self._names(cards)))
        return Tip(_("Attack deck"), "\n".join(lines))

    def _names(self, cards: Iterable[str]) -> str:
        names = Counter(card_text.title(self._set_up, card) for card in cards)
        return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in sorted(names.items()))


def location_scoring(table: Table) -> str:
    usual = _("At the end, each common location scores 1 VP and each faction location 2 VP.")
    built = (table.set_up.cards[key] for empire in table.empires for key in empire.locations)
    if all(card.design.vp is None or card.deck == LASTING for card in built):
        return usual
    return " ".join((usual, _("A card that shows its own VP scores those instead.")))


def _use_of(good: Good) -> str:
    return {
        Good.GOLD: _("Gold can replace any one resource."),
        Good.WORKER: _(
            "Workers pay for action locations. You can also exchange two for 1 wood, stone, food "
            "or card."
        ),
        Good.SWORD: _("Razing a hand card costs 1 sword. Razing an opponent’s location costs 2."),
    }.get(good, _("You spend this resource on building and on actions."))


# Previews


def preview(world: SettlersState, plan: Sequence[Move]) -> Tip:
    """Say what moves would cost and bring. Drawn cards are guesses, so they are never named."""
    paid: list[Good] = []
    gained: list[Good] = []
    lost: list[str] = []
    events, after = _try_plan(world, plan)
    for event in events:
        match event:
            case PlayerEvent() if event.seat != world.to_move:
                pass
            case e.Paid():
                paid += event.goods
            case e.Exchanged():
                paid += [Good.WORKER] * WORKERS_PER_EXCHANGE
            case e.Gained():
                gained += event.goods
            case e.Scored():
                gained += [Good.VP] * event.points
            case e.CardDrawn():
                gained.append(Good.CARD)
            case e.GivenUp() if not event.was_foundation:
                lost.append(words.mention(world.table.set_up.cards[event.card]))
    move = plan[0]
    if isinstance(move, m.Build):
        paid = [*paid, *[Good.HOUSE] * world.table.set_up.cards[move.card].houses]
    lines = []
    if paid:
        lines.append(_("Pay {goods}.").format(goods=words.goods(goods_of(paid))))
    if isinstance(move, m.Build | m.MakeDeal) and _spares_gold(world, plan):
        lines.append(_("To pay with gold instead, put gold on the card."))
    if lost:
        lines.append(_("You give up {cards}.").format(cards=listing(lost)))
    if gained:
        lines.append(_("Gain {goods}.").format(goods=words.goods(goods_of(gained))))
    if isinstance(move, m.MakeDeal) and (good := world.table.set_up.cards[move.card].deal):
        lines.append(_("It brings {goods} every round.").format(goods=words.goods((good,))))
    if isinstance(move, m.SendWorker) and not world.table.set_up.is_solo:
        lines.append(_("Your opponent gains 1 worker."))
    if is_useless_hoarding(world.table, move):
        lines.append(_("This hoard is full. Adding more scores no points."))
    if after.mid_action:
        lines.append(_("You will then be asked to choose."))
    return Tip(_preview_title(world, move), "\n".join(lines))


def is_useless_hoarding(table: Table, move: Move) -> bool:
    return isinstance(move, m.HoardGood) and is_full_hoard(
        table.set_up.cards[move.card].design, table.empires[table.turn].locations[move.card]
    )


def _spares_gold(world: SettlersState, plan: Sequence[Move]) -> bool:
    payments = Payments(world, plan[0])
    return (
        payments.may_add_gold
        and tuple(plan) == payments.with_least_gold() != payments.with_more_gold()
    )


def _try_plan(world: SettlersState, plan: Sequence[Move]) -> tuple[list[Event], SettlersState]:
    """Try moves on a copy up to the next real choice, paying with the least gold."""
    after, events, moves = world.copy(), list[Event](), list(plan)
    while moves:
        for event in after.unfold(moves.pop(0)):
            if event.ends_turn:
                return events, after
            events.append(event)
        if (
            not moves
            and after.mid_action
            and isinstance(cheapest := after.legal_moves()[0], m.PayWith)
        ):
            moves.append(cheapest)
    return events, after


def _preview_title(world: SettlersState, move: Move) -> str:
    titles: dict[type, str] = {
        m.Build: _("Build {card}"),
        m.MakeDeal: _("Make a deal with {card}"),
        m.Raze: _("Raze {card}"),
        m.Activate: _("Use {card}"),
        m.SendWorker: _("Send a worker to {card}"),
        m.Exchange: _("Exchange workers"),
        m.PutShield: _("Protect {card}"),
        m.PutSamurai: _("Place a samurai on {card}"),
        m.TuckCard: _("Tuck {card} under this location"),
        m.HoardGood: _("Hoard it on {card}"),
    }
    if isinstance(move, m.Activate) and move.times > 1:
        titles[m.Activate] = _("Use {card} twice")
    card = world.table.set_up.cards.get(getattr(move, "card", ""))
    return titles[type(move)].format(card=words.mention(card) if card else "")


# Next round's production


def expected_production(table: Table, seat: int) -> Goods:
    """Return next round's goods less the upkeep. A choice counts as its first option."""
    goods = [
        *table.set_up.boards[seat].produces,
        *(deal.good for deal in table.empires[seat].deals),
    ]
    for card in producers(table, seat):
        goods += output_of(table, seat, table.set_up.cards[card].design.effect)
    for good in rounds.upkeep_paid(table.set_up.upkeep[seat], Counter(goods)):
        goods.remove(good)
    return goods_of(Good.CARD if good in DECK_GOODS else good for good in goods)


def producers(table: Table, seat: int) -> list[str]:
    """Return the lasting effects and the locations that produce for a seat in the next round."""
    lasting = (effect.key for effect in table.set_up.conditions.of_seat(seat).lasting)
    cards = (*lasting, *owned_locations(table, seat))
    return [card for card in cards if table.set_up.cards[card].is_production]
