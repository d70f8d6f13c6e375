"""When pieces leave, turn, land and sound, for every event of whole games."""

import math
from itertools import pairwise

import pytest

import boardgames
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.picture import Box, Ink, picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.animation_plan import AnimationPlan
from boardgames.ui.table.scene import Pose, SceneLayer
from boardgames.ui.table.sprite import TABLE, EventAnimation, Flight, Sprite, TravelStyle, Walk
from tests.end_to_end.programs import ROOT

FACE, BACK, PILE = (picture(Box(-50, -70, 100, 140, 5, Ink(c))) for c in ("red", "blue", "green"))
DECK, CARD = (
    Sprite("deck", PILE, (200, 300)),
    Sprite("card", FACE.turned(10).scaled(1.5), (900, 800)),
)
DRAW = Flight(FACE, "deck", "card", fits=True, starts_as=BACK)


def frames_of(old, new, animation, dropped=None, frames=200):
    """Yield each frame's visible sprites with their poses, by layer and key, and its sound."""
    plan = AnimationPlan({sprite.key: sprite for sprite in old}, new, animation, dropped)
    sprites = {(SceneLayer.TABLE, sprite.key): sprite for sprite in plan.opening()}
    for frame in range(frames + 1):
        now = frame / frames * plan.length
        for layer, key, sprite in plan.swaps_due(now):
            sprites[layer, key] = sprite
        poses = {(layer, key): pose for layer, key, pose in plan.poses(now)}
        posed = {name: (s, poses.get(name, Pose(s.at))) for name, s in sprites.items() if s}
        yield {name: seen for name, seen in posed.items() if seen[1].opacity}, plan.sound_due(now)


def flying(seen):
    return [entry for (layer, _key), entry in seen.items() if layer is SceneLayer.FLIGHTS]


def test_a_drawn_card_turns_over_edge_on_and_lands_as_it_will_lie():
    *frames, (last, cue) = frames_of([DECK], [DECK, CARD], EventAnimation((DRAW,)))
    sides = [flying(seen) for seen, _cue in frames]
    assert {len(side) for side in sides} == {1}
    [turn] = [(a, b) for [a], [b] in pairwise(sides) if a[0] != b[0]]
    assert [sprite.picture.layers for sprite, _pose in turn] == [BACK.layers, FACE.layers]
    assert max(pose.squeeze for _sprite, pose in turn) < 0.1
    _sprite, pose = sides[-1][0]
    assert (*pose.at, pose.size, pose.turn) == pytest.approx((*CARD.at, 1.5, 10), abs=0.2)
    assert not any((SceneLayer.TABLE, "card") in seen for seen, _cue in frames)
    assert (last[SceneLayer.TABLE, "card"][0], flying(last), cue) == (CARD, [], DRAW.sound)


def test_a_piece_stays_where_it_is_until_its_turn_to_leave():
    other = Sprite("other", BACK, (500, 300))
    flights = Flight(FACE, "card", "deck"), Flight(BACK, "other", "deck", gap=0.5)
    for seen, _cue in list(frames_of([DECK, CARD, other], [DECK], EventAnimation(flights)))[:-1]:
        assert sum(sprite.picture.layers == BACK.layers for sprite, _pose in seen.values()) == 1


def test_a_neighbour_closes_up_only_when_a_razed_card_has_turned_over():
    before, after = Sprite("neighbour", PILE, (1000, 800)), Sprite("neighbour", PILE, CARD.at)
    razing = Flight(BACK, "card", "deck", starts_as=FACE, style=TravelStyle.TURN_OVER, length=2)
    frames = [
        seen
        for seen, _cue in frames_of([DECK, CARD, before], [DECK, after], EventAnimation((razing,)))
    ]
    face_up = [seen for seen in frames[:-1] if flying(seen)[0][0].picture.layers == FACE.layers]
    assert {(flying(s)[0][1].at, s[SceneLayer.TABLE, "neighbour"][1].at) for s in face_up} == {
        (CARD.at, before.at)
    }
    assert frames[-1][SceneLayer.TABLE, "neighbour"][1].at == after.at


def test_what_comes_or_goes_without_a_flight_fades():
    frames = [seen for seen, _cue in frames_of([DECK], [CARD], EventAnimation())]
    for key, ends in (("deck", (1, 0)), ("card", (0, 1))):
        shown = [
            seen[name][1].opacity if (name := (SceneLayer.TABLE, key)) in seen else 0
            for seen in frames
        ]
        assert (shown[0], shown[-1]) == ends
        assert max(abs(a - b) for a, b in pairwise(shown)) < 0.05


def test_a_dropped_piece_goes_straight_on_from_where_it_was_let_go():
    voyage = Flight(FACE, "deck", "card", style=TravelStyle.SAIL, via=((0, 0), (9, 9)), vessel=BACK)
    dropped = Sprite("deck", FACE, (880, 790))
    frames = list(frames_of([DECK], [CARD], EventAnimation((voyage,)), dropped))[:-1]
    assert all(math.dist(flying(seen)[0][1].at, CARD.at) < 30 for seen, _cue in frames)


def test_a_marker_waits_for_its_points_and_then_steps_round_the_corner():
    spaces = (150, 50), (200, 50), (200, 100)
    before, after = (Sprite("marker", FACE, at) for at in ((100, 50), spaces[-1]))
    points = Flight(BACK, "deck", "marker", shrinks=True, sound=Cue.COIN)
    animation = EventAnimation((points,), walks=(Walk("marker", spaces),))
    heard = [
        (cue, seen[SceneLayer.TABLE, "marker"][1].at)
        for seen, cue in frames_of([DECK, before], [DECK, after], animation)
        if cue
    ]
    assert [cue for cue, _at in heard] == [Cue.COIN, *[Cue.STEP] * 3]
    for (_cue, at), space in zip(heard, (before.at, *spaces), strict=True):
        assert math.dist(at, space) < 4


def test_a_flurry_is_thinned_but_a_thud_is_heard():
    flights = (*[Flight(FACE, "deck", "card")] * 60, Flight(FACE, "deck", "card", sound=Cue.THUD))
    cues = [
        cue
        for _seen, cue in frames_of([DECK], [DECK, CARD], EventAnimation(flights), frames=100)
        if cue
    ]
    assert 5 < len(cues) < 15
    assert cues[-1] is Cue.THUD


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("save", ["utopia-finished", "settlers-finished", "settlers-solo"])
def test_each_kind_of_event_stays_on_the_table_and_ends_on_the_new_layout(save):
    match = boardgames.load(ROOT / "tests" / "saves" / f"{save}.boardgame")
    presenter, met = PRESENTERS[match.state.game](match.seats), set()
    for played in match.history:
        state = played.before.copy()
        before = state.view(0)
        for event in state.unfold(played.move):
            view, kind = state.view(0), (type(event), event.actor == 0)
            if kind not in met:
                met.add(kind)
                old, new = presenter.lay_out(before, 0), presenter.lay_out(view, 0)
                animation = presenter.animation(event.seen_by(0), view, 0)
                frames = [seen for seen, _cue in frames_of(old, new, animation, frames=8)]
                flown = [pose for seen in frames for _sprite, pose in flying(seen)]
                assert all(TABLE.contains(*pose.at) for pose in flown), event
                assert {sprite for sprite, _pose in frames[-1].values()} == set(new), event
                for sprite, pose in frames[-1].values():
                    assert (*pose.at, *pose[1:5]) == pytest.approx(
                        (*sprite.at, 1, 1, 0, 1), abs=1e-3
                    ), event
            before = view
    assert len(met) > 10
