"""Imperial Settlers as the table kit knows it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QRectF

from boardgames.core.i18n import N_, _
from boardgames.core.rule_book import Edition
from boardgames.core.state import Event, Move
from boardgames.settlers import words
from boardgames.settlers.game import Settlers
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Variant
from boardgames.ui.render.geometry import Point
from boardgames.ui.settlers import places
from boardgames.ui.settlers.beats import Beats
from boardgames.ui.settlers.layout import table_sprites
from boardgames.ui.settlers.misses import Misses
from boardgames.ui.settlers.obvious import obvious
from boardgames.ui.settlers.playing_on import turn_choice
from boardgames.ui.settlers.pointers import Pointers
from boardgames.ui.settlers.questions import Question
from boardgames.ui.settlers.rule_finder import rule_for
from boardgames.ui.settlers.tally import final_tally
from boardgames.ui.settlers.targets import Targets
from boardgames.ui.table.auto_move import Obvious
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.description import TableDescription
from boardgames.ui.table.presenter import (
    BoxArt,
    Heading,
    Illustrations,
    LastMove,
    Presenter,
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
        N_("Build an empire from cards, strike deals, and raze your rivals’ land."),
    )
    bar_area: ClassVar[QRectF] = places.BAR
    panel_area: ClassVar[QRectF] = QRectF(240, 60, 1440, 764)
    lesson_areas: ClassVar[tuple[QRectF, ...]] = places.LESSON

    @staticmethod
    def rule_set_note(rules: str) -> str:
        if rules == "quick":
            return _("Deals are free and first pay next round. Boards store nothing.")
        return _("A deal costs 1 food and pays at once. Each board stores one kind of good.")

    @staticmethod
    def solo_goal() -> str:
        return words.solo_goal()

    @staticmethod
    def factions(packs: Sequence[Path]) -> dict[str, str]:
        from boardgames.settlers.packs import content_with  # a save opens without them

        return {faction.id: words.name(faction.name) for faction in content_with(packs).factions}

    @staticmethod
    def crests(packs: Sequence[Path]) -> dict[str, str]:
        from boardgames.settlers.packs import content_with

        return {each.id: f"settlers/crests/{each.style}" for each in content_with(packs).factions}

    @staticmethod
    def variants() -> list[VariantOption]:
        peaceful = _("One more common card a round, and only abilities raze opponents.")
        pass_along = _("Instead of the open drafts: draw three, keep one, pass two on.")
        return [
            VariantOption(Variant.PEACEFUL, _("Peaceful"), peaceful, fewest_players=2),
            VariantOption(Variant.PASS_ALONG, _("Pass-along draft"), pass_along, fewest_players=2),
        ]

    @staticmethod
    def illustrations() -> Illustrations:
        from boardgames.ui.settlers.illustrations import ILLUSTRATIONS

        return ILLUSTRATIONS

    def edition(self, view: SettlersView) -> Edition:
        set_up = view.table.set_up
        return Edition(Settlers.id, set_up.rules, set_up.players, set_up.variants)

    def rule_for(self, view: SettlersView, meant: Sequence[Move] = ()) -> str:
        return rule_for(view, meant)

    def sprites(self, view: SettlersView, host: int) -> Iterator[Sprite]:
        return table_sprites(view, self.seats, host)

    def heading(self, view: SettlersView) -> Heading:
        table = view.table
        last = table.round == ROUNDS and table.phase is not Phase.OVER
        return Heading(_("Round {n}").format(n=table.round), words.phase(table.phase), urgent=last)

    def animation(self, event: Event, view: SettlersView, host: int) -> EventAnimation:
        return Beats(view, host).animation(event)

    def needs_hand(self, view: SettlersView) -> bool:
        return True

    def choice(self, view: SettlersView, last: LastMove | None) -> Choice:
        world, targets = world_of(view), self._targets(view)
        if view.table.agenda:
            return Question(view, world, self.seats, targets).choice()
        return turn_choice(world, targets, last)

    def obvious(self, view: SettlersView, last: LastMove | None) -> Obvious | None:
        return obvious(view)

    def pointer(
        self, view: SettlersView, move: Move, shown: Mapping[Key, Sprite]
    ) -> Pointer | None:
        return Pointers(view, shown).of(move)

    def refusal(self, view: SettlersView, piece: Key, point: Point | None) -> str | None:
        return Misses(view, self._targets(view)).reason(piece, point)

    def reading(self, view: SettlersView) -> TableDescription:
        from boardgames.ui.settlers.reading import SettlersReading  # most players never ask

        return SettlersReading(view, self.seats)

    def tally(self, view: SettlersView, events: Sequence[Event]) -> Tally:
        return final_tally(view.table)

    def _targets(self, view: SettlersView) -> Targets:
        return Targets(view.table, self.lay_out(view, view.table.to_move))
