"""A test's player at the table of Imperial Settlers."""

from boardgames.settlers import moves as m
from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.scene import SceneLayer
from tests.ui.player import Player


def as_offered(state, move):
    """Return the move that the table offers for `move`. Of foundations it offers the first."""
    foundations = state.table.empires[state.to_move].foundations
    alike = isinstance(move, m.PickCard) and move.card in foundations
    return m.PickCard(foundations[0]) if alike else move


class SettlersPlayer(Player):
    @property
    def table(self):
        return self.match.state.table

    def point_in(self, gesture):
        """Aim at the middle of an inner target, which wins when it holds the card's middle."""
        if not gesture.target.inner:
            return super().point_in(gesture)
        return polygon(gesture.target.outline).boundingRect().center().toTuple()

    def put_by_clicks(self, source, target):
        """Click the piece, and then the target unless the first click is the whole answer."""
        if self.choice.click_on(source):
            self.click(source)
        else:
            self.click_click(source, target)

    def place_of(self, key):
        return self.sprites()[key].bounds.center().toTuple()

    def legal(self, notation):
        return next(move for move in self.match.state.legal_moves() if str(move) == notation)

    def rest_on(self, key):
        """Rest the pointer on a sprite until a tooltip or a fan opens."""
        self.hover(self.pixel_on(key))
        self.qtbot.waitUntil(lambda: bool(self.sprites(SceneLayer.TIP, SceneLayer.FAN)))

    def preview(self, source, target):
        """Return the preview that shows while a piece is held over a target."""
        point = self.point_in(self.gesture(source, target))
        self.lift(source)
        self.carry_to(point)
        return " ".join(self.words(SceneLayer.TIP))
