"""The agenda's tasks as they are stored in a save."""

from functools import cache
from typing import Annotated, Any

from pydantic import ConfigDict, PlainSerializer, PlainValidator, TypeAdapter

from boardgames.core.game import Json
from boardgames.settlers import steps as s
from boardgames.settlers.parts import Effect, Part

STEPS: dict[str, type] = {
    "receive": s.Receive,
    "gain_one": s.GainOne,
    "trade_for_vp": s.Trade,
    "place_samurai": s.FreeSamurai,
    "keep_one": s.Keep,
    "pay": s.Pay,
    "discard_card": s.DiscardCard,
    "discard_deal": s.DiscardDeal,
    "give_up_house": s.GiveUpHouse,
    "place_location": s.Place,
    "seal_deal": s.Seal,
    "resolve": s.Resolve,
    "count_vp": s.Close,
    "fire_features": s.Fire,
    "offer_features": s.Offer,
    "begin_phase": s.Begin,
    "reveal_draft": s.Reveal,
    "draft": s.Draft,
    "clear_draft": s.ClearOffer,
    "draw_to_pass": s.DrawToPass,
    "pass_along": s.PassAlong,
    "produce": s.Produce,
    "rival_drafts": s.RivalDrafts,
    "attack": s.Attack,
    "strike": s.Strike,
}
"""Saves hold these names, so they never change. The parts of abilities bring their own."""

_NAMES = {step: name for name, step in STEPS.items()}


@cache
def _adapter(kind: Any) -> TypeAdapter[tuple[Any]]:
    # In a tuple, as pydantic takes no configuration for a bare dataclass.
    return TypeAdapter(tuple[kind], config=ConfigDict(extra="forbid"))


def write_part(part: object) -> Json:
    """As packs write effects: "do" names it.

    >>> write_part(s.Reveal(3))
    {'do': 'reveal_draft', 'count': 3}
    """
    if isinstance(part, Part):
        return part.model_dump(mode="json", exclude_defaults=True)
    name = _NAMES[type(part)]
    (fields,) = _adapter(STEPS[name]).dump_python((part,), mode="json")
    return {"do": name, **fields}


def read_part(data: object) -> object:
    if isinstance(data, dict) and (step := STEPS.get(str(data.get("do")))):
        fields = {name: value for name, value in data.items() if name != "do"}
        return _adapter(step).validate_python([fields])[0]
    return _adapter(Effect).validate_python([data])[0]


StoredPart = Annotated[object, PlainValidator(read_part), PlainSerializer(write_part)]
