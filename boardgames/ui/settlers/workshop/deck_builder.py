"""The page on which the player makes, names and keeps decks from all of a faction's cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QVBoxLayout,
)

from boardgames import games
from boardgames.core.errors import BadInput
from boardgames.core.game import DECK_SUFFIX
from boardgames.core.i18n import _, as_text, listing, ngettext
from boardgames.core.numbering import first_free
from boardgames.core.rng import Rng
from boardgames.settlers import decks
from boardgames.settlers.cards import COMMON, Design
from boardgames.settlers.decks import SHAPE, Deck
from boardgames.settlers.packs import standard_content, standard_pool
from boardgames.settlers.packs.spelling import make_id
from boardgames.storage.folders import decks_folder
from boardgames.storage.packs import pack_files
from boardgames.ui.editing.document import Document
from boardgames.ui.editing.workshop import TextField, Workshop, WorkshopPage
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.picture import (
    Group,
    Ink,
    Picture,
    centred_art,
    disc,
    picture,
    plain_box,
)
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.own_decks import own_decks
from boardgames.ui.settlers.workshop.browser import CardDetails, CardGrid, CardListModel, felt
from boardgames.ui.settlers.workshop.catalogue import CardEntry, CardSource, catalogue
from boardgames.ui.table.backgrounds import Backdrop, card_stock, pixels_per_unit
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.widgets.parts import (
    Index,
    InlaidButton,
    Role,
    add_parts,
    button,
    label,
    plain_icon,
    separator,
    without_shortcut,
)
from boardgames.ui.widgets.style import scale_of

_SIDE_WIDTH, _DETAILS_WIDTH = 400, 400


def deck_document(deck: Deck, file: Path | None = None) -> Document[Deck]:
    def new_file(deck: Deck) -> Path:
        return decks_folder() / f"{make_id(deck.name) or 'deck'}{DECK_SUFFIX}"

    return Document(deck, Deck.encoded, new_file, file, suffix=DECK_SUFFIX)


def first_document(faction: str | None = None) -> Document[Deck]:
    """Return the player's first deck, or else a standard deck that is kept once it is changed."""
    for file, deck in own_decks().items():
        if faction in (None, deck.faction):
            return deck_document(deck, file)
    return deck_document(_new_deck(faction or standard_content().factions[0].id))


def _new_deck(faction: str) -> Deck:
    """Return a faction's standard deck under a name that no deck has yet."""
    taken = {deck.name for deck in own_decks().values()}
    cards = tuple(design.id for design in standard_content().cards if design.deck == faction)
    name = first_free(lambda n: _("Deck {n}").format(n=n), taken.__contains__)
    return Deck(format=decks.FORMAT, name=name, faction=faction, cards=cards)


