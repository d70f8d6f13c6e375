"""The tool that measures the campaign, and its chooser."""

from boardgames.settlers.campaign.content import Upkeep, campaign_content
from tests.settlers.campaign.quick import after, use_quick_games
from tools.campaign.__main__ import main
from tools.campaign.chooser import RealmValues, best_purchase
from tools.campaign.report import choices, misses


def test_the_chooser_weighs_a_gift_against_each_kind_of_upkeep():
    province = next(p for p in campaign_content().provinces if p.id == "silver-pass")
    values = RealmValues(after(""), [province.gift])
    upkeeps = Upkeep(), Upkeep(goods="food"), Upkeep(rival=1), Upkeep(points=2)
    free, *costly = (values.province(province.model_copy(update={"upkeep": u})) for u in upkeeps)
    assert free > max(*costly, 0)


def test_the_chooser_buys_only_what_it_can_afford():
    assert best_purchase(after("W", score=0)) is None
    rich = after("W", score=100)
    assert rich.buy(best_purchase(rich)).purchases


def test_each_offer_counts_once_and_a_missed_target_is_named():
    camp = after("W", score=100)
    run = camp.buy(advance := camp.advance_offers[0]).march()
    taken = choices([run])
    assert sum(share.games for share in taken.values()) == 3 + 3 + 3 + 2
    assert sum(share.successes for share in taken.values()) == 3
    assert taken["advance", advance.id].value == 1
    assert next(misses({"hard": [run]})) == "hard completes 0% of its runs, not 50% to 85%."


def test_kept_runs_are_not_played_again(monkeypatch, tmp_path, capsys):
    use_quick_games(monkeypatch)
    arguments = ["--levels", "easy", "--runs", "1", "--keep", str(tmp_path / "runs")]
    main(arguments)
    first = capsys.readouterr().out
    monkeypatch.delattr("tools.campaign.playing.play_run")
    main(arguments)
    assert capsys.readouterr().out == first
    assert "| easy | 1 of 1, 100% (21% to 100%)" in first
