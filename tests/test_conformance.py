"""What every game must do, checked on seeded random games through the core interfaces alone."""

import json
import pickle
from dataclasses import FrozenInstanceError, fields
from functools import partial
from itertools import takewhile

import pytest

from boardgames import IllegalMove, Match, load, new_game, save
from boardgames.core.game import RULE_SETS
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.utopia.map import shipped_map, shipped_map_ids

SEED = 11
MOST_MOVES = 20_000
SET_UPS = [
    (game.id, players, rules, {})
    for game in GAMES.values()
    for players in game.player_counts
    for rules in RULE_SETS
]
SET_UPS += [
    ("utopia", shipped_map(name).players[0], RULE_SETS[number % 2], {"map": name})
    for number, name in enumerate(shipped_map_ids()[1:])
]
SET_UPS += [
    ("utopia", 2, "quick", {"map": "random"}),
    (
        "utopia",
        4,
        "full",
        {"map": "random", "end_score": 25, "first": 2, "head_start": [0, 5, 0, 9]},
    ),
]


def name_of(set_up):
    *usual, options = set_up
    return "-".join(map(str, (*usual, *options.values())))


def play_randomly(match, seed=SEED, moves=MOST_MOVES):
    rng = Rng.seeded(seed)
    for _ in range(moves):
        if match.state.is_over:
            break
        match.play(rng.choice(match.state.legal_moves()))
    return match


@pytest.fixture(scope="module", params=SET_UPS, ids=name_of)
def set_up(request):
    game, players, rules, options = request.param
    return partial(new_game, game, players, rules=rules, **options)


@pytest.fixture(scope="module")
def match(set_up):
    """A random game, played to its end. Tests share it, so they change only copies."""
    return play_randomly(Match(set_up(seed=SEED)))


@pytest.fixture
def game(match):
    return GAMES[match.state.game]


