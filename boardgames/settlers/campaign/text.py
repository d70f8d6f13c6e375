"""The campaign in words: upkeeps, events, the rival and the chronicle."""

from collections.abc import Iterator
from itertools import pairwise

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import N_, _, listing, ngettext, pgettext
from boardgames.settlers import card_text, words
from boardgames.settlers.campaign.content import (
    Advance,
    CampaignEvent,
    DeckCard,
    Province,
    Upkeep,
    campaign_content,
)
from boardgames.settlers.campaign.entries import Annexed, Bought, Fought, GaveUp, Marched
from boardgames.settlers.campaign.run import MOST_DEFEATS, TRIUMPH_BONUS, Result, Run
from boardgames.settlers.changed_start import describe_rival
from boardgames.settlers.packs import standard_pool
from boardgames.settlers.rounds import faction_locations
from boardgames.settlers.solo import PLAYER, cards_to_come
from boardgames.settlers.table import ROUNDS, Table

_CLEAR_LEAD = 4
"""The chronicle calls a game with this lead, on either side, a rout."""


def crowns(n: int) -> str:
    return ngettext("{n} crown", "{n} crowns", n).format(n=n)


def payout(result: Result) -> str:
    """Return what a game has brought to spend, as a sum."""
    kept_back = result.score - result.points
    sentence = _("{vp} − {n} upkeep = {crowns} to spend.")
    if not kept_back:
        sentence = _("{vp} = {crowns} to spend.")
    return sentence.format(vp=words.vp(result.score), n=kept_back, crowns=crowns(result.points))


def score(run: Run) -> str:
    return _("Score: {n}").format(n=run.score)


def reward(run: Run) -> str:
    """Return what the game that has just ended brings or costs the campaign."""
    result = run.results[-1]
    standing = _("The campaign’s score is now {n}.").format(n=run.score)
    if run.is_over:
        return f"{title(run)}. {standing}"
    if result.won:
        return f"{payout(result)}\n{_('You win a province.')} {standing}"
    defeat = _("This is defeat {n} of {most}. The last is the collapse.")
    return f"{payout(result)}\n{defeat.format(n=run.defeats, most=MOST_DEFEATS)}"


def race(table: Table) -> tuple[str, str]:
    """Return the two figures that decide a game, and what they are and how they will move."""
    own, cards = faction_locations(table, PLAYER), len(table.collection)
    to_come = cards_to_come(table)
    more = ngettext(
        "It has {n} more card to collect, so aim for {goal}.",
        "It has {n} more cards to collect, so aim for {goal}.",
        to_come,
    ).format(n=to_come, goal=cards + to_come + 1)
    what = _("Your faction locations against the rival’s collection.")
    return f"{own} : {cards}", one_line(what, more if to_come else "")


def supplies(faction: str) -> str:
    """Return what a faction has at the start of every game, if it has anything."""
    goods = campaign_content().supplies.get(faction)
    sentence = _("Extra at the start of every game: {goods}.")
    return sentence.format(goods=words.goods(goods)) if goods else ""


def upkeep(cost: Upkeep) -> str:
    """Return what a province costs, in whole sentences."""
    head_start = ngettext(
        "The rival begins each game with {n} more card.",
        "The rival begins each game with {n} more cards.",
        cost.rival,
    )
    return one_line(
        _("Pay {goods} each round.").format(goods=words.goods(cost.goods)) if cost.goods else "",
        head_start.format(n=cost.rival) if cost.rival else "",
        _("Pay {crowns} after each game.").format(crowns=crowns(cost.points))
        if cost.points
        else "",
    )


def deck_card(card: DeckCard) -> str:
    """Return what buying a card does. Its ability is on the card."""
    sentence = ngettext(
        "You begin every game with this card in your hand.",
        "{n} copies join your deck, and you begin every game with one in your hand.",
        card.design.count,
    )
    return sentence.format(n=card.design.count)


def event_rules(event: CampaignEvent) -> list[str]:
    """Return the game's length, and what its event changes apart from the rival's head start."""
    length = ngettext("You play only round {last}.", "You play rounds {n} to {last}.", event.rounds)
    sentences = [length.format(n=ROUNDS + 1 - event.rounds, last=ROUNDS)]
    if event.goods:
        sentences.append(_("You also begin with {goods}.").format(goods=words.goods(event.goods)))
    sentences += [sentence for change in event.changes for sentence in change.sentences()]
    if event.attacks:
        more = ngettext(
            "The rival makes {n} more attack each round.",
            "The rival makes {n} more attacks each round.",
            event.attacks,
        )
        sentences.append(more.format(n=event.attacks))
    return [*sentences, card_text.lasting(event.gift)] if event.gift else sentences


