"""The files of puzzles and challenges, and what `check` says of them."""

import pytest

from boardgames.cli import main
from boardgames.core.i18n import languages
from boardgames.scenarios.checking import check_file
from boardgames.scenarios.files import FOLDERS, id_of, read_scenario, shipped_files, write_scenario
from boardgames.storage.file_kinds import FileKind, kind_of
from tests.scenarios.samples import BUILD, CHALLENGE, MOVE, PUZZLE

SHIPPED = [file for kind in FOLDERS for file in shipped_files(kind)]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("shipped", SHIPPED, ids=id_of)
def test_every_shipped_solution_is_replayed(shipped):
    scenario = check_file(shipped)
    assert (FOLDERS[scenario.kind] / scenario.game) == shipped.parent
    assert [*map(id_of, SHIPPED)].count(scenario.id) == 1
    for words in (scenario.title, scenario.text, scenario.nudge, scenario.explanation):
        assert words is None or sorted(words.root) == sorted(languages())


def test_check_lists_the_stars_of_a_challenge(file, capsys):
    file.write_text(CHALLENGE)
    assert main(["check", str(file)]) == 0
    assert "Star 2              Use no privilege\n" in capsys.readouterr().out


def test_what_is_written_is_read_again(file):
    file.write_text(CHALLENGE.replace("One card", "“A” \\\\ long\\nline " * 9), encoding="utf-8")
    scenario = read_scenario(file)
    file.write_text(write_scenario(scenario), encoding="utf-8")
    assert read_scenario(file) == scenario


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_type_and_save_it(file, encoding):
    typed = PUZZLE
    for word in ('"puzzle"', '"utopia"', '"easy"', '"monuments"', f'"{MOVE}"'):
        typed = typed.replace(word, word.title().replace('"', '" ', 1))
    (file := file.with_suffix(".toml.txt")).write_text(typed, encoding, newline="\r\n")
    assert kind_of(file) is FileKind.SCENARIO
    assert str(check_file(file).title) == "The third Greek"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"utopia"', "utopia", "line 2 is not valid TOML"),
        ('kind = "puzzle"', "", 'needs the line kind = "puzzle"'),
        ('kind = "puzzle"', 'format = 2\nkind = "puzzle"', "it has format 2"),
        ('"puzzle"', '"challenge"', "a challenge has three stars"),
        ('"utopia"', '"chess"', "no game called 'chess'"),
        ('"easy"', '"human"', 'seats: exactly one seat must be "human"'),
        ('"easy"', '"weak"', "seats.2.player: There is no player called 'weak'"),
        ('"easy"', '"easy", "easy"', "the position has 2 players, and there are 3 seats"),
        ("text =", "txet =", "txet: Extra inputs"),
        ("One card", "x" * 1200, "at most 1200 characters"),
        ('"monuments"', '"deals"', "no measure called 'deals'. Choose from: win, "),
        ('"monuments"', '"turns"', "'turns' needs at_most"),
        ("at_least = 1", "at_least = 1, at_most = 2", "goals.1: a goal has either"),
        ("at_least = 1", "at_least = 2", "after its last move, the game goes on"),
        ("[start]", 'options.map = "../mine.map.json"\n[start]', "cannot name a file"),
        ("[start]", "content.a = [2020-01-01]\n[start]", "content: a date or a time needs quot"),
        ("score = 2", "score = 10:30:00", "start: a date or a time"),
        ("score = 2", 'score = "two"', "start.players.2.score: Input should be a valid integer"),
        ('"kilns"]', '"moon"]', "outside the open districts"),
        (BUILD, "build greek monument in ember", f"move 2, .* nearest legal move is '{BUILD}'"),
        (BUILD, "end turn", "misses the goal “Build 1 monument”, with 0"),
        (f'"{MOVE}", "{BUILD}"', "", "it has no solution"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_file(file, old, new, cause):
    file.write_text(PUZZLE.replace(old, new))
    assert kind_of(file) is FileKind.SCENARIO
    with pytest.raises(ValueError, match=f"mine.toml: .*{cause}"):
        check_file(file)


def test_a_star_that_no_solution_earns_is_named(file):
    file.write_text(CHALLENGE.replace('"privileges"', '"monuments"'))
    with pytest.raises(ValueError, match="no solution earns star 2"):
        check_file(file)


@pytest.mark.parametrize("option", ['packs = ["mine.toml"]', 'decks = "mine.deck.json"'])
def test_a_file_names_no_other_file(file, option):
    settlers = PUZZLE.replace("utopia", "settlers").partition("[start]")[0]
    file.write_text(f"{settlers}options.{option}")
    with pytest.raises(ValueError, match="cannot name a file"):
        check_file(file)
