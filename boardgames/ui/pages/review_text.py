"""The sentences of the review."""

from boardgames.bots.review import Lapse, Review
from boardgames.core.descriptions import Advice
from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import verdict
from boardgames.ui.pages.review_runner import Status


def summary(review: Review, status: Status, skipped: int) -> str:
    """Return the sentence for the bar below the overview."""
    match = review.match
    if status is Status.CANCELLED:
        return _("The review was cancelled. This is what it had found.")
    if status is Status.FAILED:
        return _("The computer ran into a fault. This is what it had found.")
    if status is Status.INCOMPLETE:
        return ngettext(
            "The computer ran into a fault, and left out {n} decision.",
            "The computer ran into a fault, and left out {n} decisions.",
            skipped,
        ).format(n=skipped)
    if match.state.is_over:
        result = _("{verdict}.").format(verdict=verdict(match.seats, match.state.winners))
    else:
        result = _("The game is in round {n}.").format(n=match.state.round)
    return " ".join((result, _("Each decision is judged by what its player could know then.")))


def why_no_decisions(review: Review, status: Status, seat: int | None) -> str:
    """Say why no decisions are listed for the seat, or nothing if some are or may yet be."""
    match = review.match
    if status is Status.WORKING or (seat is not None and review.costliest(seat)):
        return ""
    if not match.history:
        return _("This game holds no moves to look back on.")
    if not any(player.is_human for player in match.seats):
        return _("Only computers play in this game, so no decision is judged.")
    if seat is None:
        return _("A decision shows a hand. Until the game is over, review yours on your own turn.")
    if not review.has_decided(seat):
        sentence = _("{name} has had no choice to make.")
    elif status is Status.DONE:
        sentence = _("Well played: no costly decision of {name} was found.")
    elif status is Status.INCOMPLETE:
        sentence = _("None of the decisions of {name} that could be judged was costly.")
    else:
        sentence = _("No costly decision of {name} had been found yet.")
    return sentence.format(name=match.seats[seat].label)


def has_secrets(review: Review) -> bool:
    """True if several people share the screen and the game is not over."""
    match = review.match
    return not match.state.is_over and sum(player.is_human for player in match.seats) > 1


def secrets_warning(review: Review) -> str:
    return _(
        "The decisions of {name} show cards that may still be secret. Look at them when nobody "
        "else does. The others can review theirs on their own turn."
    ).format(name=review.match.seats[review.people[0]].label)


def cost(lapse: Lapse) -> str:
    if lapse.is_decisive:
        return _("put the win at risk")
    points = round(lapse.cost)
    return ngettext("cost about {n} point", "cost about {n} points", points).format(n=points)


def cost_sentence(lapse: Lapse) -> str:
    if lapse.is_decisive:
        return _("It put the win at risk.")  # This is true even if the game was won after all.
    points = round(lapse.cost)
    return ngettext("It cost about {n} point.", "It cost about {n} points.", points).format(
        n=points
    )


def advice_on(review: Review, lapse: Lapse) -> tuple[Advice, Advice]:
    """Return the better plan and the moves that were played, both in words."""
    advise, names = review.game.advise, review.match.names
    return advise(lapse.better.steps, names), advise(lapse.played, names)