def rival(run: Run) -> str:
    """Return the rival's strength in the game that is under way or next."""
    return _("The rival has {strength}.").format(strength=describe_rival(run.rival))


def title(run: Run) -> str:
    """Return the heading of a run, which tells how far it has come or how it ended."""
    if not run.is_over:
        return run.game_title
    if run.is_triumph:
        return _("Triumph")
    return _("Collapse") if run.defeats >= MOST_DEFEATS else pgettext("campaign", "Given up")


def chronicle(run: Run) -> list[str]:
    """Return a paragraph for the landing, one for each year with its game, and one for the end."""
    paragraphs: list[list[str]] = [[]]
    for number, (entry, following) in enumerate(pairwise((*run.entries, None)), 1):
        after = run.until(number)
        match entry:
            case Annexed():
                paragraphs[-1] += _annexed(after, entry)
            case Bought() if not isinstance(following, Bought):
                paragraphs[-1] += _bought(after.purchases)
            case Marched():
                year = _("Year {n}: {event}.")
                heading = year.format(n=len(after.results) + 1, event=words.name(entry.event.name))
                paragraphs.append([heading])
            case Fought():
                paragraphs[-1] += _fought(entry)
    if run.is_over:
        paragraphs.append([*_ending(run)])
    return [" ".join(sentences) for sentences in paragraphs if sentences]


def _named(thing: Province | Advance | DeckCard) -> str:
    return pgettext("a card’s name in a sentence", "{card}").format(card=words.name(thing.name))


def _people(run: Run) -> str:
    faction = standard_pool().factions.get(run.faction)
    return words.name(faction.name) if faction else run.faction


_ANNEXATIONS = (
    N_("The {people} raised their banner over {province}."),
    N_("{province} opened its gates to the {people}."),
    N_("The realm grew by {province}."),
)


def _annexed(run: Run, entry: Annexed) -> Iterator[str]:
    sentence = _("The {people} came over the sea, and landed at {province}.")
    if run.results:
        sentence = _(_ANNEXATIONS[len(run.provinces) % len(_ANNEXATIONS)])
    yield sentence.format(people=_people(run), province=_named(entry.province))
    if entry.seized:
        yield _("The rival answered by seizing {province}.").format(province=_named(entry.seized))


def _bought(offers: list[Advance | DeckCard]) -> Iterator[str]:
    if advances := [_named(offer) for offer in offers if isinstance(offer, Advance)]:
        yield _("That winter brought {advances}.").format(advances=listing(advances))
    if cards := [_named(offer) for offer in offers if isinstance(offer, DeckCard)]:
        yield _("The builders drew up plans for {cards}.").format(cards=listing(cards))


def _fought(entry: Fought) -> Iterator[str]:
    lead = entry.locations - entry.collected
    if entry.resigned:
        sentence = _("The army withdrew, and left the field to the rival.")
    elif lead >= _CLEAR_LEAD:
        sentence = _("The realm routed the rival by {own} locations to {other}, with {vp}.")
    elif lead > 1:
        sentence = _("The realm beat the rival by {own} locations to {other}, with {vp}.")
    elif entry.won:
        sentence = _("One location decided it: the realm won by {own} to {other}, with {vp}.")
    elif lead == 0:
        sentence = _("It ended {own} to {other}, and a tie goes to the rival.")
    elif lead > -_CLEAR_LEAD:
        sentence = _("The rival had the better of it, and won by {other} to {own}.")
    else:
        sentence = _("The realm was overrun, and lost by {own} to {other}.")
    yield sentence.format(own=entry.locations, other=entry.collected, vp=words.vp(entry.score))
    if entry.seized:
        yield _("{province} fell to the rival.").format(province=_named(entry.seized))


def _ending(run: Run) -> Iterator[str]:
    if isinstance(run.entries[-1], GaveUp):
        sentence = _("The {people} gave up the campaign, and went back to their ships.")
    elif not run.is_triumph:
        sentence = _("After its third defeat the realm collapsed, and the {people} sailed home.")
    elif run.defeats:
        sentence = _("The stronghold fell at last, and the island belongs to the {people}.")
    else:
        sentence = _("The stronghold fell, and the {people} rule the island without one defeat.")
    yield sentence.format(people=_people(run))
    total = _("The score is {score}: the VP of the games won.")
    if run.is_triumph:
        total = _("The score is {score}: the VP of the games won, and {n} for the triumph.")
    yield total.format(score=run.score, n=TRIUMPH_BONUS)
    if hinted := sum(isinstance(entry, Fought) and entry.hinted for entry in run.entries):
        hints = ngettext("Hints were used in {n} game.", "Hints were used in {n} games.", hinted)
        yield hints.format(n=hinted)
