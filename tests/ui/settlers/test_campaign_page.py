"""The campaign's pages, by mouse, touch and keys."""

from contextlib import closing

import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest

from boardgames.core.errors import FileError
from boardgames.settlers.campaign.content import STRONGHOLD, campaign_content
from boardgames.settlers.campaign.entries import Stage
from boardgames.settlers.campaign.run import Run
from boardgames.storage.campaign_summary import run_file, run_files
from boardgames.storage.campaigns import CampaignStore
from boardgames.ui.render.geometry import contains, polygon
from boardgames.ui.settlers.campaign import column, island, parts, sheets
from boardgames.ui.settlers.campaign.column import Tile, offer_key
from boardgames.ui.settlers.campaign.controller import Sheet
from boardgames.ui.settlers.campaign.island import Banner, Ground
from boardgames.ui.settlers.campaign.page import CampaignPage
from boardgames.ui.settlers.workshop.workshop import campaign_progress
from boardgames.ui.table.prompt_bar import PROMPT, Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import printed_on
from tests.ui.legibility import illegible, outside
from tools.gallery.campaign import click, example_run, show
from tools.rig.hit_points import pixel_on
from tools.rig.window_driver import WindowDriver


@pytest.fixture
def driver(qapp, bots, monkeypatch):
    for drawing in ("request", "prefetch", "large_art"):  # The art does not matter here.
        monkeypatch.setattr(f"boardgames.ui.render.renderer.Renderer.{drawing}", lambda *_: None)
    with closing(WindowDriver(bots, QSize(1280, 720))) as made:
        yield made


def stored():
    return CampaignStore(Run).current()


def shown(driver):
    return driver.view.scene.sprites(SceneLayer.TABLE)


def prompt(driver):
    return printed_on(driver.view.scene.sprites(SceneLayer.BAR)[PROMPT])


def test_a_run_is_begun_and_its_game_leads_back_to_the_map(driver):
    assert campaign_progress() == "Not begun"
    show(driver, clicks=(Tile("faction", "egyptians"), Answer("Seed and rules…")))
    QTest.keyClicks(driver.window.page.seed, "x42")
    driver.window.page.rule_sets["full"].click()
    driver.keys("Esc")
    click(driver, Answer("Set sail"))
    assert (stored().faction, stored().seed, stored().rules) == ("egyptians", 42, "full")

    province = stored().province_offers[1]
    driver.touch_screen.tap(driver.pixel(pixel_on(driver.view, Ground(province.place))))
    driver.deliver()
    assert stored().provinces == []
    click(driver, Answer("Land here"))
    driver.press(again=True)  # The rest of a double click must not begin the game.
    driver.release()
    assert (stored().provinces, stored().stage) == ([province], Stage.CAMP)
    assert Banner(province.place, "egyptian") in shown(driver)

    click(driver, Answer("Begin the game"))
    assert driver.table.match.identity == stored().game_identity
    assert not driver.view.scene.sprites(SceneLayer.SUMMARY)
    rival = stored().rival
    race = driver.table.goal_strip.accessibleDescription()
    assert f"0 : {rival.head_start} " in race
    assert f"aim for {rival.head_start + rival.cards * stored().event.rounds + 1}." in race
    driver.window.session.resign()
    assert driver.table.scenario.result_text().startswith("0 VP = 0 crowns to spend.\nThis is def")
    assert (stored().defeats, campaign_progress()) == (1, "Game 2 of 8")
    driver.table.scenario.next_button.outcome.action()
    assert isinstance(driver.window.page, CampaignPage)
    assert "The rival has seized" in prompt(driver)
    driver.keys("Esc")
    assert driver.window.page is driver.window.shelf


def test_the_map_shows_the_payout_and_what_the_rival_will_seize(driver):
    show(driver, run := example_run("W", Stage.PROVINCE, "barbarians", 11))
    upkeep = run.provinces[0].upkeep.points
    assert f"37 VP − {upkeep} upkeep = {37 - upkeep} crowns" in prompt(driver)
    click(driver, Tile("province", run.province_offers[0].id))
    marked = [key for key, card in shown(driver).items() if "Falls to" in printed_on(card)]
    click(driver, Answer("Take this province"))
    assert marked == [Tile("province", stored().rival_provinces[0].id)]


def test_the_rule_book_opens_at_the_campaigns_chapter(driver):
    show(driver, clicks=(Answer("Rule book"),))
    book = driver.window.page.book
    assert "The campaign" in book.contents.currentItem().text()


def test_a_purchase_is_made_refused_and_taken_back_by_keys(driver):
    run = example_run("W", Stage.CAMP)
    show(driver, run)
    offer = min(run.advance_offers, key=lambda offer: offer.price)
    for _stop in shown(driver):
        if driver.view.keyboard.ringed != offer_key(offer):
            driver.keys("Tab")
    driver.keys("Return")
    assert (stored().advances, stored().points) == ([offer], run.points - offer.price)
    click(driver, offer_key(max(stored().advance_offers, key=lambda offer: offer.price)))
    assert "You need" in prompt(driver)
    driver.keys("Ctrl+Z")
    assert stored() == run
    driver.keys("Ctrl++")
    assert driver.view.scene.camera.zoom > 1


