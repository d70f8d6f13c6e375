"""The card editor's three forms: for a card, for a faction and for the pack itself."""

from collections.abc import Iterator
from typing import Any, ClassVar

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from boardgames.core.i18n import _, folded
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON, MOST_FACTIONS, Design, Faction, usual_vp
from boardgames.settlers.packs import editing
from boardgames.settlers.packs.editing import Entry, Report
from boardgames.settlers.packs.fields import Pack
from boardgames.settlers.parts import Part
from boardgames.settlers.schema import Choice, Flag, Number, Setting, Several, settings_of
from boardgames.ui.settlers.workshop.controls import (
    CopiesControl,
    FieldsControl,
    MistakeLine,
    Row,
    Scope,
    control_for,
)
from boardgames.ui.settlers.workshop.pickers import (
    ChoiceBox,
    ChoiceChips,
    Control,
    NameFields,
    Option,
    PiecePicker,
    UsualStepper,
)
from boardgames.ui.widgets.parts import separator


class Form(FieldsControl):
    """The fields of one entry. Those that `order` does not name come last."""

    order: ClassVar[tuple[str, ...]] = ()
    """A hyphen draws a line."""
    left_out: ClassVar[tuple[str, ...]] = ()

    def __init__(self, model: type[Part], report: Report) -> None:
        super().__init__(Scope({}))
        self.model, self.report = model, report
        self._entry: Entry | None = None
        settings = settings_of(model)
        rest = [name for name in settings if name not in (*self.order, *self.left_out)]
        for name in (*self.order, *rest):
            if name == "-":
                self.flow.addWidget(line := separator())
                line.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            else:
                self.add_row(name, self._row(name, settings[name]))

    def show_entry(self, report: Report, entry: Entry) -> None:
        if entry != self._entry:
            self.set_aside.clear()
        fields, self.report, self._entry = editing.entry_fields(report.tables, entry), report, entry
        self.scope.card.update(kind=fields.get("kind"), deck=fields.get("deck"))
        self.show_value(fields)
        self.show_mistakes(report.mistakes.get(entry, ()))
        if self.isVisible():
            self._arrange()

    def type_name(self) -> None:
        """Let what is typed next replace the name."""
        names = self.rows["name"].control
        names.setFocus()
        names.focusProxy().selectAll()  # type: ignore[union-attr]

    def first_mistake(self) -> QWidget | None:
        lines = (each for each in widgets_in_order(self.flow) if isinstance(each, MistakeLine))
        return next((line for line in lines if line.isVisibleTo(self)), None)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        """Line the controls up, and lay them all out now. Qt would take a frame for each level."""
        titles = [row.title for row in self.rows.values()]
        widest = max(title.sizeHint().width() for title in titles)
        for title in titles:
            title.setFixedWidth(widest)
        for widget in reversed([self, *widgets_in_order(self.flow)]):
            if widget.isVisible() and (layout := widget.layout()) is not None:
                layout.activate()

    def _row(self, name: str, setting: Setting) -> Row:
        scope = self.scope.inside(title := _(setting.label.text), name)
        control = self._control(name, setting, scope)
        can_reset = setting.shape is not None or not setting.is_required
        row = Row(
            " " if setting.shape == Flag() else title, scope.name, control, can_reset=can_reset
        )
        row.title.setObjectName("field")
        row.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        return row

    def _control(self, name: str, setting: Setting, scope: Scope) -> Control:
        return NameFields(scope.name) if name == "name" else control_for(setting, scope)

    def _deck_options(self, _chosen: object = None) -> list[Option]:
        styles = {deck: faction.style for deck, faction in self.report.all_factions.items()}
        decks = self.report.decks.items()
        return [Option(deck, name, crest_art(styles.get(deck, COMMON))) for deck, name in decks]


def crest_art(style: str) -> str:
    return f"settlers/crests/{style}"


