"""The card editor: a pack's contents, a form for the chosen entry, and its preview."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames import games
from boardgames.core import pictures
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Level
from boardgames.core.game import Json
from boardgames.core.i18n import _, as_text
from boardgames.core.match import LONGEST_TITLE, Match
from boardgames.core.seats import HUMAN, seat_players, with_computer_names
from boardgames.settlers import words
from boardgames.settlers.packs import editing
from boardgames.settlers.packs.editing import PACK
from boardgames.settlers.trial import trial_state
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import pack_files
from boardgames.ui.editing.workshop import Workshop, WorkshopPage
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.workshop import preview
from boardgames.ui.settlers.workshop.browser import CardText, LargeCard
from boardgames.ui.settlers.workshop.catalogue import broken_face
from boardgames.ui.settlers.workshop.choosers import Chooser, card_chooser, picture_chooser
from boardgames.ui.settlers.workshop.edited_pack import EditedPack, file_stem
from boardgames.ui.settlers.workshop.entry_list import EntryList
from boardgames.ui.settlers.workshop.forms import Form, new_form, widgets_in_order
from boardgames.ui.table.backgrounds import Backdrop, card_stock
from boardgames.ui.widgets import file_dialogs
from boardgames.ui.widgets.cropping import CropSheet, image_to_crop
from boardgames.ui.widgets.parts import InlaidButton, add_parts, button, label, without_shortcut
from boardgames.ui.widgets.style import scale_of

PAGE = "card-editor"
_PICTURE_SIZE = QSize(720, 600)
_LIST_SHARE, _PREVIEW_SHARE = 0.185, 0.235


def pack_kinds() -> dict[str, list[str]]:
    return {
        _("Pack with its pictures"): [".zip"],
        _("Workbook"): [".xlsx"],
        _("List of cards"): [".csv"],
        _("Pack as text"): [".toml"],
    }


class CardEditor(WorkshopPage):
    def __init__(
        self, pack: EditedPack, workshop: Workshop, open_pack: Callable[[EditedPack], None]
    ) -> None:
        """`open_pack` shows this page anew on another pack."""
        super().__init__(_("The card editor"), pack)
        self.pack, self._workshop, self._open_pack = pack, workshop, open_pack
        self._forms: dict[str, Form] = {}
        self._drawn, self._copy = PACK, 0
        """The entry in the preview, and which of its copies that shows."""
        self._lay_out()
        self.list.chosen.connect(pack.choose)
        self.list.delete_wanted.connect(self._delete)
        pack.shown_changed.connect(self._show_pack)
        pack.saved.connect(self._show_file)
        pack.check_again()
        self._show_pack()

    @property
    def form(self) -> Form:
        return self._forms[self.pack.entry.kind]

    def _lay_out(self) -> None:
        pack = self.pack
        self.list, self.status = EntryList(), label("", "onWood")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.card, self.text = LargeCard(self._workshop.renderer), CardText()
        self._undo, self._redo = button("", pack.undo), button("", pack.redo)
        for each, look, name in ((self._undo, "undo", _("Undo")), (self._redo, "redo", _("Redo"))):
            each.setObjectName(look)
            each.setAccessibleName(name)
            each.setToolTip(name)
        self.pack_button = _menu_button(_("Pack"), self._fill_pack_menu)
        self.copy_button = _menu_button(_("Copy"), self._fill_copy_menu)
        self._delete_button = button(_("Delete"), self._delete)
        self._for_a_card = (
            button(_("Stock art…"), self.choose_picture),
            button(_("Own photo…"), self._ask_for_photo),
            button(_("Try it"), self._try, primary=True),
        )
        self._for_the_rest = (
            button(_("Export…"), self.export),
            button(_("Play with it"), self._play, primary=True),
        )
        new_card = button(_("New card"), partial(self._add, pack.add_card), primary=True)
        for each in (self.copy_button, self._delete_button, *self._for_a_card[:2]):
            each.setObjectName("narrow")

        self._top = top = QHBoxLayout()
        add_parts(
            top, label(_("Card editor"), "pageTitle"), (self.status, 1), self._undo, self._redo
        )
        add_parts(top, self.pack_button, self.back_button())
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._left, self._middle, self._right = QWidget(), Backdrop(card_stock), QWidget()
        self.deck_note, sheet = label("", "deckNote", wrap=True), Backdrop(card_stock)
        self.deck_note.setTextFormat(Qt.TextFormat.RichText)
        self._list_sheet = add_parts(QVBoxLayout(sheet), (self.list, 1), self.deck_note)
        copy_or_delete = add_parts(QHBoxLayout(), self.copy_button, self._delete_button)
        add_parts(QVBoxLayout(self._left), (sheet, 1), new_card, copy_or_delete)
        self.scroll_area = QScrollArea(widgetResizable=True)
        self.scroll_area.setObjectName("form")
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll_area.setWidget(holder := QWidget())
        self._form_column = add_parts(QVBoxLayout(holder), None)
        self._form_sheet = add_parts(QVBoxLayout(self._middle), self.scroll_area)
        stock, photo, trial = self._for_a_card
        pictures_row = add_parts(QHBoxLayout(), stock, photo)
        right = add_parts(QVBoxLayout(self._right), (self.card, 12), pictures_row, (self.text, 5))
        add_parts(right, trial, *self._for_the_rest)
        self._columns = add_parts(QHBoxLayout(), self._left, (self._middle, 1), self._right)
        self._page = add_parts(QVBoxLayout(self), top, (self._columns, 1))
        for side in (self._left, self._right):
            side.layout().setContentsMargins(0, 0, 0, 0)  # type: ignore[union-attr]

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        for layout, margins in (
            (self._page, (14, 6, 14, 12)),
            (self._list_sheet, (8, 9, 9, 12)),
            (self._form_sheet, (14, 12, 9, 14)),
            (self._form_column, (0, 0, 6, 0)),
        ):
            layout.setContentsMargins(*(round(n * scale) for n in margins))
        self._columns.setSpacing(round(10 * scale))
        self._left.setFixedWidth(round(max(200 * scale, _LIST_SHARE * self.width())))
        self._right.setFixedWidth(round(max(210 * scale, _PREVIEW_SHARE * self.width())))

    def showEvent(self, event: QShowEvent) -> None:
        self.pack.find_cards_in_decks()
        photo, self.pack.photo_to_crop = self.pack.photo_to_crop, None
        if photo is not None:
            QTimer.singleShot(0, self, partial(self.crop, photo))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Let the player type a name at once, as that is where a card begins."""
        self.form.type_name()

    # Following the pack

    def _show_pack(self) -> None:
        pack, entry = self.pack, self.pack.entry
        if entry.kind not in self._forms:
            form = self._forms[entry.kind] = new_form(entry.kind, pack.report)
            form.edited.connect(self._edit)
            self._form_column.insertWidget(0, form)
        self.form.show_entry(pack.report, entry)
        self.form.show()
        for form in self._forms.values():
            if form is not self.form:
                if form.isAncestorOf(self.window().focusWidget() or self):
                    self.form.type_name()
                form.hide()
        self.list.show_pack(pack.report, entry)
        self._show_preview()
        self._show_file()
        self._undo.setEnabled(pack.can_undo)
        self._redo.setEnabled(pack.can_redo)
        self._delete_button.setEnabled(entry != PACK)
        for each in (*self._for_a_card, *self._for_the_rest):
            each.setVisible((each in self._for_a_card) == (entry.kind == "card"))
        self._order_tabs()

    def _show_preview(self) -> None:
        """Draw the entry. While it has a mistake, its last picture stays."""
        report, entry = self.pack.report, self.pack.entry
        if entry != self._drawn:
            self._copy = 0
            self.scroll_area.verticalScrollBar().setValue(0)
        picture = preview.picture_of(entry, report, self._copy)
        name = editing.name_of(self.pack.fields)
        if picture is None and entry != self._drawn:
            picture = broken_face(name, _("has a mistake"), Size.FULL)
            QTimer.singleShot(0, self, self._scroll_to_mistake)
        if picture is not None:
            self.card.show_picture(picture, name)
        self._drawn = entry
        self.text.text.setHtml(preview.html_of(entry, report))
        self.deck_note.setText(preview.deck_html(entry, report))
        self.deck_note.setVisible(bool(self.deck_note.text()))

    def _scroll_to_mistake(self) -> None:
        if (line := self.form.first_mistake()) is not None:
            self.scroll_area.ensureWidgetVisible(line)

    def _show_file(self) -> None:
        file = self.pack.file
        text = _("Saved as you go in {file}") if file else _("Your work is saved as you go.")
        self.status.setText(text.format(file=file and as_text(file.name)))

    def _order_tabs(self) -> None:
        """Let Tab follow the order of reading. Qt would put each new control last."""
        before, after = (
            widgets_in_order(self._columns),
            widgets_in_order(self._top),
        )
        stops = [w for w in (*before, *after) if w.focusProxy() is None and _takes_tab(w)]
        for one, following in pairwise(stops):
            QWidget.setTabOrder(one, following)

    def _edit(self, fields: Json) -> None:
        old, new = self.pack.fields.get("copies"), fields.get("copies")
        if isinstance(old, list) and isinstance(new, list):
            pairs = enumerate(zip(old, new, strict=False))
            self._copy = next((n for n, (one, other) in pairs if one != other), self._copy)
        is_typing = fields.get("name") != self.pack.fields.get("name")
        self.pack.set_fields(fields, merge=id(self.focusWidget()) if is_typing else None)

    # Cards and factions

    def _add(self, add: Callable[[], None]) -> None:
        add()
        self.form.type_name()

    def _delete(self) -> None:
        if self.pack.entry != PACK:
            name = editing.name_of(self.pack.fields)
            self.pack.delete()
            self._workshop.confirm(_("“{name}” is deleted. Undo brings it back.").format(name=name))

    def _fill_copy_menu(self, menu: QMenu) -> None:
        copy = partial(self._add, partial(self.pack.add_copy, self.pack.fields))
        menu.addAction(_("This card"), copy).setEnabled(self.pack.entry.kind == "card")
        menu.addAction(_("Any other card…"), partial(self._choose, card_chooser))

    def _choose(self, chooser: Callable[..., Chooser]) -> None:
        self._workshop.open_page(Chooser, partial(chooser, self.pack, self._workshop.renderer))

    # Pictures

    def take_files(self, files: Sequence[Path], at: QPoint) -> bool:
        """Put a photo on the card that it is dropped on, or open a pack."""
        if any(sheet.isVisible() for sheet in self.findChildren(CropSheet)):
            return True
        if pictures.is_photo(files[0]):
            self.pack.choose(self.list.entry_at(self.list.mapFrom(self, at)) or self.pack.entry)
            self.crop(files[0])
        elif kind_of(files[0]) is FileKind.PACK:
            self._workshop.edit(files[0])
        else:
            return False
        return True

    def choose_picture(self) -> None:
        self._choose(picture_chooser)

    def _ask_for_photo(self) -> None:
        kinds = {_("Pictures"): pictures.SUFFIXES}
        file_dialogs.ask_for_file(self, _("Choose a photo or a scan"), kinds, self.crop)

    def crop(self, photo: Path) -> None:
        if self.pack.entry.kind != "card":
            self._workshop.warn(_("Only a card has a picture. Choose one in the list first."))
            return
        try:
            sheet = CropSheet(image_to_crop(photo), _PICTURE_SIZE, self)
        except BadInput as error:
            self._workshop.warn(str(error))
            return
        sheet.cropped.connect(self.pack.set_picture)
        sheet.failed.connect(self._workshop.warn)

    # Files

    def _fill_pack_menu(self, menu: QMenu) -> None:
        menu.addAction(_("New pack"), lambda: self._open_pack(EditedPack.new()))
        own = menu.addMenu(_("Your packs"))
        for path in pack_files():
            own.addAction(without_shortcut(as_text(path.name)), partial(self._workshop.edit, path))
        own.setEnabled(not own.isEmpty())
        menu.addAction(
            _("Open…"), partial(self._ask_for_pack, _("Open a pack"), self._workshop.edit)
        )
        menu.addSeparator()
        menu.addAction(_("Name and decks"), partial(self.pack.choose, PACK))
        menu.addAction(_("New faction"), partial(self._add, self.pack.add_faction))
        importing = partial(self._ask_for_pack, _("Import cards into this pack"), self._import)
        menu.addSeparator()
        menu.addAction(_("Import cards…"), importing)
        menu.addAction(_("Export…"), self.export)
        menu.addAction(_("Play with it"), self._play)
        menu.addSeparator()
        is_installed = self.pack.file is not None and self.pack.file.parent == packs_folder()
        menu.addAction(_("Delete this pack"), self._delete_pack).setEnabled(is_installed)

    def _delete_pack(self) -> None:
        def show_another() -> None:
            self._open_pack(EditedPack.latest())

        if self.pack.flush() and (file := self.pack.file) is not None:
            self._workshop.remove(file, file.suffix, show_another, self._workshop.edit)

    def _ask_for_pack(self, title: str, use: Callable[[Path], None]) -> None:
        suffixes = [suffix for kind in pack_kinds().values() for suffix in kind]
        file_dialogs.ask_for_file(self, title, {_("Packs"): suffixes}, use)

    def _import(self, path: Path) -> None:
        try:
            self.pack.add_from(path)
        except BadInput as error:
            self._workshop.warn(str(error))

    def export(self) -> None:
        name = file_stem(self.pack.value)
        file_dialogs.ask_for_name(self, _("Export the pack"), pack_kinds(), name, self.export_to)

    def export_to(self, path: Path) -> None:
        try:
            warning = self.pack.export(path)
        except BadInput as error:
            self._workshop.warn(str(error))
        else:
            news = _("Saved as {file}.").format(file=path.name)
            (self._workshop.warn if warning else self._workshop.confirm)(
                f"{news} {warning}".strip()
            )

    # Playing

    def _playable_file(self) -> Path | None:
        """Return the pack's file, or else show why it cannot be played."""
        if mistakes := self.pack.report.mistakes:
            self.pack.choose(
                self.pack.entry if self.pack.entry in mistakes else next(iter(mistakes))
            )
            name = editing.name_of(self.pack.fields)
            self._workshop.warn(_("First mend the mistake in “{name}”.").format(name=name))
            return None
        return self.pack.file if self.pack.save() else None

    def _play(self) -> None:
        if (file := self._playable_file()) is not None:
            self._workshop.play_with(file)

    def _try(self) -> None:
        if (file := self._playable_file()) is None:
            return
        design = self.pack.report.designs[self.pack.entry]
        try:
            state = trial_state([*self.pack.after, file], design, games.fresh_seed())
        except BadInput as error:
            self._workshop.warn(str(error))
            return
        seats = with_computer_names(seat_players([HUMAN, Level.EASY]))
        name = words.name(design.name)
        title = _("Trial of {name}").format(name=name)[:LONGEST_TITLE]
        match = Match(state, seats, free_undo=True, trial=True, title=title)
        note = _("A trial does not count. You start with “{name}” and with what it costs.")
        self._workshop.begin_trial(match, note.format(name=name), PAGE)


def _menu_button(text: str, fill: Callable[[QMenu], None]) -> InlaidButton:
    made = InlaidButton(text)
    made.setMenu(menu := QMenu(made))
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(partial(fill, menu))
    return made


def _takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) or widget.inherits(
        "QAbstractButton"
    )
