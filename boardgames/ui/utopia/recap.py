"""What Utopia's recap marks, and what its labels say."""

from collections.abc import Iterator
from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.core.state import Event, PlayerEvent
from boardgames.ui.table.presenter import Deed
from boardgames.ui.table.sprite import Key
from boardgames.ui.utopia import keys
from boardgames.utopia import events as e
from boardgames.utopia import words
from boardgames.utopia.table import Table


def deeds(event: Event, before: Table, after: Table, host: int) -> Iterator[Deed]:
    """Yield a rival's deed. Each is labelled where it happened."""
    if not isinstance(event, PlayerEvent):
        return
    seat = event.seat
    if seat == host:
        yield from _payment(event, after, host)
        return
    match event:
        case e.GuestWelcomed():
            yield _arrival(keys.Princes(seat, event.guest.people, event.district), _("new"))
        case e.PrinceAdded():
            yield _arrival(keys.Princes(seat, event.people, event.district), _("new"))
        case e.PrincesMoved():
            princes = keys.Princes(seat, event.people, event.destination)
            yield replace(_arrival(princes, _("moved")), origin=keys.District(event.origin))
        case e.PrinceRecalled():
            district = keys.District(event.district)
            yield Deed(seat, _("recalled a prince"), near=district, is_on_map=True, is_minor=True)
        case e.MonumentBuilt():
            monument = words.monument(event.people)
            yield _at(keys.Monument(event.district), seat, _("built {things}"), monument)
        case e.WonderBuilt():
            yield _at(keys.Site(event.island), seat, _("built this wonder"))
        case e.PeopleRaised() | e.PeopleDisgraced():
            yield _change_of_prestige(event, before.income(host), after.income(host))
        case e.RivalNamed() if event.rival == host:
            yield Deed(seat, _("gave you an extra guest"), near=keys.Spot.BAG)


def _at(piece: Key, seat: int, phrase: str, thing: str = "") -> Deed:
    return Deed(seat, phrase, thing, mark=piece, near=piece, is_on_map=True)


def _arrival(princes: keys.Princes, phrase: str) -> Deed:
    return replace(_at(princes, princes.seat, phrase), is_minor=True)


def _change_of_prestige(event: e.PeopleRaised | e.PeopleDisgraced, was: int, now: int) -> Deed:
    """`was` and `now` are the host's income."""
    raised, disgraced = _("raised the {things}"), _("disgraced the {things}")
    phrase = raised if isinstance(event, e.PeopleRaised) else disgraced
    deed = _at(keys.OnScale(event.people), event.seat, phrase, words.people(event.people))
    if now == was:
        return deed
    fell, rose = _("Your income fell by {n}."), _("Your income rose by {n}.")
    remark = (fell if now < was else rose).format(n=abs(now - was))
    return replace(deed, remark=remark, is_loss=now < was)


def _payment(event: PlayerEvent, table: Table, host: int) -> Iterator[Deed]:
    """Yield the points that the host has got from another player's move, if there are any."""
    if isinstance(event, e.Scored) and event.place is not None and table.to_move != host:
        points, near = words.points(event.points), keys.Monument(event.place)
        yield Deed(table.to_move, _("gave you {things}"), points, near=near, is_on_map=True)
