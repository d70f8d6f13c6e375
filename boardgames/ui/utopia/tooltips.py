"""The tooltips of Utopia's pieces, and the previews of what a drop would cost and bring."""

from collections.abc import Iterator, Sequence
from unicodedata import normalize

from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.table.sprite import Tip
from boardgames.ui.utopia import art, wonder_race
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, Guest, Island, People
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.words import capital


class TooltipTexts:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats

    def district(self, district: str) -> Tip:
        board = self._table.board
        if district not in board.districts:
            return Tip(
                words.district(board, district), _("This island is closed in a two-player game.")
            )
        site, by_land = board.districts[district], board.map.neighbours(district)
        routes = {
            _("Streets and bridges lead to {districts}."): by_land,
            _("Princes can sail to {districts}."): set(board.routes[district]) - by_land,
        }
        lines = [
            *self._ready_to_build(district),
            _(
                "When a monument is built here, the owner of this island’s wonder scores {points}."
            ).format(points=words.points(site.value)),
        ]
        for sentence, ends in routes.items():
            if names := [words.district(board, end) for end in ends if end in board.districts]:
                names.sort(key=lambda name: normalize("NFD", name))  # This sorts Ö with O.
                lines.append(sentence.format(districts=listing(names)))
        title = _("{district}, on {island}")
        name, island = words.district(board, district), words.island(site.island)
        return Tip(title.format(district=name, island=island), "\n".join(lines))

    def _ready_to_build(self, district: str) -> Iterator[str]:
        for seat, player in enumerate(self._seats):
            for move in buildings(self._table, seat):
                if isinstance(move, m.BuildMonument) and move.district == district:
                    sentence = _("{name} has enough princes here to build {monument}.")
                    yield sentence.format(name=player.label, monument=words.monument(move.people))

    def princes(self, seat: int, people: People, count: int) -> Tip:
        return Tip(
            self._owned(seat, words.princes_as_subject(people, count)),
            _("With three of your princes of one people in a district, you can build a monument."),
            art.princes(self._seats[seat].colour, people, 1, 1.4),
        )

    def monument(self, district: str) -> Tip:
        owner, people = self._table.monuments[district]
        text = _(
            "At the current prestige, it scores {points} each round. For {card}, anyone may add a"
            " prince of this people here, or recall one and score 2 points."
        ).format(points=words.points(self._table.prestige(people)), card=words.cards(people))
        figure = art.monument_on_base(self._seats[owner].colour, people)
        return Tip(self._owned(owner, words.monument(people)), text, figure.scaled(1.3))

    def site(self, island: Island) -> Tip:
        title = _("the wonder of {island}").format(island=words.island(island))
        toll = _(
            "For each monument built on this island later, the wonder’s owner scores the value of"
            " its district."
        )
        if (owner := self._table.wonders.get(island)) is not None:
            figure = art.wonder_on_base(self._seats[owner].colour, island)
            return Tip(self._owned(owner, title), toll, figure.scaled(1.3))
        lines = *self.contenders(island), self.wonders().text, toll
        return Tip(capital(title), "\n".join(lines), art.wonder(island, 1.3))

    def contenders(self, island: Island) -> Iterator[str]:
        """Yield a line for each player who is on the way to a wonder, the nearest first."""
        for seat, held in wonder_race.contenders(self._table, island):
            missing = [words.people(people) for people in PEOPLES if people not in held]
            if 0 < len(missing) < len(held):
                sentence = _("{name} has {n} of the 5 peoples here: {held}. Missing: {missing}.")
            else:
                sentence = _("{name} has {n} of the 5 peoples here: {held}.")
            yield sentence.format(
                name=self._seats[seat].label,
                n=len(held),
                held=listing([words.people(people) for people in held]),
                missing=listing(missing),
            )

    def wonders(self) -> Tip:
        text = _(
            "With a prince of each of the five peoples on this island, you can build its wonder "
            "and score 6 points."
        )
        return Tip(_("Wonders"), text)

    def monuments(self, people: People) -> Tip:
        text = _("To build one, give up {princes} in a district that has no monument.")
        title = _("Monuments of the {people}").format(people=words.people(people))
        return Tip(title, text.format(princes=words.princes(people, 3)))

    def guest(self, guest: Guest) -> Tip:
        text = _("Whoever takes this guest places {prince} in any district of {island}.").format(
            prince=words.princes(guest.people), island=words.island(guest.island)
        )
        title = capital(words.guest_as_subject(guest.people))
        return Tip(title, text, art.guests(guest).scaled(1.6))

    def prestige(self, people: People) -> Tip:
        value = self._table.prestige(people)
        text = _(
            "Each monument of this people scores {points} at the end of the round. One of its "
            "cards raises the people one step, and two drop it to the bottom."
        )
        title = _("{people}: prestige {value}").format(people=words.people(people), value=value)
        return Tip(title, text.format(points=words.points(value)))

    def marker(self, seat: int) -> Tip:
        text = _("The game ends after the round in which someone reaches {n} points.")
        text = text.format(n=self._table.board.end_score)
        return Tip(self._owned(seat, words.points(self._table.scores[seat])), text)

    def plaque(self, seat: int) -> Tip:
        table, player = self._table, self._seats[seat]
        supply = (f"{words.people(p)} {table.princes_left(seat, p)}" for p in PEOPLES)
        lines = [
            _("{points} so far. Monuments will add {income} this round.").format(
                points=words.points(table.scores[seat]), income=table.income(seat)
            ),
            _("Cards: {cards}. Bases: {bases}. Privileges: {privileges}.").format(
                cards=self._view.hand_sizes[seat],
                bases=table.bases_left(seat),
                privileges=table.privileges[seat],
            ),
            _("Princes at court: {princes}.").format(princes=", ".join(supply)),
        ]
        if seat in table.surprised:
            lines.append(_("This player has already drawn a surprise guest this round."))
        lines.append(
            _("Of those who have not had their turn, the player with the most points goes next.")
        )
        return Tip(player.long_label, "\n".join(lines))

    def deck(self) -> Tip:
        text = _("There are 10 cards of each people. Everyone is dealt 5 cards each round.")
        return Tip(_("Deck"), text)

    def discards(self) -> Tip:
        held = words.mixed_cards(sorted(self._table.discards, key=PEOPLES.index))
        return Tip(_("Discards"), capital(held) or _("Played cards go here, face up."))

    def bag(self) -> Tip:
        lines = [
            _(
                "Once a round, you may draw a surprise guest from the bag instead of taking one "
                "from a ship. You then choose a rival, who gets an extra guest."
            )
        ]
        for island in Island:
            if gone := [words.people(g.people) for g in self._table.departed if g.island is island]:
                sentence = _("These guests for {island} have left the game: {peoples}.")
                lines.append(sentence.format(island=words.island(island), peoples=listing(gone)))
        return Tip(_("The bag of guests"), "\n".join(lines))

    def invitation(self) -> Tip:
        return Tip(
            _("Invitation"),
            _("The rival who gets this invitation welcomes an extra guest at once."),
        )

    def supply(self, people: People, count: int) -> Tip:
        text = _(
            "Adding one of these princes costs {card} at {monument}, or {cards} anywhere."
        ).format(
            card=words.cards(people), monument=words.monument(people), cards=words.cards(people, 3)
        )
        title = _("{people} at court: {n}").format(people=words.people(people), n=count)
        return Tip(title, text)

    def privileges(self) -> Tip:
        text = _(
            "A privilege lets you play one card as a card of another people. You have two for the"
            " whole game."
        )
        return Tip(_("Privileges"), text)

    def bases(self, count: int) -> Tip:
        title = ngettext("{n} base left", "{n} bases left", count).format(n=count)
        return Tip(title, _("You need a base for each monument or wonder that you build."))

    def cards(self, people: People, count: int) -> Tip:
        text = _(
            "1 card: move one or two princes of this people.\n"
            "1 card: add a prince at this people’s monument.\n"
            "1 card: recall a prince from there, for 2 points.\n"
            "1 card: raise this people’s prestige by 1.\n"
            "2 cards: drop its prestige to 1.\n"
            "3 cards: add a prince in any district."
        )
        return Tip(capital(words.cards(people, count)), text, art.cards(people).scaled(1.5))

    def _owned(self, seat: int, thing: str) -> str:
        return _("{name}: {thing}").format(name=self._seats[seat].label, thing=thing)


