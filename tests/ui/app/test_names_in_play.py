"""Every sentence of a whole game is the same whatever signs its names hold."""

import pytest

import boardgames
from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import Colour, Seat
from boardgames.games import find_game
from boardgames.ui.table.choice import Ask
from boardgames.ui.table.scene import SceneLayer

SIGNS = "<b>&%s%1{0}{name}[*]../\\é字"
STRIDE = 45


def renamed(content, signs):
    """Each name of a district, a faction or a card ends in `signs`."""
    if isinstance(content, list):
        return [renamed(item, signs) for item in content]
    if not isinstance(content, dict):
        return content
    changed = {key: renamed(value, signs) for key, value in content.items()}
    if isinstance(name := content.get("name"), str):
        changed["name"] = name[:9].strip() + signs
    elif isinstance(name, dict):
        changed["name"] = {"en": name["en"][:9].strip() + signs}
    return changed


def match_of(name, signs):
    game, state = find_game(name), boardgames.new_game(name, 3, seed=5, rules="full")
    content = renamed(game.dump_content(state), signs)
    state = game.restore(content, game.dump_position(state), state.seed, state.rules)
    seats = [Seat(colour, "human", colour.title() + signs) for colour in list(Colour)[:3]]
    return Match(state, seats)


def words_of(choice):
    yield from (choice.prompt, *choice.guides.values())
    yield from (button.label for button in choice.buttons)
    for gesture in choice.gestures[::5]:
        if gesture.preview and (tip := gesture.preview()):
            yield from (tip.title, tip.text)
        if isinstance(gesture.outcome, Ask):
            yield from words_of(gesture.outcome.question())


def everything_said(player, match):
    rng = Rng.seeded(5)
    while not match.state.is_over and len(match.history) < 6 * STRIDE:
        for _move in range(STRIDE):
            if not match.state.is_over:
                match.play(rng.choice(match.state.legal_moves()))
        player.window.begin(match)
        presenter, view = player.controller.presenter, match.state.view(match.state.to_move)
        yield from (player.prompt, player.window.windowTitle())
        if not match.state.is_over:
            yield from words_of(presenter.choice(view, None))
            for sprite in player.sprites(SceneLayer.TABLE).values():
                yield presenter.refusal(view, sprite.key, None) or ""
                if sprite.tip:
                    yield from (sprite.tip().title, sprite.tip().text)
    yield from player.log
    player.view.scene.finish_rendering()
    player.window.show_shelf()
    yield player.window.shelf.saved.index(0).data().splitlines()[1]


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_signs_in_names_change_nothing_else_and_reach_no_file_name(player, home, game):
    plain = list(everything_said(player, match_of(game, "")))
    signed = list(everything_said(player, match_of(game, SIGNS)))
    assert [text.replace(SIGNS, "") for text in signed] == plain
    assert sum(SIGNS in text for text in signed) > 100
    assert [path for path in home.parent.rglob("*") if set(path.name) & set("<&%{*字")] == []
