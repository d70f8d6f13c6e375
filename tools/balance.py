"""Measure the balance of the Imperial Settlers cards in games between bots."""

import math
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, cycle, permutations, starmap
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from boardgames import Match, new_game, save
from boardgames.bots.bot import Bot
from boardgames.bots.intervals import Share
from boardgames.cli import options
from boardgames.core.game import RULE_SETS
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON, Design
from boardgames.settlers.events import Built, DealMade
from boardgames.settlers.packs import content_with, standard_content
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import DealKind
from boardgames.storage.folders import SUFFIX
from tools.jobs import mapper_for
from tools.markdown import markdown_table

FACTIONS = tuple(faction.id for faction in standard_content().factions)
DECKS = (COMMON, *FACTIONS)
DESIGNS = {design.id: design for design in standard_content().cards}

FAIR_WIN_SHARES = {2: (0.42, 0.58), 3: (0.26, 0.41), 4: (0.18, 0.32)}
"""The least and the most of its games that a faction should win, by the number of players."""
FAIR_PAIRING = (0.38, 0.62)
LEAST_BUILD_SHARE = 0.05
LEAST_MEAN_SCORE = 50


@dataclass(frozen=True)
class Fixture:
    """A game that is still to be played."""

    seed: int
    factions: tuple[str, ...]
    level: str = "normal"
    packs: tuple[Path, ...] = ()
    rules: str = "quick"


class FinalEmpire(NamedTuple):
    common_locations: int
    faction_locations: int
    deals: int
    deals_made: int
    has_emptied_deck: bool


@dataclass(frozen=True)
class Result:
    scores: Mapping[str, int]
    """The scores, by faction."""
    winners: frozenset[str]
    held: frozenset[str]
    """The designs that were in any hand at some time."""
    built: frozenset[str]
    dealt: frozenset[str] = frozenset()
    built_by_winner: frozenset[str] = frozenset()
    empires: tuple[FinalEmpire, ...] = ()

    def win(self, faction: str) -> float:
        """Return a faction's share of the win."""
        return 1 / len(self.winners) if faction in self.winners else 0.0


# Playing


def schedule(
    games: int, seed: int, packs: Sequence[Path] = (), players: int = 2, rules: str = "quick"
) -> list[Fixture]:
    """Schedule at least so many games, every seating equally often, each with its own seed."""
    seatings = list(permutations(FACTIONS, players))
    total = math.ceil(games / len(seatings)) * len(seatings)
    return [
        Fixture(own_seed, factions, packs=tuple(packs), rules=rules)
        for own_seed, factions in zip(range(seed, seed + total), cycle(seatings))
    ]


def play(fixture: Fixture, save_dir: Path | None = None) -> Result:
    factions, players = fixture.factions, len(fixture.factions)
    start = new_game(
        "settlers", players, fixture.seed, fixture.rules, factions=factions, packs=fixture.packs
    )
    match = Match(start, seat_players([fixture.level] * players))
    rng = Rng.seeded(fixture.seed, 1)  # a stream apart from the one that shuffles
    bot = Bot(fixture.level)
    while not match.is_over:
        match.play(bot.choose(match.state.view(match.state.to_move), rng))
    if save_dir:
        save(match, save_dir / f"settlers-{fixture.seed}{SUFFIX}")
    return result_of(match)


def result_of(match: Match) -> Result:
    state = match.state
    assert isinstance(state, SettlersState)
    factions = state.table.set_up.factions
    held: set[str] = set()
    for played in match.history:
        assert isinstance(played.before, SettlersState)
        held.update(*played.before.hands)
    events = [event for played in match.history for event in played.events]
    builds = [event for event in events if isinstance(event, Built)]
    deals = [event for event in events if isinstance(event, DealMade)]
    held.update((build.card for build in builds), *state.hands)

    cards = state.table.set_up.cards
    return Result(
        scores=dict(zip(factions, state.scores, strict=True)),
        winners=frozenset(factions[seat] for seat in state.winners),
        held=frozenset(cards[key].design.id for key in held),
        built=frozenset(cards[build.card].design.id for build in builds),
        dealt=frozenset(
            cards[made.deal.card].design.id for made in deals if made.deal.kind is DealKind.CARD
        ),
        built_by_winner=frozenset(
            cards[build.card].design.id for build in builds if build.seat in state.winners
        ),
        empires=tuple(final_empire(state, seat, deals) for seat in range(len(factions))),
    )