# Previews


def preview(world: UtopiaState, seats: Sequence[Seat], plan: Sequence[Move]) -> Tip:
    """Say what a move would cost and bring, by trying it on a copy of `world`.

    `plan` ends in that move, after the privileges that it needs. It must not draw a card or a
    guest, because those are only guesses in `world`.
    """
    after, seat, move = world.copy(), world.to_move, plan[-1]
    lines = []
    if isinstance(move, m.CardMove):
        lines.append(_cost_sentence(move, privileges=len(plan) - 1))
    for step in plan:
        for event in after.unfold(step):
            if event.ends_turn:
                break
            if isinstance(event, e.Scored):
                yours, theirs = _("You score {points}."), _("{name} scores {points}.")
                sentence = yours if event.seat == seat else theirs
                lines.append(
                    sentence.format(name=seats[event.seat].label, points=words.points(event.points))
                )
    for other, player in enumerate(seats):
        if change := after.table.income(other) - world.table.income(other):
            yours, theirs = _("Your income: {change}."), _("{name}’s income: {change}.")
            signed = f"{change:+}".replace("-", "\N{MINUS SIGN}")
            lines.append(
                (yours if other == seat else theirs).format(name=player.label, change=signed)
            )
    if after.to_move == seat and not after.mid_action:
        ready = {type(b) for b in set(buildings(after.table)).difference(buildings(world.table))}
        if m.BuildMonument in ready:
            lines.append(_("You can then build a monument!"))
        if m.BuildWonder in ready:
            lines.append(_("You can then build the wonder!"))
    return Tip(words.capital(_preview_title(world, seats, move)), "\n".join(lines))


