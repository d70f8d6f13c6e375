"""The `Presenter` of Imperial Settlers: all that the table asks about this game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QRectF

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.rule_book import Edition
from boardgames.core.state import Event, Move
from boardgames.settlers import moves as m
from boardgames.settlers import rounds, words
from boardgames.settlers import steps as s
from boardgames.settlers.agenda import DECISIONS
from boardgames.settlers.card_text import describe_faction
from boardgames.settlers.cards import card_set
from boardgames.settlers.events import Reason
from boardgames.settlers.game import CHANGED_CONDITIONS, Settlers
from boardgames.settlers.goods import DECK_GOODS
from boardgames.settlers.moves import END_TURN
from boardgames.settlers.packs import content_with, standard_content
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import DRAFT_VARIANTS, ROUNDS, Cards, Table, Variant
from boardgames.ui.render.geometry import Point
from boardgames.ui.settlers import art, hand, keys, log, places
from boardgames.ui.settlers.animations import Animations
from boardgames.ui.settlers.auto_move import auto_move
from boardgames.ui.settlers.drop_errors import DropErrors
from boardgames.ui.settlers.gestures import QuestionGestures, Targets, next_own_turn, turn_choice
from boardgames.ui.settlers.hint_arrows import HintArrows
from boardgames.ui.settlers.illustrations import ILLUSTRATIONS
from boardgames.ui.settlers.layout import table_sprites
from boardgames.ui.settlers.overviews import Overviews, brief_tip_of
from boardgames.ui.settlers.recap import Deeds
from boardgames.ui.settlers.screen_reader import SettlersDescription
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.log import Span
from boardgames.ui.table.presenter import (
    BoxArt,
    Deed,
    FactionPreview,
    Heading,
    Illustrations,
    LastMove,
    Presenter,
    Reorder,
    TableDescription,
    Tally,
    VariantOption,
    world_of,
)
from boardgames.ui.table.sprite import EventAnimation, Key, Pointer, Sprite


class SettlersPresenter(Presenter[SettlersView]):
    box_art = BoxArt(
        "settlers/box",
        "#46280f",
        tuple(f"settlers/tokens/{good}" for good in ("worker", "wood", "food", "gold")),
        N_("Build an empire from cards, make deals and raze your opponents’ locations."),
    )
    bar_area: ClassVar[QRectF] = places.BAR
    panel_area: ClassVar[QRectF] = QRectF(240, 60, 1440, 764)
    lesson_areas: ClassVar[tuple[QRectF, ...]] = places.LESSON

    @staticmethod
    def rule_set_note(rules: str) -> str:
        if rules == "quick":
            return _(
                "Deals are free and bring goods from the next round on. Faction boards store no "
                "goods."
            )
        return _(
            "The corrected 2014 book applies. "
            "Deals cost 1 food and pay at once. Boards store goods."
        )

    @staticmethod
    def solo_goal() -> str:
        return words.solo_goal()

    @staticmethod
    def factions(packs: Sequence[Path]) -> dict[str, str]:
        return {faction.id: words.name(faction.name) for faction in content_with(packs).factions}

    @staticmethod
    def crests(packs: Sequence[Path]) -> dict[str, str]:
        return {each.id: f"settlers/crests/{each.style}" for each in content_with(packs).factions}

    @staticmethod
    def faction_previews(packs: Sequence[Path], rules: str) -> dict[str, FactionPreview]:
        cards = card_set(content_with(packs))
        return {
            faction.id: FactionPreview(
                words.name(faction.name),
                art.faction_board(faction, shows_store=rules == "full"),
                describe_faction(faction, cards, standard_content()),
            )
            for faction in cards.factions.values()
        }

    @classmethod
    def variant_title(cls, variant: str) -> str | None:
        if variant in Settlers.solo_levels:
            return _("Solo: {rival}").format(rival=_(Settlers.solo_levels[variant]))
        if variant == CHANGED_CONDITIONS:
            return _("Changed conditions")
        expansion = Settlers.expansions.get(variant)
        return expansion.title if expansion else super().variant_title(variant)

    @staticmethod
    def variants() -> list[VariantOption]:
        peaceful = _(
            "You draw an extra common card each round. Only abilities can raze opponents’ "
            "locations."
        )
        pass_along = _("There is no open draft. You draw three cards, keep one and pass two on.")
        rolling = _("There is one draft of five cards, which goes twice round and is topped up.")
        return [
            VariantOption(Variant.PEACEFUL, _("Peaceful"), peaceful, fewest_players=2),
            VariantOption(Variant.PASS_ALONG, _("Pass-along draft"), pass_along, fewest_players=2),
            VariantOption(Variant.ROLLING, _("Rolling draft"), rolling, fewest_players=2),
        ]

    @staticmethod
    def illustrations() -> Illustrations:
        return ILLUSTRATIONS

    def edition(self, view: SettlersView) -> Edition:
        set_up = view.table.set_up
        return Edition(Settlers.id, set_up.rules, set_up.players, set_up.variants)

    def rule_for(self, view: SettlersView, meant: Sequence[Move] = ()) -> str:
        return _rule_section(view, meant)

    def sprites(self, view: SettlersView, host: int) -> Iterator[Sprite]:
        return table_sprites(replace(view, hand=self._ordered_hand(view)), self.seats, host)

    def heading(self, view: SettlersView) -> Heading:
        table = view.table
        last = table.round == ROUNDS and table.phase is not Phase.OVER
        return Heading(_("Round {n}").format(n=table.round), words.phase(table.phase), urgent=last)

    def animation(self, event: Event, view: SettlersView, host: int) -> EventAnimation:
        return Animations(view, host).animation(event)

    def plaque(self, seat: int, host: int) -> Key:
        return "outlook" if seat == host else keys.Plaque(seat)

    def deeds(
        self, event: Event, before: SettlersView, after: SettlersView, host: int
    ) -> Iterator[Deed]:
        return Deeds(after.table.set_up, self.seats, host).of(event)

    def needs_hand(self, view: SettlersView) -> bool:
        return True

    def choice(self, view: SettlersView, last: LastMove | None) -> Choice:
        world, targets = world_of(view), self._targets(view)
        if view.table.agenda:
            return QuestionGestures(view, world, self.seats, targets).choice()
        return turn_choice(world, targets, last)

    def implied_move(self, view: SettlersView) -> Move | None:
        return END_TURN if next_own_turn(world_of(view)) else None

    def with_hand_ordering(self, choice: Choice, view: SettlersView, reorder: Reorder) -> Choice:
        cards, shown = self._ordered_hand(view), self._targets(view).sprites
        return hand.with_ordering(choice, cards, view.table.set_up, shown, reorder)

    def auto_move(self, view: SettlersView, last: LastMove | None) -> AutoMove | None:
        return auto_move(view)

    def pointer(
        self, view: SettlersView, move: Move, shown: Mapping[Key, Sprite]
    ) -> Pointer | None:
        return HintArrows(view, shown).of(move)

    def landmarks(self, shown: Mapping[Key, Sprite]) -> list[QRectF]:
        return [places.SUPPLY]

    def refusal(self, view: SettlersView, piece: Key, point: Point | None) -> str | None:
        return DropErrors(view, self._targets(view)).reason(piece, point)

    def short_line(self, event: Event, view: SettlersView, names: Sequence[str]) -> list[Span]:
        return log.short_line(event, view.table.set_up, names)

    def pieces_of(
        self, event: Event, later: Sequence[Event], view: SettlersView, host: int
    ) -> Iterable[Key]:
        return log.pieces_of(event, view.table, host)

    def describe(self, view: SettlersView) -> TableDescription:
        return SettlersDescription(view, self.seats, self._ordered_hand(view))

    def tally(self, view: SettlersView, events: Sequence[Event]) -> Tally:
        return _final_tally(view.table, Overviews(view, self.seats))

    def _ordered_hand(self, view: SettlersView) -> Cards:
        return hand.in_order(view.hand, self.hand_orders.get(view.seat, ()))

    def _targets(self, view: SettlersView) -> Targets:
        return Targets(view.table, self.lay_out(view, view.table.to_move))


_SECTION_OF_MOVE: dict[type[Move], str] = {
    m.Build: "build",
    m.MakeDeal: "deal",
    m.Raze: "raze",
    m.Activate: "activate",
    m.Exchange: "exchange",
    m.SendWorker: "open-production",
    m.PutShield: "protect",
    m.PutSamurai: "protect",
    m.TuckCard: "hoard",
    m.HoardGood: "hoard",
    m.Pass: "pass",
}
_SECTION_OF_PHASE = {
    Phase.PRODUCTION: "production",
    Phase.ACTIONS: "actions",
    Phase.CLEAN_UP: "clean-up",
    Phase.ATTACK: "attack",
}


def _rule_section(view: SettlersView, meant: Sequence[Move]) -> str:
    """Choose a section. Only the player who is asked gets a question's, as it may reveal cards."""
    table = view.table
    if table.phase is not Phase.ACTIONS or view.seat != table.to_move:
        return _phase_section(table)
    if table.agenda:
        return _question_section(table.agenda[-1].part)
    sections = (_SECTION_OF_MOVE.get(type(move)) for move in meant)
    return next(filter(None, sections), "pass" if table.acted else "actions")


