"""The files of the campaign's runs, and what the shelf shows of the last without its rules."""

import re
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from boardgames.storage.files import read_entries
from boardgames.storage.folders import campaigns_folder

FORMAT = 1
_NAME = re.compile(r"campaign-(\d{1,9})\.json")


class CampaignSummary(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    faction: str
    number: int
    """The number of the game that is under way or next, or else of the last one."""
    won: int
    games: int
    """The number of the finale."""
    is_over: bool
    is_triumph: bool


def run_files() -> dict[int, Path]:
    """Return the file of each run by its number, the oldest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in campaigns_folder().glob("*.json"))
    return dict(sorted((int(name[1]), path) for name, path in names if name))


def run_file(number: int) -> Path:
    return campaigns_folder() / f"campaign-{number:04}.json"


def campaign_summary() -> CampaignSummary | None:
    """Return the summary of the last run, or None if there is none that can be read."""
    with suppress(OSError, ValueError):  # The campaign's own page names the cause.
        for path in [*run_files().values()][-1:]:
            if (document := read_entries(path)).get("format") == FORMAT:
                return CampaignSummary.model_validate(document.get("summary"))
    return None
