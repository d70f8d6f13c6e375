"""The results of all finished games, in a file that outlives their saves."""

from collections.abc import Callable, Iterable
from functools import partial

from pydantic import ValidationError

from boardgames.core.errors import FileTrouble
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.storage.files import MOST_VALUES_IN_A_LIST_OF_GAMES
from boardgames.storage.folders import results_file
from boardgames.storage.results import Result, counts
from boardgames.storage.shared_file import SharedFile
from boardgames.storage.summary import Summary

FORMAT = 1

Results = dict[str, Result]
"""By `Summary.key`."""


class ScoreBook:
    def __init__(self, tell: Callable[[str], None]) -> None:
        """`tell` hears of all trouble with the file, so nothing here raises `FileTrouble`."""
        self._tell = tell
        self._read: Results = {}
        self._file = SharedFile(results_file(), self._is_usable, MOST_VALUES_IN_A_LIST_OF_GAMES)

    def enter(self, games: Iterable[tuple[Summary, float]]) -> Results:
        """Note those that count, each with the time of its end, and return all results.

        They are among those returned even if the file cannot take them.
        """
        news = [(game.key, Result.of(game, ended)) for game, ended in games if counts(game)]
        return self._change(partial(_entered, news))

    def strike(self, key: str, *, struck: bool) -> Results:
        """Returns all results. The entry stays, or else the game's save would bring it back."""

        def edit(results: Results) -> Results:
            if key not in results:
                return {}
            return {key: results[key].model_copy(update={"struck": struck})}

        return self._change(edit)

    def _change(self, edit: Callable[[Results], Results]) -> Results:
        """`edit` gives the results that it adds or replaces."""
        results: Results = {}

        def rewrite(stored: Json) -> Json:
            nonlocal results
            results = self._results(stored)
            changed = {key: new.model_dump(mode="json") for key, new in edit(results).items()}
            return {"format": FORMAT, **stored, **changed}

        try:
            stored, is_damaged = self._file.read()
            results = self._results(stored)
            if (is_damaged or edit(results)) and (aside := self._file.change(rewrite)):
                message = _(
                    "Your statistics were damaged. What could be read still counts, "
                    "and the old file is kept as {file}"
                )
                self._tell(message.format(file=aside))
        except FileTrouble as trouble:
            self._tell(_("Your statistics are not being kept. {cause}").format(cause=trouble))
        return results | edit(results)

    def _results(self, stored: Json) -> Results:
        """Of the games that this version knows."""
        if (version := stored.get("format", FORMAT)) > FORMAT:
            message = _(
                "{file} has format {found}, and this version of the app reads up to format {known}."
            )
            raise FileTrouble(message.format(file=self._file.path, found=version, known=FORMAT))
        return {key: result for key, result in self._read.items() if key in stored}

    def _is_usable(self, key: str, entry: object) -> bool:
        """It keeps what it has read, as there may be thousands."""
        if key == "format":
            return type(entry) is int and entry >= 1
        if not isinstance(entry, dict) or not isinstance(entry.get("game"), str):
            return False
        if entry["game"] in GAMES:
            try:
                self._read[key] = Result.model_validate(entry)
            except ValidationError:
                return False
        return True


def _entered(news: list[tuple[str, Result]], results: Results) -> Results:
    entered: Results = {}
    for key, new in sorted(news, key=lambda pair: pair[1].ended):
        old = entered.get(key) or results.get(key)
        entered[key] = old.joined(new) if old else new
    return {key: result for key, result in entered.items() if result != results.get(key)}
