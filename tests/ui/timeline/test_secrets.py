"""A game that is not over shows no hand but that of a person who has the screen alone."""

import pytest

from boardgames.core.chance import Chance
from boardgames.ui.table.stage import Sheet
from boardgames.ui.timeline.parts import Disc
from tests.ui.timeline.viewer import GAMES, played

SEATINGS = [
    pytest.param(["normal", "human"], 1, 1, id="alone"),
    pytest.param(["human", "human"], None, 0, id="shared screen"),
    pytest.param([], None, 0, id="computers"),
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "seat", "host"), SEATINGS)
def test_no_key_brings_another_hand_to_light(viewer, player, game, players, seat, host):
    viewer.open(played(game, *players, moves=70))
    assert not any(disc.isCheckable() for disc in viewer.page.findChildren(Disc))
    for key in ("1", "2", "Up", "PgUp"):
        assert viewer.press(key).leftovers(seat, host) == []
        assert "Click to show your cards" not in player.words(*Sheet)
        assert not player.choice.gestures
        assert viewer.page.replay.position.to_move == seat or not player.sprites(Sheet.PROPS)


@pytest.mark.parametrize(("players", "seat", "host"), SEATINGS)
def test_words_and_beats_are_given_no_secret(viewer, monkeypatch, players, seat, host):
    match = played("settlers", *players, moves=60)
    secrets = {id(e) for move in match.history for e in move.events if e.seen_by(seat) != e}
    replay, frames, events = viewer.open(match).page.replay, [], []
    monkeypatch.setattr(replay, "_come_to_rest", lambda: None)
    monkeypatch.setattr(replay.projector, "run", lambda shown, own: frames.extend(shown))
    monkeypatch.setattr(
        "boardgames.settlers.game.Settlers.tell", lambda _game, e, *_rest: events.append(e)
    )
    for place in range(60):
        replay.jump(place)
        replay.play_or_pause()
    assert secrets
    assert {(frame.view.seat, frame.host) for frame in frames} == {(seat, host)}
    assert all(e == e.seen_by(seat) for e in (*events, *(frame.event for frame in frames)))
    assert not secrets & set(map(id, events))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "seat"), [(["normal", "human"], 1), (["human"] * 2, None)])
def test_playing_on_at_a_rivals_turn_deals_that_hand_anew(viewer, monkeypatch, game, players, seat):
    monkeypatch.setattr("boardgames.ui.timeline.replay.fresh_seed", Chance.seeded(1).bits)
    match = played(game, *players, moves=90)
    replay = viewer.open(match).page.replay
    place = max(
        n
        for n, move in enumerate(match.history)
        if move.seat == 0 and len(move.before.hands[0]) > 2
    )
    viewer.slider.setValue(place)
    then, branches = match.position(place), [replay.branch() for _try in range(5)]
    assert any(branch.state.hands[0] != then.hands[0] for branch in branches)
    for branch in branches:
        assert (branch.state.view(seat), branch.history) == (then.view(seat), [])
        assert branch.known_deal
