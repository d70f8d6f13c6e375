import json
import os
import shlex
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import boardgames
from boardgames.cli import main, parser
from boardgames.core.package import DISTRIBUTION
from boardgames.core.seats import Colour, Seat
from boardgames.ui.opening import Opening
from tests.utopia.test_map_files import SMALL

CHECKOUT = Path(__file__).parent.parent
SIMULATE = "simulate utopia --seats random,random"
PICTURE = "picture evening.boardgame"
MOVES = 5
PACK = CHECKOUT / "tests" / "saves" / "settlers-format-1.toml"
WITH_PACK = f"--pack {shlex.quote(str(PACK))}"
SETTLERS = "new settlers --seats human,human"


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    """Every test runs in a folder that holds one save."""
    monkeypatch.chdir(tmp_path)
    seats = [Seat(Colour.RED, name="Zoë"), Seat(Colour.BLUE, "normal")]
    match = boardgames.Match(boardgames.new_game("utopia", seed=7), seats)
    for _ in range(MOVES):
        match.play(match.state.legal_moves()[0])
    boardgames.save(match, "evening.boardgame")
    return Path("evening.boardgame")


@pytest.fixture(autouse=True)
def ui(monkeypatch):
    """Stands in for the window and the drawing, which have their own tests."""
    ui = SimpleNamespace(run=Mock(return_value=0), draw_png=Mock(return_value=b"picture"))
    monkeypatch.setitem(sys.modules, "boardgames.ui.app.start", ui)
    monkeypatch.setitem(sys.modules, "boardgames.ui.table_picture", ui)
    return ui


@pytest.fixture
def run(capsys):
    def run(line):
        status = main(shlex.split(line))
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return run


def start(line, *python_options, **options):
    """Start the command in a process of its own."""
    command = [sys.executable, *python_options, "-m", "boardgames", *shlex.split(line)]
    env = {**os.environ, "PYTHONPATH": str(CHECKOUT), "PYTHONIOENCODING": "ascii"}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen(command, env=env, text=True, **options)


def edit(save, **changes):
    save.write_text(json.dumps(json.loads(save.read_bytes()) | changes))


def words_by_line(text):
    return [line.split() for line in text.splitlines()]


