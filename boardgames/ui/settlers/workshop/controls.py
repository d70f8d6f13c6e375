"""Makes the control for any field of a pack from its schema, and the controls that hold others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers import schema
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.packs.checking import Mistake
from boardgames.settlers.packs.spelling import DEEPEST_CHOICE
from boardgames.settlers.parts import BuildWithoutHouse, Colour, Gain, Part, Steal
from boardgames.settlers.schema import Setting, settings_of
from boardgames.ui.settlers.icons import icon_art, part_icon
from boardgames.ui.settlers.workshop.pickers import (
    HEADING,
    ChoiceBox,
    ChoiceChips,
    Control,
    Option,
    PiecePicker,
    Stepper,
    Tick,
    discard,
)
from boardgames.ui.widgets.flow import FlowLayout
from boardgames.ui.widgets.parts import add_parts, label

Box = TypeVar("Box", bound=QBoxLayout)

_TOP = Qt.AlignmentFlag.AlignTop


@dataclass(frozen=True)
class Scope:
    """Where in a card a control is."""

    card: Json
    """The `kind` and `deck` of the card that is shown. Its form keeps them up to date."""
    name: str = ""
    """What a screen reader calls the control."""
    field: str = ""
    """The field of the card that holds the control."""
    depth: int = 0
    """How many parts lie round the control."""

    def inside(self, name: str, field: str = "") -> "Scope":
        whole = f"{self.name}, {name}" if self.name else name
        return replace(self, name=whole, field=self.field or field)


def control_for(setting: Setting, scope: Scope) -> Control:
    match shape := setting.shape:
        case schema.Flag():
            return Tick(scope.name, _(setting.label.text))
        case schema.Number():
            return Stepper(scope.name, shape, setting.word_for(None) * setting.is_optional)
        case schema.Choice(values):
            options = [_option(setting, value) for value in (None,) * setting.is_optional + values]
            if all(option.art for option in options):
                return ChoiceChips(scope.name, options)
            return ChoiceBox(scope.name, lambda _value: options)
        case schema.Several(allowed):
            picker = PiecePicker(scope.name, shape, is_set=setting.label.is_set)
            picker.offer([_option(setting, value) for value in allowed])
            return Override(scope.name, setting, picker) if setting.is_optional else picker
        case schema.Nested(model):
            return TableControl(model, scope)
        case schema.OneOf():
            return PartControl(setting, shape, scope)
        case schema.ListOf():
            return ListControl(setting, shape, scope)
        case schema.Record(items):
            return RecordControl(items, scope)
    raise TypeError(f"there is no control for {scope.name}")


def _option(setting: Setting, value: object) -> Option:
    art = ""
    if isinstance(value, Colour):
        art = f"colour-{value}"
    elif isinstance(value, Good | Kind):
        art = value
    return Option(schema.plain(value), setting.word_for(value), art and icon_art(art))


def small_button(text: str, name: str, on_click: Callable[[], object], look: str) -> QPushButton:
    made = QPushButton(text)
    made.setObjectName(look)
    made.setAccessibleName(name)
    made.setToolTip("" if text else name)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    made.clicked.connect(lambda: on_click())
    return made


def _bare(layout: Box, spacing: int = 4) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def _within(mistakes: Sequence[Mistake], step: str | int) -> list[Mistake]:
    return [Mistake(each.place[1:], each.text) for each in mistakes if each.place[:1] == (step,)]


class MistakeLine(QWidget):
    """Says what is wrong with the field above it, and offers a way out."""

    def __init__(self, name: str, remedy: str, mend: Callable[[], object]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.text = label("", "mistake", wrap=True)
        self.button = small_button(remedy, f"{name}: {remedy}", mend, "quiet")
        add_parts(_bare(QHBoxLayout(self)), (self.text, 1), self.button)
        self.button.setVisible(bool(remedy))

    def say(self, texts: Sequence[str]) -> None:
        whole = (text[:1].upper() + text[1:] + "." * (text[-1:] != "?") for text in texts)
        self.text.setText("\n".join(whole))
        self.setVisible(bool(texts))


class Row(QWidget):
    """A control with its label, and with its mistakes below."""

    reset_wanted = Signal()

    def __init__(self, title: str, name: str, control: Control, *, can_reset: bool = True) -> None:
        super().__init__()
        self.control, self.title = control, label(title, "setting")
        self._name, self._can_reset = name, can_reset
        self.mistake: MistakeLine | None = None
        self._column, line = _bare(QVBoxLayout(), 2), _bare(QHBoxLayout(self), 6)
        self._column.addWidget(control)
        if not _fills_line(control) and not isinstance(control, Override):
            self._column.setAlignment(control, Qt.AlignmentFlag.AlignLeft)
        line.addWidget(self.title, alignment=_TOP)
        line.addLayout(self._column)
        self.title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.title.setVisible(bool(title))

    def add_note(self, text: str) -> None:
        self._column.addWidget(label(text, "note", wrap=True))

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        texts = self.control.show_mistakes(mistakes)
        if texts and self.mistake is None:
            remedy = _("Reset") * self._can_reset
            self.mistake = MistakeLine(self._name, remedy, self.reset_wanted.emit)
            self._column.addWidget(self.mistake)
        if self.mistake is not None:
            self.mistake.say(texts)
            self.control.setAccessibleDescription(" ".join(texts))


class FieldsControl(Control):
    """A row for each field of a model that applies. Subclasses make the rows and lay them out."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(fills_line=True)
        self.scope, self.model = scope, Part
        self.rows: dict[str, Row] = {}
        self.table: Json = {}
        self.set_aside: Json = {}
        self.flow = FlowLayout(self, across=12, down=4)
        self.mistake: MistakeLine | None = None

    def add_row(self, name: str, row: Row) -> None:
        self.rows[name] = row
        row.control.edited.connect(partial(self.change, name))
        row.reset_wanted.connect(partial(self._reset, name))
        self.flow.addWidget(row)

    def change(self, name: str, value: object) -> None:
        card = self.scope.card
        self.edited.emit(schema.changed(self.model, self.table, name, value, card, self.set_aside))

    def show_value(self, value: Any) -> None:
        self.table = value if isinstance(value, dict) else {}
        for name, row in self.rows.items():
            # A field that does not apply but has a value must be seen, as it is a mistake.
            row.setVisible(self._applies(name) or name in self.table)
            if not row.isHidden():
                row.control.show_value(self.table.get(name, settings_of(self.model)[name].default))

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> list[str]:
        for name, row in self.rows.items():
            row.show_mistakes(own := _within(mistakes, name))
            if own:
                row.show()
        others = [
            each.text for each in mistakes if not each.place or each.place[0] not in self.rows
        ]
        has_strays = bool(self.rows) and not self.table.keys() <= settings_of(self.model).keys()
        if others and has_strays and self.mistake is None:
            self.mistake = MistakeLine(self.scope.name, _("Remove it"), self._drop_strays)
            self.flow.put_first(self.mistake)
        if self.mistake is not None:
            self.mistake.say(others * has_strays)
        return [] if has_strays else others

    def _applies(self, name: str) -> bool:
        return bool(settings_of(self.model)[name].label.applies({**self.scope.card, **self.table}))

    def _reset(self, name: str) -> None:
        setting = settings_of(self.model)[name]
        is_needed = setting.is_required or (setting.label.is_needed and self._applies(name))
        self.change(name, setting.first_value(self.scope.card) if is_needed else None)

    def _drop_strays(self) -> None:
        known = settings_of(self.model)
        self.edited.emit({name: value for name, value in self.table.items() if name in known})


