"""From a scenario to its match, and from a position to the fields of a scenario."""

from boardgames.core.errors import BadInput
from boardgames.core.game import Game, Json
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import Kind, Scenario
from boardgames.core.seats import Colour, Seat, tidied, with_computer_names
from boardgames.core.state import State
from boardgames.games import find_game
from boardgames.scenarios.judging import has_ended, measure_of


def begin(scenario: Scenario) -> Match:
    """Return a new attempt at a scenario, or raise `ValueError` if it cannot be set up."""
    seats = with_computer_names(seats_of(scenario))
    match = Match(starting_state(scenario), seats, free_undo=scenario.kind is Kind.PUZZLE)
    attach(scenario, match)
    return match


def attach(scenario: Scenario, match: Match) -> None:
    """Make a match an attempt at a scenario, or raise `BadInput` if they do not fit."""
    players = [seat.player for seat in scenario.seats]
    if scenario.game != match.state.game or players != [seat.player for seat in match.seats]:
        raise BadInput(_("its scenario is for another game or other seats"))
    for goals in (scenario.goals, *(star.goals for star in scenario.stars)):
        for goal in goals:
            measure_of(scenario.game, goal)
    match.scenario, match.ends_early = scenario, has_ended


def seats_of(scenario: Scenario) -> tuple[Seat, ...]:
    seats = zip(Colour, scenario.seats, strict=False)
    return tuple(Seat(colour, seat.player, tidied(seat.name)) for colour, seat in seats)


def starting_state(scenario: Scenario) -> State:
    game, seed, rules = find_game(scenario.game), scenario.seed, scenario.rules
    content, start, seats = scenario.content, scenario.start, len(scenario.seats)
    if content is None or start is None:
        state = game.new(seats, seed, rules, _without_paths(game, scenario.options))
        if start is None:
            return state
        content, stored = game.dump_content(state), game.dump_position(state)
        start = {name: stored[name] for name in game.set_up_fields if name in stored} | start
    state = game.from_short_form(content, start, seed, rules)
    if state.players != seats:
        message = _("the position has {players} players, and there are {seats} seats")
        raise BadInput(message.format(players=state.players, seats=seats))
    return state


def position_fields(state: State) -> Json:
    """Return the fields of a scenario that starts at this position. The piles are shuffled anew."""
    game = find_game(state.game)
    fields = {"game": game.id, "rules": state.rules, "seed": state.seed % 2**63}
    fields["start"] = game.to_short_form(state)
    content = game.dump_content(state)
    if content != game.dump_content(game.new(state.players, 0, state.rules, {})):
        fields["content"] = content
    return fields


def _without_paths(game: Game, options: Json) -> Json:
    """Refuse options that name a file, since a scenario may have come from anybody."""
    checked = dict(options)
    for option, allowed in game.file_options().items():
        if option not in options:
            continue
        is_list = isinstance(options[option], list)
        names = options[option] if is_list else [options[option]]
        if any(not isinstance(name, str) or name not in allowed for name in names):
            message = _("The option {name} cannot name a file here. Choose from: {choices}.")
            raise BadInput(message.format(name=option, choices=", ".join(allowed)))
        values = [allowed[name] for name in names]
        checked[option] = values if is_list else values[0]
    return checked
