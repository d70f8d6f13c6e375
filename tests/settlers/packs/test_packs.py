"""Packs as their authors type them: what they change, and what is said of their mistakes."""

import pickle
import random
import re
from itertools import count
from pathlib import Path
from typing import get_args

import pytest

from boardgames import Match, load, new_game, save
from boardgames.core.errors import BadInput
from boardgames.core.game import BadPack
from boardgames.core.package import RESOURCES
from boardgames.settlers.cards import Design, Faction, card_set
from boardgames.settlers.goods import Good
from boardgames.settlers.packs import check_pack, content_with, standard_content
from boardgames.settlers.packs.fields import PARTS, Pack
from boardgames.settlers.parts import Colour, Trigger

TESTS = Path(__file__).parents[2]
STORED = TESTS / "saves" / "settlers-format-1.toml"
MANUAL = (TESTS.parent / "docs" / "packs.md").read_text(encoding="utf-8")
[EXAMPLE] = re.findall(r"```toml\n# sea-folk.toml\n(.*?)```", MANUAL, re.DOTALL)

HEAD = 'format = 1\nname = "Mine"\ndeck = "common"\n'
FACTION = '[[faction]]\nname = "Sea Folk"\nstyle = "roman"\nproduces = "4 workers"\n'
STANDARD_DECKS = card_set(standard_content()).decks


def card(**fields):
    """Return a card as TOML. Each value is TOML too, and None leaves a field out."""
    fields = {"name": '"Mill"', "kind": '"action"', "effect": '"wood"'} | fields
    return "[[card]]\n" + "".join(f"{k} = {v}\n" for k, v in fields.items() if v is not None)


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    numbers = count(1)

    def write(*pieces):
        path = Path(f"pack{next(numbers)}.toml")
        path.write_bytes(b"".join(p if isinstance(p, bytes) else p.encode() for p in pieces))
        return path

    return write


def cards_with(*paths):
    return card_set(content_with(paths))


def mistakes(path):
    with pytest.raises(BadPack) as refusal:
        content_with([path])
    assert all(line.startswith(f"{path}: ") for line in refusal.value.mistakes)
    return [line.removeprefix(f"{path}: ") for line in refusal.value.mistakes]


def play_out(match):
    rng = random.Random(1)
    while not match.state.is_over:
        match.play(rng.choice(match.state.legal_moves()))
    return match


# What a pack changes


def test_the_standard_files_are_packs_that_change_nothing():
    assert content_with(sorted((RESOURCES / "settlers").glob("*.toml"))) == standard_content()


def test_a_pack_extends_decks_and_leaves_the_standard_cards_alone(write):
    decks = cards_with(write(HEAD, card(copies=2), card(name='"Fort"', deck='"romans"'))).decks
    assert decks["common"] == (*STANDARD_DECKS["common"], "mill.1", "mill.2")
    assert decks["romans"] == (*STANDARD_DECKS["romans"], "fort.1")
    assert cards_with().decks == STANDARD_DECKS


def test_a_pack_replaces_decks(write):
    decks = cards_with(write(HEAD, 'replace = ["common", "romans"]\n', card())).decks
    assert decks == STANDARD_DECKS | {"common": ("mill.1",), "romans": ()}


@pytest.mark.parametrize("naming", [{"id": '"pine-stand"'}, {"name": '"Pine Stand"'}])
def test_a_card_is_replaced_in_its_place(write, naming):
    cards = cards_with(write(HEAD, card(copies=2, **naming)))
    assert cards.decks == STANDARD_DECKS
    assert cards.cards["pine-stand.1"].design.kind == "action"


def test_a_replaced_faction_keeps_its_deck(write):
    cards = cards_with(write(HEAD, FACTION, 'id = "romans"'))
    assert cards.factions["romans"].name == {"en": "Sea Folk"}
    assert cards.decks == STANDARD_DECKS


def test_packs_apply_in_order_and_may_build_on_each_other(write):
    base, more = write(HEAD, FACTION), write(HEAD, card(deck='"Sea Folk"'))
    wipe = write(HEAD, 'replace = "sea-folk"')
    assert cards_with(base, more).decks["sea-folk"] == ("mill.1",)
    assert cards_with(base, more, wipe).decks["sea-folk"] == ()
    with pytest.raises(BadPack, match="'sea-folk' is unknown"):
        content_with([more, base])