class TableControl(FieldsControl):
    """The settings of a table inside a card, side by side."""

    def __init__(self, model: type[Part], scope: Scope) -> None:
        super().__init__(scope)
        self._use(model)

    def _use(self, model: type[Part], leave_out: str = "") -> None:
        for row in self.rows.values():
            discard(row)
        self.model, self.rows = model, {}
        rows = {}
        for name, setting in settings_of(model).items():
            if name != leave_out:
                scope = self.scope.inside(title := _(setting.label.text))
                control = control_for(setting, scope)
                has_title = setting.label.is_shown and not isinstance(
                    control, Tick | Override | ListControl
                )
                rows[name] = Row(title * has_title, scope.name, control)
        for name in sorted(rows, key=lambda name: _fills_line(rows[name].control)):
            self.add_row(name, rows[name])


def _fills_line(control: Control) -> bool:
    return control.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Expanding


class PartControl(TableControl):
    """A list from which to choose a part or a trigger, followed by its settings."""

    def __init__(self, setting: Setting, shape: schema.OneOf, scope: Scope) -> None:
        super().__init__(Part, replace(scope, depth=scope.depth + 1))
        self._setting, self._shape = setting, shape
        self._titles = {tag: shape.title(tag) for tag in shape.models}
        self.choice = ChoiceBox(scope.name, self._options)
        self.choice.edited.connect(self._choose)
        self.flow.addWidget(self.choice)

    def show_value(self, value: Any) -> None:
        tag = value.get(self._shape.tag) if isinstance(value, dict) else value
        if (model := self._shape.models.get(str(tag), Part)) is not self.model:
            self._use(model, leave_out=self._shape.tag)
        self.choice.show_value(tag)
        super().show_value(value)

    def _options(self, chosen: object) -> list[Option]:
        options = [Option(None, self._setting.word_for(None))] * self._setting.is_optional
        groups = {Gain: _("Gaining"), BuildWithoutHouse: _("Your empire"), Steal: _("Opponents")}
        for tag, model in self._shape.models.items():
            options += [Option(HEADING, name) for first, name in groups.items() if first is model]
            if tag == chosen or self._offers(model):
                options.append(Option(tag, self._titles[tag], _art_of(model, self._shape.tag, tag)))
        return options

    def _offers(self, model: type[Part]) -> bool:
        in_action = self.scope.field == "effect" and self.scope.card.get("kind") == Kind.ACTION
        if getattr(model, "needs_action", False) and not in_action:
            return False
        return self.scope.depth <= DEEPEST_CHOICE or "options" not in settings_of(model)

    def _choose(self, tag: str | None) -> None:
        if tag is None:
            self.edited.emit(None)
        elif (model := self._shape.models[tag]) is self.model:
            self.change(self._shape.tag, tag)
        else:
            self.edited.emit(schema.completed(model, {self._shape.tag: tag}, self.scope.card))


