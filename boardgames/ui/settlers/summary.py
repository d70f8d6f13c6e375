"""How to play, in a few lines."""

from boardgames.core.i18n import _


def summary() -> list[tuple[str, str]]:
    return [
        (
            _("Goal"),
            _(
                "Have the most victory points (VP) after five rounds. At the end, a common "
                "location adds 1 and a faction location 2."
            ),
        ),
        (
            _("A round"),
            _(
                "Get three new cards. Your board, deals and production locations produce. Then "
                "take one action a turn, until all have passed. Goods that you do not store are "
                "lost."
            ),
        ),
        (
            _("Build"),
            _(
                "Pay the cost, top left. Gold stands in for any resource. A house means giving up "
                "one of your locations or a foundation."
            ),
        ),
        (
            _("Deal"),
            _("Tuck a faction card under your board. The good at its foot comes every round."),
        ),
        (
            _("Raze"),
            _(
                "Gain the goods top right on a card: from your hand for 1 sword, or an opponent’s "
                "location for 2. A shield or a samurai on it makes that 3."
            ),
        ),
        (
            _("Use"),
            _(
                "Pay for an action location, in the bottom row, and take its effect. Or exchange "
                "two workers for a wood, a stone, a food or a card."
            ),
        ),
        (
            _("Solo"),
            _(
                "The rival collects two cards a round, and attacks twice: a new attack card pairs "
                "with each older one, and takes a common location whose raze field shows that "
                "pair. You win with more faction locations than it has collected cards."
            ),
        ),
    ]
