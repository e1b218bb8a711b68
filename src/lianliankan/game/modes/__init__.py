"""The ways to play. Each module holds all the rules of one mode, as far as they differ from `Mode`'s."""

from typing import TypedDict

from lianliankan.game.modes.classic import Classic, ClassicDetails
from lianliankan.game.modes.custom import Custom, CustomDetails
from lianliankan.game.modes.daily import Daily
from lianliankan.game.modes.free import Free
from lianliankan.game.modes.journey import Journey, JourneyDetails
from lianliankan.game.modes.mode import Mode

__all__ = ["MODES", "AnyMode", "Classic", "Custom", "Daily", "Details", "Free", "Journey"]

AnyMode = Classic | Free | Daily | Custom | Journey
MODES: dict[str, type[Mode]] = {mode.name: mode for mode in (Classic, Free, Daily, Custom, Journey)}


class Details(TypedDict):
    """`Mode.details` under its mode's name, and null under the others."""

    classic: ClassicDetails | None
    custom: CustomDetails | None
    journey: JourneyDetails | None
