"""A campaign whose games take one round, and ways to win or lose them at once."""

from boardgames.scenarios.starting import begin
from boardgames.settlers.campaign.content import campaign_content
from boardgames.settlers.campaign.entries import Fought, Stage
from boardgames.settlers.campaign.run import Run
from boardgames.settlers.card_changes import CardChange
from boardgames.settlers.conditions import Rival
from boardgames.settlers.goods import parse_goods
from boardgames.settlers.moves import PASS

FREE = CardChange(cards="faction", cheaper="3 wood, 3 stone, food, house")


def use_quick_games(monkeypatch):
    """Faction cards cost nothing and the rival gets one card, so whoever builds wins."""
    content = campaign_content()
    quick = {"rounds": 1, "rival": -30, "attacks": 0, "changes": (FREE,), "gift": None}
    changes = {
        "events": tuple(event.model_copy(update=quick) for event in content.events),
        "advances": tuple(each.model_copy(update={"price": 1}) for each in content.advances),
        "rivals": (Rival(cards=1, attacks=0),) * len(content.rivals),
        "supplies": dict.fromkeys(content.supplies, parse_goods("2 faction_card")),
    }
    use_content(monkeypatch, content.model_copy(update=changes))


def use_content(monkeypatch, content):
    monkeypatch.setattr("boardgames.settlers.campaign.run.campaign_content", lambda: content)


def new_match(run):
    match = begin(run.scenario())
    match.identity = run.game_identity
    return match


def finish(match, *, won):
    """Play a quick game to its end, building every faction card or none."""
    cards = match.state.table.set_up.cards
    while not match.is_over:
        moves = match.state.legal_moves()
        builds = [m for m in moves if str(m).startswith("build") and not cards[m.card].is_common]
        ends = [move for move in moves if move == PASS or str(move) == "end turn"]
        match.play([*builds * won, *ends, *moves][0])
    assert bool(match.state.winners) == won
    return match


def with_result(run, *, won, score=40):
    """Return the run after a game that was not really played."""
    own, other = (6, 4) if won else (4, 6)
    return run._with(Fought(do="result", won=won, score=score, locations=own, collected=other))


def after(results, faction="romans", seed=1, score=40):
    """Return a run in the camp that follows results such as "WWL", or at its end."""
    run = Run.begin(faction, seed)
    for result in (*results, None):
        if run.stage is Stage.PROVINCE:
            run = run.annex(run.province_offers[0])
        if result:
            run = with_result(run.march(), won=result == "W", score=score)
    return run
