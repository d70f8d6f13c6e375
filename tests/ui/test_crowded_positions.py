"""Every game and player count, early and at its most crowded, in a window of 1280 by 720."""

from dataclasses import replace

import pytest

from boardgames.ui.app.table_page import GameView
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.geometry import polygon, rectangle
from boardgames.ui.render.picture import Box, Clipped, Group, Ink, Text, picture
from boardgames.ui.table.choice import Choice, Command, Gesture, Target
from boardgames.ui.table.drag_and_drop import TOUCHABLE, lifted
from boardgames.ui.table.final_score import VERDICT
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Depth, Sprite
from boardgames.ui.table.tooltips import tooltip
from boardgames.ui.utopia.keys import Count
from boardgames.utopia.map import RANDOM, STANDARD_MAP, shipped_map_ids
from tests.ui.hit_areas import unreachable_pieces, unreachable_targets
from tests.ui.legibility import hidden, illegible, outside
from tools.gallery.positions import positions
from tools.gallery.search import late_on_map
from tools.rig import clock

PAINTED_MAPS = [name for name in shipped_map_ids() if name != STANDARD_MAP]
FULLEST = {
    *(f"utopia-5-{kind}" for kind in ("district", "guests")),
    *(f"settlers-4-{kind}" for kind in ("empires", "hand", "question")),
    "settlers-1-draft",
}


def set_up(match, renderer):
    """Return a table for the match. It is never shown, so nothing is drawn."""
    view = GameView(GameSession(match), renderer, actions={})
    view.resize(1280, 720)
    view.adapt()
    view.controller.start()
    clock.settle(view)
    return view


def at_rest(view):
    sprites = list(view.scene.sprites(*TOUCHABLE).values())
    table = [sprite for sprite in sprites if sprite.z < Depth.FAN]
    panels = [sprite for sprite in sprites if sprite.z >= Depth.FAN]
    bar = view.scene.sprites(SceneLayer.BAR).values()
    # A question's panel or a note lies over the table on purpose, and goes again.
    covered = hidden(table, covering([*table, *bar])) | hidden(panels, covering(panels))
    return illegible(sprites) | outside(sprites) | covered | unreachable_pieces(view)


def covering(sprites):
    """Leave out sprites whose text replaces the one beneath, like a score on its space."""
    replacing = "round marker", "lap", VERDICT
    return [s for s in sprites if (s.key[0] if type(s.key) is tuple else s.key) not in replacing]


def under_the_pointer(view):
    sprites, floor = (
        view.scene.sprites(*TOUCHABLE).values(),
        view.controller.presenter.bar_area.top(),
    )
    tips = {sprite.tip(): sprite.bounds for sprite in sprites if sprite.tip}
    tips |= {tip.on_click(): beside for tip, beside in tips.items() if tip.on_click}
    for gesture in {
        g.target.key: g for g in view.drag_and_drop.choice.gestures if g.target
    }.values():
        if gesture.preview:
            tips[gesture.preview()] = polygon(gesture.target.outline).boundingRect()
    notes = [tooltip(tip, beside, floor) for tip, beside in tips.items()]
    faults, fanned = illegible(notes) | outside(notes), set()
    for sprite in sprites:
        if sprite.fan and sprite.key not in fanned:
            fan = sprite.fan()
            fanned |= {copy.stands_for for copy in fan}
            faults |= illegible(fan) | outside(fan) | hidden(fan)
    return faults


def in_the_hand(view):
    drag_and_drop, faults, tried = view.drag_and_drop, set(), set()
    sprites = view.scene.sprites(*TOUCHABLE)
    choice = drag_and_drop.choice
    for source in dict.fromkeys(g.source for g in choice.gestures if g.target):
        drag_and_drop.offer(replace(choice, selected=source))
        shown = list(view.scene.sprites(SceneLayer.HIGHLIGHTS, SceneLayer.BAR).values())
        tags = [sprite for sprite in shown if sprite.z >= Depth.TAGS]
        faults |= illegible([*shown, *lifted(sprites[source], (0, 0))]) | outside(tags)
        faults |= hidden(tags) | unreachable_targets(view, tried)
    return faults


