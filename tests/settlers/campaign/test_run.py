"""The campaign's rules, its data and its words."""

import pytest

from boardgames.core.errors import BadInput
from boardgames.core.match import same_deal
from boardgames.settlers import card_text
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import FINALE, STRONGHOLD, campaign_content, distance
from boardgames.settlers.campaign.entries import Stage
from boardgames.settlers.campaign.run import Run, best_scores
from boardgames.settlers.packs import standard_content, standard_pictures
from boardgames.storage.saves import open_save, save
from tests.settlers.campaign.quick import after, finish, new_match, use_quick_games, with_result

CONTENT = campaign_content()
THINGS = (*CONTENT.provinces, *CONTENT.advances, *CONTENT.events)


def test_the_data_is_whole_in_both_languages():
    assert len(CONTENT.provinces) >= 24
    assert min(len(CONTENT.advances), sum(not e.is_finale for e in CONTENT.events)) >= 16
    assert len({thing.id for thing in THINGS}) == len(THINGS)
    assert CONTENT.supplies.keys() == {faction.id for faction in standard_content().factions}
    for thing in THINGS:
        assert thing.name.keys() == thing.story.keys() == {"en", "de"}
        assert (thing.gift or thing).picture in standard_pictures()


def test_each_province_has_a_gift_an_upkeep_and_a_place_of_its_own():
    assert len({STRONGHOLD, *(p.place for p in CONTENT.provinces)}) == len(CONTENT.provinces) + 1
    for province in CONTENT.provinces:
        assert card_text.gift(province.gift)
        assert text.upkeep(province.upkeep)


@pytest.mark.parametrize("event", CONTENT.events, ids=lambda event: event.id)
def test_each_event_is_told_and_sets_up_a_game_that_can_be_saved(event, tmp_path):
    run = after("W", faction="japanese")
    match = new_match(run._with(run.game.model_copy(update={"event": event})))
    save(match, tmp_path / "game.boardgame")
    assert open_save(tmp_path / "game.boardgame").match.state == match.state
    assert match.state.round == 6 - event.rounds
    assert text.event_rules(event)


def test_a_run_lands_by_the_sea_and_grows_into_its_neighbours():
    for seed in range(5):
        run = Run.begin("romans", seed)
        assert [province.is_by_the_sea for province in run.province_offers] == [True] * 3
        run = with_result(after("", seed=seed).march(), won=True)
        chosen, *others = run.province_offers
        assert {distance(p.place, run.provinces[0].place) for p in (chosen, *others)} == {1}
        (seized,) = run.annex(chosen).rival_provinces
        assert seized in others


def test_the_seed_decides_the_offers_the_events_and_the_deals():
    one, same, other = (after("WW", seed=seed) for seed in (1, 1, 2))
    assert one.entries == same.entries != other.entries
    assert one.scenario() == same.scenario() != other.scenario()


def test_seven_games_with_different_events_lead_to_a_finale_against_a_grown_rival():
    run = after("W" * FINALE)
    events, rivals = [r.event for r in run.results], [r.rival for r in run.results]
    assert [event.is_finale for event in events] == [False] * 7 + [True]
    assert len({event.id for event in events}) == FINALE
    assert rivals[-1].cards > rivals[0].cards
    assert (run.stage, run.is_triumph, run.score) == (Stage.OVER, True, 8 * 40 + 100)
    assert len({p.id for p in (*run.provinces, *run.rival_provinces)}) == 8 + 7


def test_a_lost_finale_is_followed_by_another_and_adds_nothing_to_the_score():
    run = after("WWWWWWWL")
    assert (run.stage, run.is_finale) == (Stage.CAMP, True)
    assert run.event != run.results[-1].event
    assert after("WWWWWWWLW").score == after("WWWWWWWW").score


