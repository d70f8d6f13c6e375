"""Numbers as the present language writes them. For people only, never for JSON."""

from boardgames.core.i18n import _, pgettext


def number(value: float, decimals: int = 0) -> str:
    """With its thousands set off."""
    marks = {".": pgettext("decimal mark", "."), ",": pgettext("between thousands", ",")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(marks))


def percent(share: float) -> str:
    """Of a share from 0 to 1."""
    return _("{n}%").format(n=number(100 * share))
