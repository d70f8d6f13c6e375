"""Every decision, and every move on offer, has a fitting section in its game's own book."""

import pytest

import boardgames
from boardgames.core.chance import Chance
from boardgames.core.rule_book import rule_book
from boardgames.settlers.steps import Phase
from boardgames.ui.games import PRESENTERS
from boardgames.ui.settlers import rule_finder
from tests.ui.scenes import pick

NAMED = {
    "welcome": ("guest",),
    "dismiss": ("place nothing",),
    "draw": ("surprise guest",),
    "name": ("name a rival",),
    "build": ("monument", "wonder", "pay the cost"),
    "return": ("wonder",),
    "discard": ("discard",),
    "privilege": ("privilege",),
    "move": ("by land",),
    "add": ("put a prince",),
    "recall": ("take back",),
    "raise": ("**raise**",),
    "disgrace": ("**disgrace**",),
    "end": ("your turn",),
    "deal": ("tuck a faction card",),
    "raze": ("raze field",),
    "activate": ("action locations",),
    "exchange": ("pairs of workers",),
    "shield": ("shield",),
    "samurai": ("samurai",),
    "tuck": ("tuck",),
    "hoard": ("hoard",),
    "pass": ("**pass**",),
    "steal": ("stolen",),
    "pay": ("gold", "produc"),
    "choose": (
        "choice",
        "choose",
        "take",
        "keep",
        "house",
        "raz",
        "deal",
        "samurai",
        "feature",
        "block",
        "borrow",
    ),
    "decline": ("declines", "in place of", "produc"),
}
"""By the first word of a move's notation: a fitting section says one of these."""


def decisions(state, most):
    """Each kind of move is as likely as another, but players are slow to stop."""
    chance = Chance.seeded(state.seed)
    for _ in range(most):
        yield state
        if state.is_over:
            return
        legal = state.legal_moves()
        eager = [move for move in legal if str(move) not in ("pass", "end turn")] or legal
        kind = pick(list(dict.fromkeys(map(type, eager))), chance)
        state.apply(pick([move for move in eager if type(move) is kind], chance))


@pytest.mark.parametrize(
    ("game", "players", "rules", "options"),
    [
        ("utopia", 2, "full", {}),
        ("utopia", 4, "quick", {}),
        ("settlers", 1, "quick", {"factions": ["japanese"]}),
        ("settlers", 2, "full", {"variants": ["peaceful", "pass-along"]}),
        ("settlers", 4, "quick", {}),
        ("settlers", 4, "full", {}),
    ],
)
def test_every_decision_of_a_random_game_has_its_rule(game, players, rules, options):
    start = boardgames.new_game(game, players, 5, rules, **options)
    presenter, met = PRESENTERS[game](()), set()
    texts = {
        section.id: " ".join(" ".join(p.text for p in section.passages).lower().split())
        for chapter in rule_book(presenter.edition(start.view(None)))
        for section in chapter
    }
    for state in decisions(start, 900):
        view, legal = state.view(state.to_move), state.legal_moves()
        assert presenter.rule_for(state.view(None)) in texts
        met.add(section := presenter.rule_for(view))
        assert section in texts
        for move in {type(move): move for move in legal}.values():
            own = presenter.rule_for(view, [move])
            assert any(word in texts[own] for word in NAMED[str(move).split()[0]]), (move, own)
        if game == "settlers" and state.table.phase is Phase.ACTIONS:
            others = (seat for seat in (None, *range(players)) if seat != state.to_move)
            assert {presenter.rule_for(state.view(seat)) for seat in others} == {"actions"}
    assert len(met) >= 5


def test_the_rarest_questions_lead_to_sections_that_every_table_has():
    for players in (1, 2):
        view = boardgames.new_game("settlers", players, 1).view(None)
        book = rule_book(PRESENTERS["settlers"](()).edition(view))
        assert {*rule_finder._OF_QUESTION.values()} < {s.id for chapter in book for s in chapter}