@cache
def _art_of(model: type[Part], field: str, tag: str) -> str:
    return icon_art(part_icon(model.model_validate(schema.completed(model, {field: tag}, {}))))


class Override(Control):
    """Goods that one copy has in place of the card's, if the box is ticked."""

    def __init__(self, name: str, setting: Setting, picker: PiecePicker) -> None:
        super().__init__()
        self.tick, self.picker = Tick(name, _(setting.label.text)), picker
        self.tick.edited.connect(lambda is_own: self.edited.emit("" if is_own else None))
        picker.edited.connect(self.edited)
        row = _bare(QHBoxLayout(self), 8)
        row.addWidget(self.tick)
        row.addWidget(picker, 1)

    def show_value(self, value: Any) -> None:
        self.tick.show_value(value is not None)
        self.picker.setVisible(value is not None)
        self.picker.show_value(value)


class RecordControl(Control):
    def __init__(self, items: Sequence[Setting], scope: Scope) -> None:
        super().__init__(fills_line=True)
        self._starts = self._values = [item.first_value(scope.card) for item in items]
        self.controls: list[Control] = []
        flow = FlowLayout(self, across=12, down=4)
        for place, item in enumerate(items):
            inner = scope.inside(title := _(item.label.text))
            self.controls.append(control := control_for(item, inner))
            control.edited.connect(partial(self._change, place))
            flow.addWidget(Row(title, inner.name, control))

    def show_value(self, value: Any) -> None:
        is_whole = isinstance(value, list) and len(value) == len(self._starts)
        self._values = value if is_whole else self._starts
        for control, item in zip(self.controls, self._values, strict=True):
            control.show_value(item)

    def _change(self, place: int, value: object) -> None:
        self.edited.emit([*self._values[:place], value, *self._values[place + 1 :]])


class _Item(QFrame):
    def __init__(self, row: Row, up: QPushButton, remove: QPushButton) -> None:
        super().__init__()
        self.setObjectName("part")
        self.row, self.up, self.remove = row, up, remove
        line = _bare(QHBoxLayout(self), 2)
        line.addWidget(row, 1)
        line.addLayout(add_parts(_bare(QVBoxLayout(), 0), remove, up, None))


