"""The rules of thumb, set by trial in self-play. Points, unless called a share."""

from boardgames.settlers.goods import Good

# Goods. A row of five is by round.
RESOURCE = (2.25, 1.75, 1.25, 0.9, 0.65)
"""What a resource adds to the final score. An early one builds what pays in every round."""
IN_RESOURCES = {
    Good.WOOD: 1.0,
    Good.STONE: 1.0,
    Good.FOOD: 0.85,
    Good.GOLD: 1.2,
    Good.WORKER: 0.7,
    Good.SWORD: 0.9,
    Good.RESOURCE: 1.05,
    Good.SAMURAI: 0.3,
}
"""Each other good against that."""
USUAL_NEED = {
    Good.WOOD: 3.0,
    Good.STONE: 2.5,
    Good.FOOD: 1.0,
    Good.GOLD: 1.5,
    Good.WORKER: 3.0,
    Good.SWORD: 1.5,
}
"""How many an empire can use in a round, besides those that its action locations take."""
SCARCITY = 0.3
"""The power of need over income by which a good's worth grows."""
STEADINESS = 2.0
"""Added to both need and income, so that the first piece of a good does not swing its worth."""
STORED_SHARE = 0.8
"""The share of its worth in the next round that a stored good has now."""
LEFT_OVER = 0.002
"""A resource that nothing is planned for: it may yet be needed, and it breaks a tie."""

# Cards
FACTION_CARD = (8.0, 5.9, 4.0, 2.2, 0.1)
"""An unseen card, apart from building it in the round in which it is drawn."""
COMMON_CARD = (1.6, 1.3, 1.0, 0.5, 0.1)
FRESH_CARD = 0.7
"""More for a card that comes in a later round, with goods to build it."""
DRAWS_PER_ROUND = 4
"""A faction deck with fewer cards for each later round will run out, leaving common cards."""
BUILT_AT_ONCE = 1.3
"""More for an unseen card if the goods for an average one are to spare."""
AVERAGE_COST = 2
"""The resources that this takes."""
HELD_SHARE = 0.66
"""The share of the profit of playing it next round that a hand card has now."""
FULL_HAND = 6
"""As many cards as can be played before long."""
CROWDED_SHARE = 0.88
"""What is left of the worth of all cards, held or to be drawn, for each one beyond that."""
ANY_CARD = 0.35
"""The least for a hand card before the last round: it can be razed or discarded."""
HOUSE = (2.3, 2.2, 2.0, 1.5, 0.0)
"""Something to give up for a faction card in a later round."""

# Abilities
USE_SHARE = 0.45
"""The share of its uses in later rounds for which an action finds the goods."""
COLOUR_GROWTH = 0.5
"""How many more locations of a colour, or samurai, a card will count in later rounds."""
HOARDED_PER_ROUND = 2
"""How many cards or resources can be spared for a hoard in a later round."""

# The rest of the round
UNUSED = 0.5
"""A use of an action, when choosing which locations to try giving up for a house."""
SURE_SHARE = 0.8
"""The share of a gain that the goods at hand can still make. Below 1, so that it is made."""
ACTION_EFFORT = 0.01
"""An action costs this, so that passing beats one that gains nothing."""
STEP_EFFORT = 0.04
"""A planned action costs more, so that taking it is progress."""

# Rivals
RIVALRY = 0.85
"""The weight of all rivals together against the seat's own prospects."""
RIVAL_GOODS_SHARE = 0.7
"""The share of their worth that a rival's goods, hand cards and unused actions will make."""
RAZING = 2.0
"""What two swords gain if there is a location to raze."""
SHIELDED_SHARE = 0.1
"""The share of a location that protection saves while a rival has the swords to raze it."""
GUARDED_SHARE = 0.02
"""The share that a samurai saves in each later round."""

# The solo game
SOLO_CARD = 3.0
"""A faction location more, or a card fewer in the rival's collection: these decide the game."""
ATTACKED_SHARE = 0.25
"""The share of common locations with a raze field that the rival collects."""
