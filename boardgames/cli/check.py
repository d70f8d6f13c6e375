"""`boardgames check`: validate a file of any kind that the app opens, and say what is in it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from boardgames.cli import options
from boardgames.cli.command import Command, printable, show, table
from boardgames.core.errors import BadInput
from boardgames.core.game import BadFile
from boardgames.core.i18n import N_, _, in_language, listing
from boardgames.core.match import Match
from boardgames.core.seats import describe_change
from boardgames.games import find_game, game_with_maps, game_with_packs
from boardgames.scenarios.judging import judge, sentence_of
from boardgames.scenarios.wording import outcome, plain_star, with_labels
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.saves import open_save


class Check(Command):
    summary = N_("Validate a file of any kind that the app opens, and print a summary.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=options.path,
            metavar=_("FILE"),
            help=_("a saved game, a card pack, a deck, a map, a puzzle or a challenge"),
        )
        options.add_packs(parser, _("a pack that FILE builds on; may be repeated"))

    def run(self, arguments: Namespace) -> int:
        file, packs = arguments.file, arguments.packs or ()
        match kind_of(file):
            case FileKind.PACK:
                return _check_pack(file, packs)
            case FileKind.DECK:
                return _show_facts(game_with_packs().check_deck(file, packs))
            case FileKind.MAP:
                if packs:
                    raise BadInput(_("A map builds on no pack, so leave out --pack."))
                return _check_map(file)
            case FileKind.SCENARIO:
                if packs:
                    raise BadInput(
                        _("A puzzle or a challenge names its packs, so leave out --pack.")
                    )
                return _check_scenario(file)
        if packs:
            raise BadInput(_("A saved game holds its own cards, so leave out --pack."))
        return _check_save(file)


@contextmanager
def listing_mistakes() -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        if len(error.mistakes) > 1:
            show(*map(printable, error.mistakes))
        raise


def _show_facts(facts: Sequence[tuple[str, str]]) -> int:
    show(*table([(label, printable(value)) for label, value in facts], "<<"))
    return 0


def _check_map(file: Path) -> int:
    with listing_mistakes():
        facts = game_with_maps().check_map(file).facts
    return _show_facts(facts)


def _check_pack(file: Path, after: Sequence[Path]) -> int:
    game = game_with_packs()
    with listing_mistakes():
        pack = game.check_pack(file, after)
    facts = [(_("Pack"), pack.name), (_("Game"), game.title), *pack.facts]
    return _show_facts(facts)


def _check_scenario(file: Path) -> int:
    from boardgames.scenarios.checking import check_file  # It would slow down every start.

    with listing_mistakes():
        scenario = check_file(file)
    facts = [
        (scenario.kind.label, str(scenario.title)),
        (_("Game"), find_game(scenario.game).title),
    ]
    aims = scenario.goals, *(star.goals for star in scenario.stars)
    texts = ("; ".join(sentence_of(scenario, goal) for goal in goals) for goals in aims)
    facts += with_labels(text or plain_star() for text in texts)
    lines = bool(scenario.solution) + sum(bool(star.solution) for star in scenario.stars)
    return _show_facts([*facts, (_("Solutions replayed"), str(lines))])


def _check_save(file: Path) -> int:
    loaded = open_save(file)
    moves = _("cannot be replayed") if loaded.history_lost else str(len(loaded.match.history))
    show(*table(list(_facts(loaded.match, moves)), "<<"), "", *_seats(loaded.match))
    if changes := loaded.match.seat_changes():
        rows = [(str(moves), printable(describe_change(old, new))) for moves, old, new in changes]
        show("", *table([(_("After move"), _("Change")), *rows], "<<"))
    if not loaded.is_intact:
        show("", printable(loaded.notice(file)))
    return 0


def _facts(match: Match, moves: str) -> Iterator[tuple[str, str]]:
    state = match.state
    names = [printable(name) for name in match.names]
    yield _("Game"), (game := find_game(state.game)).title
    if match.scenario is not None:
        yield match.scenario.kind.label, printable(str(match.scenario.title))
    yield _("Rules"), state.rules
    if map_names := game.map_names(state):
        yield _("Map"), printable(in_language(map_names))
    if house_rules := game.house_rules(state, names):
        yield _("House rules"), ", ".join(house_rules)
    yield _("Seed"), str(state.seed)
    yield _("Round"), str(state.round)
    yield _("Moves"), moves
    if match.open_hands:
        yield _("Hands"), _("opened in mid-game") if match.hands_opened else _("open")
    elif match.hands_opened:
        yield _("Hands"), _("open for a part of the game")
    if match.seats_changed:
        yield _("Seats"), _("changed in mid-game")
    if match.scenario is not None and match.is_over:
        verdict = judge(match)
        yield _("Result"), outcome(match.scenario.kind, verdict.is_solved, verdict.earned)
    elif match.resigned is not None:
        yield _("Resigned"), names[match.resigned]
    elif state.is_over:
        yield _("Won by"), listing([names[seat] for seat in state.winners]) or _("nobody")
    else:
        yield _("To move"), names[state.to_move]


def _seats(match: Match) -> list[str]:
    rows = [
        (str(number), printable(seat.label), seat.player, str(match.state.scores[number]))
        for number, seat in enumerate(match.seats)
    ]
    return table([(_("Seat"), _("Name"), _("Player"), _("Score")), *rows], "<<<>")
