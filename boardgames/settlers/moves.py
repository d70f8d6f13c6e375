"""Every move of the game, and its notation. A move names a card by its key."""

from dataclasses import dataclass
from functools import lru_cache

from boardgames.core.state import Move
from boardgames.settlers.goods import Good, Goods, write_goods

# The actions, and passing


@dataclass(frozen=True, slots=True)
class Build(Move):
    card: str

    def __str__(self) -> str:
        return f"build {self.card}"


@dataclass(frozen=True, slots=True)
class MakeDeal(Move):
    card: str

    def __str__(self) -> str:
        return f"deal {self.card}"


@dataclass(frozen=True, slots=True)
class Raze(Move):
    """Raze a hand card or an opponent's location."""

    card: str

    def __str__(self) -> str:
        return f"raze {self.card}"


@dataclass(frozen=True, slots=True)
class Activate(Move):
    card: str
    times: int = 1

    def __str__(self) -> str:
        return f"activate {self.card}" + " twice" * (self.times > 1)


@dataclass(frozen=True, slots=True)
class Exchange(Move):
    """Exchange one pair of workers. Further pairs in the same turn belong to the same action."""

    good: Good

    def __str__(self) -> str:
        return f"exchange workers for {self.good}"


@dataclass(frozen=True, slots=True)
class SendWorker(Move):
    """Send a worker to an opponent's open production."""

    card: str

    def __str__(self) -> str:
        return f"send worker to {self.card}"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    def __str__(self) -> str:
        return "end turn"


# Free moves


@dataclass(frozen=True, slots=True)
class PutShield(Move):
    card: str

    def __str__(self) -> str:
        return f"shield {self.card}"


@dataclass(frozen=True, slots=True)
class PutSamurai(Move):
    card: str

    def __str__(self) -> str:
        return f"samurai on {self.card}"


@dataclass(frozen=True, slots=True)
class TuckCard(Move):
    card: str
    under: str

    def __str__(self) -> str:
        return f"tuck {self.card} under {self.under}"


@dataclass(frozen=True, slots=True)
class HoardGood(Move):
    good: Good
    card: str

    def __str__(self) -> str:
        return f"hoard {self.good} on {self.card}"


# Answers to the question at the top of the agenda


@dataclass(frozen=True, slots=True)
class PickCard(Move):
    """Choose a hand card, a card of the draft, or a location."""

    card: str

    def __str__(self) -> str:
        return f"choose {self.card}"


@dataclass(frozen=True, slots=True)
class PickDeal(Move):
    card: str

    def __str__(self) -> str:
        return f"choose deal {self.card}"


@dataclass(frozen=True, slots=True)
class PickGood(Move):
    """Choose a good. A common card and a faction card stand for their decks."""

    good: Good

    def __str__(self) -> str:
        return f"choose {self.good}"


@dataclass(frozen=True, slots=True)
class PickOption(Move):
    number: int
    """The option's number, counted from 1."""

    def __str__(self) -> str:
        return f"choose option {self.number}"


@dataclass(frozen=True, slots=True)
class PickPlayer(Move):
    seat: int

    def __str__(self) -> str:
        return f"choose seat {self.seat}"


@dataclass(frozen=True, slots=True)
class StealGood(Move):
    good: Good
    seat: int

    def __str__(self) -> str:
        return f"steal {self.good} from seat {self.seat}"


@dataclass(frozen=True, slots=True)
class PayWith(Move):
    goods: Goods

    def __str__(self) -> str:
        return f"pay {write_goods(self.goods)}"


@dataclass(frozen=True, slots=True)
class Decline(Move):
    def __str__(self) -> str:
        return "decline"


# Moves are immutable, so the frequent ones are cached. A look-up is several times quicker.

_once = lru_cache(maxsize=4096)
build, make_deal, raze, activate = _once(Build), _once(MakeDeal), _once(Raze), _once(Activate)
put_shield, put_samurai = _once(PutShield), _once(PutSamurai)
tuck_card, hoard_good = _once(TuckCard), _once(HoardGood)
pick_card, pick_deal, pick_good = _once(PickCard), _once(PickDeal), _once(PickGood)
pay_with, steal_good = _once(PayWith), _once(StealGood)
PASS, END_TURN, DECLINE = Pass(), EndTurn(), Decline()
