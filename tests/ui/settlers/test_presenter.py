"""The presenter's answers are sound at every decision of seeded and prepared games."""

from functools import cache

import pytest

from boardgames import Match, new_game
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.core.state import Event
from boardgames.settlers import events
from boardgames.settlers.moves import SendWorker
from boardgames.settlers.words import card_name
from boardgames.storage.settings import Speed
from boardgames.ui.settlers.keys import Card
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.animation import Tween
from boardgames.ui.table.choice import Ask, Button, Command, Play
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from tests.settlers.playing import alone, draft, pass_round, play
from tests.settlers.positions import feature, gain, player, position
from tests.settlers.sample_cards import HUT, QUARRY
from tests.ui.legibility import illegible
from tests.ui.player import texts
from tests.ui.settlers.player import as_offered
from tests.ui.settlers.positions import EVERY_CASE, INN, VILLA, random_game, rare_moves

GAMES = [
    (1, 1, "quick", ()),
    (2, 2, "full", ()),
    (3, 3, "quick", ("peaceful",)),
    (4, 4, "full", ("pass-along",)),
]
STRIDE = 7

pytestmark = pytest.mark.usefixtures("qapp")


@cache
def steps():
    """Return the played and the prepared positions, each with the move that is made in it."""
    played = [(match.state.copy(), move) for game in GAMES for match, move in random_game(*game)]
    set_up = [case() for _kind, case in EVERY_CASE]
    return played, [(state, state.legal_moves()[0]) for state in set_up] + list(rare_moves())


def sampled(stride=STRIDE):
    played, set_up = steps()
    return played[::stride] + set_up


def steps_to_an_upkeep():
    toll = {"id": "toll", "name": "Toll", "kind": "feature", "upkeep": "worker"}
    match = Match(new_game("settlers", 1, 5, conditions={"seats": [{"lasting": [toll]}]}))
    draft(match)
    return [(played.before, played.move) for played in match.history]


@cache
def one_step_for_each_event():
    found = {}
    for state, move in reversed(steps_to_an_upkeep() + sampled(1)):  # Prepared ones draw quickest.
        for event in state.copy().apply(move):
            found.setdefault(type(event), (state, move))
    return list({id(state): (state, move) for state, move in found.values()}.values())


def seats_for(state):
    """Return seats in which the player to move is the only person."""
    return ["human" if seat == state.to_move else "normal" for seat in range(state.players)]


def presenter_for(state):
    return SettlersPresenter(seat_players(seats_for(state)))


def plays(choice):
    for offer in (*choice.gestures, *choice.buttons):
        if isinstance(offer.outcome, Ask):
            yield from plays(offer.outcome.question())
        else:
            assert isinstance(offer.outcome, Play)
            yield offer.outcome.moves


def everything_shown(state, seat):
    presenter, view = presenter_for(state), state.view(seat)
    sprites = presenter.lay_out(view, state.to_move)
    choice = presenter.choice(view, None) if seat is not None else None
    previews = [g.preview() for g in choice.gestures if g.preview] if choice else []
    sprites += choice.props if choice else ()
    tips = [sprite.tip() for sprite in sprites if sprite.tip]
    return sprites, [*tips, *(tip.on_click() for tip in tips if tip.on_click)], previews


def test_the_table_offers_exactly_the_legal_moves():
    for state, _move in sampled():
        offered = set(plays(presenter_for(state).choice(state.view(state.to_move), None)))
        assert {moves[0] for moves in offered} == {
            as_offered(state, m) for m in state.legal_moves()
        }
        for moves in offered:
            trial = state.copy()
            for move in moves:
                assert move in trial.legal_moves()
                trial.apply(move)


def test_every_prompt_fits_the_bar_beside_at_most_four_buttons():
    said = {}
    for state, _move in sampled():
        presenter, view = presenter_for(state), state.view(state.to_move)
        choice = presenter.choice(view, None)
        asks = (o.outcome for o in (*choice.gestures, *choice.buttons))
        for asked in (choice, *(ask.question() for ask in asks if isinstance(ask, Ask))):
            buttons = (Button("Go back", Command.CANCEL), *asked.buttons)
            for text in (asked.prompt, *asked.guides.values()):
                said[text, tuple(button.label for button in buttons)] = buttons
    for (text, _labels), buttons in said.items():
        line = Line(text, presenter.seats[0].colour, "Wilhelmina Maximiliane:")
        bar, _ = prompt_bar(presenter.bar_area, presenter.heading(view), line, buttons, {})
        assert len(buttons) <= 4
        assert not illegible(bar)


def test_every_sprite_has_its_own_key_and_every_gesture_one_meaning():
    for state, _move in sampled():
        presenter, view = presenter_for(state), state.view(state.to_move)
        choice = presenter.choice(view, None)
        keys = [sprite.key for sprite in (*presenter.lay_out(view, state.to_move), *choice.props)]
        ways = [(g.source, g.target and g.target.key) for g in choice.gestures]
        assert len(set(keys)) == len(keys)
        assert len(set(ways)) == len(ways)
        assert {source for source, _target in ways} <= set(keys)