def assert_refused(result, reason):
    assert (result.status, result.out) == (2, "")
    [line] = result.err.splitlines()
    assert reason in line


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("simulat utopia --games 2", "Did you mean 'simulate'?"),
        ("xyzzy", "new, simulate, check, convert, picture"),
        ("gone.boardgame", "Cannot read gone.boardgame"),
        ("'two\nlines'", r"two\nlines"),
        ("''", "empty"),
        (".", "Cannot read"),
        ("evening.boardgame more", "more"),
        ("--colour", "--colour"),
        ("--lang", "--lang"),
        ("--lang tlh", "tlh"),
        ("check evening.boardgame --lang tlh", "tlh"),
        ("check", "FILE"),
        ("check gone.boardgame", "Cannot read gone.boardgame"),
        (f"check {'x' * 300}", "Cannot read"),
        ("new utopia", "--seats"),
        ("new chess --seats human,human", "no game called 'chess'"),
        ("new utopia --seats human", "players, not 1"),
        ("new utopia --seats human,human,human,human,human,human", "players, not 6"),
        ("new utopia --seats human,wizard", "'wizard'"),
        ("new utopia --seats human,,human", "''"),
        ("new utopia --seats human,human --seed 1.5", "not a whole number"),
        ("new utopia --seats human,human --rules house", "house"),
        ("new utopia --seats human,human --factions a,b", "no option called '--factions'"),
        ("new utopia --seats human,human --variant peaceful", "no option called '--variant'"),
        (f"{SIMULATE} --games 1 {WITH_PACK}", "no option called '--pack'"),
        (f"{SETTLERS} --factions romans,elves", "no faction called 'elves'"),
        (f"{SETTLERS} --factions romans", "one faction for each player: 2, not 1"),
        (f"{SETTLERS} --factions romans,romans", "a faction of their own"),
        (f"{SETTLERS} --factions ''", "empty"),
        (f"{SETTLERS} --variant wild", "no variant called 'wild'"),
        (f"{SETTLERS} --pack gone.toml", "gone.toml: it cannot be read"),
        (f"{SETTLERS} --pack evening.boardgame", "like a saved game"),
        ("check gone.toml", "gone.toml: it cannot be read"),
        (f"check evening.boardgame {WITH_PACK}", "leave out --pack"),
        ("gone.csv", "gone.csv: it cannot be read"),
        ("simulate utopia --seats human,random --games 1", "'human'"),
        ("simulate utopia --seats random --games 2 --jobs 2 --save-dir out", "players, not 1"),
        ("simulate chess --seats random,random --games 1", "no game called 'chess'"),
        (SIMULATE, "--games"),
        (f"{SIMULATE} --games 0", "--games"),
        (f"{SIMULATE} --games many", "not a whole number"),
        (f"{SIMULATE} --games {10**30}", "--games"),
        (f"{SIMULATE} --games 1 --jobs -1", "--jobs"),
        (f"{SIMULATE} --games 1 --save-dir evening.boardgame/out", "Cannot make the folder"),
        (PICTURE, "OUT.png"),
        (f"{PICTURE} ./evening.boardgame", "the saved game itself"),
        (f"{PICTURE} other.boardgame", "must end in .png"),
        (f"{PICTURE} gone/out.png", "Cannot write"),
        (f"{PICTURE} out.png --size big", "320x180 to 7680x4320"),
        (f"{PICTURE} out.png --size 319x180", "--size"),
        (f"{PICTURE} out.png --size 7680x4321", "--size"),
        (f"{PICTURE} out.png --move -1", f"from 0 to {MOVES}"),
        (f"{PICTURE} out.png --move {MOVES + 1}", f"from 0 to {MOVES}"),
        (f"{PICTURE} out.png --seat -1", "from 0 to 1"),
        (f"{PICTURE} out.png --seat 2", "from 0 to 1"),
    ],
)
def test_bad_input_is_one_line_and_changes_nothing(run, ui, save, line, reason):
    before = save.read_bytes()
    assert_refused(run(line), reason)
    assert list(Path().iterdir()) == [save]
    assert save.read_bytes() == before
    assert not ui.run.called
    assert not ui.draw_png.called


@pytest.mark.parametrize("line", ["{}", "check {}", "picture {} out.png"])
def test_a_damaged_file_is_refused(run, save, line):
    save.write_bytes(save.read_bytes()[:100])
    assert_refused(run(line.format(save)), "not valid JSON")


def test_help_lists_the_commands_and_each_has_its_own(run):
    overview = run("--help")
    assert overview.status == 0
    for name in parser.COMMANDS:
        assert f"\n  {name} " in overview.out
        assert run(f"{name} --help").out.startswith(f"usage: boardgames {name}")


def test_version(run, monkeypatch):
    monkeypatch.setattr(metadata, "version", {DISTRIBUTION: "1.2.3"}.get)
    result = run("--version")
    assert (result.status, result.out) == (0, "boardgames 1.2.3\n")


def test_no_arguments_open_the_shelf_and_the_status_is_the_windows(run, ui):
    ui.run.return_value = 2
    assert run("").status == 2
    ui.run.assert_called_once_with(Opening())


@pytest.mark.parametrize("name", ["evening.boardgame", "simulat"])
def test_a_file_is_opened_whatever_its_name(run, ui, save, name):
    save.rename(name)
    assert run(name).status == 0
    [opening] = ui.run.call_args.args
    assert (opening.source, len(opening.match.moves)) == (Path(name), MOVES)


def test_a_pack_opens_in_the_form(run, ui):
    assert run(shlex.quote(str(PACK))).status == 0
    assert ui.run.call_args.args == (Opening(form_file=PACK),)


