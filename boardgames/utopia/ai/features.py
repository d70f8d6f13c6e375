"""What the model is told about one seat. No feature names a people, an island or a district."""

from boardgames.core.neural_network import Features
from boardgames.utopia.ai.distances import FAR

LAST_PERIOD = 5
"""The periods are rounds 1 to 4, any later one, and the round that is set to end the game."""
WELCOMING, TO_PLAY, PLAYED, ALL_PLAYED = range(4)
"""The parts of a round, for one seat."""

FEATURES = _f = Features(periods=LAST_PERIOD + 1, parts=4)

MEANS = ("in hand", "with a privilege", "with both privileges", "a card short", "two cards short")
"""The degrees of how near a hand comes to paying for something."""

# The seat
PERIODS = _f.each("period", (1, 2, 3, 4, "later", "last"))
PARTS = _f.each("part", ("welcoming", "to play", "played", "all played"))
RIVALS = _f.each("rivals", range(1, 5))
PRIVILEGES = _f.each("privileges", (1, 2))
HAND_SIZE = _f.one("cards", 3)
OVER_THE_LIMIT = _f.one("cards over the hand limit", 2)
OWED = _f.one("cards to discard")
LAST_BASES = _f.each("bases left", (0, 1))
FREE_SITES = _f.one("free sites", 12)

# Its turns
GUESTS_TO_COME = _f.one("guests still to welcome", 2)
EXTRA_GUEST = _f.one("twelfths of an extra guest to come", 12)
SURPRISE_DRAWN = _f.one("surprise guest to place")
SURPRISE_LEFT = _f.one("may draw a surprise guest")
FIRST, LAST = _f.each("standing", ("first", "last"))
PLAYS_NOW = _f.one("plays now")
RIVALS_TO_PLAY = _f.each("rivals with cards to play", (1, "more"))

# The race, with this round's scoring counted
LEAD_CAPS = (2, 6, 15)
LEAD = [_f.one(f"lead up to {cap}", cap) for cap in LEAD_CAPS]
ARREARS = [_f.one(f"arrears up to {cap}", cap) for cap in LEAD_CAPS]
NEAR_THE_END = _f.one("points past 35", 8)
SLACK = _f.one("points to the end", 15)
INCOME_BY_SLACK = _f.one("income by points to the end", 30)
MONUMENTS_BY_SLACK = _f.one("monuments by points to the end", 10)

# Its buildings
MONUMENTS = _f.each("monuments of prestige", range(1, 6))
MORE_MONUMENTS = _f.one("further monuments of one people")
SHARED_MONUMENTS = _f.one("monuments whose people a rival shares")
EXPOSED = _f.one("income that a disgrace would take", 3)
WONDERS = _f.one("wonders")
TOLLS = _f.one("tolls on the free sites of its wonders", 10)

# Its princes, people by people
PRINCES = _f.each("princes of a people", (1, 2, 3, 4, "more"))
PRINCES_BY_PRESTIGE = _f.one("princes by prestige", 8)
PRINCES_WITH_OWN = _f.one("princes of a people of its monuments", 2)
PRINCES_WITH_RIVALS = _f.one("princes of a people of rivals' monuments", 2)
CARDS_TO_BUILD = [_f.each(f"cards to a monument with {n} there", range(FAR)) for n in range(4)]
PRESTIGE_TO_BUILD = _f.each("prestige by cards to a monument", range(FAR), 3)
CARDS_TO_PAIR = _f.each("cards to a pair", range(3))
PRESTIGE_TO_PAIR = _f.each("prestige by cards to a pair", range(3), 3)
TOLL_TO_GAIN = _f.each("toll to gain by building", ("soon", "later"), 3)
TOLL_TO_PAY = _f.each("toll to pay for building", ("soon", "later"), 3)
AT_HOME = _f.one("princes to recall")
NEAR_HOME = _f.one("princes a move from being recalled")
ROOM = _f.one("free sites near a people", 6)
GUESTS = _f.each("waiting guests of a people that it has", (1, "more"))
CARDS_WITH_GUEST = _f.each("cards to a monument with a waiting guest", range(4))
PRESTIGE_WITH_GUEST = _f.each("prestige by cards with a waiting guest", range(4), 3)

# Its best island for a wonder
WONDER_LACKS = _f.each("peoples that a wonder lacks", range(4))
TOLLS_BY_LACK = _f.each("tolls by peoples lacking", range(4), 12)
CARDS_TO_WONDER = _f.each("cards to a wonder", range(1, FAR))
WONDER_WITH_GUESTS = _f.each("peoples lacking after waiting guests", range(2))

# Its hand
HAND_KNOWN = _f.one("hand known", secret=True)
CARDS = _f.each("cards of a people", (1, 2, 3, 4, "more"), secret=True)
CARDS_WITH_PRINCES = _f.each("cards of a people with princes", (1, "more"), 2, secret=True)
CARDS_WITH_HOME = _f.one("cards of a people with a monument", 2, secret=True)
ADD_AND_RECALL = _f.one("princes that the cards could add and recall", secret=True)
CAN_BUILD = _f.each("monument", MEANS, secret=True)
CAN_BUILD_PRESTIGE = _f.each("prestige of a monument", MEANS, 3, secret=True)
CAN_BUILD_CARDS = _f.each("cards for a monument", MEANS, 2, secret=True)
CAN_PAIR = _f.one("pair in hand", secret=True)
CAN_RECALL = _f.each("recalls in hand", ("at once", "after a move"), secret=True)
CAN_RAISE = _f.one("income that the cards could raise", 2, secret=True)
CAN_DISGRACE = _f.one("rivals' income that the cards could take", 4, secret=True)
CAN_WONDER = _f.each("wonder", MEANS, secret=True)
CAN_WONDER_TOLLS = _f.each("tolls of a wonder", MEANS, 12, secret=True)


def means(short: int, privileges: int) -> int | None:
    """Return the index in `MEANS` of a hand that is so many cards short, if it has one."""
    if short <= privileges:
        return max(short, 0)
    return short + 2 if short <= 2 else None
