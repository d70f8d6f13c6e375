"""The rules' words: alike in every language, true to each edition, and the source of the manual."""

import re
from itertools import combinations

import pytest

from boardgames.core.game import RULE_SETS
from boardgames.core.rule_book import DAGGER, RULINGS, Edition, book_file, read, rule_book, summary
from boardgames.games import GAMES
from boardgames.settlers import rounds
from boardgames.settlers.abilities import locations
from boardgames.settlers.cards import deck_sizes
from boardgames.settlers.packs import standard_content
from boardgames.settlers.table import MOST_ACTIONS, Variant
from boardgames.utopia import material
from boardgames.utopia.map import standard_map
from tools import rule_pages
from tools.catalogue import translated_languages

LINK = re.compile(r"\]\((.*?)\)")
NAMES = [name for game in GAMES for name in (game, f"{game}-summary")]


def editions(game):
    for rules in RULE_SETS:
        yield Edition(game, rules)
        for players in GAMES[game].player_counts:
            variants = tuple(Variant) if game == "settlers" and players > 1 else ()
            variants = ("other-map", "water-open") if game == "utopia" else variants
            for count in range(len(variants) + 1):
                for chosen in combinations(variants, count):
                    yield Edition(game, rules, players, chosen)


def sections(chapters):
    return [section for chapter in chapters for section in chapter]


def words(some):
    text = " ".join(passage.text for section in some for passage in section.passages)
    return " ".join(text.replace("**", "").split())


def book(*edition):
    return words(sections(rule_book(Edition(*edition))))


def skeleton(file):
    def bones(passage):
        figure = passage.figure and (passage.figure.name, len(passage.figure.labels))
        links, rows = LINK.findall(passage.text), passage.text.count("\n|")
        return passage.conditions, passage.is_item, passage.is_ruling, figure, links, rows

    return [
        (section.id, section.opens_chapter, section.conditions, [*map(bones, section.passages)])
        for section in sections(read(file))
    ]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", translated_languages())
def test_every_language_has_the_same_sections_conditions_and_figures(name, language):
    assert skeleton(book_file(name, language)) == skeleton(book_file(name, "en"))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", translated_languages())
def test_every_language_has_the_same_numbers(name, language):
    def numbers(spoken):
        chapters = read(book_file(name, spoken))
        return {s.id: sorted(re.findall(r"\d+", words([s]))) for s in sections(chapters)}

    assert numbers(language) == numbers("en")


@pytest.mark.parametrize("game", GAMES)
def test_every_link_leads_to_a_section_of_the_same_edition(game):
    for edition in editions(game):
        shown = sections(rule_book(edition))
        anchors = [f"#{section.id}" for section in shown]
        assert len(set(anchors)) == len(anchors)
        assert set(LINK.findall(words(shown))) <= set(anchors), edition
        assert all(section.passages or section.opens_chapter for section in shown)


@pytest.mark.parametrize("game", GAMES)
def test_every_condition_is_met_at_some_table_and_not_at_another(game):
    tables = [edition for edition in editions(game) if edition.players]
    for section in sections(read(book_file(game, "en")) + read(book_file(f"{game}-summary", "en"))):
        for part in (section, *section.passages):
            for condition in part.conditions:
                assert {table.meets((condition,)) for table in tables} == {True, False}, condition


@pytest.mark.parametrize(
    ("game", "quick", "full"),
    [
        (
            "utopia",
            "cannot sail between two ports of one island",
            "any other port of the same island",
        ),
        ("utopia", "stands there, that rival scores 1 point", "Nobody scores for this"),
        ("settlers", "A deal is free", "1 food. You gain its good at once"),
        ("settlers", "store nothing", "the Barbarians keep their workers"),
        ("settlers", "shield on any one of your locations", "shield on one of your common"),
        ("settlers", "gain 1 stone", "razed faction location and gain nothing"),
        ("settlers", "resources, gold, workers and swords left", "resources and workers left"),
    ],
)
def test_each_rule_set_has_its_own_rules_and_not_the_others(game, quick, full):
    for players in (None, 3):
        assert [quick in book(game, rules, players) for rules in RULE_SETS] == [True, False]
        assert [full in book(game, rules, players) for rules in RULE_SETS] == [False, True]


