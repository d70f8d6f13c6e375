"""The words for a scenario's rules, its goals and its result."""

from collections.abc import Iterable, Sequence

from boardgames.core.i18n import _, listing, ngettext, pgettext
from boardgames.core.match import Match
from boardgames.core.measures import Unit
from boardgames.core.scenario import DIFFICULTIES, Kind, Limit, Scenario
from boardgames.games import find_game
from boardgames.scenarios.counting import Practice, why_practice
from boardgames.scenarios.judging import GoalStatus, Status, Verdict, judge, limit_of, measure_of


def outcome(kind: Kind, is_solved: bool, earned: Sequence[bool]) -> str:
    """Name the result of an attempt that has ended."""
    if kind is Kind.PUZZLE:
        return _("Solved") if is_solved else _("Not solved")
    if not earned:
        return _("Victory") if is_solved else _("Defeat")
    if not is_solved:
        return _("Goal missed")
    stars = _("{n} of {all} stars")
    return stars.format(n=sum(earned), all=len(earned))


def shortfall(match: Match) -> str:
    """Say by how much an attempt that is over has missed its goal, or nothing if it has not."""
    assert match.scenario is not None
    missed = next((goal for goal in judge(match).goals if goal.status is Status.FAILED), None)
    if missed is None or match.resigned is not None:
        return ""
    if missed.figure is None:
        return _lost_by(match, match.scenario.seat)
    n = abs(missed.goal.bound - missed.figure)
    if missed.goal.is_ceiling:
        sentence = _("That is {n} more than the goal allows.")
    elif measure_of(match.state.game, missed.goal).unit is not Unit.THINGS:
        sentence = ngettext(
            "That is {n} point short of the goal.", "That is {n} points short of the goal.", n
        )
    elif missed.goal.bound == 1:
        sentence = _("That does not reach the goal.")
    else:
        sentence = _("That reaches only {figure} of {bound}.")
    return sentence.format(n=n, figure=missed.figure, bound=missed.goal.bound)


def _lost_by(match: Match, seat: int) -> str:
    scores = find_game(match.state.game).projected_scores(match.state)
    rivals = [other for other in range(len(scores)) if other != seat]
    if not rivals:
        return _("That does not win the game.")
    rival = max(rivals, key=scores.__getitem__)
    name, n = match.names[rival], scores[rival] - scores[seat]
    if n > 0:
        behind = ngettext(
            "That is {n} point behind {name}.", "That is {n} points behind {name}.", n
        )
        return behind.format(n=n, name=name)
    if match.state.is_over:
        return _("That draws level with {name}, who wins the tie.").format(name=name)
    sentence = ngettext(
        "That makes {n} point, which does not end the game.",
        "That makes {n} points, which does not end the game.",
        scores[seat],
    )
    return sentence.format(n=scores[seat])


def difficulty_name(difficulty: int) -> str:
    names = _("Gentle"), _("Fair"), _("Tricky"), _("Tough"), _("Brutal")
    return names[DIFFICULTIES.index(difficulty)]


def difficulty(scenario: Scenario) -> str:
    if scenario.difficulty is None:
        return ""
    return _("Difficulty: {name}").format(name=difficulty_name(scenario.difficulty))


def set_up(match: Match) -> list[str]:
    """Return a phrase for the rivals, and one for each changed condition."""
    rivals = [seat.long_label for seat in match.seats if not seat.is_human]
    if match.scenario is not None and match.scenario.is_usual_puzzle:  # Their levels play no part.
        rivals = []
    against = [_("Against {rivals}").format(rivals=listing(rivals))] if rivals else []
    return [*against, *find_game(match.state.game).house_rules(match.start, match.names)]


def rules(scenario: Scenario) -> list[str]:
    """Return the sentences that say when a scenario ends, how it counts, and what is fair."""
    limits = {
        Limit.TURN: [_("You have this one turn.")],
        Limit.ROUND: [_("You have the rest of this round.")],
    }
    fair_play = {
        Kind.PUZZLE: [_("Any way to the goal counts, and you may take back every move.")],
        Kind.CHALLENGE: [challenge_rules()],
    }
    return [
        *limits.get(limit_of(scenario), ()),
        *counting_notes(scenario),
        *fair_play.get(scenario.kind, ()),
    ]


def counting_notes(scenario: Scenario) -> list[str]:
    """Return the sentences that say how the figures of the goals are counted."""
    goals = scenario.goals + tuple(goal for star in scenario.stars for goal in star.goals)
    return list(
        dict.fromkeys(_(note) for g in goals if (note := measure_of(scenario.game, g).note))
    )


def challenge_rules() -> str:
    return _(
        "Every attempt has the same deal. Each star needs the goal, but you can earn the stars in "
        "different attempts. A hint forfeits the stars of its attempt."
    )


def caveat(match: Match) -> str:
    """Say in a few words why an attempt does not count in full, or return "" if it does."""
    if practice := why_practice(match):
        return {
            Practice.KNOWN_DEAL: _("For practice: played on from another game"),
            Practice.HELP: _("For practice: you had help"),
            Practice.CHANGED: _("For practice: this task has changed since you began"),
        }[practice]
    is_puzzle = match.scenario is not None and match.scenario.kind is Kind.PUZZLE
    return _("You have seen the answer") if is_puzzle and match.hinted else ""


def progress_of(standing: GoalStatus) -> str:
    """Return a goal's present figure, beside its bound while it is on the way there."""
    figure, bound = standing.figure, standing.goal.bound
    if figure is not None and standing.is_margin:
        margin = _("{n} ahead") if figure > 0 else _("{n} behind")
        return margin.format(n=abs(figure)) if figure else pgettext("scores", "level")
    if figure is None or figure == bound == 0:
        return ""
    return f"{figure}/{bound}" if 0 <= figure <= bound else str(figure).replace("-", "−")


def status_words(status: Status) -> str:
    return {
        Status.MET: _("Achieved."),
        Status.HOLDING: _("Holds so far."),
        Status.OPEN: _("Not yet achieved."),
        Status.FAILED: _("Missed."),
    }[status]


def in_words(standing: GoalStatus) -> str:
    """Say how a goal stands, for a screen reader or a list."""
    figure = "" if standing.figure is None else _("Now: {n}.").format(n=standing.figure)
    return " ".join(filter(None, (f"{standing.sentence}.", figure, status_words(standing.status))))


def goals_in_words(verdict: Verdict) -> list[tuple[str, str]]:
    """Return a label and a text for the goal, and for each star."""
    texts = (" ".join(map(in_words, goals)) for goals in (verdict.goals, *verdict.stars))
    return with_labels(text or f"{plain_star()}." for text in texts)


def with_labels(texts: Iterable[str]) -> list[tuple[str, str]]:
    """Label the text of the goal, which comes first, and that of each star."""
    return [(_("Star {n}").format(n=n) if n else _("Goal"), text) for n, text in enumerate(texts)]


def plain_star() -> str:
    """Word a star that asks for nothing beyond the scenario's own goals."""
    return _("Reach the goal")
