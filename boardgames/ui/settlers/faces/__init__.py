"""The printed matter of Imperial Settlers: cards, boards, icons and wooden pieces."""

from boardgames.ui.settlers.faces.attacks import attack_card
from boardgames.ui.settlers.faces.backs import card_back, foundation
from boardgames.ui.settlers.faces.badges import raze_field
from boardgames.ui.settlers.faces.boards import cloth, faction_board, spine
from boardgames.ui.settlers.faces.cards import card_face, deal_strip
from boardgames.ui.settlers.faces.inks import DeckStyle
from boardgames.ui.settlers.faces.marks import crest, icon, token
from boardgames.ui.settlers.faces.plan import picture_window
from boardgames.ui.settlers.faces.rows import effects_row, goods_row
from boardgames.ui.settlers.faces.sizes import Size

__all__ = [
    "DeckStyle",
    "Size",
    "attack_card",
    "card_back",
    "card_face",
    "cloth",
    "crest",
    "deal_strip",
    "effects_row",
    "faction_board",
    "foundation",
    "goods_row",
    "icon",
    "picture_window",
    "raze_field",
    "spine",
    "token",
]
