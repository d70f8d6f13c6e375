"""Whatever a valid pack holds, a game ends, keeps its invariants and can be saved at any move."""

import json
import math
import random
from typing import get_args

import pytest

from boardgames import Match, load, new_game, save
from boardgames.bots.bot import choose
from boardgames.core.evaluation import Level
from boardgames.core.rng import Rng
from boardgames.games import find_game
from boardgames.settlers.goods import HELD, PRINTED, RESOURCES, Good
from boardgames.settlers.packs import content_with
from boardgames.settlers.parts import AnyEffect, AnyStanding, Colour, Trigger, every_part
from boardgames.settlers.position_checks import check_position

SETTLERS = find_game("settlers")
SEEDS = range(12)
VARIANTS = [], ["rolling"], ["pass-along"], ["peaceful"], ["peaceful", "rolling"]
MOST_MOVES = 20_000

FACTIONS = ("north", "east", "south", "west")
GAINS = [good for good in Good if good is not Good.HOUSE]
COLOURS = list(Colour)[:3]  # With few colours, cards count and trigger each other.
TRIGGERS = get_args(Trigger.model_fields["on"].annotation)
EFFECTS, STANDINGS = (
    [get_args(part.model_fields["do"].annotation)[0] for part in get_args(union)]
    for union in (AnyEffect, AnyStanding)
)


class Author(random.Random):
    """Writes packs with no thought of balance. None leaves a field out."""

    def pack(self):
        sizes = {deck: self.choice([0, 2, 10, 10, 10]) for deck in FACTIONS}
        sizes["common"] = self.choice([3, 15, 25])
        return {
            "format": 1,
            "name": "Wild",
            "replace": "common",
            "faction": [self.faction(name) for name in FACTIONS],
            "card": [self.card(deck, n) for deck, size in sizes.items() for n in range(size)],
        }

    def faction(self, name):
        return {
            "name": name,
            "style": "roman",
            "produces": self.goods(GAINS, 0, 4) + self.goods(HELD, 2, 6),
            "stores": self.goods(HELD, 0, 3),
            "japanese_rules": self.random() < 0.4,
        }

    def card(self, deck, number):
        ability = self.choice(
            [self.production, self.action, self.action, self.trigger] * 2 + [self.standing]
        )
        return {
            "name": f"{deck} {number}",
            "deck": deck,
            "colours": self.sample(COLOURS, self.randint(0, 3)),
            "cost": self.maybe(self.goods([*RESOURCES, Good.HOUSE], 1, 3)),
            "raze": self.goods(PRINTED, 0, 2),
            "deal": None if deck == "common" else self.maybe(self.choice(PRINTED), 0.9),
            "copies": self.choice([1, 2, 3, [{}, {"cost": "2 house", "raze": "2 vp"}]]),
            "bonus": self.maybe(self.effects()),
            "vp": self.maybe(self.randint(0, 5), 0.2),
            **ability(),
        }

    def production(self):
        return {"kind": "production", "effect": self.effects(), "open": self.maybe(True)}

    def action(self):
        action = {"kind": "action", "uses": self.randint(1, 2), **self.priced_effect()}
        if self.random() < 0.3:
            action["effect"][-1] = self.part("priced_options", depth=1)
        return action

    def trigger(self):
        on = self.choice(TRIGGERS)
        when = {
            "on": on,
            "of": self.maybe(self.choice([*COLOURS, "faction"])) if on == "build" else None,
            "at_least": self.randint(1, 2) if on == "vp" else None,
            "colours": self.choices(COLOURS, k=self.randint(1, 3)) if on == "set" else None,
            "limit": self.maybe(self.randint(1, 3)),
        }
        return {"kind": "feature", "when": when, **self.priced_effect()}

    def standing(self):
        return {"kind": "feature", "standing": self.part(self.choice(STANDINGS))}

    def priced_effect(self):
        return {
            "pay": self.maybe(self.goods([*HELD, Good.RESOURCE], 1, 3)),
            "discard": self.maybe(self.choice(["card", "deal"]), 0.2),
            "effect": self.effects(),
        }

    def effects(self, depth=0):
        left_out = {"priced_options", "choose"} if depth >= 2 else {"priced_options"}
        names = [name for name in EFFECTS if name not in left_out] + ["gain"] * 8
        return [self.part(self.choice(names), depth) for _ in range(self.choice([1, 1, 1, 2, 4]))]

    def part(self, name, depth=0):
        return {"do": name, **self.settings(name, depth)}

    def settings(self, name, depth):
        few = self.randint(1, 3)
        match name:
            case "gain":
                per = self.maybe(self.choice([*COLOURS, "samurai"]))
                return {
                    "goods": self.goods(GAINS, 1, 3),
                    "per": per,
                    "cap": per and self.maybe(few),
                }
            case "choose":
                return {"options": [self.effects(depth + 1) for _ in range(few)] + [[]]}
            case "priced_options":
                prices = [self.goods([*HELD, Good.RESOURCE], 0, 2) for _ in range(few + 1)]
                return {"options": [{"pay": x, "effect": self.effects(depth + 1)} for x in prices]}
            case "sift":
                deck = self.choice(["any", "common", "faction", "each", "each"])
                return {"draw": few * 2, "deck": deck, "rest": self.maybe("shuffle")}
            case "build_without_house":
                return {"source": self.maybe("deal"), "faction_only": self.maybe(True)}
            case "steal":
                return {"count": few}
            case "raze_for_vp":
                return {"vp": few}
            case "remove" | "borrow":
                return {"target": self.maybe("any", 0.6)}
            case "break_deal":
                return {"gain": self.maybe(True)}
            case "store":
                return {"goods": self.goods(HELD, 1, 6)}
            case "deals_for_vp":
                return {"vp": few, "limit": self.maybe(few)}
            case "tuck":
                return {"vp": few, "enough": few, "bonus": 5}
            case "hoard":
                return {"goods": self.goods(RESOURCES, 1, 3), "steps": [[3, 1], [few, 9]]}
        return {}

    def goods(self, kinds, fewest, most):
        return self.choices(kinds, k=self.randint(fewest, most))

    def maybe(self, value, likelihood=0.4):
        return value if self.random() < likelihood else None


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k} = {toml(v)}" for k, v in value.items() if v is not None) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def write_pack(folder, pack):
    path = folder / "wild.toml"
    path.write_text("".join(f"{field} = {toml(value)}\n" for field, value in pack.items()))
    return path


