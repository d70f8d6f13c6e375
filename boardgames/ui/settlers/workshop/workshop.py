"""The pages that belong to Imperial Settlers. Each is imported when shown, for a quick start."""

from functools import partial

from boardgames.core.i18n import N_
from boardgames.ui.editing.workshop import PageEntry, Workshop


class SettlersWorkshop(Workshop):
    entries = (PageEntry("cards", N_("Cards of Imperial Settlers"), ("Ctrl+B",)),)

    def show(self, page: str) -> None:
        {"cards": self.show_cards}[page]()

    def show_cards(self) -> None:
        from boardgames.ui.settlers.workshop.browser import CardBrowser, CardBrowserState

        self.open_page(CardBrowser, partial(CardBrowser, CardBrowserState(), self))