@pytest.mark.parametrize(
    ("game", "text", "there", "not_there"),
    [
        ("utopia", "the Water island is closed", (2,), (3,)),
        ("utopia", "the Water island is closed", (2,), (2, ("water-open",))),
        ("utopia", "has 24 districts", (3,), (3, ("other-map",))),
        ("utopia", "between the leader and the last", (3,), (2,)),
        ("settlers", "attack line", (1,), (2,)),
        ("settlers", "Two drafts follow", (2,), (1,)),
        ("settlers", "Two drafts follow", (4, ("peaceful",)), (4, ("pass-along",))),
        ("settlers", "passes the other two", (3, ("pass-along",)), (3,)),
        ("settlers", "An opponent’s location costs 2 swords", (3,), (3, ("peaceful",))),
    ],
)
def test_a_table_reads_only_what_concerns_it_and_the_shelf_all(game, text, there, not_there):
    assert text in book(game, "quick", *there)
    assert text not in book(game, "quick", *not_there)
    assert text in book(game, "quick")


def test_the_summary_follows_the_edition():
    def card(*edition):
        return words(summary(Edition("settlers", *edition)))

    assert ["1 food" in card(rules, 2) for rules in RULE_SETS] == [False, True]
    assert ["attacks twice" in card("quick", players) for players in (1, 2)] == [True, False]


def test_utopia_has_the_numbers_of_the_engine():
    text, districts = book("utopia", "quick"), standard_map().districts
    assert f"score {material.WONDER_POINTS} points" in text
    assert f"You score {material.RECALL_POINTS} points" in text
    assert f"that rival scores {material.HOSTING_POINTS} point" in text
    assert f"anyone has {material.WINNING_SCORE} points" in text
    assert f"Round {material.LAST_ROUND} is the last" in text
    for island in material.Island:
        own = [district for district in districts if district.island is island]
        ports = ", ".join(district.name for district in own if district.port)
        assert f"| {island.capitalize()} | {len(own)} | {ports} |" in text


def test_settlers_has_the_numbers_of_the_engine():
    text, cards = book("settlers", "quick"), standard_content().cards
    assert f"your hand costs {locations.HAND_CARD_PRICE} sword" in text
    assert f"costs {locations.LOCATION_PRICE} swords, or {locations.PROTECTED_PRICE} if" in text
    assert f"a faction location {rounds.FACTION_LOCATION_VP} VP" in text
    assert f"After {MOST_ACTIONS} actions" in text
    assert f"the {deck_sizes(cards)['common']} common cards" in text
    assert all(f"| from {vp} | {title} |" in text for vp, title in rounds.TITLES.items() if vp)


@pytest.mark.parametrize("game", GAMES)
def test_the_last_chapter_gathers_every_ruling_and_leads_back_to_it(game):
    *chapters, (opening, *gathered) = rule_book(Edition(game, "full"))
    marked = [(s.id, p.text) for s in sections(chapters) for p in s.passages if DAGGER in p.text]
    listed = [(LINK.search(s.title)[1][1:], p.text) for s in gathered for p in s.passages]
    assert opening.id == RULINGS
    assert len(marked) > 15
    assert listed == [(section, text.rstrip(f"\n {DAGGER}")) for section, text in marked]


def test_a_language_without_a_book_reads_the_english_one(monkeypatch, speak):
    english = book("utopia", "quick")
    speak("de")
    assert "Fürsten" in book("utopia", "quick")
    monkeypatch.setattr("boardgames.core.rule_book.language", lambda: "tlh")
    assert book("utopia", "quick") == english


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_is_made_from_the_book(game):
    page = (rule_pages.DOCS / f"{game}.md").read_text(encoding="utf-8")
    assert page == rule_pages.page(game), "run python -m tools.rule_pages"
    assert {"## The two rule sets", "## Move notation"} <= set(page.splitlines())
