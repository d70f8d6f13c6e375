"""Saves hold the notation of moves and the names of steps, so these never change."""

from dataclasses import fields
from typing import get_args

import pytest

from boardgames.settlers import agenda
from boardgames.settlers import moves as m
from boardgames.settlers.goods import Good
from boardgames.settlers.parts import Part
from boardgames.settlers.save import STEPS

NOTATION = {
    "build hut.1": m.Build("hut.1"),
    "deal villa.2": m.MakeDeal("villa.2"),
    "raze hut.1": m.Raze("hut.1"),
    "activate mill.1": m.Activate("mill.1"),
    "activate mill.1 twice": m.Activate("mill.1", 2),
    "exchange workers for common_card": m.Exchange(Good.COMMON_CARD),
    "send worker to quarry.1": m.SendWorker("quarry.1"),
    "pass": m.Pass(),
    "end turn": m.EndTurn(),
    "shield hut.1": m.PutShield("hut.1"),
    "samurai on hut.1": m.PutSamurai("hut.1"),
    "tuck hut.1 under archive.1": m.TuckCard("hut.1", "archive.1"),
    "hoard food on granary.1": m.HoardGood(Good.FOOD, "granary.1"),
    "choose hut.1": m.PickCard("hut.1"),
    "choose deal villa.1": m.PickDeal("villa.1"),
    "choose wood": m.PickGood(Good.WOOD),
    "choose option 2": m.PickOption(2),
    "choose seat 1": m.PickPlayer(1),
    "steal wood from seat 1": m.StealGood(Good.WOOD, 1),
    "pay 2 wood, gold": m.PayWith((Good.WOOD, Good.WOOD, Good.GOLD)),
    "decline": m.Decline(),
}

STORED_STEPS = """
    receive(goods) gain_one(options) trade_for_vp(goods,vp,limit,points) place_samurai()
    keep_one(rest) pay(price,onto_source) discard_card() discard_deal() give_up_house()
    place_location() seal_deal() resolve(what) count_vp(vp) fire_features(on,vp)
    offer_features(features) begin_phase(phase) reveal_draft(count) draft() clear_draft()
    draw_to_pass() pass_along() produce() rival_drafts() attack() strike(targets,partner)
    top_up_draft(size)
"""


@pytest.mark.parametrize(("written", "move"), NOTATION.items(), ids=NOTATION)
def test_a_move_is_written_as_ever(written, move):
    assert str(move) == written


def test_the_steps_of_the_agenda_are_stored_as_ever():
    stored = {f"{name}({','.join(f.name for f in fields(step))})" for name, step in STEPS.items()}
    assert stored >= set(STORED_STEPS.split())


def test_every_step_has_a_stored_name_that_no_part_of_an_ability_has():
    kinds = agenda.AUTOMATIC.keys() | agenda.DECISIONS.keys()
    parts = {kind for kind in kinds if issubclass(kind, Part)}
    assert set(STEPS.values()) == kinds - parts
    taken = {get_args(part.model_fields["do"].annotation)[0] for part in parts}
    assert taken.isdisjoint(STEPS)