def spread(items, count):
    return items[:: max(1, len(items) // count)]


def moments(match, count=30):
    """Move numbers from all through the game, with some that fall in the middle of an action."""
    numbers = range(len(match.history))
    mid_action = [number for number in numbers if match.position(number).mid_action]
    return sorted({*spread(numbers, count), *spread(mid_action, count // 3)})


def some_moves(match, count=30):
    return [match.history[number] for number in moments(match, count)]


def viewers(state):
    return [*range(state.players), None]


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def restored(game, state):
    """Store a state as JSON and restore it, which checks the game's invariants."""
    stored = json.dumps([game.dump_content(state), game.dump_position(state)])
    return game.restore(*json.loads(stored), state.seed, state.rules)


def reshuffled(state, seat):
    other = state.copy()
    other.reshuffle_hidden(seat, Rng.seeded(SEED))
    return other


def known_to(seat, events):
    """Return what a seat sees of the events, up to the first that tells it something hidden."""
    return [event.seen_by(seat) for event in takewhile(lambda e: not e.reveals(seat), events)]


def test_a_random_game_ends_without_a_dead_end(match):
    assert match.state.is_over
    assert not match.state.mid_action
    assert match.state.legal_moves() == []


def test_only_a_finished_game_has_winners_and_they_have_the_most_points(match):
    assert not any(played.before.winners for played in match.history)
    scores, winners = match.state.scores, match.state.winners
    assert winners or match.state.players == 1
    assert len(set(winners)) == len(winners)
    assert all(scores[seat] == max(scores) for seat in winners)


def test_the_mover_has_a_seat_and_rounds_never_run_backwards(match):
    assert {played.seat for played in match.history} == set(range(match.state.players))
    rounds = [played.before.round for played in match.history]
    assert rounds == sorted(rounds)


def test_the_seed_decides_the_set_up(match, set_up):
    assert set_up(seed=SEED) == match.start != set_up(seed=SEED + 1)


def test_every_position_keeps_the_invariants_and_survives_storing(match, game):
    for number in range(len(match.history) + 1):
        assert restored(game, match.position(number)) == match.position(number)


def test_move_names_are_unique_and_fit_on_a_line(match):
    for played in match.history:
        moves = played.before.legal_moves()
        names = set(map(str, moves))
        assert len(names) == len(set(moves)) == len(moves)
        assert all(name and name.isprintable() for name in names)


def test_the_order_of_the_moves_is_stable(match, game):
    for played in some_moves(match):
        state = played.before
        moves = state.legal_moves()
        state.legal_moves().clear()
        assert moves == state.legal_moves() == restored(game, state).legal_moves() != []


def test_every_legal_move_leads_to_a_sound_position(match, game):
    for played in some_moves(match, 10):
        for move in spread(played.before.legal_moves(), 10):
            state = played.before.copy()
            state.apply(move)
            assert restored(game, state) == state


def test_a_copy_is_independent_and_has_the_same_future(match):
    for number in moments(match):
        played = match.history[number]
        original = played.before.copy()
        untouched = pickled(original)
        copy = original.copy()
        assert tuple(copy.apply(played.move)) == played.events
        assert copy == match.position(number + 1)
        assert original == untouched


def test_a_view_is_a_snapshot(match):
    for played in some_moves(match, 10):
        onward = Match(played.before)
        views = [onward.state.view(seat) for seat in viewers(onward.state)]
        kept = pickled(views)
        play_randomly(onward, moves=20)
        assert views == kept


def test_no_event_or_move_can_be_changed_afterwards(match):
    for played in match.history:
        for value in (played.move, *played.events):
            hash(value)  # This fails if it holds a list or a dictionary, however deep.
            for field in fields(value):
                with pytest.raises(FrozenInstanceError):
                    setattr(value, field.name, None)


def test_the_order_of_a_saves_keys_makes_no_difference(match, tmp_path):
    save(match, file := tmp_path / "sorted.boardgame")
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True))
    loaded = load(file)
    assert loaded.state == match.state
    assert all(loaded.state.view(seat) == match.state.view(seat) for seat in viewers(match.state))


def test_an_illegal_move_changes_nothing_and_gets_a_reason(match):
    elsewhere = spread(list(dict.fromkeys(match.moves)), 40)
    for played in some_moves(match):
        attempt, legal = Match(played.before), set(played.before.legal_moves())
        for move in [*(move for move in elsewhere if move not in legal), "resign", None]:
            with pytest.raises(IllegalMove, match=r"\A.+\Z"):
                attempt.play(move)
        assert (attempt.state, attempt.moves) == (played.before, [])


def test_a_game_saved_at_any_move_plays_on_the_same(match, tmp_path):
    for number in moments(match, 9):
        first = max(0, number - 10)
        saved = Match(match.position(first))
        for move in match.moves[first:number]:
            saved.play(move)
        save(saved, tmp_path / f"{number}.boardgame")
        loaded = load(tmp_path / f"{number}.boardgame")
        assert (loaded.state, loaded.moves) == (saved.state, saved.moves)
        for played in match.history[number : number + 50]:
            assert tuple(loaded.play(played.move)) == played.events


def test_a_loaded_game_can_be_undone_to_its_start(match, tmp_path):
    save(match, tmp_path / "whole.boardgame")
    loaded = load(tmp_path / "whole.boardgame")
    assert loaded.state == match.state
    for played in reversed(match.history):
        assert loaded.undo() == played.move
        assert loaded.state == played.before
    with pytest.raises(IllegalMove):
        loaded.undo()


def test_hidden_things_do_not_show_in_a_view(match, game):
    for played in some_moves(match):
        for seat in viewers(played.before):
            other = reshuffled(played.before, seat)
            assert other.view(seat) == played.before.view(seat)
            assert restored(game, other) == other


def test_hidden_things_do_not_show_in_the_movers_options_or_events(match):
    for number, played in enumerate(match.history):
        seat, other = played.seat, reshuffled(played.before, played.seat)
        assert other.legal_moves() == played.before.legal_moves()
        assert known_to(seat, other.apply(played.move)) == known_to(seat, played.events)
        if not any(event.reveals(seat) for event in played.events):
            assert other.view(seat) == match.position(number + 1).view(seat)


def test_reshuffling_changes_the_future(match):
    other = play_randomly(Match(reshuffled(match.start, 0)))
    assert other.state.view(0) != match.state.view(0)


def test_reshuffling_changes_what_each_rival_holds(match):
    states = [played.before for played in some_moves(match)]
    for rival in range(1, match.state.players):
        assert any(reshuffled(state, 0).view(rival) != state.view(rival) for state in states)


def test_a_sample_is_a_sound_position_that_agrees_with_its_view(match, game):
    rng = Rng.seeded(SEED)
    for played in some_moves(match):
        for seat in viewers(played.before):
            view = played.before.view(seat)
            sample = view.sample(rng)
            assert sample.view(seat) == view
            assert restored(game, sample) == sample
            assert seat != played.seat or sample.legal_moves() == played.before.legal_moves()


def test_samples_differ_by_chance_alone(match):
    view = match.start.view(0)
    assert view.sample(Rng.seeded(1)) == view.sample(Rng.seeded(1))
    assert view.sample(Rng.seeded(1)) != view.sample(Rng.seeded(2))


def test_states_views_and_moves_can_be_sent_to_another_process(match):
    for played in some_moves(match, 10):
        things = [played.before, played.before.view(played.seat), played.before.legal_moves()]
        assert pickled(things) == things


def test_each_legal_move_has_words_of_its_own(match, game, each_language):
    for played in some_moves(match, 15):
        state = played.before
        worded = game.describe_moves(state.view(state.to_move), match.names)
        assert worded.keys() == set(state.legal_moves())
        assert len({words.text for words in worded.values()}) == len(worded)
        for words in worded.values():
            whole = words.group + words.text + words.detail
            assert words.group
            assert words.text.endswith((".", "!"))
            assert whole.isprintable()
            assert "{" not in whole


def test_every_event_is_told_in_one_line_or_not_at_all(match, game):
    view = match.state.view(0)
    events = [event.seen_by(0) for played in match.history for event in played.events]
    sentences = {game.describe_event(event, view, match.names) for event in events} - {None}
    assert sentences
    assert all(
        sentence and sentence.isprintable() and "{" not in sentence for sentence in sentences
    )
