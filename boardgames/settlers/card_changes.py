"""Changes to whole groups of cards for one game, and the sentences that tell of them.

They are made before the game is set up, so the table shows the changed cards and the rules and the
computer players need know nothing of them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from boardgames.core.i18n import N_, _
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON, Content, Copy, Design, Kind
from boardgames.settlers.goods import Good, Goods, goods_of
from boardgames.settlers.parts import DEAREST_COST, Cost, DealField, Part, RazeField

Resource = Literal["wood", "stone", "food"]

_SUBJECTS = {
    "all": N_("All cards"),
    "common": N_("Common cards"),
    "faction": N_("Faction cards"),
    "production": N_("Production cards"),
    "feature": N_("Feature cards"),
    "action": N_("Action cards"),
}


class CardChange(Part):
    """What is different about one group of cards."""

    cards: Literal["all", "common", "faction", "production", "feature", "action"] = "all"
    swap: tuple[Resource, Resource] | None = None
    """A resource in their costs, and the one that takes its place."""
    cheaper: Cost = ()
    dearer: Cost = ()
    raze: RazeField | None = None
    deal: DealField | None = None
    vp: Annotated[int, Field(ge=0, le=20)] | None = None
    twice: bool = False
    """True if their actions can be used twice a round."""
    open: bool = False
    """True if their production is open."""
    left_out: bool = False
    """True if the common deck is played without them."""

    def concerns(self, design: Design) -> bool:
        return self.cards in ("all", design.kind, "common" if design.deck == COMMON else "faction")

    def applied_to(self, design: Design) -> Design:
        update = self._corners(design)
        if self.vp is not None:
            update["vp"] = self.vp
        if self.twice and design.kind is Kind.ACTION:
            update["uses"] = 2
        if self.open and design.kind is Kind.PRODUCTION:
            update["open"] = True
        if not isinstance(design.copies, int):
            update["copies"] = tuple(c.model_copy(update=self._corners(c)) for c in design.copies)
        return design.model_copy(update=update)

    def _corners(self, card: Design | Copy) -> dict[str, object]:
        """Return the new cost, raze field and deal good. A copy has only those that it had."""
        new = {"cost": self._cost(card.cost or ()), "raze": self.raze, "deal": self.deal}
        return {
            field: goods
            for field, goods in new.items()
            if goods is not None and getattr(card, field) is not None
        }

    def _cost(self, cost: Goods) -> Goods:
        if self.swap:
            cost = tuple(Good(self.swap[1]) if good == self.swap[0] else good for good in cost)
        changed = Counter(cost) - Counter(self.cheaper) + Counter(self.dearer)
        return goods_of(changed.elements())[-DEAREST_COST:]

    def sentences(self) -> Iterator[str]:
        cards = _(_SUBJECTS[self.cards])
        if self.swap:
            old, new = (words.any_amount(Good(good)) for good in self.swap)
            yield _("{cards} cost {new} in place of {old}.").format(cards=cards, new=new, old=old)
        less, more = _("{cards} cost {goods} less."), _("{cards} cost {goods} more.")
        for sentence, goods in ((less, self.cheaper), (more, self.dearer)):
            if goods:
                yield sentence.format(cards=cards, goods=words.goods(goods))
        if self.raze is not None:
            some = _("{cards} show {goods} in their raze field.")
            sentence = some if self.raze else _("{cards} have no raze field.")
            yield sentence.format(cards=cards, goods=words.goods(self.raze))
        if self.deal is not None:
            some = _("{cards} bring {goods} as deals.")
            sentence = some if self.deal else _("{cards} cannot be made into deals.")
            yield sentence.format(cards=cards, goods=words.goods(self.deal))
        if self.vp is not None:
            yield _("{cards} are worth {vp} at the end.").format(cards=cards, vp=words.vp(self.vp))
        if self.twice:
            yield _("{cards} can be activated twice a round.").format(cards=cards)
        if self.open:
            yield _("{cards} that produce are open to opponents’ workers.").format(cards=cards)
        if self.left_out:
            yield _("{cards} are left out of the common deck.").format(cards=cards)


def with_changes(content: Content, changes: Iterable[CardChange]) -> Content:
    designs = list(content.cards)
    for change in changes:
        designs = [
            change.applied_to(design) if change.concerns(design) else design
            for design in designs
            if not (change.left_out and change.concerns(design) and design.deck == COMMON)
        ]
    return content.model_copy(update={"cards": tuple(designs)})
