"""The campaign's screens. The results of their games are made up, as playing them takes long."""

from collections.abc import Callable
from functools import partial

from boardgames.settlers.campaign.entries import Fought, Stage
from boardgames.settlers.campaign.run import Run
from boardgames.storage.campaign_summary import run_files
from boardgames.storage.campaigns import CampaignStore
from boardgames.ui.settlers.campaign.column import offers_of
from boardgames.ui.settlers.campaign.controller import Sheet
from boardgames.ui.settlers.campaign.island import Ground
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.sprite import Key
from tools.rig.hit_points import pixel_on
from tools.rig.window_driver import WindowDriver

_TRIUMPH, _COLLAPSE = "WWLWWWWLW", "WLWWLWL"


def example_run(
    results: str, stage: Stage, faction: str = "romans", seed: int = 4, *, spends: bool = True
) -> Run:
    """Return a run at a stage after these results, each of which is a W or an L."""
    run = Run.begin(faction, seed)
    while len(run.results) < len(results) or run.stage is not stage:
        offers = [offer for offer in offers_of(run) if offer.price <= run.points]
        if run.stage is Stage.PROVINCE:
            run = run.annex(run.province_offers[0])
        elif run.stage is Stage.CAMP:
            run = (
                run.buy(offers[len(run.results) % len(offers)])
                if offers and spends
                else run.march()
            )
        else:
            n, won = len(run.results), results[len(run.results)] == "W"
            result = Fought(
                do="result", won=won, score=37 + 4 * n, locations=7 + n, collected=9 + n - 4 * won
            )
            run = run.model_copy(update={"entries": (*run.entries, result)})
    return run


def screens() -> dict[str, Callable[[WindowDriver], object]]:
    def screen(results: str, stage: Stage, *clicks: Key) -> Callable[[WindowDriver], object]:
        return lambda driver: show(driver, example_run(results, stage), clicks=clicks)

    return {
        "campaign-start": show,
        "campaign-set-up": _set_up,
        "campaign-landing": screen("", Stage.PROVINCE),
        "campaign-first-game": screen("", Stage.CAMP),
        "campaign-provinces": screen("WWLWW", Stage.PROVINCE),
        "campaign-province-chosen": _province_chosen,
        "campaign-camp": _camp,
        "campaign-realm": screen("WWLWWWW", Stage.GAME, Sheet.REALM),
        "campaign-giving-up": screen("WL", Stage.CAMP, Sheet.GIVING_UP),
        "campaign-triumph": screen(_TRIUMPH, Stage.OVER),
        "campaign-collapse": screen(_COLLAPSE, Stage.OVER),
        "campaign-chronicle": screen(_TRIUMPH, Stage.OVER, Sheet.CHRONICLE),
        "campaign-past": _past,
        "campaign-game": partial(_game, "WWLWWW"),
    }


def show(driver: WindowDriver, *runs: Run, clicks: tuple[Key, ...] = ()) -> None:
    """Store these runs in place of all others, open the campaign, and click on some sprites."""
    for file in run_files().values():
        file.unlink()
    for run in runs:
        CampaignStore(Run).begin(run)
    driver.window.workshops.show("campaign")
    driver.deliver()
    for key in clicks:
        click(driver, key)


def click(driver: WindowDriver, key: Key) -> None:
    assert driver.view is not None
    pixel = pixel_on(driver.view, key)
    assert pixel is not None, f"{key} is hidden"
    driver.click(driver.pixel(pixel))


def press(driver: WindowDriver, button: int) -> None:
    """Press one of the prompt bar's buttons, by its index."""
    assert driver.view is not None
    click(driver, Answer(driver.view.drag_and_drop.choice.buttons[button].label))


def _set_up(driver: WindowDriver) -> None:
    show(driver)
    press(driver, -2)


def _province_chosen(driver: WindowDriver) -> None:
    run = example_run("WWW", Stage.PROVINCE, "barbarians", 11)
    show(driver, run, clicks=(Ground(run.province_offers[1].place),))


def _camp(driver: WindowDriver) -> None:
    run = example_run("WWW", Stage.CAMP, "japanese", 2, spends=False)
    show(driver, run.buy(min(run.advance_offers, key=lambda offer: offer.price)))


def _past(driver: WindowDriver) -> None:
    ended = example_run(_COLLAPSE, Stage.OVER, "egyptians"), example_run(_TRIUMPH, Stage.OVER)
    given_up = example_run("W", Stage.CAMP, "japanese").give_up()
    show(driver, *ended, given_up, clicks=(Sheet.PAST,))


def _game(results: str, driver: WindowDriver) -> None:
    show(driver, example_run(results, Stage.GAME))
    press(driver, -1)
