"""Opens the files that are chosen in a new-game form: packs, decks and maps."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import BadInput
from boardgames.core.game import Game
from boardgames.games import game_with_maps, game_with_packs
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.maps import add_map
from boardgames.storage.packs import installed_packs
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.app.page_stack import PageStack


def is_for_a_form(path: Path) -> bool:
    return kind_of(path) not in (FileKind.SAVE, FileKind.SCENARIO)


class FormFiles(QObject):
    form_wanted = Signal(str)
    """The id of a game. Its form is expected on top as soon as this has been emitted."""
    mistake_found = Signal(Path, str)

    def __init__(self, pages: PageStack, parent: QObject) -> None:
        super().__init__(parent)
        self._pages = pages

    def open(self, path: Path) -> None:
        match kind_of(path):
            case FileKind.MAP:
                self._open_map(path)
            case FileKind.PACK:
                self._open_pack(path)
            case _:
                self._choose(game_with_packs(), path)

    def open_from_editor(self, path: Path) -> None:
        """Go back to the form that the editor covers, if any, so that its entries are kept."""
        self._pages.return_to(NewGameForm)
        self.open(path)

    def _open_pack(self, path: Path) -> None:
        game = game_with_packs()
        if self._form_of(game) is None:
            packs = {pack.path: pack for pack in installed_packs(game, also=[path])}
            if problem := packs[path].problem:
                self.mistake_found.emit(path, problem)
                return
        self._choose(game, path)

    def _open_map(self, path: Path) -> None:
        try:
            own = add_map(path)
        except BadInput as error:
            self.mistake_found.emit(path, str(error))
        else:
            self._choose(game_with_maps(), own)

    def _choose(self, game: Game, path: Path) -> None:
        if self._form_of(game) is None:
            self.form_wanted.emit(game.id)
        if (form := self._form_of(game)) is not None:  # A game that cannot be saved stays open.
            form.close_picker()
            form.options.choose_file(path)

    def _form_of(self, game: Game) -> NewGameForm | None:
        page = self._pages.currentWidget()
        return page if isinstance(page, NewGameForm) and page.game is game else None
