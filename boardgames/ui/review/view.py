"""The widget that shows a review."""

from boardgames.bots.review import Review
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.ui.review import places
from boardgames.ui.review.guide import Guide
from boardgames.ui.table.stage_view import StageView


class ReviewView(StageView):
    def __init__(self, match: Match) -> None:
        super().__init__(None)
        self.guide = Guide(Review(match), self.stage)
        self.serve(self.guide, places.BAR.top())
        self.guide.turned.connect(self.fit)
        self.setAccessibleName(_("The review"))
