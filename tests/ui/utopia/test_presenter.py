"""The presenter's answers are sound in every position of some seeded games."""

import pytest

from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.ui.table.choice import Amend, Ask, Button, Command, Play
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.session import GameSession
from boardgames.ui.utopia.presenter import UtopiaPresenter
from tests.ui.legibility import PIXELS_PER_UNIT, illegible, outside
from tests.ui.player import way_to
from tests.ui.positions import pick, random_match

GO_BACK = Button("Go back", Command.CANCEL)


@pytest.fixture(params=[(2, 1), (3, 2), (5, 4)], ids=lambda game: f"{game[0]} players")
def match(request, qapp):
    return random_match(*request.param)


def positions(match, every):
    return [played.before for played in match.history[::every]]


def sit_alone(player, state):
    seats = ["human" if seat == state.to_move else "normal" for seat in range(state.players)]
    player.sit_down(state, seats)


def questions(choice):
    """Yield a choice, and all that it can lead to before a move is made."""
    yield choice
    for offer in (*choice.gestures, *choice.buttons):
        if isinstance(offer.outcome, Ask):
            yield from questions(offer.outcome.question())


def plays(choice):
    offers = (o for asked in questions(choice) for o in (*asked.gestures, *asked.buttons))
    return {offer.outcome.moves for offer in offers if isinstance(offer.outcome, Play)}


def amendments(presenter, state, move):
    session = GameSession(Match(state))
    session.play([move])
    if (last := session.last_move()) is None:
        return set()
    choice = presenter.choice(session.match.state.view(state.to_move), last)
    return {button.outcome.move for button in choice.buttons if isinstance(button.outcome, Amend)}


def test_the_gestures_offer_the_legal_moves_and_no_other(match):
    presenter = UtopiaPresenter(match.seats)
    for state in positions(match, every=7):
        offered = plays(presenter.choice(state.view(state.to_move), None))
        for moves in offered:
            after = state.copy()
            for move in moves:
                assert move in after.legal_moves()
                after.apply(move)
        direct, legal = {moves[0] for moves in offered if len(moves) == 1}, set(state.legal_moves())
        peoples = {move.people for move in legal - direct}
        near = [move for move in direct if getattr(move, "people", None) in peoples]
        assert direct.union(*(amendments(presenter, state, move) for move in near)) == legal


def test_every_source_can_be_hit_and_a_move_dragged_and_clicked(player, match):
    rng = Rng.seeded(1)
    for n, state in enumerate(positions(match, every=47)):
        sit_alone(player, state)
        for source in player.view.drag_and_drop.sources():
            size = player.sprites()[source].bounds.size() * PIXELS_PER_UNIT
            assert min(size.width(), size.height()) >= 24, source
            assert player.view.rect().contains(player.pixel_on(source))
        move = pick(state.legal_moves(), rng)
        assert way_to(player.controller, move)
        player.make(move, (player.drag, player.click_click)[n % 2])
        assert player.match.moves == [move]


def test_the_table_is_legible_and_whole_after_every_event(match):
    presenter = UtopiaPresenter(match.seats)
    for played in match.history[::3]:
        state = played.before.copy()
        for _event in state.unfold(played.move):
            sprites = presenter.lay_out(state.view(played.seat), played.seat)
            assert len({sprite.key for sprite in sprites}) == len(sprites)
            assert not illegible(sprites)
            assert not outside(sprites)


def test_every_flight_starts_and_ends_at_something_on_the_table(match):
    presenter, seat = UtopiaPresenter(match.seats), 0
    for played in match.history[::2]:
        state = played.before.copy()
        known = {sprite.key for sprite in presenter.lay_out(state.view(seat), seat)}
        for event in state.unfold(played.move):
            view = state.view(seat)
            known |= {sprite.key for sprite in presenter.lay_out(view, seat)}
            for flight in presenter.animation(event.seen_by(seat), view, seat).flights:
                assert {flight.origin, flight.destination} <= known, event


def test_every_prompt_fits_the_bar_beside_its_buttons(match):
    presenter = UtopiaPresenter(match.seats)
    session = GameSession(Match(match.start))
    for n, move in enumerate(match.moves):
        state, last = session.match.state, session.last_move()
        if n % 5 == 0 or state.mid_action:
            view = state.view(state.to_move)
            said = [
                (text, (GO_BACK,) * (depth > 0 or state.mid_action) + choice.buttons)
                for depth, choice in enumerate(questions(presenter.choice(view, last)))
                for text in (choice.prompt, *choice.guides.values())
            ]
            for text, buttons in dict(said).items():
                line = Line(text, match.seats[0].colour, "Your turn.")
                bar, _ = prompt_bar(presenter.bar_area, presenter.heading(view), line, buttons, {})
                assert not illegible(bar)
        session.play([move])


def test_any_piece_put_anywhere_gets_a_sentence_or_silence(match):
    presenter, rng = UtopiaPresenter(match.seats), Rng.seeded(2)
    for state in positions(match, every=13):
        view = state.view(state.to_move)
        sprites = presenter.lay_out(view, state.to_move)
        sources = list(dict.fromkeys(g.source for g in presenter.choice(view, None).gestures))
        tries = [(sprite.key, None) for sprite in sprites]
        if sources:
            tries += [(pick(sources, rng), s.bounds.center().toTuple()) for s in sprites]
        for piece, point in tries:
            reason = presenter.refusal(view, piece, point)
            assert reason is None or reason.endswith(".")