def test_giving_up_asks_first_and_the_run_can_be_looked_at_later(driver):
    show(driver, run := example_run("WL", Stage.CAMP), clicks=(Sheet.GIVING_UP,))
    click(driver, Answer("Keep playing"))
    assert stored() == run
    for key in (Sheet.GIVING_UP, Answer("Give up"), Answer("New campaign"), Answer("Set sail")):
        click(driver, key)
    assert (len(run_files()), stored().stage) == (2, Stage.PROVINCE)
    for key in (Sheet.PAST, Tile("run", run.id)):
        click(driver, key)
    assert "Given up" in printed_on(shown(driver)["verdict"])
    click(driver, Sheet.CHRONICLE)
    assert "gave up the campaign" in printed_on(shown(driver)["sheet"])


def test_a_choice_that_another_window_has_overtaken_changes_nothing(driver):
    show(driver, run := example_run("", Stage.PROVINCE))
    first, second, _third = run.province_offers
    (other := CampaignStore(Run)).save(other.current().annex(first))
    for key in (Tile("province", second.id), Answer("Land here")):
        click(driver, key)
    assert stored().provinces == [first]
    assert "another window" in driver.window.notice.text
    assert Banner(first.place, "roman") in shown(driver)


def test_a_result_that_cannot_be_written_never_costs_the_run(driver, monkeypatch):
    def refuse(*_arguments):
        raise FileError("The disk is full.")

    show(driver, example_run("", Stage.CAMP), clicks=(Answer("Begin the game"),))
    with monkeypatch.context() as patch:
        patch.setattr("boardgames.storage.campaigns.write_entries", refuse)
        driver.window.session.resign()
        driver.table.scenario.next_button.outcome.action()
        driver.deliver()
        assert "cannot be opened" in prompt(driver)
        click(driver, Answer("Try again"))
        assert "disk is full" in driver.window.notice.text
    for key in (Answer("New campaign"), Answer("Set sail")):
        click(driver, key)
    assert (len(run_files()), stored().defeats, stored().stage) == (1, 1, Stage.CAMP)


def test_a_run_that_was_repaired_is_resumed_after_the_one_that_took_its_place(driver):
    show(driver, run := example_run("W", Stage.CAMP))
    whole = run_file(1).read_text()
    run_file(1).write_text("{")
    driver.window.page.controller.reload()
    for key in (Answer("New campaign"), Answer("Set sail")):
        click(driver, key)
    run_file(1).write_text(whole)
    for key in (Sheet.GIVING_UP, Answer("Give up"), Answer("Resume the earlier one")):
        click(driver, key)
    assert (stored(), len(CampaignStore(Run).past())) == (run, 1)


def test_the_game_of_a_run_that_was_given_up_says_that_it_is_for_practice(driver):
    show(driver, example_run("", Stage.CAMP), clicks=(Answer("Begin the game"),))
    assert driver.table.scenario.caveat() == ""
    (other := CampaignStore(Run)).save(other.current().give_up())
    driver.window.session.resign()
    assert "does not count this game" in driver.table.goal_strip.accessibleDescription()
    assert driver.table.scenario.result_text() == ""


def test_the_island_has_a_region_for_every_province():
    places = {STRONGHOLD, *(province.place for province in campaign_content().provinces)}
    assert island.regions().keys() == places
    assert all(contains(polygon(outline), centre) for centre, outline in island.regions().values())


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_text_fits_its_panel(qapp, speak, monkeypatch, language):
    def fitting_block(text, area, *more, **options):
        block = parts.text_block(text, area, *more, **options)
        assert block.bounds().height() <= area.height() + 2, text
        return block

    speak(language)
    for module in (column, island, sheets):
        monkeypatch.setattr(module, "text_block", fitting_block)
    content, ended = campaign_content(), example_run("WWLWWWWLW", Stage.OVER)
    camp, landing = example_run("WW", Stage.CAMP), example_run("", Stage.PROVINCE)
    sprites = [
        *column.faction_sprites("romans", {"romans": 400}),
        *column.camp_sprites(camp),
        *island.island_sprites(camp, None),
        *island.track_sprites(ended),
        column.verdict_sprite(ended, 500),
        sheets.chronicle_sprite(ended),
        *sheets.realm_sprites(ended),
        *sheets.past_sprites([ended, camp.give_up()]),
    ]
    for n, event in enumerate(content.events * 2):
        monkeypatch.setattr(Run, "event", event)
        monkeypatch.setattr(Run, "province_offers", content.provinces[n : n + 1])
        sprites += column.province_sprites(landing, None)
    assert illegible(sprites) | outside(sprites) == set()
