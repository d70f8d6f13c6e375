"""The instructions and reasons of a hint."""

from dataclasses import astuple

from boardgames.games import find_game
from tests.plans import advice_for, contrast_of, nudge_for, scripted, wording
from tests.settlers.positions import action, do, feature, gain, plain, player, position, production
from tests.settlers.sample_cards import CHANGER, QUARRY

FARM = production("farm", gain("2 food"), cost="wood", raze="stone, vp")
HUT = plain("hut", raze="wood")


def test_an_exchange_says_which_card_it_pays_for():
    state = position(player(hand=[FARM], supply="2 worker"), player())
    advice = advice_for(state, "exchange workers for wood", "build farm.1")
    assert wording(advice) == [
        "Exchange 2 workers for 1 wood.",
        "With that, you can pay for building Farm.",
        "Build Farm.",
        "Farm produces every round: gain 2 food. You gain 2 food at once.",
        "Your score with all locations counted rises from 0 to 1.",
    ]
    assert [line.later for line in advice.instructions] == [False, True]


def test_goods_that_a_card_could_do_without_are_not_said_to_pay_for_it():
    state = position(player(hand=[FARM, HUT], supply="wood, sword"), player())
    razing, _building = advice_for(state, "raze hut.1", "build farm.1").instructions
    assert (razing.text, razing.reason) == ("Raze Hut from your hand.", "You gain 1 wood.")


def test_a_raze_says_what_it_takes_from_whom():
    state = position(player(supply="2 sword"), player(built=[FARM]))
    assert advice_for(state, "raze farm.1").instructions[0].reason == (
        "Bob loses the location’s production, and 1 VP at the end. You gain 1 stone and 1 VP."
    )


def test_in_a_solo_game_a_raze_keeps_a_card_from_the_collection():
    state = position(player(supply="2 sword"), rival=[FARM])
    assert (
        "The rival can no longer add this location to its collection."
        in wording(advice_for(state, "raze farm.1"))[1]
    )


def test_the_last_round_promises_no_production():
    state = position(player(hand=[FARM], supply="wood"), player(), round=5)
    assert "every round" not in " ".join(wording(advice_for(state, "build farm.1")))


def test_a_deal_counts_the_rounds_left():
    state = position(player(hand=[plain("villa", deal="gold")]), player(), round=3)
    assert wording(advice_for(state, "deal villa.1"))[1] == (
        "The deal brings 1 gold in each of the 2 remaining rounds."
    )


def test_passing_says_what_is_stored_and_that_it_protects():
    barn = plain("barn", raze="wood", standing=do("store", goods="wood"))
    state = position(player(built=[barn], supply="2 wood"), player(supply="2 sword"))
    assert wording(advice_for(state, "pass")) == [
        "Pass.",
        "You store 2 wood for the next round. Once "
        "you have passed, nobody can raze your locations.",
    ]


def test_the_choices_inside_an_action_share_its_line():
    villa = plain("villa", cost="wood, house", deal="gold")
    state = position(player(hand=[villa], built=[HUT, FARM], supply="wood, gold"), player())
    advice = advice_for(state, "build villa.1", "pay gold", "choose hut.1")
    assert [line.text for line in advice.instructions] == ["Build Villa. Pay 1 gold. Give up Hut."]


def test_hoarded_goods_are_counted():
    vault = plain("vault", standing=do("hoard", steps=[[2, 3]]))
    state = position(player(built=[vault], supply="2 wood"), player())
    assert wording(advice_for(state, *["hoard wood on vault.1"] * 2))[:2] == [
        "Hoard 2 wood on Vault.",
        "With 2 in it, the hoard scores 3 VP at the end.",
    ]


def test_nothing_is_told_that_follows_from_a_guessed_card():
    gamble = plain("gamble", bonus=[gain("common card"), do("lay_foundation")])
    states = [position(player(hand=[gamble]), player(), next_cards=[top]) for top in (FARM, HUT)]
    one, other = (wording(advice_for(state, "build gamble.1")) for state in states)
    assert one == other
    assert one[1] == "Gamble is worth 1 VP at the end of the game. You gain 1 card at once."


def test_an_ability_is_quoted_so_that_it_is_not_taken_for_a_step():
    mill = action("mill", gain("2 vp"), pay="worker")
    advice = advice_for(position(player(hand=[mill]), player()), "build mill.1")
    assert advice.instructions[0].reason == "Mill says: “Pay 1 worker to gain 2 VP.”"


