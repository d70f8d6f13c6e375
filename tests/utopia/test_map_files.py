"""Map files: as people type them, as the app writes them, and with every kind of mistake."""

import io
import json

import pytest
from PIL import Image

from boardgames import Match, load, new_game, save
from boardgames.core.archives import zipped
from boardgames.core.game import BadMap
from boardgames.core.pictures import OwnPicture
from boardgames.games import GAMES
from boardgames.storage.folders import maps_folder
from boardgames.storage.maps import add_map, is_map
from boardgames.storage.pictures import find_picture
from boardgames.utopia import words
from boardgames.utopia.map import Map, MapDraft, problems, shipped_map_ids
from boardgames.utopia.map_choice import is_own, map_choices
from boardgames.utopia.map_files import encode_archive, encode_map, read_draft, read_map

SMALL = """{
  "name": "Small Isles",
  "translations": {"de": "Kleine Inseln"},
  "water_stays_open": true,
  "districts": [
    {"name": "Cards", "island": "water", "value": 2, "port": true, "place": [450, 300]},
    {"name": "Old Mill", "island": "earth", "value": 3, "place": [450, 650]},
    {"name": "<b>{Ash}", "id": "ash", "island": "fire", "value": 4, "place": [900, 300]},
    {"name": "Gale", "island": "wind", "value": 3, "place": [900, 650],
     "translations": {"de": "Bö"}}
  ],
  "bridges": [["cards", "old_mill"], ["cards", "ash"], ["old_mill", "gale"]]
}
"""


@pytest.fixture
def write(tmp_path):
    def write(content, name="small.map.json"):
        (file := tmp_path / name).write_bytes(content.encode() if type(content) is str else content)
        return file

    return write


@pytest.fixture
def small(write):
    return read_map(write(SMALL, "clean.map.json"))[0]


def picture():
    Image.effect_noise((64, 48), 50).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


TYPED = {
    "UTF-16 with CRLF": SMALL.replace("\n", "\r\n").encode("utf-16"),
    "comments": "// My map\n" + SMALL.replace("true,\n", 'true, /* "all" */ # four\n'),
    "last commas": SMALL.replace("}}\n", "}},\n").replace("]]\n", "],],\n"),
    "capitals": SMALL.replace('"island": "wind"', '"Island": " Wind"').replace(
        "r_stays_", "r stays-"
    ),
    "links by name": SMALL.replace('"old_mill"', '"Old Mill"'),
    "other numbers": SMALL.replace('": 2', '": "2"').replace("[450, 300]", "[449.8, 300.0]"),
    "null": SMALL.replace('"bridges"', '"photo": null, "streets": null, "bridges"'),
    "a zip of a folder": zipped({"My map/a.map.json": SMALL.encode(), "__MACOSX/._a.json": b"x"}),
}


@pytest.mark.parametrize("content", TYPED.values(), ids=TYPED)
def test_a_map_reads_alike_however_it_is_typed(write, small, content):
    assert read_map(file := write(content, "Isles.txt")) == (small, None)
    assert is_map(file)


def test_what_looks_like_a_comment_or_a_last_comma_stays_in_a_name(write):
    name = 'A // b, ] "# c'
    assert read_draft(write(SMALL.replace('"Small Isles"', json.dumps(name)))).draft.name == name


BROKEN = {
    "empty": ("", "it is empty"),
    "cut short": (SMALL[:150], r"not valid JSON \(line 6"),
    "no map": ("[1, 2]", "not a map"),
    "too large": (SMALL + " " * 2**20, "larger than 1 MB"),
    "too many values": ('{"districts": [' + "0," * 30_000 + "0]}", "more than 20,000 values"),
    "too many districts": (
        json.dumps({"districts": json.loads(SMALL)["districts"] * 26}),
        "districts.*at most 100",
    ),
    "a misspelt field": (
        SMALL.replace('"value": 4', '"value": 4, "prot": 1'),
        'Did you mean "port"',
    ),
    "a value of 0": (SMALL.replace('": 2', '": 0'), r"entry 1 \(Cards\), value: .* equal to 1"),
    "off the board": (SMALL.replace("[900, 650]", "[900, 2000]"), r"\(Gale\), place: .* 976"),
    "half a place": (SMALL.replace("[900, 650]", "[900]"), "give two numbers"),
    "half a bridge": (SMALL.replace(', "gale"]', "]"), "bridges, entry 3: give exactly two ends"),
    "no place": (SMALL.replace(', "place": [900, 650]', ""), "no place on the board: Gale"),
    "cut off": (SMALL.replace(', ["old_mill", "gale"]', ""), "cannot be played.* to Gale"),
    "cut off with two": (SMALL.replace('open": true', 'open": false'), "Water island is closed"),
    "overlapping": (SMALL.replace("[900, 650]", "[460, 650]"), "Gale.* too close"),
    "a loose photo": (SMALL.replace("{\n", '{"photo": {"picture": "a.jpg"},'), "into a zip"),
    "a torn zip": (zipped({"a.json": SMALL.encode()})[:-30], "damaged or incomplete"),
    "two maps": (zipped({"a.json": b"", "b.json": b""}), "exactly one map"),
    "a torn photo": (zipped({"a.json": SMALL.encode(), "a.png": picture()[:999]}), "photo a.png"),
}


