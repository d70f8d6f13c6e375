"""Helpers that follow a lesson without a table."""

from boardgames.scenarios.lessons import Due, lesson_for, progress


def follow(match, until_step=None):
    """Play what the lesson wants, up to the beginning of a step (from 1) or else to its end."""
    lesson = lesson_for(match.lesson)
    while (reached := progress(lesson, match)).due is not Due.NOTHING:
        if reached.step + 1 == until_step:
            break
        match.play(reached.moves[0])
    return match


def lesson_at(game, step=None):
    return follow(lesson_for(game).begin(), step)


def step_with(game, notation):
    """The number of the first step that asks for such a move."""
    steps = enumerate(lesson_for(game).steps, 1)
    return next(n for n, step in steps if any(p.root.startswith(notation) for p in step.moves))