def _cost_sentence(move: m.CardMove, privileges: int) -> str:
    if not privileges:
        return _("Costs {cards}.").format(cards=words.cards(move.people, move.cost))
    cards = ngettext("{n} card", "{n} cards", move.cost).format(n=move.cost)
    sentence = ngettext(
        "Costs {cards} and a privilege.", "Costs {cards} and {n} privileges.", privileges
    )
    return sentence.format(cards=cards, n=privileges)


def _preview_title(world: UtopiaState, seats: Sequence[Seat], move: Move) -> str:
    board = world.table.board
    match move:
        case m.Welcome():
            return _("Welcome to {district}").format(district=words.district(board, move.district))
        case m.MovePrinces():
            by_land = move.destination in board.map.neighbours(move.origin)
            title = _("Move to {district}") if by_land else _("Sail to {district}")
            return title.format(district=words.district(board, move.destination))
        case m.AddAtMonument() | m.AddAnywhere():
            return _("Add {prince} to {district}").format(
                prince=words.princes(move.people), district=words.district(board, move.district)
            )
        case m.Recall():
            return _("Recall {prince}").format(prince=words.princes(move.people))
        case m.Raise():
            return _("Raise the {people}").format(people=words.people(move.people))
        case m.Disgrace():
            return _("Disgrace the {people}").format(people=words.people(move.people))
        case m.BuildMonument():
            return _("Build {monument}").format(monument=words.monument(move.people))
        case m.BuildWonder():
            return _("Build the wonder of {island}").format(island=words.island(move.island))
        case m.NameRival():
            return _("Give {name} an extra guest").format(name=seats[move.rival].label)
        case m.Discard():
            return _("Discard {card}").format(card=words.cards(move.people))
        case m.ReturnPrince():
            return _("Give up {prince}").format(prince=words.princes(move.people))
    return _("Send the guest away")
