"""The card editor's forms, whose controls come from the schema."""

from typing import Annotated, Literal, get_args

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from boardgames.core.rng import Rng
from boardgames.settlers import parts, schema
from boardgames.settlers.cards import Copy, Design, Faction
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.labels import Label
from boardgames.settlers.packs import content_with, editing
from boardgames.settlers.packs.editing import PACK, Entry
from boardgames.settlers.packs.writing import table_of
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.settlers import icons
from boardgames.ui.settlers.workshop import pickers
from boardgames.ui.settlers.workshop.choosers import picture_chooser
from boardgames.ui.settlers.workshop.edited_pack import EditedPack
from boardgames.ui.settlers.workshop.forms import CardForm, new_form
from tests.ui.settlers.workshop.filling import chip, fill, fill_rows

CARD = Entry("card")


@pytest.fixture
def pack(qapp):
    pack = EditedPack.new()
    yield pack
    pack.flush()


@pytest.fixture
def form_for(qtbot, pack):
    def connected(kind, form=None):
        qtbot.addWidget(form := form or new_form(kind, pack.report))

        def show():
            if pack.entry.kind == kind:
                form.show_entry(pack.report, pack.entry)

        form.edited.connect(pack.set_fields)
        pack.shown_changed.connect(show)
        show()
        return form

    return connected


@pytest.fixture
def form(form_for):
    return form_for("card")


def control(form, name):
    return form.rows[name].control


def shown(form):
    return {name for name, row in form.rows.items() if not row.isHidden()}


def said(widget):
    labels = widget.findChildren(QLabel, "mistake")
    return " ".join(label.text() for label in labels if label.isVisibleTo(widget))


def test_every_standard_and_expansion_design_is_built_through_the_controls(pack, form):
    pictures = picture_chooser(pack, Renderer(form))
    rows = {entry.id: row for row, entry in enumerate(pictures.cards.entries)}
    designs = content_with([each.file for each in EXPANSIONS.values()]).cards
    for design in designs:
        pack.delete()
        pack.add_card()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        fill_rows(
            form,
            {
                name: value
                for name, value in table_of(design).items()
                if name not in ("id", "picture")
            },
        )
        pictures.grid.clicked.emit(pictures.cards.index(rows[design.picture]))
        assert table_of(pack.report.designs[CARD]) == table_of(design)
    assert len(designs) > 150


def test_every_standard_faction_is_built_through_the_controls(pack, form_for):
    pack.add_faction()
    form = form_for("faction")
    for faction in pack.pool.factions.values():
        fill_rows(form, table_of(faction))
        assert pack.report.factions[pack.entry] == faction


def test_a_new_part_gets_its_controls_without_any_code_in_the_editor(pack, form_for, monkeypatch):
    class Tribute(parts.EffectPart):
        label = "Demand tribute"
        do: Literal["tribute"]
        goods: parts.Resources
        times: Annotated[parts.Few, Label("How often")] = 1
        from_whom: Literal["leader", "anyone"] = "leader"
        unless: parts.Colour | None = None
        is_public: bool = False
        then: parts.Effects = ()

    class Richer(Design):
        effect: tuple[parts.AnyEffect | Tribute, ...] = ()

    monkeypatch.setattr(icons, "_effect_formula", lambda _part: ())
    form = form_for("card", CardForm(Richer, pack.report))
    wanted = {"do": "tribute", "goods": "2 stone", "times": 3, "from_whom": "anyone"}
    wanted |= {"unless": "red", "is_public": True, "then": [{"do": "steal", "count": 2}]}
    fill(control(form, "effect"), [wanted])
    assert table_of(Richer(id="toll", **pack.fields))["effect"] == [wanted]
    names = {widget.accessibleName() for widget in form.findChildren(QWidget)}
    assert {"Effect, Part 1, How often", "Effect, Part 1, From whom"} <= names


@pytest.mark.parametrize("model", [*get_args(parts.AnyEffect | parts.AnyStanding), parts.Trigger])
def test_every_part_has_words_for_players_and_starts_out_valid(model):
    tag, *_others = settings = schema.settings_of(model)
    for value in settings[tag].shape.values:
        model.model_validate(schema.completed(model, {tag: value}, {}))
        assert model.label or value in settings[tag].label.choices


@pytest.mark.parametrize("model", [Design, Faction, Copy, *get_args(parts.AnyEffect)])
def test_every_field_has_a_label_that_can_be_translated(model):
    for name, field in model.model_fields.items():
        assert name == "do" or any(isinstance(note, Label) for note in field.metadata), name


def test_only_the_fields_that_fit_the_kind_are_shown(form):
    always = {"name", "deck", "kind", "cost", "colours", "bonus", "raze", "copies", "vp", "id"}
    assert shown(form) - always == {"effect", "open"}
    fill(control(form, "kind"), "action")
    assert shown(form) - always == {"effect", "pay", "discard", "uses"}
    fill_rows(form, {"name": {"en": "Barn"}, "deck": "romans", "kind": "feature"})
    assert shown(form) - always == {"deal", "standing", "when"}


def test_a_field_that_stops_to_fit_comes_back_with_its_value(pack, form):
    fill(control(form, "kind"), "action")
    fill(control(form, "pay"), "2 worker")
    fill(control(form, "kind"), "production")
    assert "pay" not in pack.fields
    fill(control(form, "kind"), "action")
    assert pack.fields["pay"] == "2 worker"


