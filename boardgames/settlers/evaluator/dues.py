"""What a seat is about to receive in a position that waits for a decision."""

from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.evaluator.hauls import counted, total
from boardgames.settlers.evaluator.rates import Haul
from boardgames.settlers.goods import Good
from boardgames.settlers.table import Table


def dues(table: Table, seat: int, appraiser: Appraiser) -> Haul:
    """Without these, a move that leaves more to decide would look worse than one that does not."""
    if table.phase is s.Phase.CARDS:
        return appraiser.income
    hauls: list[Haul] = []
    for task in table.agenda:
        if task.seat != seat:
            continue
        part = task.part
        if type(part) is p.Gain:
            hauls.append(appraiser.haul((part,)))
        elif type(part) is s.GainOne:
            hauls.append({max(part.options, key=appraiser.now.__getitem__): 1})
        elif type(part) is s.Receive:
            hauls.append(counted(part.goods))
        elif type(part) is s.Trade:
            hauls.append(counted(part.goods + (Good.VP,) * part.points))
        elif type(part) is s.Resolve and task.source:
            design = table.set_up.cards[task.source].design
            hauls.append(appraiser.haul(design.bonus if part.what == "bonus" else design.effect))
    return total(hauls)