def test_from_a_desktop_a_bad_file_is_told_of_in_the_window(run, ui):
    result = run("--desktop gone.boardgame")
    [opening] = ui.run.call_args.args
    assert (result.status, result.err, opening.match) == (0, "", None)
    assert "Cannot read gone.boardgame" in opening.warning


def test_without_a_console_a_bad_file_is_told_of_in_the_window(ui, monkeypatch, home):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["gone.xlsx"]) == 0
    assert "gone.xlsx: it cannot be read" in ui.run.call_args.args[0].warning
    assert main(["--colour"]) == 2
    assert "--colour" in (home / "logs" / "errors.log").read_text()


def test_an_unforeseen_exception_is_one_line_and_a_log(run, ui, monkeypatch, home):
    monkeypatch.setattr("boardgames.ui.opening.open_save", lambda _path: 1 / 0)
    log, result = home / "logs" / "errors.log", run("evening.boardgame")
    [line] = result.err.splitlines()
    assert (result.status, line.endswith(str(log))) == (1, True)
    assert "Traceback" in log.read_text()
    assert run("--desktop evening.boardgame").status == 0
    assert ui.run.call_args.args[0].warning.endswith(str(log))


def test_new_opens_the_game_that_was_asked_for(run, ui):
    assert run("new utopia --seats 'human, normal,random' --seed -3 --rules full").status == 0
    match = ui.run.call_args.args[0].match
    assert match.state == boardgames.new_game("utopia", players=3, seed=-3, rules="full")
    assert [seat.player for seat in match.seats] == ["human", "normal", "random"]


def test_new_passes_on_factions_variants_and_packs(run, ui):
    flags = f"--factions Boatmen,romans --variant peaceful --variant pass-along {WITH_PACK}"
    assert run(f"{SETTLERS} --seed 4 {flags}").status == 0
    match = ui.run.call_args.args[0].match
    options = {"factions": ["boatmen", "romans"], "variants": ["peaceful", "pass-along"]}
    assert match.state == boardgames.new_game("settlers", seed=4, packs=[PACK], **options)


def test_a_library_that_qt_lacks_is_named(run, monkeypatch):
    class Unloadable:
        @property
        def run(self):
            raise ImportError("libEGL.so.1: cannot open shared object file", name="QtGui")

    monkeypatch.setitem(sys.modules, "boardgames.ui.app.start", Unloadable())
    assert_refused(run(""), "Cannot load Qt: libEGL.so.1")


def test_simulate_prints_json_on_stdout_and_progress_on_stderr(run):
    result = run(f"{SIMULATE} --games 3 --seed 5 --json")
    report = json.loads(result.out)
    assert (result.status, report["games"], report["seed"]) == (0, 3, 5)
    assert sum(report["wins"]) == pytest.approx(3)
    assert len(report["mean_scores"]) == 2
    assert "3/3" in result.err


def test_simulate_reports_a_seed_that_repeats_the_run_with_any_jobs(run):
    first = run(f"{SIMULATE} --games 2 --json").out
    seed = json.loads(first)["seed"]
    assert run(f"{SIMULATE} --games 2 --json --seed {seed} --jobs 2").out == first


def test_simulate_prints_a_table(run):
    report = json.loads(run(f"{SIMULATE} --games 1 --seed 5 --json").out)
    heading, _, _, *rows = run(f"{SIMULATE} --games 1 --seed 5").out.splitlines()
    assert "1 game from seed 5" in heading
    assert [float(row.split()[1]) for row in rows] == report["wins"]
    assert [float(row.split()[-1]) for row in rows] == report["mean_scores"]


