"""The pages that belong to Imperial Settlers. Each is imported when shown, for a quick start."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.core.scenario import Kind
from boardgames.settlers.decks import Deck
from boardgames.settlers.packs.reading import read_pack
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.ui.editing.document import Document
from boardgames.ui.editing.workshop import PageEntry, Workshop
from boardgames.ui.settlers.options import SettlersOptions

if TYPE_CHECKING:
    from boardgames.ui.settlers.workshop.catalogue import CardEntry
    from boardgames.ui.settlers.workshop.edited_pack import EditedPack
    from boardgames.ui.table.scenario_table import ScenarioTable


def campaign_progress() -> str:
    """Return how the last run stands, without loading the campaign's rules."""
    from boardgames.storage.campaign_summary import campaign_summary

    if (run := campaign_summary()) is None:
        return _("Not begun")
    if run.is_over:
        return _("Triumph") if run.is_triumph else _("Ended")
    return _("Game {n} of {games}").format(n=run.number, games=run.games)


def _has_campaign() -> bool:
    from boardgames.storage.campaign_summary import campaign_summary  # It would slow the start.

    return (run := campaign_summary()) is not None and not run.is_over


class SettlersWorkshop(Workshop):
    entries = (
        PageEntry("cards", N_("Cards of Imperial Settlers"), ("Ctrl+B",)),
        PageEntry("card-editor", N_("Card editor"), ("Ctrl+E",)),
        PageEntry("decks", N_("Deck builder")),
        PageEntry(
            "campaign", N_("Campaign"), progress=campaign_progress, is_under_way=_has_campaign
        ),
    )
    _deck: Document[Deck] | None = None

    def show(self, page: str, in_view: object) -> None:
        faction = in_view.faction_to_build if isinstance(in_view, SettlersOptions) else None
        pages: dict[str, Callable[[], None]] = {
            "campaign": self.show_campaign,
            "cards": self.show_cards,
            "card-editor": self.show_editor,
            "decks": partial(self.show_decks, faction=faction),
        }
        pages[page]()

    def show_campaign(self) -> None:
        from boardgames.ui.settlers.campaign.controller import CampaignState
        from boardgames.ui.settlers.campaign.page import CampaignPage

        self.open_page(CampaignPage, partial(CampaignPage, CampaignState(), self), reuse=True)

    def join_scenario(self, table: "ScenarioTable") -> None:
        if table.scenario.kind is Kind.CAMPAIGN:
            from boardgames.ui.settlers.campaign.page import join_campaign_game

            join_campaign_game(table, self)

    def show_cards(self) -> None:
        from boardgames.ui.settlers.workshop.browser import CardBrowser, CardBrowserState

        self.open_page(
            CardBrowser, partial(CardBrowser, CardBrowserState(), self, self._edit_card), reuse=True
        )

    def show_editor(self, pack: "EditedPack | None" = None, photo: Path | None = None) -> None:
        """Show the card editor on a pack, or else on the one that was edited last."""
        from boardgames.ui.settlers.workshop.editor import CardEditor

        pack = pack or self._last_pack()
        if pack is self.document or self.set_document(pack):
            pack.photo_to_crop = photo
            self.open_page(CardEditor, partial(CardEditor, pack, self, self.show_editor))
            if note := pack.note:
                pack.note = ""
                self.warn(note)

    def can_edit(self, file: Path) -> bool:
        try:
            return kind_of(file) is FileKind.PACK and bool(read_pack(file))
        except BadInput:
            return False

    def edit(self, file: Path) -> None:
        if pack := self._pack_in(file):
            self.show_editor(pack)
            self.offer_edited_copy(file)

    def _last_pack(self) -> "EditedPack":
        from boardgames.ui.settlers.workshop.edited_pack import EditedPack

        if not isinstance(pack := self.document, EditedPack):
            return EditedPack.latest()
        return (pack.file and pack.is_outdated() and self._pack_in(pack.file)) or pack

    def _pack_in(self, file: Path) -> "EditedPack | None":
        from boardgames.ui.settlers.workshop.edited_pack import EditedPack

        pack = self.document
        if (
            isinstance(pack, EditedPack)
            and pack.flush()
            and pack.file == file
            and not pack.is_outdated()
        ):
            return pack
        try:
            return EditedPack.of_file(file)
        except BadInput as error:
            self.warn(str(error))
            return None

    def _edit_card(self, card: "CardEntry | None", photo: Path | None) -> None:
        """Show a card of the player's in its pack, and any other as a copy in the last pack."""
        pack = self._pack_in(card.own_pack) if card and card.own_pack else self._last_pack()
        if pack is not None:
            if card and card.design:
                pack.show_design(card.design, as_copy=card.own_pack is None)
            self.show_editor(pack, photo)

    def show_decks(self, deck: Document[Deck] | None = None, faction: str | None = None) -> None:
        """Show the deck builder on a deck, or else on the last one, if it is of the `faction`."""
        from boardgames.ui.settlers.workshop.deck_builder import DeckBuilder, first_document

        if deck is None and self._deck is not None and faction in (None, self._deck.value.faction):
            deck = self._deck
        deck = deck or first_document(faction)
        if deck is self._deck or self.take_over(deck, self._deck):
            self._deck = deck
            self.open_page(DeckBuilder, partial(DeckBuilder, deck, self, self.show_decks))

    def may_close(self) -> bool:
        return super().may_close() and (self._deck is None or self._deck.may_close())