def test_one_name_may_stand_in_several_decks(write):
    names = [card(name='"Pine Stand"', deck=f'"{deck}"') for deck in ("romans", "japanese")]
    path = write(HEAD, *names)
    cards = cards_with(path)
    assert cards.decks["common"] == STANDARD_DECKS["common"]
    assert cards.decks["romans"][-1] == "romans-pine-stand.1"
    assert cards.decks["japanese"][-1] == "japanese-pine-stand.1"
    assert cards_with(path, path) == cards


def test_names_in_any_script_give_different_ids(write):
    names = ["寺", "城", "Храм 1", "Дом 1", "Łąka", "Ąka", "???", "!!!", "7", "ß" * 40, "ß" * 39]
    path = write(HEAD, 'replace = "common"\n', *(card(name=f'"{name}"') for name in names))
    assert len(cards_with(path).decks["common"]) == len(names)


def test_the_stored_pack_of_format_1_still_means_the_same():
    cards = cards_with(STORED)
    boatmen = [cards.cards[key] for key in cards.decks["boatmen"]]
    assert [(c.key, c.price, c.houses, c.deal) for c in boatmen[:3]] == [
        ("sagemuhle.1", ("wood",), 1, "wood"),
        ("sagemuhle.2", ("stone",), 0, "gold"),
        ("toll-chain.1", ("stone",), 0, "vp"),
    ]
    assert check_pack(STORED).name == "River Towns"
    assert dict(check_pack(STORED).facts) == {
        "Adds factions": "boatmen",
        "Replaces decks": "egyptians",
        "Replaces cards": "pine-stand",
        "Deck common": "83 cards, 1 from this pack",
        "Deck egyptians": "1 card, 1 from this pack",
        "Deck boatmen": "5 cards, 5 from this pack",
    }


# Packs as people type and save them


def test_full_width_letters_mean_the_same(write):
    wide = write(HEAD, card(kind='"ａｃｔｉｏｎ"', cost='"２ ｗｏｏｄ，ｓｔｏｎｅ"'))
    assert cards_with(wide) == cards_with(write(HEAD, card(cost='"2 wood, stone"')))


def test_loose_spelling_means_the_same(write):
    exact = """
        [[card]]
        id = "old-mill"
        name = { en = "Old Mill" }
        deck = "romans"
        picture = "common-hill-mill"
        kind = "feature"
        colours = ["grey", "red"]
        cost = "2 wood, house"
        copies = 2
        when = { on = "opponent_exchange" }
        bonus = [{ do = "gain", goods = "2 vp, faction_card", per = "grey" }]
        effect = [{ do = "choose", options = [
            [{ do = "gain", goods = "worker" }], [{ do = "raze_own" }, { do = "loot" }],
        ] }]
    """
    loose = """
        [[Cards]]
        Name = " Old  Mill "
        DECK = "Romans "
        Picture = "Common-Hill-Mill.svg"
        kind\u00a0= " Feature"
        Color = "Gray, RED"
        cost = ["2x Wood", "Location"]
        copies = "2"
        when = "Opponent Exchange"
        bonus = { Do = "GAIN", goods = "faction-card + 2 Victory Points,", per = "gray" }
        effects = { do = "Choose", options = ["Workers", ["Raze own", { do = " loot" }]] }
    """
    assert (
        content_with([write(HEAD.upper().replace("1", '"1"'), loose)]).cards[-1]
        == (content_with([write(HEAD, exact)]).cards[-1])
    )


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_editor_may_have_saved_it(write, encoding, line_end):
    text = STORED.read_text(encoding="utf-8").replace("\n", line_end)
    assert content_with([write(text.encode(encoding))]) == content_with([STORED])