def play_to_the_end(state, rng):
    """Play random moves that seldom pass, so that empires grow and their cards interact."""
    match, content = Match(state), SETTLERS.dump_content(state)
    view, names = state.view(0), match.names
    while not (state := match.state).is_over:
        assert len(match.history) < MOST_MOVES
        check_position(state)
        moves = state.legal_moves()
        assert len({str(move) for move in moves}) == len(moves) > 0
        if rng.random() < 0.1:
            position = json.loads(json.dumps(SETTLERS.dump_position(state)))
            assert SETTLERS.restore(content, position, state.seed, state.rules) == state
            guess = state.view(state.to_move).sample(Rng.seeded(len(match.history)))
            assert guess.legal_moves() == moves
            level = rng.choice(list(Level))
            assert math.isfinite(SETTLERS.evaluator(guess, level).value(guess))
        eager = [move for move in moves if str(move) != "pass" or rng.random() < 0.2]
        for event in match.play(rng.choice(eager or moves)):
            SETTLERS.describe_event(event.seen_by(0), view, names)
    return match


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wild_pack_plays_to_the_end(tmp_path, seed):
    author, players = Author(seed), seed % 4 + 1
    state = new_game(
        "settlers",
        players,
        seed,
        author.choice(["quick", "full"]),
        packs=[write_pack(tmp_path, author.pack())],
        factions=FACTIONS[:players],
        variants=VARIANTS[seed % len(VARIANTS)] if players > 1 else [],
    )
    match = play_to_the_end(state, author)
    save(match, tmp_path / "wild.boardgame")
    assert load(tmp_path / "wild.boardgame").state == match.state


@pytest.mark.parametrize("seed", range(4))
def test_every_level_plays_a_wild_pack(tmp_path, seed):
    author, players = Author(seed), seed + 1
    packs = [write_pack(tmp_path, author.pack())]
    state = new_game("settlers", players, seed, packs=packs, factions=FACTIONS[:players])
    history = play_to_the_end(state, author).history
    for played in history[:: len(history) // 8]:
        for level in Level:
            move = choose(level, played.before.view(played.seat), Rng.seeded(seed))
            assert move in played.before.legal_moves()


def test_the_wild_packs_use_every_part(tmp_path):
    packs = (content_with([write_pack(tmp_path, Author(seed).pack())]) for seed in SEEDS)
    cards = [card for pack in packs for card in pack.cards if card.picture is None]
    assert {part.do for card in cards for part in every_part(card.effect)} == set(EFFECTS)
    assert {card.when.on for card in cards if card.when} == set(TRIGGERS)
    assert {card.standing.do for card in cards if card.standing} == set(STANDINGS)
    parts = [part for card in cards for part in every_part(card.effect)]
    assert any(part.do == "sift" and part.deck == "each" for part in parts)
    assert any(part.do == "build_without_house" and part.faction_only for part in parts)
    assert any(card.open for card in cards)
    assert {0, 5} <= {card.vp for card in cards}


LOOPS = {
    "refreshing each other": {"kind": "action", "effect": ["vp", "refresh"], "bonus": "card"},
    "copying each other": {"kind": "production", "effect": "copy_production", "bonus": "card"},
    "scoring for scoring": {"kind": "feature", "when": "vp", "effect": "vp", "bonus": "vp, card"},
    "razing and drawing itself": {
        "kind": "action",
        "effect": "vp",
        "raze": "2 card",
        "bonus": "raze_own",
    },
    "building for building": {
        "kind": "feature",
        "when": "build",
        "effect": ["common_card", "build_without_house"],
    },
    "building itself for ever": {
        "kind": "action",
        "effect": "vp",
        "raze": "2 card",
        "bonus": ["raze_own", "common_card", "build_without_house"],
    },
    "paying for a house with itself": {
        "kind": "action",
        "effect": "vp",
        "cost": "house",
        "bonus": ["2 common_card", "build_without_house", "lay_foundation"],
    },
}


@pytest.mark.parametrize("loop", LOOPS)
def test_free_cards_that_feed_each_other_end_too(tmp_path, loop):
    card = {"name": "Loop", "deck": "common", "copies": 12, **LOOPS[loop]}
    # What the Japanese raze can be drawn again, and with no other cards they have no way out.
    pack = {"format": 1, "name": "Loop", "replace": "common, japanese", "card": card}
    packs, factions = [write_pack(tmp_path, pack)], ["japanese", "romans"]
    play_to_the_end(new_game("settlers", 2, 1, packs=packs, factions=factions), random.Random(1))