def test_simulate_gives_intervals_and_on_request_the_time_of_a_turn(run):
    line = "simulate utopia --seats easy,random --games 3 --seed 5"
    report = json.loads(run(f"{line} --json --timing").out)
    for wins, (low, high) in zip(report["wins"], report["win_intervals"], strict=True):
        assert low <= wins / 3 <= high
    for score, (low, high) in zip(report["mean_scores"], report["score_intervals"], strict=True):
        assert low <= score <= high
    times = zip(report["mean_turn_seconds"], report["longest_turn_seconds"], strict=True)
    assert [0 <= mean <= longest for mean, longest in times] == [True, True]
    assert "Mean turn" in run(f"{line} --timing").out
    assert "mean_turn_seconds" not in run(f"{line} --json").out


def test_simulate_saves_every_game_and_overwrites_nothing(run):
    line = f"{SIMULATE} --games 2 --seed 5 --json --save-dir out/games"
    report = json.loads(run(line).out)
    first = {path: path.read_bytes() for path in Path("out/games").iterdir()}
    matches = [boardgames.load(path) for path in first]
    assert [match.state.is_over for match in matches] == [True, True]
    assert sum(len(match.moves) for match in matches) == report["decisions"]

    assert run(f"{line} --rules full").status == 0
    assert len(list(Path("out/games").iterdir())) == 4
    assert {path: path.read_bytes() for path in first} == first


def test_simulate_refuses_an_unwritable_folder_before_it_plays(run, monkeypatch):
    refusal = Mock(side_effect=PermissionError(13, "Permission denied"))
    monkeypatch.setattr("tempfile.TemporaryFile", refusal)  # root may write anywhere
    assert_refused(run(f"{SIMULATE} --games 1 --save-dir ."), "Permission denied")


def test_simulate_plays_solo_with_a_pack_and_check_tells_of_the_loss(run):
    flags = f"--games 1 --seed 1 --factions boatmen {WITH_PACK} --json --save-dir ."
    report = json.loads(run(f"simulate settlers --seats random {flags}").out)
    assert (report["wins"], report["factions"], report["packs"]) == ([0], ["boatmen"], [str(PACK)])
    assert ["Won", "by", "nobody"] in words_by_line(run("check settlers-1-1.boardgame").out)


def test_check_sums_up_a_pack_whatever_its_name(run):
    Path("pack.txt").write_bytes(PACK.read_bytes())
    result = run("check pack.txt")
    assert (result.status, result.err) == (0, "")
    lines = words_by_line(result.out)
    assert lines[0] == ["Pack", "River", "Towns"]
    assert ["Adds", "factions", "boatmen"] in lines


def test_check_takes_the_packs_that_one_builds_on(run):
    Path("more.toml").write_text('format = 1\nname = "More"\ndeck = "boatmen"')
    assert_refused(run("check more.toml"), "'boatmen' is unknown")
    assert run(f"check more.toml {WITH_PACK}").status == 0


def test_check_tells_each_mistake_of_a_pack_and_other_commands_the_first(run):
    Path("bad.toml").write_bytes(PACK.read_bytes().replace(b"cost = ", b"cots = "))
    result = run("check bad.toml")
    assert (result.status, len(result.err.splitlines())) == (2, 1)
    mistake = "the field 'cots' is unknown. Did you mean 'cost'?"
    assert sorted(result.out.splitlines()) == [
        f"bad.toml: card 1 'Sägemühle', copies 2: {mistake}",
        f"bad.toml: card 1 'Sägemühle': {mistake}",
        f"bad.toml: card 2 'Toll Chain': {mistake}",
    ]
    assert_refused(run(f"{SETTLERS} --pack bad.toml"), "And 2 more mistakes")


def test_check_sums_up_a_game_under_way(run, save):
    before, match = save.read_bytes(), boardgames.load(save)
    result = run(f"check {save}")
    assert (result.status, result.err) == (0, "")
    lines = words_by_line(result.out)
    assert lines[:2] == [["Game", "Utopia"], ["Rules", "quick"]]
    assert ["Round", str(match.state.round)] in lines
    assert ["Moves", str(MOVES)] in lines
    assert ["To", "move", match.names[match.state.to_move]] in lines
    assert lines[-2:] == [["0", "Zoë", "human", "0"], ["1", "Blue", "normal", "0"]]
    assert save.read_bytes() == before


