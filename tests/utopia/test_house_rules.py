"""House rules: what they change, what they leave alone, and how they are stored."""

import json

import pytest

from boardgames import Match, load, new_game, save
from boardgames.bots.bot import Bot
from boardgames.core.match import same_deal
from boardgames.core.rng import Rng
from boardgames.core.rule_book import Edition, summary
from boardgames.games import GAMES
from boardgames.storage.save_index import Summary
from boardgames.storage.saves import to_bytes

UTOPIA = GAMES["utopia"]


def start(players=3, seed=4, **options):
    return new_game("utopia", players, seed, **options)


@pytest.mark.parametrize("end_score", [10, 70])
def test_the_game_ends_with_the_first_round_in_which_the_score_is_reached(end_score):
    match, bot, rng = Match(start(2, end_score=end_score)), Bot("easy"), Rng.seeded(1)
    while not match.state.is_over:
        match.play(bot.choose(match.state.view(match.state.to_move), rng))
    last_round = next(p.before for p in match.history if p.before.round == match.state.round)
    assert max(last_round.scores) < end_score <= max(match.state.scores)


@pytest.mark.parametrize("first", range(3))
def test_the_chosen_seat_begins_with_the_deal_that_the_seed_always_gives(first):
    state, usual = start(first=first), start()
    assert state.table.standing == [(first + behind) % 3 for behind in range(3)]
    assert state.to_move == first
    assert (state.deck, state.table.waiting) == (usual.deck, usual.table.waiting)


def test_a_head_start_leads_the_standing_but_a_chosen_seat_still_begins():
    assert start(head_start=[0, 3, 7]).table.standing == [2, 1, 0]
    match = Match(start(head_start=[0, 3, 7], first=0))
    assert match.state.scores == [0, 3, 7]
    for _turn in range(4):
        match.play(match.state.legal_moves()[0])
    assert [played.seat for played in match.history] == [0, 2, 1, 2]


def test_options_that_change_nothing_give_a_standard_game():
    state = start(map="four_isles", end_score=50, first=None, head_start=[0, 0, 0])
    assert to_bytes(Match(state)) == to_bytes(Match(start()))
    assert UTOPIA.variants(state) == ()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"end_score": 9}, "from 10 to 150, not 9"),
        ({"end_score": "50"}, "not '50'"),
        ({"first": 3}, "from 0 to 2, not 3"),
        ({"first": True}, "not True"),
        ({"head_start": [5]}, "each of the 3 seats"),
        ({"head_start": 5}, "each of the 3 seats"),
        ({"head_start": [0, -1, 0]}, "from 0 to 49 points, not -1"),
        ({"head_start": [0, 20, 0], "end_score": 20}, "from 0 to 19 points, not 20"),
    ],
)
def test_a_wrong_house_rule_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        start(**options)


def test_a_save_and_a_rematch_keep_the_house_rules(tmp_path):
    state = start(end_score=30, first=0, head_start=(0, 3, 0))
    (match := Match(state)).play(state.legal_moves()[0])
    save(match, file := tmp_path / "house.boardgame")
    document = json.loads(file.read_bytes())
    assert document["format"] == 3
    assert same_deal(load(file)).state == state
    document["content"]["house_rules"]["free_wonders"] = True
    file.write_text(json.dumps(document))
    with pytest.raises(ValueError, match="house rules that this version of the app does not know"):
        load(file)


def test_games_that_differ_in_a_house_rule_are_counted_apart():
    games = [start(), start(end_score=30), start(end_score=31), start(first=0)]
    games.append(start(head_start=[1, 0, 0]))
    summaries = [Summary.of(Match(state)) for state in games]
    for trait in ("variants", "key", "position"):
        assert len({getattr(each, trait) for each in summaries}) == len(games)


def test_a_lead_is_worth_more_the_nearer_the_end_is():
    def chance(end_score):
        view = start(2, end_score=end_score, head_start=[12, 0]).view(None)
        return UTOPIA.winning_chances(view)[0]

    assert chance(15) > chance(100) > 0.5


def test_the_summary_card_gives_the_agreed_score(each_language):
    goal = summary(Edition("utopia", "quick", 2, numbers=(("end_score", 70),)))[0]
    sign, text = goal.passages
    assert (sign.figure.labels, "70" in text.text, "50" in text.text) == (("70",), True, False)
