"""What the model of `master` is told about one seat, besides all that the other model is told."""

from boardgames.core.neural_network import Features
from boardgames.utopia.ai import features as f

OPENING_PERIODS = 3
"""While the end is far off, the periods are round 1, round 2 and any later one."""
QUARTERS_LEFT = (16, 13, 10, 8, 6, 4, 3, 2, 1)
"""The next periods, by the quarters of a round that the end score is expected to take."""
LAST_PERIOD = OPENING_PERIODS + len(QUARTERS_LEFT)
"""The round that is set to end the game."""

FEATURES = _f = Features(LAST_PERIOD + 1, 2 * f.FEATURES.parts, [*f.FEATURES.all])
"""Each part of a round comes twice: for two players, and then for more."""

SIXTHS = 6
"""A gain on the scale is counted in sixths of a point, as it is a lead over the average rival."""

# The race
ROUNDS_LEFT = _f.one("quarters of a round left", 8)
LAST_QUARTERS = _f.one("quarters of the last round gone", 2)
NEXT_FIRST, NEXT_LAST = _f.each("standing after scoring", ("first", "last"))
FINAL_CAPS = (4, 10, 20)
FINAL_LEAD = [_f.one(f"lead at these incomes up to {cap}", cap) for cap in FINAL_CAPS]
FINAL_ARREARS = [_f.one(f"arrears at these incomes up to {cap}", cap) for cap in FINAL_CAPS]
INCOME = _f.one("income", 8)

# The scale
MEANS_OF_GAIN = ("a raise", "two raises", "a disgrace")
GAINS = _f.each("all gains", MEANS_OF_GAIN, 3 * SIXTHS)
BEST_GAINS = _f.each("best gain", MEANS_OF_GAIN, 2 * SIXTHS)
MAJORITIES = [
    _f.each(f"{n} more monuments than any rival, of prestige", range(1, 6)) for n in (1, 2)
]

# Its princes, people by people
ISLANDS = 12
"""Islands are counted in twelfths of the open ones, as a guest is as likely to come to each."""
NEXT_GUEST = [
    _f.each(f"cards to a monument with {n} there and the next guest", range(4), ISLANDS // 2)
    for n in (1, 2, 3)
]
PRESTIGE_WITH_NEXT_GUEST = _f.each("prestige by cards with the next guest", range(4), 2 * ISLANDS)
ISLANDS_NEAR = _f.each("islands by cards to reach them", range(3), ISLANDS)
SOON_WITH_OWN = _f.one("its monuments of a people that can build soon")
SOON_WITH_RIVALS = _f.one("rivals' monuments of a people that can build soon")
SITES_SOON = _f.one("sites for a people that can build soon", 3)
UNDER_OWN_WONDER, UNDER_RIVAL_WONDER = _f.each("princes on a site with a toll", ("own", "rival"), 2)
IDLE_PRINCES = _f.one("princes who can build no monument", 2)

# Its wonders
WONDER_PRICES = [_f.each(f"cards to a wonder that lacks {n}", range(1, 6)) for n in (1, 2, 3)]
SECOND_WONDER = _f.each("peoples that a second wonder lacks", range(4))

# Its hand
HAND_SIZES = _f.each("cards after discarding", range(9))
CARDS_FOR_PRICE = [
    [
        _f.each(f"cards held of {price} with {n} there", range(4), secret=True)
        for price in range(1, 5)
    ]
    for n in (1, 2, 3)
]
SCALE_STAKE = _f.one("gain that any cards could make", 3 * SIXTHS, secret=True)
SCALE_GAIN = _f.each("gain on the scale", ("in hand", "a card short"), 2 * SIXTHS, secret=True)
POINTS_IN_HAND = _f.one("points that the cards could score", 4 * SIXTHS, secret=True)
POINTS_A_CARD_SHORT = _f.each(
    "points for one more card, by privileges", range(3), 4 * SIXTHS, secret=True
)
GOOD_POINTS_IN_HAND = _f.one("points above one a card", 2 * SIXTHS, secret=True)
