"""What the lessons hold, and that it still fits the rules and the cards."""

from hashlib import sha256
from importlib import import_module

import pytest

from boardgames import Match
from boardgames.core.i18n import LOCALES, SOURCE_LANGUAGE
from boardgames.core.state import Move
from boardgames.games import GAMES, find_game
from boardgames.scenarios.lessons import Due, is_task, lesson_for, progress
from boardgames.settlers import words as settlers_words
from boardgames.storage.folders import packs_folder
from boardgames.utopia import words as utopia_words
from tests.lessons.following import follow, lesson_at, step_with

LANGUAGES = {SOURCE_LANGUAGE, *(folder.name for folder in LOCALES.iterdir() if folder.is_dir())}
ONLY_FOR_OTHER_FACTIONS = {"utopia": set(), "settlers": {"StealGood", "PickPlayer"}}
NOT_WITH_THE_STANDARD_CARDS = {"SendWorker"}

every_lesson = pytest.mark.parametrize("game", GAMES)


def kinds_of_move(game):
    things = vars(import_module(f"boardgames.{game}.moves")).values()
    classes = [each for each in things if isinstance(each, type) and issubclass(each, Move)]
    return {kind.__name__ for kind in classes if "__str__" in vars(kind) and kind is not Move}


def tasks(game):
    """Each step with the moves that the player makes in it."""
    lesson, history = lesson_for(game), lesson_at(game).history
    for step in lesson.steps:
        yield step, history[: len(step.moves)]
        history = history[len(step.moves) + len(step.then) :]


@every_lesson
def test_every_kind_of_move_is_made_and_by_the_player_if_their_faction_can(game):
    played = {type(move).__name__ for move in lesson_at(game).moves}
    asked = {type(each.move).__name__ for _step, moves in tasks(game) for each in moves}
    assert played == kinds_of_move(game) - NOT_WITH_THE_STANDARD_CARDS
    assert played - asked == ONLY_FOR_OTHER_FACTIONS[game]


@every_lesson
def test_it_ends_at_the_players_turn_with_the_player_ahead(game):
    state = lesson_at(game).state
    scores = find_game(game).projected_scores(state)
    assert (state.to_move, state.mid_action, state.is_over) == (0, False, False)
    assert scores[0] > max(scores[1:])


@every_lesson
def test_every_text_is_there_in_every_language(game):
    lesson = lesson_for(game)
    passages = [*lesson.steps, lesson.ending]
    texts = [*(p.title for p in passages), *(p.text for p in passages)]
    for words in [*texts, *(step.task for step in lesson.steps)]:
        assert words.root.keys() == LANGUAGES
        assert len({text.strip() for text in words.root.values()} - {""}) == len(LANGUAGES)


@every_lesson
@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_a_task_names_its_cards_and_districts_as_the_table_does(game, language, speak):
    speak(language)
    named = 0
    for step, moves in tasks(game):
        for played in moves:
            table, move = played.before.table, played.move
            fields = "card", "under", "district", "origin", "destination"
            for key in filter(None, (getattr(move, field, None) for field in fields)):
                if game == "utopia":
                    name = utopia_words.district(table.board, key)
                else:
                    name = settlers_words.card_name(table.set_up.cards[key])
                assert name in str(step.task)
                named += 1
    assert named >= 10


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        ("utopia", [4, 4, 4, 4, 4, 4, 4, 4, 4, 10, 10, 10, 10, 10, 13, 15, 25]),
        ("settlers", [17, 18, 18, 18, 18, 18, 19, 19, 19, 20, 29, 35, 35, 35, 37, 37]),
    ],
)
def test_the_steps_score_what_their_texts_promise(game, scores):
    positions = [*(moves[0].before for _step, moves in tasks(game)), lesson_at(game).state]
    assert [find_game(game).projected_scores(state)[0] for state in positions] == scores


def test_the_cards_that_the_lesson_speaks_of_have_not_changed():
    """If the cards have changed, read the lesson's texts again and put the new digest here."""
    lesson, cards = lesson_for("settlers"), lesson_at("settlers").state.table.set_up.cards
    told = " ".join(f"{step.text} {step.task}" for step in lesson.steps)
    designs = {c.design.id: c.design for c in cards.values() if c.design.name["en"] in told}
    facts = [
        design.model_dump_json(exclude={"name", "picture"}, exclude_defaults=True)
        for _id, design in sorted(designs.items())
    ]
    assert sha256("".join(facts).encode()).hexdigest()[:12] == "ab248c3bc972"


def test_installed_packs_play_no_part():
    without = lesson_at("settlers").state
    packs_folder().mkdir(parents=True)
    pack = 'format = 1\nname = "Bare"\nreplace = ["japanese"]\n'
    (packs_folder() / "bare.toml").write_text(pack, encoding="utf-8")
    assert lesson_at("settlers").state == without


@every_lesson
def test_every_move_that_counts_as_right_leads_to_the_same_end(game):
    lesson, whole = lesson_for(game), lesson_at(game)
    match, others = lesson.begin(), 0
    for usual in whole.moves:
        for move in match.state.legal_moves() if match.state.to_move == 0 else ():
            trial = Match(match.state, match.seats, lesson=game)
            trial.history = match.history[:]
            trial.play(move)
            reached = progress(lesson, trial)
            if move != usual and reached is not None and reached.due is not Due.AMENDMENT:
                assert follow(trial).state.scores == whole.state.scores
                others += 1
        match.play(usual)
    assert others >= 2


def test_free_moves_count_in_either_order():
    step = step_with("settlers", "hoard")
    match = lesson_at("settlers", step)
    for move in reversed(progress(lesson_for("settlers"), match).moves):
        match.play(move)
    assert progress(lesson_for("settlers"), match).step + 1 == step + 1


def test_an_order_that_would_lose_a_move_does_not_count():
    match = lesson_at("settlers", step_with("settlers", "shield"))
    match.play("end turn")
    assert progress(lesson_for("settlers"), match) is None


@every_lesson
def test_tasks_are_the_players_own_moves(game):
    lesson, history = lesson_for(game), lesson_at(game).history
    asked = [played for n, played in enumerate(history) if is_task(lesson, n)]
    assert {played.seat for played in asked} == {0}
    assert len(asked) == sum(len(step.moves) for step in lesson.steps)


@every_lesson
def test_a_start_that_cannot_occur_is_refused(game):
    lesson = lesson_for(game)
    first, *others = lesson.start["players"]
    overfull = first | {"hand": first["hand"] * 3}
    with pytest.raises(ValueError, match=r"cards do not add up|impossible size"):
        lesson.model_copy(update={"start": lesson.start | {"players": [overfull, *others]}}).begin()
