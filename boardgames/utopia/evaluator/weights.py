"""The evaluator's judgement in numbers, tuned by self-play. Points, unless called a share."""

# The length of the game
USUAL_ROUNDS = 6.0
"""How long a game is expected to last."""
FEWEST_LATER_ROUNDS = 0.9
"""Rounds expected after this one in a game that is overdue, but whose end is not in sight."""
LATE_PACE = 10.0
"""The least that the leader scores in a round late in the game."""

# The prestige scale
USUAL_PRESTIGE = 3.5
"""What a monument scores in a round far ahead. Owners raise their peoples, so it is above 3."""
LASTING_PRESTIGE = 0.45
"""The share of today's place on the scale that is expected to last."""

# Princes
PRINCE = 0.3
"""Any prince on the board: he may be recalled, or complete a wonder."""
PRINCE_SHARE = 0.12
"""The share of a monument that each prince stands for, however far from the others."""
GATHERED_SHARE = {1: 0.02, 2: 0.14, 3: 0.38}
"""The further share for so many princes together on a free site.

Keep it rising ever faster: if a pair and a lone prince are as good as three, three never meet.
"""
SHARE_PER_STEP = 0.6
"""What is left of that for each card that it takes to get them there."""
SURE_SHARE = 0.85
"""The share of a gain that the cards in hand can still make this turn. Below 1, so it is made."""

# Wonders
TOLL_SHARE_PER_ROUND = 0.07
"""The share of an island's free districts that is built on in a round."""
WONDER_SHARE = {3: 0.1, 4: 0.4, 5: 0.8}
"""The share of a wonder's profit for so many different peoples on its island."""

# Cards and privileges
CARD = 1.25
CARD_WITH_PRINCES = 0.15
"""More for a card that has princes to move."""
CARD_WITH_MONUMENT = 0.4
"""More for a card that can add a prince at a monument."""
PRIVILEGE = 3.0
SPARE_SHARE = 0.05
"""What is left of a card or privilege that cannot be kept: enough not to play it for nothing."""
STEP_EFFORT = 0.05
"""A planned step costs this on top of its card, so that taking it is progress."""

# Rivals
BEST_RIVAL_SHARE = 0.5
"""How much of the rivals' weight goes to the strongest; the rest is spread over them all."""
RIVALRY = 0.8
"""The weight of several rivals against one's own: hurting one of them also helps the others."""
BLOCKED_PAIR = 0.3
"""For heading for a site where a rival has two princes of a people."""
EXTRA_GUEST_SHARE = 0.25
"""The share of a monument that a rival gains by being named after a surprise guest."""

# The last round
VICTORY = 15.0
"""For a safe lead when the game ends, and against a hopeless one."""
LAST_TURN_SHARE = 0.5
"""The share of its usual worth that a rival's hand will make in the last turn."""
DOUBT = 1.0
"""The lead that counts as half a victory once all rivals have played."""
DOUBT_PER_RIVAL = 4.0
"""More for each rival who has yet to play."""
PRINCE_TO_RECALL = 1.0
"""More for a prince who stands at a monument of his people before that turn."""
