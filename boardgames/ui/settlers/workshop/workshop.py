"""The pages that belong to Imperial Settlers. Each is imported when shown, for a quick start."""

from functools import partial

from boardgames.core.i18n import N_
from boardgames.settlers.decks import Deck
from boardgames.ui.editing.document import Document
from boardgames.ui.editing.workshop import PageEntry, Workshop


class SettlersWorkshop(Workshop):
    entries = (
        PageEntry("cards", N_("Cards of Imperial Settlers"), ("Ctrl+B",)),
        PageEntry("decks", N_("Deck builder")),
    )
    _deck: Document[Deck] | None = None

    def show(self, page: str) -> None:
        {"cards": self.show_cards, "decks": self.show_decks}[page]()

    def show_cards(self) -> None:
        from boardgames.ui.settlers.workshop.browser import CardBrowser, CardBrowserState

        self.open_page(CardBrowser, partial(CardBrowser, CardBrowserState(), self), reuse=True)

    def show_decks(self, deck: Document[Deck] | None = None) -> None:
        """Show the deck builder on a deck, or else on the one that it showed last."""
        from boardgames.ui.settlers.workshop.deck_builder import DeckBuilder, first_document

        deck = deck or self._deck or first_document()
        if deck is not self._deck:
            if self._deck is not None:
                if not self._deck.may_close():
                    return
                self._deck.deleteLater()
            self._deck = deck
            deck.setParent(self)
            deck.warning.connect(self.warned)
        self.open_page(DeckBuilder, partial(DeckBuilder, deck, self, self.show_decks))

    def may_close(self) -> bool:
        return super().may_close() and (self._deck is None or self._deck.may_close())