def test_no_sequence_of_choices_leads_to_a_mistake(pack, form):
    rng = Rng.seeded(1)
    for _step in range(120):
        boxes = form.findChildren(pickers.ChoiceBox) + form.findChildren(pickers.ChoiceChips) * 3
        boxes = [box for box in boxes if box.isVisibleTo(form)]
        box = boxes[rng.below(len(boxes))]
        values = [each.value for each in getattr(box, "chips", None) or box.options]
        if (value := values[rng.below(len(values))]) not in ("priced_options", pickers.HEADING):
            fill(box, value)
        assert not pack.report.mistakes


def test_the_first_good_replaces_the_suggested_one_and_later_ones_add_up(pack, form):
    goods = control(control(form, "effect").items[0].row.control, "goods")
    for good in ("food", "wood", "food"):
        chip(goods, good).click()
    assert pack.fields["effect"] == [{"do": "gain", "goods": "wood, 2 food"}]


def test_a_full_field_makes_room_and_the_minus_takes_one_away(qtbot, pack, form):
    raze = control(form, "raze")
    for good in ("wood", "wood", "wood", "gold"):
        chip(raze, good).click()
    assert pack.fields["raze"] == "wood, gold"
    raze.minus.click()
    assert pack.fields["raze"] == "wood"
    for good in ("gold", "wood"):
        chip(raze, good).click()
    qtbot.mouseClick(chip(raze, "wood"), Qt.MouseButton.RightButton)
    assert pack.fields["raze"] == "wood"


def test_the_minus_takes_the_good_that_was_clicked_last(pack, form):
    fill(cost := control(form, "cost"), "food")
    chip(cost, "wood").click()
    cost.minus.click()
    assert pack.fields["cost"] == "food"


def test_a_colour_joins_the_one_that_a_set_begins_with(pack, form):
    fill(control(form, "kind"), "feature")
    fill((when := control(form, "when")).choice, "set")
    chip(control(when, "colours"), "red").click()
    assert pack.fields["when"]["colours"] == ["brown", "red"]


@pytest.mark.parametrize(("deck", "usual"), [("common", 1), ("romans", 2)])
def test_the_final_vp_step_from_their_usual_value(pack, form, deck, usual):
    fill(control(form, "deck"), deck)
    seen = []
    for step in (1, -1, -1):
        control(form, "vp").number.box.stepBy(step)
        seen.append(pack.fields.get("vp"))
    assert seen == [usual + 1, None, usual - 1]


def test_the_effects_are_grouped_and_stealing_needs_no_scrolling(form):
    box = control(form, "effect").items[0].row.control.choice.box
    headings = [box.itemText(n) for n in range(box.count()) if not box.model().item(n).isEnabled()]
    assert headings == ["Gaining", "Your empire", "Opponents"]
    assert 0 < box.findText("Steal resources") < box.maxVisibleItems()


def test_parts_can_be_reordered_and_removed_but_a_needed_one_stays(pack, form):
    effect = control(form, "effect")
    fill(effect, [{"do": "loot"}, {"do": "block"}])
    effect.items[1].up.click()
    effect.items[1].remove.click()
    assert pack.fields["effect"] == [{"do": "block"}]
    assert effect.items[0].remove.isHidden()


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("cost", "2 wod", "Did you mean"),
        ("kind", "mill", "unknown"),
        ("uses", 2, "Only an action"),
        ("copies", "many", "whole number"),
        ("effect", [{"do": "sift", "draw": 9}], "at most 6"),
        ("effect", [{"do": "dance"}], "unknown"),
        ("effect", [7], "table of fields"),
        ("effect", [{"do": "loot", "cont": 1}], "'cont' is unknown"),
        ("picture", "moon", "unknown"),
    ],
)
def test_a_mistake_shows_at_its_field_with_a_way_to_mend_it(pack, form, name, value, complaint):
    pack.set_fields(pack.fields | {name: value})
    assert complaint in said(form.rows[name])
    assert said(form) == said(form.rows[name])
    form.first_mistake().button.click()
    assert (said(form), pack.report.mistakes) == ("", {})


@pytest.mark.parametrize("junk", [7, "", "x", [[]], [7], {"x": [7]}, [{"x": 7}]])
def test_whatever_a_file_holds_in_a_field_is_shown_without_an_error(pack, form, junk):
    good = pack.fields
    for name in (*Design.model_fields, "stray"):
        pack.set_fields(good | {name: junk})
        assert bool(said(form)) == (CARD in pack.report.mistakes), name


def test_two_cards_of_one_name_in_one_deck_are_a_mistake_at_the_name(pack, form):
    pack.add_card()
    fill(control(form, "name"), {"en": "New card"})
    assert "taken" in said(form.rows["name"])
    fill(control(form, "deck"), "romans")
    assert pack.report.designs[pack.entry].id == "romans-new-card"


def test_a_faction_keeps_its_cards_while_its_name_is_typed(pack, form_for):
    pack.add_faction()
    pack.add_card()
    pack.choose(Entry("faction"))
    form = form_for("faction")
    for name in ("", "Common", "Romans", "Romans of the East"):
        fill(control(form, "name"), {"en": name})
    assert [card["deck"] for card in pack.value["card"]] == ["common", "romans-of-the-east"]
    pack.delete()
    assert (len(pack.value["card"]), pack.report.mistakes) == (1, {})


def test_the_fields_of_the_pack_are_set_through_the_controls(pack, form_for):
    pack.choose(PACK)
    fields = {"name": {"en": "Box", "de": "Kiste"}, "replace": ["romans"], "deck": "romans"}
    fill_rows(form_for("pack"), fields)
    assert fields.items() <= pack.value.items()
    pack.add_card()
    assert [editing.name_of(pack.fields)] == [
        design.name["en"] for design in pack.report.all_designs if design.deck == "romans"
    ]
