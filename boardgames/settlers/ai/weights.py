"""The computer's rules of thumb, set by trial in self-play.

A number is in points unless it is called a share. A row of five numbers has one for each round.
What each part of an ability is worth stands beside its rule, in `abilities/`.
"""

from boardgames.settlers.goods import Good

# Goods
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
"""What each good is worth, as a multiple of `RESOURCE`."""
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
"""A good's worth grows with the ratio of need to income, raised to this power."""
STEADINESS = 2.0
"""This is added to need and to income, so that the first piece does not swing a good's worth."""
STORED_SHARE = 0.8
"""The share of its worth in the next round that a stored good has now."""
LEFT_OVER = 0.002
"""The worth of a resource that nothing is planned for. It may yet be needed, and it breaks ties."""

# Cards
FACTION_CARD = (8.0, 5.9, 4.0, 2.2, 0.1)
"""The worth of an unseen card, apart from building it in the round in which it is drawn."""
COMMON_CARD = (1.6, 1.3, 1.0, 0.5, 0.1)
FRESH_CARD = 0.7
"""The extra worth of a card that comes in a later round, together with the goods to build it."""
DRAWS_PER_ROUND = 4
"""A faction deck with fewer cards than this for each later round is expected to run out."""
BUILT_AT_ONCE = 1.3
"""The extra worth of an unseen card if the player can spare the goods for an average one."""
AVERAGE_COST = 2
"""The number of resources that an average card costs."""
HELD_SHARE = 0.66
"""The share of the profit of playing it next round that a hand card has now."""
FULL_HAND = 6
"""The number of hand cards that a player can expect to play before long."""
CROWDED_SHARE = 0.88
"""The share of their worth that all cards keep for each hand card beyond `FULL_HAND`."""
ANY_CARD = 0.35
"""The least that a hand card is worth before the last round, as it can be razed or discarded."""
HOUSE = (2.3, 2.2, 2.0, 1.5, 0.0)
"""The worth of having something to give up for a faction card in a later round."""

# Abilities
USE_SHARE = 0.45
"""The share of its uses in later rounds for which an action finds the goods."""
COLOUR_GROWTH = 0.5
"""How many more locations of a colour, or samurai, a card will count in later rounds."""
HOARDED_PER_ROUND = 2
"""How many cards or resources can be spared for a hoard in a later round."""

# The rest of the round
UNUSED = 0.5
"""The worth of an unused activation, when choosing which locations to give up for a house."""
SURE_SHARE = 0.8
"""The share that counts of a gain that is still to be made. It is below 1, so the gain is made."""
ACTION_EFFORT = 0.01
"""An action costs this, so that passing beats one that gains nothing."""
STEP_EFFORT = 0.04
"""A planned action costs more, so that taking it is progress."""

# Opponents
RIVALRY = 0.85
"""The weight of all opponents together against the seat's own expected score."""
RIVAL_GOODS_SHARE = 0.7
"""The share of their worth that an opponent's goods, hand cards and unused actions will make."""
RAZING = 2.0
"""What two swords gain if there is a location to raze."""
SHIELDED_SHARE = 0.1
"""The share of a location's worth that protection saves while an opponent can raze it."""
GUARDED_SHARE = 0.02
"""The share of a location's worth that a samurai saves in each later round."""

# The solo game
SOLO_CARD = 3.0
"""The worth of one more faction location or one card fewer for the rival. These decide the game."""
ATTACKED_SHARE = 0.25
"""The share of common locations with a raze field that the rival collects."""