def final_empire(state: SettlersState, seat: int, deals: Iterable[DealMade]) -> FinalEmpire:
    empire, set_up = state.table.empires[seat], state.table.set_up
    common = sum(set_up.cards[key].is_common for key in empire.locations)
    return FinalEmpire(
        common_locations=common,
        faction_locations=len(empire.locations) - common,
        deals=len(empire.deals),
        deals_made=sum(deal.seat == seat for deal in deals),
        has_emptied_deck=not state.decks[set_up.factions[seat]],
    )


def play_all(
    fixtures: Iterable[Fixture], jobs: int, save_dir: Path | None = None
) -> Iterator[Result]:
    """Yield the results in order. They are the same for any number of `jobs`."""
    with mapper_for(jobs) as mapper:
        yield from mapper(partial(play, save_dir=save_dir), fixtures)


# Counting


def games_of(results: Iterable[Result], faction: str) -> list[Result]:
    return [result for result in results if faction in result.scores]


def win_share(results: Iterable[Result], faction: str) -> Share:
    wins = [result.win(faction) for result in games_of(results, faction)]
    return Share(sum(wins), len(wins))


def pairing_shares(results: Sequence[Result]) -> dict[tuple[str, str], Share]:
    """Return, for each pair of factions, the first one's wins in the games between the two."""
    pairs = combinations(FACTIONS, 2)
    return {(own, rival): win_share(games_of(results, rival), own) for own, rival in pairs}


def players_in(results: Sequence[Result]) -> int:
    return len(results[0].scores)


def build_shares(results: Sequence[Result], designs: Iterable[str] = DESIGNS) -> dict[str, Share]:
    """Return, for each design, how many of the games in which it was held saw it built."""
    held = Counter(design for result in results for design in result.held)
    built = Counter(design for result in results for design in result.built)
    return {design: Share(built[design], held[design]) for design in designs}


# Reporting


def report(results: Sequence[Result], designs: Mapping[str, Design] = DESIGNS) -> str:
    """Return the report as Markdown. Every pair of factions must have met.

    If packs have brought some of the `designs`, only those are listed, and in more detail.
    """
    sections = {
        "Targets": targets_table(results, designs),
        "Factions": factions_table(results),
    }
    if players_in(results) == 2:
        sections["Pairings"] = pairings_table(results)
    sections["An empire at the end, on average"] = empires_table(results)
    if new := {name: design for name, design in designs.items() if design != DESIGNS.get(name)}:
        sections["New designs"] = new_designs_table(results, new)
    else:
        sections["Designs: built, of the games in which they were held"] = designs_table(results)
    return "\n\n".join(f"### {heading}\n\n{body}" for heading, body in sections.items())


def targets_table(results: Sequence[Result], designs: Mapping[str, Design]) -> str:
    low, high = FAIR_WIN_SHARES[players_in(results)]
    wins = [win_share(results, faction).value for faction in FACTIONS]
    builds = build_shares(results, designs)
    rarest = min(builds, key=lambda design: builds[design].value)
    mean_score = fmean(score for result in results for score in result.scores.values())
    targets = [
        (
            f"Each faction wins {low:.0%} to {high:.0%} of its games",
            f"{min(wins):.1%} to {max(wins):.1%}",
            low <= min(wins) and max(wins) <= high,
        ),
        (
            f"Each design is built in {LEAST_BUILD_SHARE:.0%} or more of the games that hold it",
            f"{builds[rarest].value:.1%} or more ({words.name(designs[rarest].name)})",
            builds[rarest].value >= LEAST_BUILD_SHARE,
        ),
        (
            f"The mean score is {LEAST_MEAN_SCORE} or more",
            f"{mean_score:.1f}",
            mean_score >= LEAST_MEAN_SCORE,
        ),
    ]
    if players_in(results) == 2:
        low, high = FAIR_PAIRING
        widest = max(
            max(share.value, 1 - share.value) for share in pairing_shares(results).values()
        )
        target = f"Each pairing is within {low:.0%} to {high:.0%}"
        targets.insert(1, (target, f"{1 - widest:.1%} to {widest:.1%}", widest <= high))
    rows = [[target, measured, "yes" if met else "**no**"] for target, measured, met in targets]
    return markdown_table(["Target", f"In {len(results):,} games", "Met"], rows)


