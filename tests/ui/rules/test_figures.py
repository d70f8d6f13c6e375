"""No word of a figure or a summary card is cut, tiny or covered, in any language."""

from itertools import combinations

import pytest

from boardgames.core.rule_book import book_file, read
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.picture import Text
from boardgames.ui.table.figures import WIDTH
from boardgames.ui.table.summary_card import summary_card
from boardgames.ui.widgets.style import SMALLEST_WINDOW
from tests.core.test_rule_book import editions, sections
from tests.ui.app.test_labels import unreadable
from tests.ui.legibility import SMALLEST_TEXT, hidden, illegible, prints

COLUMN_PIXELS = 630
"""In a window of 1280 by 720."""


def figures(name, language):
    passages = (p for s in sections(read(book_file(name, language))) for p in s.passages)
    return [passage.figure for passage in passages if passage.figure]


def lettering(layer):
    return [each for each in prints(layer) if isinstance(each.layer, Text)]


def overlapping(lines):
    pairs = combinations(lines, 2)
    return [(a.layer.text, b.layer.text) for a, b in pairs if a.letters().intersects(b.letters())]


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_illustration_is_used(qapp, game):
    used = {figure.name for name in (game, f"{game}-summary") for figure in figures(name, "en")}
    assert used == set(PRESENTERS[game].illustrations())


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_label_can_be_read_within_its_figure(qapp, each_language, game):
    for name, labels in figures(game, each_language):
        figure = PRESENTERS[game].illustrations()[name](*labels)
        lines = lettering(figure)
        assert figure.bounds().width() <= WIDTH + 1, name
        assert not overlapping(lines), name
        for label in labels:
            assert label in " ".join(line.layer.text for line in lines)
        for line in lines:
            text, size = line.layer.fitted()
            assert text == line.layer.text, name
            assert size * line.scale * COLUMN_PIXELS / WIDTH >= SMALLEST_TEXT, (name, text)
            assert line.window is None or line.window.contains(line.area), (name, text)


@pytest.mark.parametrize("game", PRESENTERS)
def test_the_summary_card_fits_every_table(qapp, each_language, game):
    presenter = PRESENTERS[game]
    for edition in (each for each in editions(game) if each.players in (1, 2, 3)):
        sprites = summary_card(edition, presenter.illustrations(), presenter.panel_area)
        assert presenter.panel_area.adjusted(-6, -6, 6, 6).contains(sprites[0].bounds)
        assert not illegible(sprites) | hidden(sprites)
        assert min(line.layer.size for line in lettering(sprites[0].picture.group)) >= 20


def test_every_chapter_fits_the_smallest_window(each_language, player):
    player.window.resize(SMALLEST_WINDOW)
    player.window.show_rules()
    page = player.window.page
    for game in range(page.games.count()):
        page.games.setCurrentIndex(game)
        for _chapter in page.booklet.chapters:
            page.booklet.layout().activate()
            assert not unreadable(page)
            assert page.booklet.leaf.horizontalScrollBar().maximum() == 0
            page.booklet.turn(1)
        page.booklet.search.setText("en")  # every title gains its number of hits
        page.booklet.layout().activate()
        contents = page.booklet.contents
        assert contents.sizeHintForColumn(0) <= contents.viewport().width()
        page.booklet.search.clear()
