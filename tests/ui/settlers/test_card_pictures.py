"""Which picture a card gets."""

import boardgames
from boardgames.core.pictures import OwnPicture
from boardgames.settlers.packs import standard_pictures
from boardgames.storage.pictures import keep_picture
from boardgames.ui.render.renderer import rasterise
from boardgames.ui.settlers import art
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.card_pictures import THEMES, picture_name, pictured
from boardgames.ui.settlers.workshop.catalogue import catalogue
from tests.pictures import is_near, photo
from tests.ui.settlers.workshop.test_browser import install

GREEN = (0, 255, 0)


def set_up_with(tmp_path, designs, picture="", replace=""):
    card = 'deck = "barbarians"\nkind = "action"\ncolours = "black"\neffect = "sword"\n'
    cards = "".join(f'[[card]]\nname = "Raid {n}"\n{card}{picture}\n' for n in range(designs))
    (pack := tmp_path / "raids.toml").write_text(f'format = 2\nname = "Raids"\n{replace}\n{cards}')
    return boardgames.new_game("settlers", players=1, packs=pack).table.set_up


def pictures_in_deck(cards):
    designs = (pictured(cards, key).design for key in cards.decks["barbarians"])
    return list({design.id: picture_name(design, "barbarian") for design in designs}.values())


def test_alike_cards_use_up_their_theme_and_their_style_before_any_repeats(tmp_path):
    names = pictures_in_deck(set_up_with(tmp_path, 60, replace='replace = "barbarians"').card_set)
    assert len(set(names)) == 60
    assert {name.rpartition("barbarian-")[2] for name in names[:3]} == {
        "axe-forge",
        "oath-pyre",
        "wolf-keel",
    }
    assert all("barbarian-" in name for name in names[:18])


def test_a_stand_in_is_none_of_the_pictures_that_its_deck_has(tmp_path):
    assert len(set(pictures_in_deck(set_up_with(tmp_path, 12).card_set))) == 18 + 12


def test_an_own_picture_is_drawn_from_when_it_is_there(qapp, tmp_path):
    picture = OwnPicture.of_bytes(photo((720, 600), left=GREEN))
    set_up = set_up_with(tmp_path, 1, f'picture = "{picture.id}"')

    def shows_it():
        image = rasterise(art.face(set_up, "raid-0.1", Size.FULL), 1).pixmap.toImage()
        return is_near(image.pixelColor(image.width() // 3, image.height() // 4).getRgb(), GREEN)

    assert not shows_it()
    keep_picture(picture)
    assert shows_it()


def test_every_stock_picture_has_one_theme():
    themed = [f"{s}-{name}" for s, themes in THEMES.items() for t in themes.values() for name in t]
    assert sorted(themed) == sorted(standard_pictures())


def test_a_stand_in_in_the_catalogue_is_no_picture_of_the_expansion(qapp):
    card = '[[card]]\nname = "Arch"\ndeck = "romans"\nkind = "production"\neffect = "gold"'
    install(mine=f'format = 2\nname = "Mine"\n{card}')
    romans = [entry for entry in catalogue() if entry.design and entry.design.deck == "romans"]
    shown = [entry.face.args[0].design.picture for entry in romans]
    assert len(set(shown)) == len(shown) > 19
