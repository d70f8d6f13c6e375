"""What a scenario's goals can measure in Imperial Settlers."""

from boardgames.core.i18n import N_, ngettext
from boardgames.core.measures import Attempt, Measure
from boardgames.core.state import Event
from boardgames.settlers import events as e
from boardgames.settlers.rounds import faction_locations, owned_locations
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import Table


def _table(attempt: Attempt) -> Table:
    assert isinstance(attempt.state, SettlersState)
    return attempt.state.table


def _razed(attempt: Attempt) -> int:
    seat = attempt.seat
    return attempt.count_if(
        lambda event: isinstance(event, e.LocationRazed) and event.seat == seat != event.holder
    )


def _activations(attempt: Attempt) -> int:
    """Count a double use as two."""
    events = (event for played in attempt.history for event in played.events)
    return sum(x.times for x in events if isinstance(x, e.Activated) and x.seat == attempt.seat)


def _lost(attempt: Attempt) -> int:
    def is_loss(event: Event) -> bool:
        if isinstance(event, e.LocationRazed | e.Removed):
            return event.holder == attempt.seat != event.seat
        return isinstance(event, e.AttackHit)

    return attempt.count_if(is_loss)


MEASURES = {
    "built": Measure(
        lambda a: a.count(e.Built),
        lambda n: ngettext("Build {n} location", "Build {n} locations", n),
        lambda n: ngettext("Build at most {n} location", "Build at most {n} locations", n),
        N_("Build no location"),
    ),
    "locations": Measure(
        lambda a: len(owned_locations(_table(a), a.seat)),
        lambda n: ngettext("Finish with {n} location", "Finish with {n} locations", n),
        lambda n: ngettext(
            "Finish with at most {n} location", "Finish with at most {n} locations", n
        ),
        can_fall=True,
    ),
    "faction_locations": Measure(
        lambda a: faction_locations(_table(a), a.seat),
        lambda n: ngettext(
            "Finish with {n} faction location", "Finish with {n} faction locations", n
        ),
        lambda n: ngettext(
            "Finish with at most {n} faction location",
            "Finish with at most {n} faction locations",
            n,
        ),
        can_fall=True,
    ),
    "deals": Measure(
        lambda a: a.count(e.DealMade),
        lambda n: ngettext("Make {n} deal", "Make {n} deals", n),
        lambda n: ngettext("Make at most {n} deal", "Make at most {n} deals", n),
        N_("Make no deal"),
    ),
    "razed": Measure(
        _razed,
        lambda n: ngettext("Raze {n} rival location", "Raze {n} rival locations", n),
        lambda n: ngettext(
            "Raze at most {n} rival location", "Raze at most {n} rival locations", n
        ),
        N_("Raze no rival location"),
    ),
    "lost": Measure(
        _lost,
        at_most=lambda n: ngettext(
            "Lose at most {n} location to rivals", "Lose at most {n} locations to rivals", n
        ),
        none=N_("Lose no location to rivals"),
    ),
    "activations": Measure(
        _activations,
        lambda n: ngettext("Activate a location", "Activate locations {n} times", n),
        lambda n: ngettext(
            "Activate a location at most once", "Activate locations at most {n} times", n
        ),
        N_("Activate no location"),
    ),
    "exchanges": Measure(
        lambda a: a.count(e.Exchanged),
        at_most=lambda n: ngettext(
            "Exchange at most {n} pair of workers", "Exchange at most {n} pairs of workers", n
        ),
        none=N_("Exchange no workers"),
    ),
    "samurai": Measure(
        lambda a: a.count(e.SamuraiPlaced),
        lambda n: ngettext("Place a samurai", "Place {n} samurai", n),
    ),
    "workers_sent": Measure(
        lambda a: a.count(e.WorkerSent),
        lambda n: ngettext(
            "Send {n} worker to an open production", "Send {n} workers to open productions", n
        ),
    ),
    "solo_lead": Measure(
        lambda a: faction_locations(_table(a), a.seat) - len(_table(a).collection),
        lambda n: ngettext(
            "Finish {n} faction location ahead of the rival’s collection",
            "Finish {n} faction locations ahead of the rival’s collection",
            n,
        ),
        at_once=lambda n: ngettext(
            "Get {n} faction location ahead of the rival’s collection",
            "Get {n} faction locations ahead of the rival’s collection",
            n,
        ),
        can_fall=True,
    ),
}
