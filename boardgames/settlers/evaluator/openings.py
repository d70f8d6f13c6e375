"""The errands that are open to a seat in a position."""

from boardgames.settlers import parts as p
from boardgames.settlers import piles
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.abilities import has_targets
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.evaluator.errands import errands_for
from boardgames.settlers.evaluator.hoards import goal
from boardgames.settlers.evaluator.memo import Memo
from boardgames.settlers.evaluator.plan import Errand
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Table


class Openings:
    """In positions that follow from `start`, where the seat has `seen` these cards."""

    def __init__(
        self, start: SettlersState, seat: int, appraiser: Appraiser, seen: set[str]
    ) -> None:
        self._start, self._seat, self._appraiser, self._seen = start, seat, appraiser, seen
        self._cards = start.table.set_up.cards
        self._has_targets = Memo(self._finds_targets)
        decks = [deck for deck in piles.DECK_GOODS if piles.can_gain(start, seat, deck)]
        self._deck = max(decks, key=appraiser.now.__getitem__, default=None)

    def errands(self, state: SettlersState, features: tuple[str, ...]) -> list[Errand]:
        """Razing a hand card is none: the search finds it when the goods are wanted."""
        appraiser, cards = self._appraiser, self._cards
        empire, hand = state.table.empires[self._seat], state.hands[self._seat]
        catalogue = errands_for(appraiser, features)
        errands: list[Errand] = []
        for card in hand:
            if card in self._seen:
                errands += catalogue.from_hand[card]
            else:
                errands.append(catalogue.unseen[cards[card].is_common])
        for card, at in empire.locations.items():
            design = cards[card].design
            if design.kind is Kind.ACTION and not at.blocked:
                uses = design.uses - at.used
                if design.discard:
                    uses = min(uses, len(hand if design.discard == "card" else empire.deals))
                if uses and self._has_targets[card]:
                    errands.append(catalogue.use[card, uses])
            elif type(design.standing) is p.Hoard and at.lender is None:
                step = goal(design, at, empire.supply, len(appraiser.later))
                if step.missing:
                    errands.append(catalogue.hoard[design.standing.goods, step])
        if self._deck and appraiser.later:
            errands.append(catalogue.draw[self._deck])
        if empire.supply[Good.SWORD] and (n := self._to_raze(state.table)):
            errands.append(catalogue.raze[n])
        return errands

    def _to_raze(self, table: Table) -> int:
        if table.set_up.is_peaceful:
            return 0
        return sum(
            not at.is_protected
            for rival in table.targets(self._seat)
            for card, at in table.empires[rival].locations.items()
            if self._cards[card].raze
        )

    def _finds_targets(self, card: str) -> bool:
        effects = self._cards[card].design.effect
        return has_targets(self._start, Task(self._seat, None, card), effects)
