"""What happens in a race, for those who take part or watch. `racer` is as the event leaves them."""

from dataclasses import dataclass
from typing import Literal

from lianliankan.game.tracking import Removal
from lianliankan.race.items import Item
from lianliankan.race.racer import Racer

# "stuck": no pair was open. "rescue": a hint or a bomb found no sure win. "item": a rival did it.
Cause = Literal["stuck", "rescue", "item"]


@dataclass(frozen=True)
class Paired:
    racer: Racer
    removal: Removal


@dataclass(frozen=True)
class Rearranged:
    racer: Racer
    cause: Cause


@dataclass(frozen=True)
class ItemUsed:
    """An item has reached `racer`, who may have sent it too. What it does to the board follows."""

    racer: Racer
    sender: int
    item: Item
    blocked: bool = False


@dataclass(frozen=True)
class GaveUp:
    racer: Racer


RaceEvent = Paired | Rearranged | ItemUsed | GaveUp
