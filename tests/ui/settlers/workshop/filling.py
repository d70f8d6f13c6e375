"""Fills in the card editor's controls as a player would, and only those that are on show."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.settlers.schema import settings_of
from boardgames.ui.settlers.workshop import controls, pickers


def fill(control, value):
    assert control.isVisibleTo(control.window())
    match control:
        case pickers.NameFields():
            for language, field in control.fields.items():
                field.selectAll()
                field.insert(value.get(language, ""))
        case pickers.ChoiceBox():
            row = [option.value for option in control.options].index(value)
            if row != control.box.currentIndex():
                control.box.activated.emit(row)
        case pickers.ChoiceChips():
            chip(control, value).click()
        case pickers.PiecePicker():
            _pick(control, control.shape.read(value))
        case pickers.Stepper():
            control.box.setValue(control.box.minimum() if value is None else value)
        case pickers.UsualStepper():
            fill(control.number, control.usual() if value is None else value)
        case pickers.Tick():
            if control.box.isChecked() != value:
                control.box.click()
        case controls.Override():
            fill(control.tick, value is not None)
            if value is not None:
                fill(control.picker, value)
        case controls.CopiesControl():
            fill(control.number, value if isinstance(value, int) else len(value))
            if isinstance(value, list):
                fill(control.differ, value=True)
                fill(control.list, value)
        case controls.ListControl():
            for place, item in enumerate(value):
                if place == len(control.items):
                    control.add.click()
                fill(control.items[place].row.control, item)
        case controls.RecordControl():
            for inner, item in zip(control.controls, value, strict=True):
                fill(inner, item)
        case controls.PartControl():
            fill(control.choice, value and value.get("do", value.get("on")))
            fill_rows(control, value or {})
        case _:
            fill_rows(control, value)


def fill_rows(control, table):
    for name, row in control.rows.items():
        if name in table or (name != "id" and not row.isHidden()):
            fill(row.control, table.get(name, settings_of(control.model)[name].default))


def chip(picker, value):
    return next(chip for chip in picker.chips if chip.value == value)


def _pick(picker, pieces):
    if [each.value for each in picker.chips for _piece in range(each.count)] != pieces:
        for each in picker.chips:
            for _piece in range(each.count):
                QTest.keyClick(each, Qt.Key.Key_Minus)
        for piece in pieces:
            chip(picker, piece).click()
