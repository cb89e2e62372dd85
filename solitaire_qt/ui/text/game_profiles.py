"""What each game is like, for the chooser."""

from typing import NamedTuple

from solitaire_qt.ui.text.language import later, tr


class GameProfile(NamedTuple):
    line: str
    minutes: int  # a rough estimate, for a game that is won
    winnable_tenths: int  # under the default rules, rounded from the solver's measurements
    is_least: bool = False  # many other deals are undecided


PROFILES = {
    "freecell": GameProfile(later("Every card is open, and skill alone decides."), 8, 10),
    "chameleon": GameProfile(
        later("Each deal sets its own base rank, and the ranks wrap."), 10, 10
    ),
    "bakers": GameProfile(later("FreeCell's stern forefather: you build in suit."), 10, 8),
    "eight-off": GameProfile(later("Build in suit, with eight cells to help."), 8, 10),
    "seahaven": GameProfile(later("Ten short columns, and only kings fill a space."), 8, 9),
    "forty-thieves": GameProfile(later("Two decks and a single pass: long and hard."), 20, 5, True),
    "kansas": GameProfile(later("Three columns, any suit, and no second pass."), 3, 3, True),
    "canfield": GameProfile(later("The casino's game: the stock turns in threes."), 6, 7, True),
    "storehouse": GameProfile(later("Quick and light: in suit, up from the twos."), 4, 5),
    "duchess": GameProfile(later("The reserve is open, and you choose the base rank."), 6, 10),
    "klondike": GameProfile(later("The classic that everyone knows."), 6, 9),
    "yukon": GameProfile(later("No stock: move any open card with all that is on it."), 10, 9),
    "spider": GameProfile(later("Two decks: gather whole suits, from king to ace."), 15, 10),
    "scorpion": GameProfile(later("Untangle four suits, moving any open card."), 8, 1),
    "simple-simon": GameProfile(later("Spider with one deck, and every card open."), 10, 9),
}


def facts_text(profile: GameProfile) -> str:
    """Two lines."""
    time = tr("About {minutes} min", minutes=profile.minutes)
    if profile.is_least:
        return f"{time}\n{tr('At least {count} in 10 can be won', count=profile.winnable_tenths)}"
    if profile.winnable_tenths == 10:
        return f"{time}\n{tr('Nearly every deal can be won')}"
    return f"{time}\n{tr('About {count} in 10 can be won', count=profile.winnable_tenths)}"