class DeckBuilder(WorkshopPage):
    document: Document[Deck]

    def __init__(
        self, document: Document[Deck], workshop: Workshop, show: Callable[[Document[Deck]], None]
    ) -> None:
        """`show` opens this page anew on another deck."""
        super().__init__(_("The deck builder"), document)
        self._workshop, self._show = workshop, show
        usable = [e for e in catalogue() if e.design is not None and e.design.deck != COMMON]
        self._factions = {entry.sources[0].id: entry.sources[0] for entry in usable}
        self._versions: dict[str, list[CardEntry]] = {}
        """The faction's cards by id. A pack's version comes after the one that it replaces."""
        for version in usable:
            if version.sources[0].id == document.value.faction:
                self._versions.setdefault(version.id, []).append(version)
        entries = sorted((each[0] for each in self._versions.values()), key=lambda e: -e.copies)
        self._packs: set[Path | None] | None = None
        self._in_play: dict[str, Design] = {}
        """The faction's designs in a game with just the packs that the deck takes cards from."""
        self._offered: dict[str, Design] = {}
        """Those, and the designs that other packs would add."""

        self.decks, self.name = QListWidget(), TextField(_("Name of the deck"))
        self.decks.setAccessibleName(_("Your decks"))
        self.decks.setObjectName("decks")
        self.decks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name.setMaxLength(decks.LONGEST_NAME)
        self.new, self.delete = InlaidButton(_("New")), button(_("Delete"), self._delete)
        self.new.setMenu(menu := QMenu(self.new))
        for faction in self._factions.values():
            entry = menu.addAction(_crest(faction), without_shortcut(faction.name))
            entry.triggered.connect(lambda _checked, faction=faction.id: self._make(faction))
        self.counts = {copies: label("", "figure") for copies in SHAPE}
        self.status = label("", "onWood", wrap=True)
        self.fill = button(_("Fill up by lot"), self._fill)
        self.play = button(_("Play with it"), self._play, primary=True)
        self.cards = _Cards(entries, self)
        self.grid = CardGrid(self.cards, workshop.renderer)
        self.grid.setAccessibleName(_("The faction’s cards. Space puts one in or takes it out."))
        self.details = CardDetails(workshop.renderer)
        self._lay_out()

        self.grid.setMouseTracking(True)
        self.grid.entered.connect(self._show_card)
        self.grid.selectionModel().currentChanged.connect(self._show_card)
        self.grid.clicked.connect(self._toggle)
        self.grid.installEventFilter(self)
        self.grid.setCurrentIndex(self.cards.index(0))
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._follow_document)
        self.decks.itemClicked.connect(self._open)
        self.decks.itemActivated.connect(self._open)
        document.changed.connect(self._follow_document)
        document.saved.connect(self._list_decks)
        self._list_decks()
        self._follow_document()

    def holds(self, entry: CardEntry) -> bool:
        return entry.id in self.document.value.cards

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in keys
        ):
            self._toggle(self.grid.currentIndex())
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = pixels_per_unit(self)
        self._layout.setContentsMargins(*(round(n * scale) for n in (26, 12, 26, 22)))
        self._layout.setHorizontalSpacing(round(20 * scale))
        for inside in self._insides:
            inside.setContentsMargins(*(round(n * scale) for n in (18, 15, 18, 19)))
        self._side.setFixedWidth(round(_SIDE_WIDTH * scale))
        self.details.setFixedWidth(round(_DETAILS_WIDTH * scale))
        self.status.setStyleSheet(f"font-size: {round(25 * scale)}px")
        self.status.setFixedHeight(round(68 * scale))  # The cards must not move with its text.
        self.decks.setIconSize(QSize(24, 24) * scale_of(self))

    def _lay_out(self) -> None:
        shape = QGridLayout()
        titles = {3: _("Three copies"), 2: _("Two copies"), 1: _("Singles")}
        for row, (copies, count) in enumerate(self.counts.items()):
            shape.addWidget(label(titles[copies]), row, 0)
            shape.addWidget(count, row, 1, Qt.AlignmentFlag.AlignRight)
        self._side, cloth = Backdrop(card_stock), Backdrop(felt)
        self._insides = (
            add_parts(
                QVBoxLayout(self._side),
                label(_("Your decks"), "label"),
                (self.decks, 1),
                add_parts(QHBoxLayout(), self.new, self.delete),
                separator(),
                self.name,
                shape,
                self.fill,
            ),
            add_parts(QVBoxLayout(cloth), self.grid),
        )
        self._layout = QGridLayout(self)
        self._layout.addWidget(label(_("Decks"), "banner"), 0, 0, Qt.AlignmentFlag.AlignCenter)
        top = add_parts(
            QHBoxLayout(), (self.status, 1), self.play, button(_("Back"), self.left.emit)
        )
        self._layout.addLayout(top, 0, 1, 1, 2)
        for column, part in enumerate((self._side, cloth, self.details)):
            self._layout.addWidget(part, 1, column)
        self._layout.setRowStretch(1, 1)
        self._layout.setColumnStretch(1, 1)
        self.setFocusProxy(self.grid)

    # The cards

    def _face(self, entry: CardEntry, size: Size) -> Picture:
        """Draw a card of the deck with a tick, and any other card darkened."""
        face, area = entry.face(size), size.area
        if size is Size.FULL:
            return face
        if not self.holds(entry):
            return picture(face.group, plain_box(area, size.corner, palette.faint("#101a14", 0.52)))
        tick = centred_art("table/icon-tick", QPointF(), 24)
        mark = Group(
            (disc(0, 0, 14, Ink(palette.GLOW, palette.INK, 1.5)), tick),
            area.left() + 8,
            area.bottom() - 8,
        )
        return picture(face.group, mark)

    def _show_card(self, index: QModelIndex) -> None:
        self.details.show_card(self.cards.entries[index.row()] if index.isValid() else None)

    def _follow_packs(self) -> None:
        """Show each card as it will be played, as a pack that the deck needs may replace some."""
        deck, pool = self.document.value, standard_pool()
        packs = {self._versions[card][0].own_pack for card in deck.cards if card in self._versions}
        if packs == self._packs:
            return
        for pack in decks.packs_needed(deck, pool, pack_files()).values():
            pool = pool.with_pack(pack)
        self._packs, self._in_play = packs, decks.choices(pool, deck.faction)
        entries = [
            next(
                (each for each in versions if each.design == self._in_play.get(each.id)),
                versions[0],
            )
            for versions in (self._versions[shown.id] for shown in self.cards.entries)
        ]
        self._offered = {entry.id: entry.design for entry in entries if entry.design}
        self.cards.entries = [replace(e, face=partial(self._face, e)) for e in entries]
        self._show_card(self.grid.currentIndex())

    def _chosen(self) -> list[Design]:
        return [self._offered[card] for card in self.document.value.cards if card in self._offered]

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            entry, cards = self.cards.entries[index.row()], self.document.value.cards
            others = tuple(card for card in cards if card != entry.id)
            self._change(cards=others if self.holds(entry) else (*cards, entry.id))
            announce(f"{self.cards.data(index)}. {self.status.text()}")

    def _fill(self) -> None:
        """Keep the latest choices that have room, and draw the rest."""
        designs = self._in_play if decks.can_build(self._in_play.values()) else self._offered
        latest = [card for card in reversed(self.document.value.cards) if card in designs]
        drawn = decks.draw_deck(designs, Rng.seeded(games.fresh_seed()), prefer=latest)
        self._change(cards=tuple(reversed(drawn)))

    def _rename(self, text: str) -> None:
        if name := " ".join(text.split()):
            self._change(merge="name", name=name)

    def _change(self, merge: str | None = None, **fields: object) -> None:
        self.document.edit(self.document.value.model_copy(update=fields), merge)

    def _follow_document(self) -> None:
        self._follow_packs()
        deck, shape = self.document.value, decks.shape_of(self._chosen())
        if " ".join(self.name.text().split()) != deck.name:
            self.name.show_text(deck.name)
        for copies, count in self.counts.items():
            count.setText(_("{n} of {wanted}").format(n=shape[copies], wanted=SHAPE[copies]))
            ink = palette.GREEN_INK if shape[copies] == SHAPE[copies] else palette.RED_INK
            count.setStyleSheet(f"color: {ink}")
        is_ready = decks.deck_problem(deck, self._in_play) is None
        self.status.setText(self._advice(is_ready=is_ready))
        self.play.setEnabled(is_ready)
        self.fill.setEnabled(not is_ready and decks.can_build(self._offered.values()))
        self.grid.viewport().update()

    def _advice(self, *, is_ready: bool) -> str:
        """Return what the player can do next."""
        deck, shape = self.document.value, decks.shape_of(self._chosen())
        if is_ready:
            return _("The deck is complete. Choose a card to put it in or to take it out.")
        if not decks.can_build(self._offered.values()):
            return _("This faction has too few cards for a deck of the right shape.")
        if gone := [card for card in deck.cards if card not in self._offered]:
            message = _("No pack has these cards any more: {cards}. Fill up to replace them.")
            return message.format(cards=listing(gone[:3]))
        if replaced := [
            e.name for e in self.cards.entries if self.holds(e) and e.id not in self._in_play
        ]:
            message = _("A pack that this deck needs takes these cards out of the game: {cards}.")
            return message.format(cards=listing(replaced[:3]))
        for copies in sorted(shape, reverse=True):
            if (surplus := shape[copies] - SHAPE.get(copies, 0)) > 0:
                message = (
                    ngettext(
                        "Take out {n} card marked ×{copies}.",
                        "Take out {n} cards marked ×{copies}.",
                        surplus,
                    )
                    if copies > 1
                    else ngettext("Take out {n} single.", "Take out {n} singles.", surplus)
                )
                return message.format(n=surplus, copies=copies)
        missing = sum(SHAPE.values()) - shape.total()
        message = ngettext("Put in {n} more card.", "Put in {n} more cards.", missing)
        return (
            message.format(n=missing) if missing else decks.deck_problem(deck, self._in_play) or ""
        )

    # The decks

    def _list_decks(self) -> None:
        self.decks.clear()
        for file, deck in own_decks().items():
            item = QListWidgetItem(
                _crest(self._factions.get(deck.faction)), as_text(deck.name), self.decks
            )
            item.setData(Role.UserRole, file)
            if file == self.document.file:
                self.decks.setCurrentItem(item)
        self.delete.setEnabled(self.document.file is not None)

    def _open(self, item: QListWidgetItem) -> None:
        if (file := item.data(Role.UserRole)) != self.document.file:
            try:
                self._show(deck_document(decks.read_deck(file), file))
            except BadInput as error:
                self._workshop.warn(str(error))

    def _make(self, faction: str) -> None:
        self.document.flush()
        self._show(document := deck_document(_new_deck(faction)))
        document.save()

    def _delete(self) -> None:
        show = self._show  # This page is gone by the time that the deck is brought back.

        def reopen(file: Path) -> None:
            show(deck_document(decks.read_deck(file), file))

        if self.document.flush() and (file := self.document.file) is not None:
            self._workshop.remove(file, DECK_SUFFIX, lambda: show(first_document()), reopen)

    def _play(self) -> None:
        if self.document.save() and self.document.file is not None:
            self._workshop.play_with(self.document.file)


class _Cards(CardListModel):
    """The faction's cards. A screen reader says of each whether it is in the deck."""

    def __init__(self, entries: Sequence[CardEntry], builder: DeckBuilder) -> None:
        super().__init__(entries, builder)
        self._holds = builder.holds

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return super().data(index, role)
        entry = self.entries[index.row()]
        text = _("{card} ×{n}, in the deck") if self._holds(entry) else _("{card} ×{n}, left out")
        return text.format(card=entry.name, n=entry.copies)


def _crest(faction: CardSource | None) -> QIcon:
    return plain_icon(
        art_pixmap(f"settlers/crests/{faction.crest}" if faction else "table/lot", 84)
    )
