"""The widget that shows a review."""

from PySide6.QtGui import QKeySequence, QShortcut

from boardgames.bots.review import Review
from boardgames.core.i18n import _
from boardgames.ui.review import places
from boardgames.ui.review.guide import Guide
from boardgames.ui.table.stage_view import StageView


class ReviewView(StageView):
    def __init__(self, review: Review) -> None:
        super().__init__(None)
        self.guide = Guide(review, self.stage)
        self.serve(self.guide, places.BAR.top())
        self.guide.turned.connect(self.fit)
        QShortcut(QKeySequence("Ctrl+T"), self).activated.connect(self.guide.ask_for_timeline)
        self.setAccessibleName(_("The review"))
