"""The registry of tables: the one place in the interface that names the games."""

from boardgames.core.lazy import LazyMapping
from boardgames.ui.settlers.lid import SETTLERS_LID
from boardgames.ui.utopia.lid import UTOPIA_LID

LIDS = {lid.box.id: lid for lid in (UTOPIA_LID, SETTLERS_LID)}
PRESENTERS = LazyMapping({game: lid.lift for game, lid in LIDS.items()})