class ListControl(Control):
    """Parts, options, steps or copies, one below the other."""

    def __init__(self, setting: Setting, shape: schema.ListOf, scope: Scope) -> None:
        super().__init__(fills_line=True)
        self._label, self._shape, self._scope = setting.label, shape, scope
        self._least = max(shape.least, setting.label.is_needed)
        self._values: list[Any] = []
        self.items: list[_Item] = []
        text = _(setting.label.add)
        self.add = small_button(text, f"{scope.name}: {text}", self._append, "add")
        self._column = _bare(QVBoxLayout(self))
        self._column.addWidget(self.add)

    def show_value(self, value: Any) -> None:
        self._values = list(value) if isinstance(value, list) else []
        shown = self._values[: self._shape.most + 1]  # One too many is enough to show the mistake.
        while len(self.items) > len(shown):
            discard(self.items.pop())
        while len(self.items) < len(shown):
            self.items.append(item := self._new_item(len(self.items)))
            self._column.insertWidget(len(self.items) - 1, item)
            item.show()
        has_order = isinstance(self._shape.item.shape, schema.OneOf)
        for place, (item, each) in enumerate(zip(self.items, shown, strict=True)):
            item.row.control.show_value(each)
            item.up.setVisible(has_order and place > 0)
            item.remove.setVisible(len(shown) > self._least)
        self.add.setVisible(len(shown) < self._shape.most)

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> list[str]:
        for place, item in enumerate(self.items):
            item.row.show_mistakes(_within(mistakes, place))
        return [each.text for each in mistakes if not (each.place and self.items)]

    def _new_item(self, place: int) -> _Item:
        scope = self._scope.inside(_(self._label.item).format(n=place + 1))
        control = control_for(self._shape.item, scope)
        row = Row("" if isinstance(control, PartControl) else f"{place + 1}.", scope.name, control)
        control.edited.connect(partial(self._replace, place))
        row.reset_wanted.connect(lambda: self._replace(place, self._first_value()))
        earlier, remove = _("Move up: {item}"), _("Remove: {item}")
        return _Item(
            row,
            small_button(
                "", earlier.format(item=scope.name), partial(self._raise, place), "earlier"
            ),
            small_button(
                "",
                remove.format(item=scope.name),
                partial(self._splice, place, place + 1),
                "remove",
            ),
        )

    def _first_value(self) -> object:
        return self._shape.item.first_value(self._scope.card)

    def _splice(self, start: int, end: int, *new: object) -> None:
        self.edited.emit([*self._values[:start], *new, *self._values[end:]])

    def _append(self) -> None:
        self.edited.emit([*self._values, self._first_value()])

    def _replace(self, place: int, value: object) -> None:
        self._splice(place, place + 1, value)

    def _raise(self, place: int) -> None:
        self._splice(place - 1, place + 1, self._values[place], self._values[place - 1])


class CopiesControl(Control):
    """The number of copies, or what sets each of them apart."""

    def __init__(self, setting: Setting, scope: Scope) -> None:
        super().__init__(fills_line=True)
        assert isinstance(setting.shape, schema.Either)
        number, each = setting.shape.shapes
        assert isinstance(number, schema.Number)
        assert isinstance(each, schema.ListOf)
        self._value: Any = 1
        self.number = Stepper(scope.name, number)
        self.differ = Tick(_("The copies differ"), _("They differ"))
        self.list = ListControl(setting, each, scope)
        self.number.edited.connect(self._set_number)
        self.differ.edited.connect(self._set_differing)
        self.list.edited.connect(self.edited)
        flow = FlowLayout(self, across=12, down=4)
        for control in (self.number, self.differ, self.list):
            flow.addWidget(control)

    def show_value(self, value: Any) -> None:
        self._value, differs = value, isinstance(value, list)
        self.number.show_value(len(value) if differs else value)
        self.differ.show_value(differs)
        self.differ.setVisible(value != 1)
        self.list.show_value(value)
        self.list.setVisible(differs)

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> list[str]:
        if isinstance(self._value, list):
            return self.list.show_mistakes(mistakes)
        return super().show_mistakes(mistakes)

    def _set_number(self, number: int) -> None:
        differs = isinstance(self._value, list)
        self.edited.emit([*self._value, *[{}] * number][:number] if differs else number)

    def _set_differing(self, differs: bool) -> None:
        number = self.number.box.value()
        self.edited.emit([{}] * number if differs else number)
