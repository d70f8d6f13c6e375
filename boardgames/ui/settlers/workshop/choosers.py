"""The pages on which the card editor lets a player choose a card to copy, or a stock picture."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.cards import Design, Kind, copies_of
from boardgames.settlers.packs import standard_pictures
from boardgames.settlers.packs.writing import table_of
from boardgames.ui.editing.workshop import WorkshopPage
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.settlers.card_art import card_face
from boardgames.ui.settlers.card_pictures import with_picture
from boardgames.ui.settlers.workshop.browser import CardGrid, CardListModel, felt
from boardgames.ui.settlers.workshop.catalogue import CardEntry, CardQuery, catalogue
from boardgames.ui.settlers.workshop.edited_pack import EditedPack
from boardgames.ui.settlers.workshop.preview import style_of
from boardgames.ui.table.backgrounds import Backdrop
from boardgames.ui.widgets.parts import Index, SearchField, add_parts, label


class Chooser(WorkshopPage):
    """A grid of cards and a search. A click or Enter chooses one, and leaves the page."""

    def __init__(
        self,
        title: str,
        entries: Sequence[CardEntry],
        choose: Callable[[CardEntry], None],
        renderer: Renderer,
    ) -> None:
        super().__init__(title)
        self._choose = choose
        self.cards = CardListModel(entries, self)
        self.search = SearchField(_("Search"))
        self.grid = CardGrid(self.cards, renderer)
        top = add_parts(
            QHBoxLayout(), label(title, "pageTitle"), None, (self.search, 1), self.back_button()
        )
        top.setSpacing(14)
        add_parts(QHBoxLayout(cloth := Backdrop(felt)), self.grid)
        add_parts(QVBoxLayout(self), top, (cloth, 1)).setContentsMargins(17, 8, 17, 14)
        self.setFocusProxy(self.search)
        self.search.catch_typing(self)
        self.search.textChanged.connect(self._filter)
        self.search.stepped_down.connect(self.grid.setFocus)
        self.search.entered.connect(lambda: self._take(self.grid.currentIndex()))
        self.grid.clicked.connect(self._take)
        self._filter("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.grid.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take(self.grid.currentIndex())
        else:
            super().keyPressEvent(event)

    def _filter(self, text: str) -> None:
        self.cards.set_query(CardQuery(text))
        self.grid.setCurrentIndex(self.cards.index(0))

    def _take(self, index: Index) -> None:
        if index.isValid():
            self.left.emit()
            self._choose(self.cards.entries[index.row()])


def card_chooser(pack: EditedPack, renderer: Renderer) -> Chooser:
    def copy(entry: CardEntry) -> None:
        assert entry.design is not None
        pack.add_copy(table_of(entry.design))

    entries = [entry for entry in catalogue() if entry.design]
    return Chooser(_("Choose a card to copy"), entries, copy, renderer)


def picture_chooser(pack: EditedPack, renderer: Renderer) -> Chooser:
    """Show the card with every stock picture, beginning with those in the style of its deck."""
    design = pack.report.designs.get(pack.entry) or Design(
        id="blank", name={"en": "?"}, deck="common", kind=Kind.FEATURE
    )
    style = style_of(design.deck, pack.report)
    shown_on = {e.design.picture: e.design for e in reversed(catalogue()) if e.design}

    def entry(picture: str | None) -> CardEntry:
        names = {"en": picture.partition("-")[2].replace("-", " ") if picture else _("Automatic")}
        if picture and picture in shown_on:
            names = dict(shown_on[picture].name)
        card = with_picture(copies_of(design.model_copy(update={"name": names}))[0], picture)
        face = partial(card_face, card, style)
        return CardEntry(picture or "", words.name(names), picture or "", face, ())

    pictures = sorted(standard_pictures(), key=lambda name: (not name.startswith(style), name))
    entries = list(map(entry, (None, *pictures)))
    return Chooser(_("Choose a picture"), entries, lambda e: pack.set_picture(e.id), renderer)