@pytest.mark.parametrize(("content", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_bad_map_is_refused_in_one_line_and_nothing_is_written(write, home, content, cause):
    with pytest.raises(BadMap, match=rf"\A.*small.map.json.*{cause}.*\Z"):
        add_map(write(content))
    assert not home.exists()


def test_every_problem_of_a_draft_is_listed_with_its_districts(small):
    cards, mill, _ash, gale = small.districts
    twin = gale.model_copy(update={"id": "twin", "name": "gale "})
    draft = MapDraft(**dict(small) | {"districts": (cards, mill, gale, twin)})
    assert [(problem.text[:20], problem.districts) for problem in problems(draft)] == [
        ("The Fire island need", ()),
        ("More than one distri", ("gale", "twin")),
        ("A street or a bridge", ()),
        ("No street, bridge or", ("twin",)),
    ]


def test_a_sea_route_reaches_an_island_without_a_bridge(write):
    text = SMALL.replace('["cards", "ash"], ', "").replace('"value": 4', '"value": 4, "port": true')
    assert new_game("utopia", map=write(text)).table.board.routes["ash"] == ("cards",)


def test_a_written_map_reads_back_and_an_archive_brings_its_photo(write, small):
    assert read_map(write(encode_map(small)))[0] == small
    own = add_map(write(encode_archive(small, OwnPicture.of_bytes(picture())), "gift.zip"))
    assert own == maps_folder() / "small_isles.map.json"
    assert find_picture(read_map(own)[0].photo.picture).size == (64, 48)


def test_a_map_is_added_once_and_never_over_another(write):
    first = add_map(write(SMALL))
    kept = first.read_bytes()
    assert add_map(write(SMALL)) == add_map(first) == first
    assert add_map(write(SMALL.replace('": 2', '": 5'))) != first
    assert (first.read_bytes(), len(list(maps_folder().iterdir()))) == (kept, 2)


def test_a_save_holds_its_map_and_is_no_map_itself(write, tmp_path):
    state = new_game("utopia", map=(file := write(SMALL)))
    save(Match(state), saved := tmp_path / "evening.map.json")
    file.unlink()
    assert (load(saved).state, json.loads(saved.read_bytes())["format"]) == (state, 3)
    assert not is_map(saved)
    assert GAMES["utopia"].variants(state) == ("own-map",)


def test_two_players_get_the_water_island_and_its_guests_where_it_stays_open(small):
    board = new_game("utopia", 2, map=small).table.board
    assert (len(board.islands), len(board.guests)) == (4, 40)


def test_names_follow_the_language_and_never_the_catalogue(small, german):
    board = new_game("utopia", map=small).table.board
    names = [words.district(board, district) for district in board.districts]
    assert (small.title, names) == ("Kleine Inseln", ["Cards", "Old Mill", "<b>{Ash}", "Bö"])


@pytest.mark.parametrize("name", shipped_map_ids())
def test_a_shipped_map_goes_by_its_id_and_counts_as_standard(name):
    state = new_game("utopia", map=name.replace("_", "-").title())
    assert (state.table.board.map.id, GAMES["utopia"].variants(state)) == (name, ())
    changed = state.table.board.map.dump()
    changed["districts"][0]["value"] = 9
    assert GAMES["utopia"].variants(new_game("utopia", map=Map(**changed))) == ("own-map",)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [("atlantis", "choose from: four_isles"), ("a.map.json", "No such file"), (3, "a file")],
)
def test_an_unknown_map_is_refused(choice, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("utopia", map=choice)


@pytest.mark.parametrize("name", ['"Random"', '"Four Isles"', '"Mine", "id": "random"'])
def test_a_typed_map_never_gets_the_id_of_one_of_the_apps(write, name):
    game_map, _photo = read_map(write(SMALL.replace('"Small Isles"', name)))
    assert game_map.id not in map_choices()
    assert is_own(game_map)


@pytest.mark.parametrize("other", ["mine.deck.json", "notes.json"])
def test_an_archive_with_a_pack_is_no_map(write, other):
    assert not is_map(write(zipped({"pack.toml": b"", other: b"{}"}), "mine.zip"))