class CardForm(Form):
    order = (
        *("name", "deck", "kind", "cost", "colours", "picture", "-"),
        *("standing", "when", "pay", "discard", "uses", "effect", "open", "bonus", "-"),
        *("raze", "deal", "copies", "vp", "id"),
    )

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        replaced = editing.replaced_by(self.table, self.report.pool)
        self.rows["id"].control.show_value(replaced and replaced.id)
        self.rows["picture"].hide()  # Its buttons lie under the card, so it only shows mistakes.

    def _control(self, name: str, setting: Setting, scope: Scope) -> Control:
        if name == "deck":
            return ChoiceBox(scope.name, self._deck_options)
        if name == "id":
            return ChoiceBox(scope.name, self._replaceable)
        if name == "picture":
            return Control(fills_line=True)
        if name == "copies":
            return CopiesControl(setting, scope)
        if name == "vp" and isinstance(setting.shape, Number):
            return UsualStepper(scope.name, setting.shape, self._usual_vp, setting.word_for(None))
        return super()._control(name, setting, scope)

    def _usual_vp(self) -> int:
        return usual_vp(str(self.table.get("deck")))

    def _replaceable(self, _chosen: object) -> list[Option]:
        pool, deck = self.report.pool, self.table.get("deck")
        replaced = editing.replaced_by(self.table, pool)
        designs = (each for each in pool.designs.values() if each.deck == deck or each is replaced)
        options = (Option(design.id, words.name(design.name)) for design in designs)
        return [Option(None, _("no other card")), *sorted(options, key=lambda o: folded(o.text))]


class FactionForm(Form):
    order = ("name", "style", "-", "produces", "stores", "japanese_rules", "-", "id")

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        own = editing.id_of(self.table)
        self.rows["id"].control.show_value(own if own in self.report.pool.factions else None)

    def _control(self, name: str, setting: Setting, scope: Scope) -> Control:
        if name == "id":
            return ChoiceBox(scope.name, self._replaceable)
        if name == "style" and isinstance(setting.shape, Choice):
            styles = setting.shape.values
            return ChoiceChips(
                scope.name, [Option(s, setting.word_for(s), crest_art(s)) for s in styles]
            )
        return super()._control(name, setting, scope)

    def _replaceable(self, _chosen: object) -> list[Option]:
        factions = self.report.pool.factions.values()
        options = (
            Option(each.id, words.name(each.name), crest_art(each.style)) for each in factions
        )
        return [Option(None, _("no other faction")), *options]


class PackForm(Form):
    order = ("name", "-", "replace", "-", "deck")
    left_out = ("format", "faction", "card")

    def show_value(self, value: Any) -> None:
        decks = self._deck_options()
        self._replaced.shape = Several(tuple(deck.value for deck in decks), 2 * MOST_FACTIONS)
        self._replaced.offer(decks)
        super().show_value(value)

    def _row(self, name: str, setting: Setting) -> Row:
        row = super()._row(name, setting)
        notes = {
            "replace": _(
                "A ticked deck holds only the cards of this pack. Tick the decks that you enter "
                "from your own box. The other decks keep their cards, and get yours on top."
            ),
            "deck": _("New cards go into this deck."),
        }
        if name in notes:
            row.add_note(notes[name])
        return row

    def _control(self, name: str, setting: Setting, scope: Scope) -> Control:
        if name == "deck":
            none = Option(None, setting.word_for(None))
            return ChoiceBox(scope.name, lambda _chosen: [none, *self._deck_options()])
        if name == "replace":
            self._replaced = PiecePicker(scope.name, Several((), 0), is_set=True, shows_names=True)
            return self._replaced
        return super()._control(name, setting, scope)


def new_form(kind: str, report: Report) -> Form:
    forms: dict[str, tuple[type[Form], type[Part]]] = {
        "card": (CardForm, Design),
        "faction": (FactionForm, Faction),
        "pack": (PackForm, Pack),
    }
    form, model = forms[kind]
    return form(model, report)


def widgets_in_order(layout: QLayout | None) -> Iterator[QWidget]:
    """Yield all widgets in a layout, and in theirs, in the order of reading."""
    for place in range(layout.count() if layout else 0):
        item = layout.itemAt(place) if layout else None
        if item and (widget := item.widget()) is not None:
            yield widget
            inner = widget.widget() if isinstance(widget, QScrollArea) else widget
            yield from widgets_in_order(inner.layout() if inner else None)
        elif item:
            yield from widgets_in_order(item.layout())