def test_check_names_the_winner(run, save):
    match = boardgames.load(save)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[0])
    boardgames.save(match, save)
    [winner] = match.state.winners
    assert ["Won", "by", match.names[winner]] in words_by_line(run(f"check {save}").out)


def test_a_lost_history_is_told_of_and_cannot_be_rewound(run, save):
    edit(save, moves=["nonsense"])
    result = run(f"check {save}")
    assert result.status == 0
    assert "cannot be replayed" in result.out
    assert_refused(run(f"{PICTURE} out.png --move 1"), "cannot be replayed")
    assert list(Path().iterdir()) == [save]


@pytest.mark.parametrize(
    ("options", "moves", "size", "seat"),
    [
        ("", MOVES, (1920, 1080), None),
        ("--move 0 --seat 0 --size 320x180", 0, (320, 180), 0),
        ("--move 3 --seat 1 --size 7680x4320", 3, (7680, 4320), 1),
    ],
)
def test_picture_draws_the_position_that_was_asked_for(run, ui, save, options, moves, size, seat):
    before = save.read_bytes()
    assert run(f"{PICTURE} out.png {options}").status == 0
    match, *rest = ui.draw_png.call_args.args
    assert match.state == boardgames.load(save).position(moves)
    assert rest == [size, seat]
    assert Path("out.png").read_bytes() == b"picture"
    assert save.read_bytes() == before


def test_picture_knows_the_save_under_another_name(run, save):
    Path("link.png").hardlink_to(save)
    assert_refused(run(f"{PICTURE} link.png"), "the saved game itself")


@pytest.mark.parametrize("line", ["check evening.boardgame", f"{SIMULATE} --games 1"])
def test_commands_without_a_window_need_neither_qt_nor_unicode(line):
    process = start(line, "-X", "importtime")
    _, imports = process.communicate()
    assert process.returncode == 0
    assert "boardgames.cli" in imports
    asks_qt_for_the_language = sys.platform in ("win32", "darwin")
    assert ("PySide6.QtGui" if asks_qt_for_the_language else "PySide6") not in imports


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX pipes")
@pytest.mark.parametrize("line", ["check evening.boardgame", "--help"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(line, stdout=writer)
    os.close(writer)
    _, complaints = process.communicate()
    assert (process.returncode, complaints) == (141, "")


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_ends_quietly():
    process = start(
        f"{SIMULATE} --games 5000",
        # A shell's background job would otherwise pass on that it ignores the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stderr.read(1)  # the progress bar has appeared
    process.send_signal(signal.SIGINT)
    out, err = process.communicate()
    assert (process.returncode, out) == (130, "")
    assert "Traceback" not in err


def test_new_plays_on_a_map_file_with_house_rules_and_check_names_them(run, ui):
    Path("isles.json").write_text(SMALL, encoding="utf-8")
    options = "--map isles.json --end-score 30 --first 0 --head-start 0,5"
    assert run(f"new utopia --seats human,hard {options}").status == 0
    boardgames.save(ui.run.call_args.args[0].match, "own.boardgame")
    facts = " ".join(run("check own.boardgame").out.split())
    assert "Map Small Isles House rules Game to 30 points, Red begins, Nora starts with 5" in facts


def test_check_describes_a_map_or_lists_all_its_mistakes(run):
    (file := Path("isles.json")).write_text(SMALL, encoding="utf-8")
    assert "4 districts, 3 bridges, 1 port" in run("check isles.json").out
    file.write_text(SMALL.replace('"value": 3', '"value": 30'), encoding="utf-8")
    result = run("check isles.json")
    assert (result.status, "Old Mill" in result.out, "Gale" in result.out) == (2, True, True)


def test_a_map_opens_in_the_form(run, ui):
    Path("isles.json").write_text(SMALL, encoding="utf-8")
    assert run("isles.json").status == 0
    assert ui.run.call_args.args[0].form_file.name == "small_isles.map.json"