def test_no_sprite_tooltip_or_preview_changes_when_the_hidden_cards_do():
    for state, _move in sampled(5 * STRIDE):
        for seat in (state.to_move, None):
            twin = state.copy()
            twin.reshuffle_hidden(seat, Rng.seeded(7))
            assert everything_shown(twin, seat) == everything_shown(state, seat)


def test_no_sprite_tooltip_or_preview_names_a_hidden_card():
    for state, _move in sampled(5 * STRIDE):
        view, cards = state.view(state.to_move), state.table.set_up.cards
        sprites, tips, previews = everything_shown(state, state.to_move)
        seen = {*state.table.open_cards(), *view.hand, *view.looking_at} & set(cards)
        # A player knows their own faction's cards, and everyone saw the cards that earned points.
        seen |= set(state.table.set_up.decks[state.table.set_up.factions[state.to_move]])
        seen |= {earning.card for empire in state.table.empires for earning in empire.earnings}
        known = " ".join(card_name(cards[key]) for key in seen)
        hidden = {name for name in map(card_name, cards.values()) if name not in known}
        pictures = [shown.picture for shown in (*sprites, *tips) if shown.picture]
        printed = {text.text for picture in pictures for text in texts(picture)}
        said = " ".join(f"{tip.title} {tip.text}" for tip in (*tips, *previews))
        assert not [name for name in hidden if name in printed or name in said]


def test_the_sampled_moves_bring_about_every_kind_of_event():
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type)}
    final = {kind for kind in kinds if issubclass(kind, Event) and not kind.__subclasses__()}
    made = one_step_for_each_event()
    assert final <= {type(event) for state, move in made for event in state.copy().apply(move)}


def test_every_flight_starts_and_ends_on_the_table():
    for state, move in sampled(5 * STRIDE) + one_step_for_each_event():
        for host in {state.to_move, (state.to_move + 1) % state.players}:
            presenter, trial = presenter_for(state), state.copy()
            old = {sprite.key for sprite in presenter.lay_out(trial.view(host), host)}
            for event in trial.unfold(move):
                view = trial.view(host)
                animation = presenter.animation(event.seen_by(host), view, host)
                new = {sprite.key for sprite in presenter.lay_out(view, host)}
                for flight in animation.flights:
                    assert {flight.origin, flight.or_from} & (old | new), event
                    assert flight.destination in old | new, event
                old = old if animation.joins_next else new


def test_every_kind_of_event_is_animated_to_an_end_that_equals_a_fresh_drawing(you):
    for state, move in one_step_for_each_event():
        you.sit_down(state.copy(), seats_for(state))
        animator = you.controller.animator
        animator.speed = Speed.NORMAL
        you.controller.perform(Play((move,)))
        while animator.running:
            next(tween for tween in you.view.findChildren(Tween) if tween.running).finish()
        assert you.leftovers() == []


def test_the_longest_prompts_with_an_open_production_fit_the_bar(each_language):
    me = player(hand=[HUT, VILLA], built=[INN], supply="wood, 2 worker, sword")
    state = position(me, player(built=[QUARRY]))
    presenter, view = presenter_for(state), state.view(0)
    choice = presenter.choice(view, None)
    for text in (choice.prompt, *choice.guides.values()):
        line = Line(text, presenter.seats[0].colour, "Wilhelmina Maximiliane:")
        bar, _ = prompt_bar(presenter.bar_area, presenter.heading(view), line, choice.buttons, {})
        assert not illegible(bar)


def test_a_feature_shows_and_tells_how_far_its_set_is():
    guild = feature("guild", gain("vp"), when={"on": "set", "colours": ["red", "grey"]})
    match, shown = alone(built=[guild], hand=[HUT | {"colours": ["red"]}]), []
    for moves in ([], ["build hut"]):
        play(match, *moves)
        sprites = presenter_for(match.state).lay_out(match.state.view(0), 0)
        shown += [sprite for sprite in sprites if sprite.key == Card("guild.1")]
    assert len(shown[1].picture.layers) > len(shown[0].picture.layers)
    assert "for the next set: grey." in shown[1].tip().text


def test_the_score_pad_lists_locations_with_their_own_vp():
    match = alone(built=[HUT, VILLA | {"vp": 5}], score=2, round=5)
    pass_round(match)
    tally = presenter_for(match.state).tally(match.state.view(0), [])
    assert dict(tally.items) == {
        "Scored during the game": (2, 0),
        "Common locations, 1 each": (1, 0),
        "Locations with their own VP": (5, 0),
    }


def test_the_recap_does_not_count_a_workers_visit_as_a_loss():
    state = position(player(built=[QUARRY]), player(supply="worker"), turn=1)
    presenter, before = presenter_for(state), state.view(0)
    sent, *_others = state.apply(SendWorker("quarry.1"))
    (deed,) = presenter.deeds(sent, before, state.view(0), 0)
    assert (deed.phrase, deed.is_loss) == ("sent a worker to your {things}", False)
