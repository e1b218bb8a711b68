"""Which items there are, and how they are earned. `python run.py bench items` measures what these numbers do."""

from typing import Literal

from lianliankan.dealer.chance import Chance

Item = Literal["hint", "bomb", "shield", "reshuffle", "fog", "tiles"]

ATTACKS: tuple[Item, ...] = ("reshuffle", "fog", "tiles")
MOST_HELD = 3
FOG_MS = 4000
EXTRA_PAIRS = 2

# Each pair that continues a combo adds to a charge, and a full charge is an item.
FULL_CHARGE = 12
# Whoever is this many pairs behind charges faster, and draws the stronger items.
TRAILING_PAIRS = 3
_CHARGE = {False: 2, True: 4}
_DRAWS: dict[bool, tuple[Item, ...]] = {
    False: ("hint", "hint", "hint", "shield", "bomb", "reshuffle", "reshuffle", "fog"),
    True: ("shield", "bomb", "bomb", "bomb", "fog", "fog", "tiles", "tiles", "tiles"),
}


def charged(charge: int, held: tuple[Item, ...], behind: int, chance: Chance) -> tuple[int, tuple[Item, ...]]:
    """The charge and the items after one more pair of a combo. With full hands, a full charge waits."""
    trailing = behind >= TRAILING_PAIRS
    charge += _CHARGE[trailing]
    if charge >= FULL_CHARGE and len(held) < MOST_HELD:
        return charge - FULL_CHARGE, (*held, chance.pick(_DRAWS[trailing]))
    return min(charge, FULL_CHARGE), held