# Mistakes


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"cots": '"wood"'}, ": the field 'cots' is unknown. Did you mean 'cost'?"),
        ({"kind": None, "knd": '"action"'}, ": the field 'knd' is unknown. Did you mean 'kind'?"),
        ({"kind": None}, ", kind: something is missing"),
        ({"Kind": '"action"'}, ", kind: it is given twice"),
        ({"cost": '"2 wod"'}, ", cost: 'wod' is unknown. Did you mean 'wood'?"),
        ({"cost": '"worker"'}, ", cost: worker is not allowed here"),
        ({"cost": '"1000 wood"'}, ", cost: the amount of wood must be from 1 to 20"),
        ({"cost": "2"}, ", cost: write goods as text"),
        ({"colours": '"red, bleu"'}, ", colours 2: 'bleu' is unknown. Did you mean 'blue'?"),
        ({"colours": '"xyz"'}, ", colours 1: 'xyz' is unknown. Choose from: brown, grey,"),
        ({"deck": '"roman"'}, ", deck: 'roman' is unknown. Did you mean 'romans'?"),
        ({"picture": '"hill-mill"'}, ", picture: 'hill-mill' is unknown. Did you mean 'common-"),
        ({"picture": '"../../secret"'}, ", picture: "),
        ({"effect": '"lot"'}, ", effect 1, do: 'lot' is unknown. Did you mean 'loot'?"),
        ({"effect": '"2 wod"'}, ", effect 1, goods: 'wod' is unknown. Did you mean 'wood'?"),
        ({"effect": '""'}, ", effect 1, goods: name at least one good"),
        ({"effect": '{ do = "steal", cont = 2 }'}, ", effect 1: the field 'cont' is unknown. Did"),
        ({"effect": '{ do = "steal", count = 9 }'}, ", effect 1, count: it must be at most 3"),
        ({"effect": '{ do = "gain", goods = "vp", cap = 2 }'}, ", effect 1, cap: it only goes"),
        (
            {"effect": '{ do = "gain", goods = "vp", per = "samuri" }'},
            ", effect 1, per: 'samuri' is unknown. Did you mean 'samurai'?",
        ),
        (
            {"effect": '{ do = "choose", options = ["vp", ["vp", "blok"]] }'},
            ", effect 1, options 2, part 2, do: 'blok' is unknown. Did you mean 'block'?",
        ),
        ({"effect": None}, ", effect: this card needs one"),
        ({"when": '"biuld"'}, ", when, on: 'biuld' is unknown. Did you mean 'build'?"),
        ({"when": '"build"'}, ", kind: only a feature"),
        ({"kind": '"feature"', "when": '{ on = "raze", of = "red" }'}, ", when, of: it only goes"),
        ({"standing": '"horde"'}, ", standing, do: 'horde' is unknown. Did you mean 'hoard'?"),
        ({"deal": '"wood"'}, ", deal: only a faction card"),
        ({"copies": "0"}, ", copies: it must be at least 1"),
        ({"copies": "true"}, ", copies: it must be a whole number"),
        ({"copies": '[{}, { raz = "vp" }]'}, ", copies 2: the field 'raz' is unknown. Did you"),
    ],
)
def test_a_mistake_is_told_once_with_its_card_and_field(write, fields, told):
    [mistake] = mistakes(write(HEAD, card(name='"Fine"'), card(**fields)))
    assert mistake.startswith(f"card 2 'Mill'{told}")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "it is empty"),
        (b"\x89PNG\0\0\0\r", "it is not a text file"),
        ('{"format": 1}', "it is JSON"),
        ("#" * (2**20 + 1), "larger than 1 MB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a = " + "1" * 5000, "infinite number"),
        (HEAD + "kind = “action”", "line 4 is not valid TOML: 'kind = “action”'. Put text in"),
        (HEAD + card() + 'name = "Next"\n', "Does each card start with [[card]]?"),
        (HEAD + "replace = [", "not valid TOML"),
        ('name = "Mine"', "format = 2"),
        ("format = true", "format = 2"),
        (
            "format = 7\nnews = 1",
            "it has format 7, and this version of the app reads up to format 2",
        ),
        ("format = 1", "name: something is missing"),
        (HEAD + 'replase = "common"', "Did you mean 'replace'?"),
        (HEAD + 'replace = "comon"', "replace 1: 'comon' is unknown. Did you mean 'common'?"),
        (HEAD.replace('"common"', '"comon"') + card(), "deck: 'comon' is unknown"),
        (HEAD.replace('"common"', "3") + card(), "deck: it must be text"),
        (HEAD.replace('deck = "common"', "") + card(), "card 1 'Mill', deck: something is missing"),
        (HEAD + card(name='"Pine Stand"', deck='""'), "deck: it is empty"),
        (HEAD + card(name='{ en = "Mill", EN = "Forge" }'), "name: a language is given twice"),
        (HEAD + card(name=None), "card 1, name: something is missing"),
        (HEAD + card() + card(), "card 2 'Mill', id: card 1 is 'mill' too"),
        (HEAD + FACTION + FACTION, "faction 2 'Sea Folk', id: faction 1 is 'sea-folk' too"),
        (HEAD + FACTION + 'id = "common"', "the id of the common deck"),
        (HEAD + FACTION.replace("roman", "romen"), "style: 'romen' is unknown. Did you mean"),
        (HEAD + "".join(FACTION.replace("Sea", f"F{n}") for n in range(37)), "at most 40 factions"),
        (HEAD + "".join(card(id=f'"c{n}"', copies=12) for n in range(35)), "would have 504 cards"),
        (
            HEAD + card(effect='{ do = "choose", options = ["vp", ' * 4 + '"vp"' + "] }" * 4),
            "nested at most 3 deep",
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_in_the_file_is_told_once(write, text, told):
    [mistake] = mistakes(write(text))
    assert told in mistake


def test_all_mistakes_are_found_at_once_and_summed_up_in_a_line(write):
    path = write(HEAD, card(cost='"wod"', deck='"x"'), card(name='"Fort"', picture='"x"'), FACTION)
    assert [m.split(":")[0] for m in mistakes(path)] == [
        "card 1 'Mill', deck",
        "card 1 'Mill', cost",
        "card 2 'Fort', picture",
    ]
    with pytest.raises(ValueError, match=r"^pack1.toml: card 1 .*And 2 more mistakes") as refusal:
        new_game("settlers", packs=[path])
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize(
    "junk", ["true", "1.5", "-1", '""', '"{a\\nb}"', "2020-01-01", "[]", "[[{}]]", "{ do = [] }"]
)
def test_no_value_in_any_field_gives_more_than_a_refusal(write, junk):
    text = STORED.read_text(encoding="utf-8")
    for value in re.finditer(r'(?<== )("[^"]*"|\d+)|(?<== )[\[{].*', text):
        try:
            content_with([write(text[: value.start()], junk, text[value.end() :])])
        except BadPack as error:
            assert "\n" not in str(error)  # noqa: PT017 (some of the junk is valid)


@pytest.mark.parametrize("packs", [["gone.toml"], ["."], [3], 3, {"a": 1}])
def test_packs_that_are_no_files_are_refused(packs):
    with pytest.raises(BadInput, match=r"cannot be read|list of files"):
        new_game("settlers", packs=packs)


def test_packs_that_together_would_outgrow_a_save_are_refused(write):
    names = "{" + ", ".join(f'l{n} = "Mill"' for n in range(20_000)) + "}"
    paths = [write(HEAD, card(id=f'"mill-{n}"', name=names)) for n in range(3)]
    with pytest.raises(BadPack, match=r"^pack3.toml: the cards of a game can take up at most"):
        content_with(paths)


# Playing


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("cards", ["", card(raze='"vp"')], ids=["empty", "tiny"])
def test_decks_may_be_empty_or_tiny(write, players, cards):
    path = write(HEAD, f"replace = {list(STANDARD_DECKS)}\n", cards)
    variants = ["pass-along"] * (players == 4)
    play_out(Match(new_game("settlers", players, 1, packs=[path], variants=variants)))


def test_the_manuals_example_plays_and_its_game_outlives_the_pack(write):
    path = write(EXAMPLE)
    match = Match(new_game("settlers", 2, 1, packs=str(path), factions=["Sea Folk", "romans"]))
    match.play(match.state.legal_moves()[0])
    save(match, "evening.boardgame")
    path.unlink()

    loaded = load("evening.boardgame")
    assert play_out(loaded).state == play_out(match).state
    assert any("net-loft" in str(move) for move in loaded.moves)


def test_the_manual_names_every_word_of_the_format():
    models = (Pack, Faction, Design, Trigger, *PARTS.values())
    fields = {field for model in models for field in model.model_fields} - {"faction", "card"}
    triggers = get_args(Trigger.model_fields["on"].annotation)
    words = (*fields, *PARTS, *triggers, *Good, *Colour)
    assert [word for word in words if f"`{word}`" not in MANUAL] == []
