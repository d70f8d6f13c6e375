"""The guarantees that hold whatever a pack contains."""

from boardgames.settlers import events as e
from tests.settlers.playing import alone, legal, match_at, next_round, of_kind, play, score
from tests.settlers.positions import JAPANESE, action, at, do, feature, gain, plain, player
from tests.settlers.sample_cards import HUT, RUIN, tool, watcher


def test_a_location_is_made_usable_again_at_most_twice_a_round():
    ping, pong = (action(name, do("refresh"), gain("vp")) for name in ("ping", "pong"))
    match = alone(built=[ping, at(pong, used=1)])
    play(match, *["activate ping", "activate pong"] * 2)
    assert (score(match), legal(match)) == (4, {"pass"})


def test_a_feature_never_fires_from_a_chain_that_it_is_part_of():
    match = alone(built=[watcher("build", do("build_without_house"))], hand=[RUIN] * 4)
    events = play(match, "build ruin", "choose ruin.2")
    assert (len(of_kind(e.Built, events)), len(of_kind(e.Triggered, events))) == (2, 1)
    assert "pass" in legal(match)


def test_nor_by_way_of_another_feature():
    wrecker = watcher("build", do("raze_own"), name="wrecker")
    mason = watcher("raze", do("build_without_house"), name="mason")
    match = alone(built=[wrecker, mason], hand=[HUT] * 3)
    events = play(match, "build hut", "choose hut.2")
    assert [event.card for event in of_kind(e.Triggered, events)] == ["wrecker.1", "mason.1"]
    assert "pass" in legal(match)


def test_every_free_move_uses_up_a_piece_or_a_card():
    archive = feature("archive", standing=do("tuck", enough=2, bonus=1))
    granary = feature("granary", standing=do("hoard", steps=[(1, 1)]))
    holdings = {"hand": [plain("keep", cost="3 stone")], "supply": "wood, worker", "shield": True}
    match = alone(faction=JAPANESE, built=[archive, granary], **holdings)
    for _ in range(4):
        play(match, min(legal(match) - {"pass"}))
    assert legal(match) == {"pass"}


def test_after_a_hundred_actions_a_player_can_only_pass_until_the_next_round():
    match = alone(built=[tool(gain("vp"), uses=2)], hand=[RUIN], shield=True, actions=99)
    play(match, "activate tool", "end turn")
    assert legal(match) == {"pass"}
    next_round(match)
    play(match, "pass")
    assert "activate tool" in legal(match)


def test_a_card_that_builds_itself_again_and_again_stops_at_that_limit_too():
    rebirth = [do("raze_own"), gain("common_card"), do("build_without_house")]
    phoenix = plain("phoenix", raze="vp", bonus=rebirth)
    match = match_at(player(JAPANESE, hand=[phoenix], actions=90), player(passed=True))
    state = match.state
    state.hands[1], state.decks["common"] = state.decks["common"], ()
    play(match, "build phoenix", *["choose phoenix"] * 10)
    assert legal(match) == {"pass"}
