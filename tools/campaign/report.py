"""The figures of many runs: how often each level completes one, and what the chooser takes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from boardgames.bots.intervals import Share
from boardgames.settlers.campaign.content import FINALE, Advance
from boardgames.settlers.campaign.entries import Annexed, Marched
from boardgames.settlers.campaign.run import Run
from tools.markdown import markdown_table

TARGETS = {"easy": (0.0, 0.1), "normal": (0.15, 0.45), "hard": (0.5, 0.85)}
"""The least and the most of its runs that each level should complete."""
FAIR_CHOICE = 0.05, 0.9
"""The least and the most of its offers in which a province or an advance should be taken."""
CARDS = "any card"


def share_of(outcomes: Iterable[bool]) -> Share:
    counted = list(outcomes)
    return Share(sum(counted), len(counted))


def choices(runs: Iterable[Run]) -> dict[tuple[str, str], Share]:
    """Return how often each thing was taken when it was offered, by its kind and its id.

    An offer counts once for each camp, whether or not it could be afforded.
    """
    taken: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for run in runs:
        for number, entry in enumerate(run.entries):
            before = run.until(number)
            if isinstance(entry, Annexed):
                for province in before.province_offers:
                    taken["province", province.id].append(province.id == entry.province.id)
            elif isinstance(entry, Marched):
                bought = before.purchases
                for offer in (*bought, *before.advance_offers, *before.card_offers):
                    key = ("advance", offer.id) if isinstance(offer, Advance) else ("card", CARDS)
                    taken[key].append(offer in bought)
    return {key: share_of(taken[key]) for key in sorted(taken)}


def misses(runs: Mapping[str, Sequence[Run]]) -> Iterator[str]:
    """Yield a line for each figure that lies outside its target."""
    for level in runs.keys() & TARGETS.keys():
        least, most = TARGETS[level]
        if not least <= (share := share_of(r.is_triumph for r in runs[level]).value) <= most:
            yield f"{level} completes {share:.0%} of its runs, not {least:.0%} to {most:.0%}."
    for (kind, name), taken in choices(run for own in runs.values() for run in own).items():
        if kind != "card" and not FAIR_CHOICE[0] <= taken.value <= FAIR_CHOICE[1]:
            yield f"The {kind} {name} is taken in {taken.value:.0%} of {taken.games} offers."


def _in_words(share: Share) -> str:
    low, high = share.interval()
    return f"{share.successes} of {share.games}, {share.value:.0%} ({low:.0%} to {high:.0%})"


def _level_row(level: str, runs: Sequence[Run]) -> list[str]:
    factions = sorted({run.faction for run in runs})
    by_faction = (share_of(r.is_triumph for r in runs if r.faction == f) for f in factions)
    by_game = (
        share_of(run.results[n].won for run in runs if n < len(run.results)) for n in range(FINALE)
    )
    return [
        level,
        _in_words(share_of(run.is_triumph for run in runs)),
        ", ".join(f"{f} {s.value:.0%}" for f, s in zip(factions, by_faction, strict=True)),
        " ".join(f"{share.value:.0%}" for share in by_game if share.games),
        f"{fmean(len(run.results) for run in runs):.1f}",
        f"{fmean(run.score for run in runs):.0f}",
    ]


def report(runs: Mapping[str, Sequence[Run]]) -> str:
    header = "Level", "Triumphs (95% interval)", "By faction", "Wins by game", "Games", "Score"
    taken = choices(run for own in runs.values() for run in own)
    tables = (
        markdown_table(header, [_level_row(level, own) for level, own in runs.items()]),
        markdown_table(
            ("Offer", "Taken (95% interval)"),
            [(f"{kind} {name}", _in_words(share)) for (kind, name), share in taken.items()],
        ),
    )
    return "\n\n".join(tables)
