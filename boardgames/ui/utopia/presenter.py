"""Utopia's `Presenter`: all that the table asks about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from PySide6.QtCore import QRectF

from boardgames.core.i18n import N_, _
from boardgames.core.rule_book import Edition
from boardgames.core.state import Event, Move
from boardgames.ui.render.geometry import Point
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.log import Span
from boardgames.ui.table.presenter import (
    BoxArt,
    Deed,
    Heading,
    Illustrations,
    LastMove,
    Presenter,
    TableDescription,
    Tally,
)
from boardgames.ui.table.sprite import EventAnimation, Key, Pointer, Sprite
from boardgames.ui.utopia import animations, keys, log, places, recap
from boardgames.ui.utopia.auto_move import auto_move
from boardgames.ui.utopia.board_art import STANDARD_BOARD
from boardgames.ui.utopia.board_layout import backdrop
from boardgames.ui.utopia.drop_errors import DropErrors
from boardgames.ui.utopia.gestures import Gestures
from boardgames.ui.utopia.hint_arrows import HintArrows, landmarks
from boardgames.ui.utopia.illustrations import ILLUSTRATIONS
from boardgames.ui.utopia.layout import table_sprites
from boardgames.ui.utopia.screen_reader import UtopiaDescription
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.events import Reason, Scored
from boardgames.utopia.game import Utopia
from boardgames.utopia.set_up_text import variant_title, variants_of
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step

_SECTION_OF_MOVE: dict[type[Move], str] = {
    m.DrawSurprise: "surprise",
    m.NameRival: "rival",
    m.BuildMonument: "monument",
    m.BuildWonder: "wonder",
    m.UsePrivilege: "privilege",
    m.MovePrinces: "move",
    m.AddAtMonument: "add",
    m.AddAnywhere: "add",
    m.Recall: "recall",
    m.Raise: "prestige",
    m.Disgrace: "prestige",
}
_SECTION_OF_STEP = {
    Step.WELCOME: "guest",
    Step.FINISH_WELCOME: "building",
    Step.PLACE_SURPRISE: "surprise",
    Step.NAME_RIVAL: "rival",
    Step.DISCARD: "discard",
    Step.PLAY: "play",
    Step.DISCARD_DOWN: "hand-limit",
    Step.SCORE: "scoring",
    Step.OVER: "end",
}


class UtopiaPresenter(Presenter[UtopiaView]):
    box_art = BoxArt(
        "utopia/box",
        "#223448",
        (
            "utopia/monument-chinese",
            "utopia/prince-red-maya",
            "utopia/prince-blue-greek",
            "utopia/bag",
        ),
        N_("Gather princes, build monuments and win the king’s favour."),
    )
    bar_area: ClassVar[QRectF] = places.BAR
    panel_area: ClassVar[QRectF] = places.BOARD
    lesson_areas: ClassVar[tuple[QRectF, ...]] = (
        QRectF(70, 84, 520, 420),
        QRectF(70, 530, 520, 420),
    )

    @staticmethod
    def rule_set_note(rules: str) -> str:
        if rules == "quick":
            return _(
                "Princes sail only to the next island. Adding a prince for 3 cards gives a "
                "rival’s monument there 1 point."
            )
        return _(
            "Princes also sail between the ports of one island. Adding a prince for 3 cards gives"
            " nobody a point."
        )

    @staticmethod
    def backdrop() -> list[Sprite]:
        return backdrop(STANDARD_BOARD)

    @classmethod
    def variant_title(cls, variant: str) -> str | None:
        return variant_title(variant)

    @staticmethod
    def illustrations() -> Illustrations:
        return ILLUSTRATIONS

    def edition(self, view: UtopiaView) -> Edition:
        board = view.table.board
        of_the_map = {"other-map": board.map.has_places, "water-open": board.map.water_stays_open}
        variants = *variants_of(board), *(name for name in of_the_map if of_the_map[name])
        numbers = (("end_score", board.end_score),)
        return Edition(Utopia.id, board.rules, board.players, variants, numbers)

    def rule_for(self, view: UtopiaView, meant: Sequence[Move] = ()) -> str:
        table = view.table
        if table.unpaid_wonder is not None:
            return "wonder"
        # The last move counts, as privileges come before the move that they pay for.
        if meant and (section := _SECTION_OF_MOVE.get(type(meant[-1]))):
            return section
        if table.turned_into is not None:
            return "privilege"
        if table.step is Step.PLAY and any(isinstance(move, m.EndTurn) for move in meant):
            return "hand-limit"
        return _SECTION_OF_STEP[table.step]

    def sprites(self, view: UtopiaView, host: int) -> Iterator[Sprite]:
        return table_sprites(view, self.seats, host)

    def heading(self, view: UtopiaView) -> Heading:
        table = view.table
        title = _("Round {n}").format(n=table.round)
        if table.step is Step.OVER:
            return Heading(title, _("The end"))
        return Heading(title, words.phase(table.phase), urgent=table.is_last_round)

    def animation(self, event: Event, view: UtopiaView, host: int) -> EventAnimation:
        return animations.animation(event, view, self.seats, host)

    def plaque(self, seat: int, host: int) -> Key:
        return keys.Plaque(seat)

    def deeds(
        self, event: Event, before: UtopiaView, after: UtopiaView, host: int
    ) -> Iterator[Deed]:
        return recap.deeds(event, before.table, after.table, host)

    def needs_hand(self, view: UtopiaView) -> bool:
        return view.table.phase == 2

    def choice(self, view: UtopiaView, last: LastMove | None) -> Choice:
        return Gestures(view, self.seats).choice(last)

    def auto_move(self, view: UtopiaView, last: LastMove | None) -> AutoMove | None:
        return auto_move(view, last)

    def pointer(self, view: UtopiaView, move: Move, shown: Mapping[Key, Sprite]) -> Pointer | None:
        return HintArrows(view, shown).of(move)

    def landmarks(self, shown: Mapping[Key, Sprite]) -> list[QRectF]:
        return landmarks(shown)

    def printed_numbers(self, view: UtopiaView) -> list[QRectF]:
        return places.places_for(view.table.board.map).prestige_numbers()

    def refusal(self, view: UtopiaView, piece: Key, point: Point | None) -> str | None:
        return DropErrors(view, self.seats).reason(piece, point)

    def short_line(self, event: Event, view: UtopiaView, names: Sequence[str]) -> list[Span]:
        return log.short_line(event, view.table.board, self.seats, names)

    def pieces_of(
        self, event: Event, later: Sequence[Event], view: UtopiaView, host: int
    ) -> Iterable[Key]:
        return log.pieces_of(event, later, view.table, host)

    def describe(self, view: UtopiaView) -> TableDescription:
        return UtopiaDescription(view, self.seats)

    def tally(self, view: UtopiaView, events: Sequence[Event]) -> Tally:
        table, seats = view.table, range(len(self.seats))
        points: Counter[tuple[Reason, int]] = Counter()
        for event in events:
            if isinstance(event, Scored):
                points[event.reason, event.seat] += event.points
        labels = {
            Reason.MONUMENTS: _("Monuments"),
            Reason.WONDER: _("Wonders"),
            Reason.WONDER_TOLL: _("Tolls from wonders"),
            Reason.RECALL: _("Recalled princes"),
            Reason.HOSTING: _("Princes added by rivals"),
        }
        items = [
            (label, tuple(points[reason, s] for s in seats)) for reason, label in labels.items()
        ]
        if head_start := table.board.house_rules.head_start:
            items.insert(0, (_("Head start"), head_start))
        # A game that starts from a stored position has points whose causes are unknown.
        earlier = tuple(table.scores[s] - sum(item[s] for _label, item in items) for s in seats)
        if any(earlier):
            items.insert(0, (_("Scored earlier"), earlier))
        first, second = table.standing[:2]
        tied = table.scores[first] == table.scores[second]
        remark = _("In a tie, whoever reached that score first wins.") if tied else ""
        return Tally(tuple(items), remark)
