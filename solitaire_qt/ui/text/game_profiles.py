"""What each game is like, and its odds in words."""

from typing import NamedTuple

from solitaire_qt.coach.deals.odds import SAMPLE, Odds
from solitaire_qt.ui.text.language import later, tr

# The shares past which a sample of a hundred deals bears out "hardly any" and "nearly every".
_HARDLY_ANY, _NEARLY_ALL = 0.02, 0.95


class GameProfile(NamedTuple):
    line: str
    minutes: int  # a rough estimate, for a game that is won


PROFILES = {
    "freecell": GameProfile(later("Every card is open, and skill alone decides."), 8),
    "chameleon": GameProfile(later("Each deal sets its own base rank, and the ranks wrap."), 10),
    "bakers": GameProfile(later("FreeCell's stern forefather: you build in suit."), 10),
    "eight-off": GameProfile(later("Build in suit, with eight cells to help."), 8),
    "seahaven": GameProfile(later("Ten short columns, and only kings fill a space."), 8),
    "forty-thieves": GameProfile(later("Two decks and a single pass: long and hard."), 20),
    "kansas": GameProfile(later("Three columns, any suit, and no second pass."), 3),
    "canfield": GameProfile(later("The casino's game: the stock turns in threes."), 6),
    "storehouse": GameProfile(later("Quick and light: in suit, up from the twos."), 4),
    "duchess": GameProfile(later("The reserve is open, and you choose the base rank."), 6),
    "klondike": GameProfile(later("The classic that everyone knows."), 6),
    "yukon": GameProfile(later("No stock: move any open card with all that is on it."), 10),
    "spider": GameProfile(later("Two decks: gather whole suits, from king to ace."), 15),
    "scorpion": GameProfile(later("Untangle four suits, moving any open card."), 8),
    "simple-simon": GameProfile(later("Spider with one deck, and every card open."), 10),
}


def odds_sentences(odds: Odds) -> list[str]:
    """The odds to the nearest tenth, which is all that the samples bear."""
    if not odds.is_complete:
        return [tr("Measuring the odds: {done} of {all} deals…", done=odds.solved, all=SAMPLE)]
    sentences = [_winnable(odds)]
    if odds.played and 1 - odds.unwinnable / odds.solved > _HARDLY_ANY:
        sentences.append(_good_play(odds.won / odds.played))
    return sentences


def _winnable(odds: Odds) -> str:
    least, most = odds.winnable / odds.solved, 1 - odds.unwinnable / odds.solved
    if least >= _NEARLY_ALL:
        return tr("Nearly every deal can be won.")
    if most <= _HARDLY_ANY:
        return tr("Hardly any deal can be won.")
    if odds.solved - odds.winnable - odds.unwinnable >= odds.solved / 10:  # left undecided
        if tenths := 10 * odds.winnable // odds.solved:
            return tr("At least {count} in 10 can be won.", count=tenths)
        return tr("It is not known how many deals can be won.")
    if least < 0.05:
        return tr("Fewer than 1 in 10 can be won.")
    return tr("About {count} in 10 can be won.", count=_tenths(least))


def _good_play(share: float) -> str:
    if share >= _NEARLY_ALL:
        return tr("Good play wins nearly always.")
    if share < 0.05:
        return tr("Good play wins fewer than 1 in 10.")
    return tr("Good play wins about {count} in 10.", count=_tenths(share))


def _tenths(share: float) -> int:
    return int(10 * share + 0.5)