@pytest.mark.parametrize("name", positions())
@pytest.mark.usefixtures("each_language")
def test_all_text_can_be_read_all_can_be_hit_and_nothing_leaves_the_table(
    qtbot, renderer, request, name
):
    qtbot.addWidget(view := set_up(positions()[name].match(), renderer))
    faults = at_rest(view)
    if name in FULLEST or request.config.getoption("--thorough"):
        faults |= under_the_pointer(view) | in_the_hand(view)
    view.scene.close()
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(
    ("choice", "seed"), [*((name, 0) for name in PAINTED_MAPS), *((RANDOM, n) for n in range(3))]
)
@pytest.mark.usefixtures("each_language")
def test_a_painted_map_stays_legible_with_nearly_all_princes_of_five_players(
    qtbot, renderer, request, choice, seed
):
    qtbot.addWidget(view := set_up(late_on_map(choice, seed, crowded=True).match(), renderer))
    # In a district that overflows, one count may cover another. The figure's fan shows them all.
    fanned = [Count(key) for key, sprite in view.scene.sprites(*TOUCHABLE).items() if sprite.fan]
    excused = [f" of {count} under Count" for count in fanned]
    faults = {fault for fault in at_rest(view) if not any(text in fault for text in excused)}
    if request.config.getoption("--thorough"):
        faults |= under_the_pointer(view) | in_the_hand(view)
    view.scene.close()
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("name", ["utopia-5-board", "settlers-3-empires", "settlers-4-early"])
@pytest.mark.usefixtures("qapp", "each_language")
def test_a_long_name_is_not_cut_on_any_plaque(name):
    match = positions()[name].match()
    seats = [replace(seat, name="Maximiliane Ott") for seat in match.seats]
    sprites = PRESENTERS[match.state.game](seats).lay_out(match.state.view(0), 0)
    assert not illegible(sprites)


# Each check can fail.

PLATE = Box(-60, -30, 120, 50, 0, Ink("#ffffff"))


def lying(*layers, at=(300, 300), z=Depth.PIECES, key="piece", **more):
    return Sprite(key, picture(*layers), at, z, **more)


@pytest.mark.parametrize(
    ("layer", "fault"),
    [
        (Text("Wood", 0, 0, 17), None),
        (Text("Wood", 0, 0, 16), "10.7 px: 'Wood'"),
        (Group((Text("Wood", 0, 0, 20),), scale=0.8), "10.7 px: 'Wood'"),
        (Text("Wood", 0, 0, 17, max_width=30), "cut short: 'Wood'"),
        (Text("Wood", 50, 0, 17), "off its plate: 'Wood'"),
        (Clipped(Text("Wood", 0, 0, 17), -9, -20, 18, 30), "off its plate: 'Wood'"),
    ],
)
def test_small_cut_and_overhanging_text_is_found(qapp, layer, fault):
    assert illegible([lying(PLATE, layer)]) == {fault} - {None}


def test_covered_text_is_found_unless_a_fan_shows_it(qapp):
    word, cover = lying(Text("Wood", 0, 0, 17)), lying(PLATE, at=(370, 300), z=2000, key="cover")
    assert hidden([word, cover]) == {"hidden: 'Wood' of piece under cover"}
    assert not hidden([word, replace(cover, at=(390, 300))])
    assert not hidden([replace(word, fan=lambda: [word]), cover])


def test_what_hangs_over_the_edge_is_found(qapp):
    assert outside([lying(PLATE, at=(1865, 300))]) == {"off the table: piece"}
    assert not outside([lying(PLATE, at=(1860, 300))])


@pytest.mark.parametrize(("showing", "is_enough"), [(36, True), (33, False)])
def test_a_piece_or_target_of_which_too_little_shows_is_found(qtbot, renderer, showing, is_enough):
    qtbot.addWidget(view := set_up(positions()["utopia-2-early"].match(), renderer))
    piece, cover = lying(PLATE), lying(PLATE, at=(300 + showing, 300), z=2000, key="cover")
    target = Target("place", rectangle(600, 600, showing, 90), (0, 0))
    gestures = Gesture("piece", target, Command.LOG), Gesture("cover", None, Command.LOG)
    view.scene.show(SceneLayer.TABLE, [piece, cover])
    view.drag_and_drop.offer(Choice("", gestures, selected="piece"))
    assert (not unreachable_pieces(view)) == is_enough
    assert (not unreachable_targets(view, set())) == is_enough
