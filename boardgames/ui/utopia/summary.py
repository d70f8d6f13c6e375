"""How to play, in a few lines."""

from boardgames.core.i18n import _


def summary() -> list[tuple[str, str]]:
    return [
        (
            _("Goal"),
            _(
                "Have the most points at the end of the round in which someone reaches 50. "
                "Whoever is ahead moves first."
            ),
        ),
        (
            _("Building"),
            _(
                "Three of your princes of one people in a district become a monument. One prince "
                "of each people on an island become its wonder: 6 points, and the district’s "
                "value for each monument built there later. Build at any time in your turn."
            ),
        ),
        (
            _("1. Guests"),
            _(
                "Three times, take a guest from a ship and place that people’s prince on its "
                "island. Once a round you may draw blind from the bag instead; a rival then gets "
                "an extra guest."
            ),
        ),
        (
            _("2. Cards"),
            _(
                "Get five cards; the leader discards two, the last player none, the others one. "
                "One card moves one or two princes of its people a step, or raises that people on "
                "the scale. At a monument of its people, it adds a prince, or recalls one for 2 "
                "points. Two cards disgrace a people; three add a prince anywhere. A privilege "
                "turns a card into another people."
            ),
        ),
        (
            _("3. Score"),
            _("Each of your monuments scores its people’s place on the prestige scale, 1 to 5."),
        ),
    ]
