"""One run of the campaign: its rules, and all that follows from its seed and its entries."""

import secrets
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.scenario import Goal, Kind, Scenario, ScenarioSeat, Words
from boardgames.core.seats import HUMAN
from boardgames.settlers import decks, words
from boardgames.settlers.campaign.content import (
    FINALE,
    Advance,
    CampaignEvent,
    DeckCard,
    Province,
    campaign_content,
    distance,
)
from boardgames.settlers.campaign.entries import (
    Annexed,
    Bought,
    Entry,
    Fought,
    GaveUp,
    Marched,
    Stage,
)
from boardgames.settlers.cards import Design, Id
from boardgames.settlers.conditions import (
    MOST_ATTACKS,
    MOST_HEAD_START,
    Conditions,
    Rival,
    SeatConditions,
)
from boardgames.settlers.packs import standard_pool
from boardgames.settlers.parts import Part
from boardgames.settlers.rounds import faction_locations
from boardgames.settlers.solo import PLAYER
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ROUNDS

T = TypeVar("T")
Offer = TypeVar("Offer", Advance, DeckCard)

MOST_DEFEATS = 3
"""This many defeats are the collapse."""
PROVINCES_OFFERED, ADVANCES_OFFERED, CARDS_OFFERED = 3, 3, 2
TRIUMPH_BONUS = 100

_PROVINCES, _SEIZED, _ADVANCES, _CARDS, _EVENTS, _DEAL = range(6)
"""Each thing that is drawn has random numbers of its own."""


class Result(NamedTuple):
    """A game of the run that has ended."""

    event: CampaignEvent
    rival: Rival
    won: bool
    score: int
    lead: int
    """By how many the faction locations outnumbered the rival's cards."""
    points: int
    """What the game brought to spend, after the upkeep."""


