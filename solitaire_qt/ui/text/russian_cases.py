"""Declines a card's Russian name for a screen reader, by the word that comes before it.

On the screen a card is a sign, such as Д♠, which has no case. Spoken, it needs one.
"""

import re

# What calls for the accusative, the genitive, the dative and the instrumental.
_GOVERNORS = (
    r"\w+ите|\w+[аи]ть|на|накрыл|в игру|тяните за",
    r"для|от|до|без|с|после",
    r"к",
    r"под|вслед за",
)
# For each ending of a rank's name: how many letters go, and what comes in each of those cases.
_ENDINGS = {
    "ка": (1, ("у", "и", "е", "ой")),
    "а": (1, ("у", "ы", "е", "ой")),
    "ь": (1, ("я", "я", "ю", "ём")),
    "": (0, ("а", "а", "у", "ом")),
}


def declined(name: str, before: str) -> str:
    """`name`, such as "дама пик", as it is said after `before`. English is left as it is."""
    rank, suit = name.split(" ", 1)
    cut, endings = next(forms for end, forms in _ENDINGS.items() if rank.endswith(end))
    for governors, ending in zip(_GOVERNORS, endings, strict=True):
        if re.search(rf"\b(?:{governors})\s$", before, re.IGNORECASE):
            return f"{rank[: len(rank) - cut]}{ending} {suit}"
    return name
