"""Records behave as values."""

import pickle

from boardgames import new_game
from boardgames.core.record import record


@record
class Gained:
    seat: int
    goods: tuple = ()


@record
class Paid(Gained):
    pass


def test_records_are_equal_only_with_the_same_kind_and_fields():
    assert Gained(1, ("wood",)) == Gained(1, ("wood",))
    assert Gained(1) not in (Gained(2), Gained(1, ("wood",)), Paid(1), (1, ()), None)


def test_equal_records_hash_alike():
    assert len({Gained(1), Gained(1), Gained(2), Paid(1)}) == 3


def test_a_record_shows_its_own_name_and_inherited_fields():
    assert repr(Paid(1, ("wood",))) == "Paid(seat=1, goods=('wood',))"


def test_the_events_of_a_game_can_be_sent_to_another_process():
    state = new_game("settlers", seed=1)
    events = state.apply(state.legal_moves()[0])
    assert pickle.loads(pickle.dumps(events)) == events != []