class Run(Part):
    """A run never changes. Each choice returns a new one, or raises `BadInput` with the reason."""

    id: str = Field(pattern="^[0-9a-f]{1,32}$")
    began: date
    faction: Id
    rules: Literal["quick", "full"]
    seed: int = Field(ge=0, lt=2**63)
    entries: tuple[Entry, ...] = Field(default=(), max_length=200)

    @classmethod
    def begin(
        cls, faction: str, seed: int | None = None, rules: Literal["quick", "full"] = "quick"
    ) -> Self:
        if faction not in (factions := campaign_content().supplies):
            message = _("There is no faction called {name!r}. Choose from: {choices}.")
            raise BadInput(message.format(name=faction, choices=", ".join(factions)))
        seed = secrets.randbelow(10**6) if seed is None else seed % 2**63
        identity, today = secrets.token_hex(8), date.today()
        return cls(id=identity, began=today, faction=faction, rules=rules, seed=seed)

    @model_validator(mode="after")
    def _entries_follow_the_rules(self) -> Self:
        for number, entry in enumerate(self.entries):
            if self.until(number).stage not in entry.stages:
                raise ValueError(_("entry {n} cannot follow those before it").format(n=number + 1))
        return self

    def until(self, entries: int) -> Self:
        """Return the run as it stood after so many entries."""
        return self.model_copy(update={"entries": self.entries[:entries]})

    def dump(self) -> Json:
        """Return the run as its file holds it. The shelf reads the summary, and nothing else."""
        summary = {
            "faction": self.faction,
            "number": self.number,
            "won": self.wins,
            "games": FINALE,
            "is_over": self.is_over,
            "is_triumph": self.is_triumph,
        }
        return {"summary": summary, **self.model_dump(mode="json", exclude_defaults=True)}

    # How things stand

    @property
    def stage(self) -> Stage:
        match self.entries[-1:]:
            case [GaveUp()]:
                return Stage.OVER
            case [Fought()] if self.is_triumph or self.defeats >= MOST_DEFEATS:
                return Stage.OVER
            case [] | [Fought(won=True)]:
                return Stage.PROVINCE
            case [Marched()]:
                return Stage.GAME
        return Stage.CAMP

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def is_triumph(self) -> bool:
        return any(result.won and result.event.is_finale for result in self.results)

    @property
    def results(self) -> list[Result]:
        results, upkeep = [], 0
        for before, entry in zip((None, *self.entries), self.entries, strict=False):
            if isinstance(entry, Annexed):
                upkeep += entry.province.upkeep.points
            elif isinstance(entry, Fought) and isinstance(before, Marched):
                lead, points = entry.locations - entry.collected, max(entry.score - upkeep, 0)
                event, rival = before.event, before.rival
                results.append(Result(event, rival, entry.won, entry.score, lead, points))
        return results

    @property
    def number(self) -> int:
        """The number of the game that is under way or next, or else of the last one."""
        return max(min(len(self.results) + (not self.is_over), FINALE), 1)

    @property
    def is_finale(self) -> bool:
        return self.number == FINALE

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def defeats(self) -> int:
        return sum(not result.won for result in self.results)

    @property
    def points(self) -> int:
        """What is left to spend. The player knows these points as crowns."""
        spent = sum(entry.offer.price for entry in self._all(Bought))
        return sum(result.points for result in self.results) - spent

    @property
    def surcharge(self) -> int:
        """What the purchases so far add to every price."""
        return campaign_content().surcharge * len(self._all(Bought))

    @property
    def score(self) -> int:
        """Only the games that were won count, so that losing a finale first gains nothing."""
        won = sum(result.score for result in self.results if result.won)
        return won + TRIUMPH_BONUS * self.is_triumph

    @property
    def provinces(self) -> list[Province]:
        return [entry.province for entry in self._all(Annexed)]

    @property
    def rival_provinces(self) -> list[Province]:
        return [e.seized for e in self.entries if isinstance(e, Annexed | Fought) and e.seized]

    @property
    def advances(self) -> list[Advance]:
        return [entry.offer for entry in self._all(Bought) if isinstance(entry.offer, Advance)]

    @property
    def cards(self) -> list[DeckCard]:
        return [entry.offer for entry in self._all(Bought) if isinstance(entry.offer, DeckCard)]

    @property
    def purchases(self) -> list[Advance | DeckCard]:
        """What has been bought in this camp, and can still be taken back."""
        bought = self.entries[len(self._before_purchases.entries) :]
        return [entry.offer for entry in bought if isinstance(entry, Bought)]

    @property
    def _before_purchases(self) -> Self:
        run = self
        while run.entries and isinstance(run.entries[-1], Bought):
            run = run.until(-1)
        return run

    def _all(self, kind: type[T]) -> list[T]:
        return [entry for entry in self.entries if isinstance(entry, kind)]

    # The coming game

    @property
    def game(self) -> Marched:
        """The game that is under way or next. Of a run that is over, it is the last one."""
        if self.stage in (Stage.GAME, Stage.OVER) and (begun := self._all(Marched)):
            return begun[-1]
        content, event = campaign_content(), self._next_event()
        usual = content.rivals[self.number - 1]
        start = usual.head_start + event.rival + sum(p.upkeep.rival for p in self.provinces)
        attacks = min(usual.attacks + event.attacks, MOST_ATTACKS)
        rival = Rival(max(0, min(start, MOST_HEAD_START)), usual.cards, attacks)
        supplies = content.supplies.get(self.faction, ())
        return Marched(do="march", event=event, rival=rival, supplies=supplies)

    @property
    def event(self) -> CampaignEvent:
        return self.game.event

    @property
    def rival(self) -> Rival:
        return self.game.rival

    @property
    def game_identity(self) -> str | None:
        """The identity of the match that is under way, by which its saves are known."""
        is_playing = self.stage is Stage.GAME
        return f"campaign-{self.id}-{len(self.results) + 1}" if is_playing else None

    def scenario(self) -> Scenario:
        """Return the game that is under way or next, with the whole realm in it."""
        game, event = self.game, self.event
        stock = {design.id: design for design in card_stock(self.faction)}
        cards = [stock[card.id] for card in self.cards if card.id in stock]
        gifts = [p.effect for p in self.provinces] + [advance.gift for advance in self.advances]
        realm = SeatConditions(
            goods=game.supplies + event.goods,
            hand=tuple(design.id for design in cards),
            deck=tuple(design.id for design in cards for _copy in range(design.count)),
            lasting=(*gifts, event.gift) if event.gift else tuple(gifts),
        )
        conditions = Conditions(
            round=ROUNDS + 1 - event.rounds, rival=game.rival, seats=(realm,), changes=event.changes
        )
        return Scenario(
            id=f"game-{self.number}",
            kind=Kind.CAMPAIGN,
            game=SettlersState.game,
            title=Words.of(lambda: self.game_title),
            text=Words(event.story),
            seats=(ScenarioSeat(player=HUMAN, name=""),),
            rules=self.rules,
            seed=self._rng(_DEAL).bits() >> 1,
            goals=(Goal(measure="win"),),
            options={"factions": [self.faction], "conditions": conditions.as_json()},
        )

    @property
    def game_title(self) -> str:
        title = _("Finale: {event}") if self.is_finale else _("Game {n} of {games}: {event}")
        return title.format(n=self.number, games=FINALE, event=words.name(self.event.name))

    def _next_event(self) -> CampaignEvent:
        """No event happens twice, as long as there are others."""
        seen, number = [result.event.id for result in self.results], self.number
        fitting = [e for e in campaign_content().events if e.games[0] <= number <= e.games[1]]
        return min(self._shuffled(_EVENTS, fitting), key=lambda event: seen.count(event.id))

    # The offers

    @property
    def province_offers(self) -> list[Province]:
        return self._nearest_free()[:PROVINCES_OFFERED] if self.stage is Stage.PROVINCE else []

    @property
    def advance_offers(self) -> list[Advance]:
        """The advances of this camp that have not been bought, at their present prices."""
        owned = {advance.id for advance in self._before_purchases.advances}
        others = [advance for advance in campaign_content().advances if advance.id not in owned]
        return self._unsold(self._shuffled(_ADVANCES, others)[:ADVANCES_OFFERED])

    @property
    def card_offers(self) -> list[DeckCard]:
        owned = {card.id for card in self._before_purchases.cards}
        others = [design for design in card_stock(self.faction) if design.id not in owned]
        drawn, price = self._shuffled(_CARDS, others)[:CARDS_OFFERED], campaign_content().card_price
        return self._unsold([DeckCard(price=price, design=design) for design in drawn])

    def _unsold(self, offers: list[Offer]) -> list[Offer]:
        """There are offers only in a camp, and none before the first game has brought points."""
        if self.stage is not Stage.CAMP or not self.results:
            return []
        sold, surcharge = {offer.id for offer in self.purchases}, self.surcharge
        unsold = (offer for offer in offers if offer.id not in sold)
        return [offer.model_copy(update={"price": offer.price + surcharge}) for offer in unsold]

    def _nearest_free(self) -> list[Province]:
        """Return the free provinces, those beside the realm first. A run lands by the sea."""
        realm, taken = self.provinces, {p.id for p in (*self.provinces, *self.rival_provinces)}
        free = [p for p in campaign_content().provinces if p.id not in taken]

        def remoteness(province: Province) -> int:
            steps = (distance(province.place, own.place) for own in realm)
            return min(steps, default=not province.is_by_the_sea)

        return sorted(self._shuffled(_PROVINCES, free), key=remoteness)

    def _rng(self, purpose: int) -> Rng:
        return Rng.seeded(self.seed, len(self.results), purpose)

    def _shuffled(self, purpose: int, things: Iterable[T]) -> list[T]:
        self._rng(purpose).shuffle(shuffled := list(things))
        return shuffled

    # Choices and results

    def annex(self, province: Province) -> Self:
        """Take a province. After a game, the rival seizes one of those that were passed over."""
        if province not in self.province_offers:
            raise BadInput(_("{name} is not on offer.").format(name=words.name(province.name)))
        return self._with(Annexed(do="annex", province=province, seized=self.seized_for(province)))

    def seized_for(self, province: Province) -> Province | None:
        """Return the province that the rival seizes if the player takes this one."""
        others = self._shuffled(_SEIZED, (p for p in self.province_offers if p != province))
        return others[0] if others and self.results else None

    def buy(self, offer: Advance | DeckCard) -> Self:
        name = words.name(offer.name)
        if offer not in (*self.advance_offers, *self.card_offers):
            raise BadInput(_("{name} is not on offer.").format(name=name))
        if (lacking := offer.price - self.points) > 0:
            message = ngettext(
                "You need {n} more crown for {name}.",
                "You need {n} more crowns for {name}.",
                lacking,
            )
            raise BadInput(message.format(n=lacking, name=name))
        return self._with(Bought(do="buy", offer=offer))

    def take_back(self) -> Self:
        """Take back the last purchase of this camp."""
        if not self.purchases:
            raise BadInput(_("There is no purchase to take back."))
        return self.until(-1)

    def march(self) -> Self:
        return self._with(self.game)

    def give_up(self) -> Self:
        return self._with(GaveUp(do="give_up"))

    def with_result(self, match: Match) -> Self:
        """Record the end of the game that is under way. Any other match changes nothing."""
        if not (match.is_over and match.identity and match.identity == self.game_identity):
            return self
        state, resigned = match.state, match.resigned is not None
        assert isinstance(state, SettlersState)
        won = bool(state.winners) and not resigned
        result = Fought(
            do="result",
            won=won,
            score=state.scores[PLAYER],
            locations=faction_locations(state.table, PLAYER),
            collected=len(state.table.collection),
            resigned=resigned,
            hinted=match.hinted,
            seized=None if won else next(iter(self._nearest_free()), None),
        )
        return self._with(result)

    def counts(self, match: Match) -> bool:
        """Return whether this is the game under way, or the ending that an earlier one had."""
        is_under_way = match.identity is not None and match.identity == self.game_identity
        return is_under_way or self.after(match) is not None

    def after(self, match: Match) -> Self | None:
        """Return the run as this ending of a game left it, if it has counted that ending."""
        ends = (self.until(n) for n, e in enumerate(self.entries, 1) if isinstance(e, Fought))
        return next((run for run in ends if run.until(-1).with_result(match) == run), None)

    def _with(self, entry: Entry) -> Self:
        if self.stage not in entry.stages:
            over = _("This campaign is over.")
            raise BadInput(over if self.is_over else _("That is not the campaign’s next step."))
        return self.model_copy(update={"entries": (*self.entries, entry)})


def card_stock(faction: str) -> list[Design]:
    """Return the designs that a faction can buy, which are those of the expansions."""
    pool = standard_pool()
    return [d for d in decks.choices(pool, faction).values() if d.id not in pool.designs]


def best_scores(runs: Sequence[Run]) -> dict[str, int]:
    """Return the best score of each faction that has ended a run."""
    ended = sorted((run for run in runs if run.is_over), key=lambda run: run.score)
    return {run.faction: run.score for run in ended}