def _phase_section(table: Table) -> str:
    set_up = table.set_up
    if table.phase is Phase.OVER:
        return "solo-end" if set_up.is_solo else "end"
    if table.phase is not Phase.CARDS:
        return _SECTION_OF_PHASE[table.phase]
    if set_up.is_solo:
        return "solo-draft"
    return next((variant for variant in set_up.variants if variant in DRAFT_VARIANTS), "draft")


def _question_section(part: object) -> str:
    if isinstance(part, s.GainOne) and part.options == DECK_GOODS:
        return "decks"
    return DECISIONS[type(part)].rule_section


def _final_tally(table: Table, overviews: Overviews) -> Tally:
    final = {seat: list(rounds.final_points(table, seat)) for seat in table.set_up.seats}
    labels = {
        Reason.COMMON_LOCATIONS: _("Common locations, 1 each"),
        Reason.FACTION_LOCATIONS: _("Faction locations, 2 each"),
        Reason.OWN_VP: _("Locations with their own VP"),
        Reason.ABILITY: _("Hoards and tucked cards"),
    }
    track = tuple(table.empires[seat].score - sum(f.points for f in final[seat]) for seat in final)
    items = [(_("Scored during the game"), track)]
    for reason, label in labels.items():
        points = tuple(sum(f.points for f in own if f.reason is reason) for own in final.values())
        if any(points):
            items.append((label, points))
    title = rounds.title(table.empires[0].score) if rounds.has_titles(table.set_up) else ""
    earners = tuple(map(overviews.earners, final))
    tips = tuple(brief_tip_of(overviews.points, seat) for seat in final)
    return Tally(tuple(items), _tally_remark(table), title, earners, tips)


def _tally_remark(table: Table) -> str:
    scores = sorted((table.empires[seat].score for seat in table.set_up.seats), reverse=True)
    if not table.set_up.is_solo:
        tied = scores[0] == scores[1]
        return (
            _("In a tie, the player with more goods left wins, then the one with more hand cards.")
            if tied
            else ""
        )
    own = rounds.faction_locations(table, 0)
    race = ngettext(
        "You have {own} faction location, and the rival has collected {cards}.",
        "You have {own} faction locations, and the rival has collected {cards}.",
        own,
    ).format(own=own, cards=len(table.collection))
    if table.winners and not rounds.has_titles(table.set_up):
        return race
    title = _("Your title: {title}.").format(title=rounds.title(scores[0]))
    return " ".join((race, title if table.winners else _("That is not enough to win.")))