def test_the_third_defeat_is_the_collapse():
    assert after("LWL").stage is Stage.CAMP
    run = after("LWLL")
    assert (run.is_over, run.is_triumph, text.title(run)) == (True, False, "Collapse")
    with pytest.raises(BadInput, match="is over"):
        run.march()


def test_a_defeat_brings_points_but_no_province_and_the_rival_seizes_one(monkeypatch):
    use_quick_games(monkeypatch)
    run = after("").march()
    run = run.with_result(finish(new_match(run), won=False))
    assert (run.stage, len(run.provinces), len(run.rival_provinces)) == (Stage.CAMP, 1, 1)
    assert after("L").points > 0


def test_resigning_is_a_defeat():
    run = after("").march()
    (match := new_match(run)).resign()
    run = run.with_result(match)
    assert run.defeats == 1
    assert "The army withdrew" in text.chronicle(run)[1]


def test_only_the_end_of_the_awaited_game_counts_and_only_once(monkeypatch):
    use_quick_games(monkeypatch)
    run = after("").march()
    match = new_match(run)
    assert run.with_result(match) is run
    assert run.with_result(finish(same_deal(match), won=True)) is run
    won = run.with_result(finish(match, won=True))
    later = won.annex(won.province_offers[0]).march()
    assert (won.wins, won.with_result(match), later.with_result(match)) == (1, won, later)


def test_upkeep_takes_points_and_strengthens_the_rival():
    by_id, start = {p.id: p for p in CONTENT.provinces}, after("")

    def landed_at(name):
        landing = start.entries[0].model_copy(update={"province": by_id[name]})
        return start.model_copy(update={"entries": (landing,)})

    tribute, restless = landed_at("free-port"), landed_at("silver-pass")
    assert with_result(tribute.march(), won=True).points == 40 - by_id["free-port"].upkeep.points
    assert restless.rival.head_start == tribute.rival.head_start + 1


def test_a_purchase_costs_points_raises_the_other_prices_and_can_be_taken_back():
    camp = after("W", score=100)
    first, second, _third = camp.advance_offers
    run = camp.buy(first)
    assert (run.advances, run.points) == ([first], camp.points - first.price)
    assert run.advance_offers[0].price == second.price + CONTENT.surcharge
    assert run.take_back() == camp
    with pytest.raises(BadInput, match="not on offer"):
        run.buy(first)
    with pytest.raises(BadInput, match="no purchase"):
        run.march().take_back()


def test_nothing_is_bought_on_credit():
    run = after("W", score=0)
    with pytest.raises(BadInput, match=rf"You need {run.card_offers[0].price} more crowns"):
        run.buy(run.card_offers[0])


def test_the_realm_and_the_purchases_are_in_the_next_game():
    run = after("W", score=200)
    run = run.buy(advance := run.advance_offers[0])
    run = run.buy(card := run.card_offers[0]).march()
    state = new_match(run).state
    assert {advance.gift.key, *(p.gift.key for p in run.provinces)} <= {
        *state.table.empires[0].locations
    }
    assert f"{card.id}.1" in state.hands[0]
    assert len(state.table.set_up.decks["romans"]) == 30 + card.design.count
    assert len(state.table.collection) == run.rival.head_start


def test_the_chronicle_names_every_event_province_and_purchase(each_language):
    run = after("WL", score=200)
    run = run.buy(run.advance_offers[0])
    run = run.buy(run.card_offers[0]).give_up()
    paragraphs = text.chronicle(run)
    named = (*run.provinces, *run.rival_provinces, *run.advances, *run.cards)
    for thing in (*named, *(result.event for result in run.results)):
        assert thing.name[each_language].replace("\u00ad", "") in " ".join(paragraphs)
    assert [paragraph[-1] for paragraph in paragraphs] == ["."] * 4


def test_the_best_score_of_each_faction_comes_from_runs_that_have_ended():
    runs = [after("WLLL"), after("WWLLL"), after("WWW"), after("LLL", faction="japanese")]
    assert best_scores(runs) == {"romans": 80, "japanese": 0}