def factions_table(results: Sequence[Result]) -> str:
    def row(faction: str) -> list[str]:
        wins = win_share(results, faction)
        low, high = wins.interval()
        score = fmean(result.scores[faction] for result in games_of(results, faction))
        interval = f"{low:.1%} to {high:.1%}"
        return [faction.title(), str(wins.games), f"{wins.value:.1%}", interval, f"{score:.1f}"]

    header = ["Faction", "Games", "Wins", "95% interval", "Mean score"]
    return markdown_table(header, map(row, FACTIONS))


def pairings_table(results: Sequence[Result]) -> str:
    def row(pair: tuple[str, str], wins: Share) -> list[str]:
        low, high = wins.interval()
        figures = str(wins.games), f"{wins.value:.1%}", f"{low:.1%} to {high:.1%}"
        return [*map(str.title, pair), *figures]

    header = ["Faction", "Against", "Games", "Wins", "95% interval"]
    return markdown_table(header, starmap(row, pairing_shares(results).items()))


def empires_table(results: Sequence[Result]) -> str:
    empires = [empire for result in results for empire in result.empires]
    *counts, emptied = map(fmean, zip(*empires, strict=True))
    header = ["Common locations", "Faction locations", "Deals", "Deals made", "Deck emptied"]
    return markdown_table(header, [[*(f"{count:.1f}" for count in counts), f"{emptied:.0%}"]])


def new_designs_table(results: Sequence[Result], designs: Mapping[str, Design]) -> str:
    def row(design: Design) -> list[str]:
        held = [result for result in results if design.id in result.held]
        built = [result for result in held if design.id in result.built]
        shares = (
            Share(len(built), len(held)),
            Share(sum(design.id in result.dealt for result in held), len(held)),
            Share(sum(design.id in result.built_by_winner for result in built), len(built)),
        )
        figures = (f"{share.value:.0%}" for share in shares)
        return [
            design.deck.title(),
            words.name(design.name),
            str(design.count),
            str(len(held)),
            *figures,
        ]

    header = ["Deck", "Design", "Copies", "Games held", "Built", "Made a deal", "Builder won"]
    return markdown_table(header, map(row, designs.values()))


def designs_table(results: Sequence[Result]) -> str:
    most_built_first = sorted(build_shares(results).items(), key=lambda item: -item[1].value)
    rows = [
        [deck.title(), design.name["en"], design.kind, str(share.games), f"{share.value:.0%}"]
        for deck in DECKS
        for name, share in most_built_first
        if (design := DESIGNS[name]).deck == deck
    ]
    return markdown_table(["Deck", "Design", "Kind", "Games held", "Built"], rows)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games",
        type=options.count,
        default=1200,
        help="how many, rounded up so that all seatings come equally often (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=options.whole_number,
        default=1,
        help="of the first game; each later game takes the next (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs", type=options.count, default=1, help="games at a time (default: %(default)s)"
    )
    parser.add_argument(
        "--players", type=int, choices=FAIR_WIN_SHARES, default=2, help="(default: %(default)s)"
    )
    parser.add_argument(
        "--rules", choices=RULE_SETS, default="quick", help="the rule set (default: %(default)s)"
    )
    parser.add_argument("--save-dir", type=Path, help="save each game in this folder")
    options.add_packs(parser, "play with this pack or expansion; may be repeated")
    arguments = parser.parse_args(argv)

    packs = arguments.packs or ()
    designs = {design.id: design for design in content_with(packs).cards if design.deck in DECKS}
    fixtures = schedule(arguments.games, arguments.seed, packs, arguments.players, arguments.rules)
    if arguments.save_dir:
        arguments.save_dir.mkdir(parents=True, exist_ok=True)
    results = play_all(fixtures, min(arguments.jobs, len(fixtures)), arguments.save_dir)
    print(report(list(tqdm(results, total=len(fixtures), unit="game", disable=None)), designs))


if __name__ == "__main__":
    main()