def test_a_card_is_told_from_the_twin_that_it_replaces():
    villa = plain("villa", cost="house", deal="gold")
    state = position(player(hand=[villa], built=[villa, HUT]), player())
    advice = advice_for(state, "build villa.1", "choose villa.2")
    assert advice.instructions[0].text == "Build Villa. Give up the Villa that you already have."


def test_a_location_is_not_praised_if_a_later_step_gives_it_up():
    villa = plain("villa", cost="house", deal="gold")
    state = position(player(hand=[FARM, villa], supply="wood"), player())
    steps = scripted(state, "build farm.1", "build villa.1").steps
    farm, villa = find_game("settlers").advise(steps, []).instructions
    assert farm.reason == "It is then given up for building Villa. You gain 2 food at once."
    assert villa.reason.startswith("It takes the place of Farm.")
    [alone] = find_game("settlers").advise(steps[:1], [], steps[1:]).instructions
    assert alone.reason == farm.reason


def test_the_last_round_praises_no_ability_that_the_plan_leaves_unused():
    barn = plain("barn", standing=do("store", goods="wood"))
    state = position(player(hand=[barn]), player(), round=5)
    assert wording(advice_for(state, "build barn.1"))[1].startswith("Barn is worth 1 VP")


def test_a_card_is_weighed_against_what_else_the_workers_buy():
    state = position(player(hand=[FARM], supply="2 worker"), player())
    plan = ["exchange workers for faction_card", "pass"]
    instead = ["exchange workers for wood", "build farm.1", "pass"]
    assert astuple(contrast_of(state, plan, instead)) == (
        "In place of step 1: Exchange 2 workers for 1 wood. Build Farm.",
        "By the end of the round, the plan gains you 1 faction card from the deck.",
        "You give up Farm (every round: gain 2 food).",
        "",
    )


def test_a_nudge_names_no_card():
    state = position(player(hand=[FARM], supply="wood"), player(), round=2)
    assert wording(nudge_for(state, "build farm.1")) == [
        "New production pays at once, and again in each of the 3 rounds to come."
    ]


def test_swords_are_warned_of_while_they_threaten_something_of_worth():
    mill = action("mill", gain("2 vp"), pay="worker", raze="wood")

    def warning(built, swords, *plan):
        own = player(hand=[HUT], built=built, supply="worker")
        return advice_for(position(own, player(supply=swords)), "build hut.1", *plan).warning

    assert warning([FARM], "2 sword") == "Bob has 2 swords, which puts Farm at risk."
    assert warning([mill], "2 sword", "activate mill.1").endswith("Mill before you use it.")
    assert warning([FARM], "sword") == warning([mill], "2 sword") == ""


def test_the_solo_rivals_collection_is_warned_of_near_the_end():
    early, late = (position(player(), rival=[FARM], round=n) for n in (3, 4))
    assert advice_for(early, "pass").warning == ""
    assert advice_for(late, "pass").warning.startswith("The rival is about to have 1 card.")


def test_sending_a_worker_says_what_both_players_gain():
    state = position(player(supply="worker"), player(built=[QUARRY]))
    assert wording(advice_for(state, "send worker to quarry.1"))[:2] == [
        "Send a worker to Quarry.",
        "Bob gains a worker for it. You gain 2 stone.",
    ]


def test_a_priced_option_is_named_with_its_price():
    state = position(player(built=[CHANGER], supply="stone, gold"), player())
    advice = advice_for(state, "activate changer.1", "choose option 1")
    assert wording(advice)[0] == "Use Changer. With Changer, pay 1 gold to gain 2 VP."


def test_building_says_what_it_does_for_a_set_and_what_the_card_is_worth():
    guild = feature("guild", gain("vp"), when={"on": "set", "colours": ["red", "grey"]})
    hand = [plain("red", colours=["red"], vp=3), plain("grey", colours=["grey"])]
    state = position(player(built=[guild], hand=hand), player())
    first, second = advice_for(state, "build red.1", "build grey.1").instructions
    assert first.reason == (
        "Red is worth 3 VP at the end of the game. It counts towards the set for Guild."
    )
    assert "It completes the set for Guild." in second.reason
