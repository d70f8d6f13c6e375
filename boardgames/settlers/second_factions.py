"""A second copy of a faction, with which two seats can play the same one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from boardgames.core.numbering import first_free, numbered
from boardgames.settlers.cards import LONGEST_ID, LONGEST_NAME
from boardgames.settlers.packs.checking import CardPool


def with_second_factions(pool: CardPool, wanted: Iterable[str]) -> CardPool:
    """Add a copy of a faction and of its deck for each wanted id such as "barbarians-2".

    The cards of the copy have ids such as "horn-hall-2", and look like the originals.
    """
    for second in wanted:
        if second in pool.factions or not (first := pool.factions.get(second.removesuffix("-2"))):
            continue
        names = {code: numbered(name, 2, LONGEST_NAME) for code, name in first.name.items()}
        faction = first.model_copy(update={"id": second, "name": names})
        designs = dict(pool.designs)
        for design in pool.designs.values():
            if design.deck == first.id:
                with_number = partial(numbered, design.id, longest=LONGEST_ID, separator="-")
                free = first_free(with_number, designs.__contains__)
                designs[free] = design.model_copy(update={"id": free, "deck": second})
        pool = replace(pool, factions={**pool.factions, second: faction}, designs=designs)
    return pool
