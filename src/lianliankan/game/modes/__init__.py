"""The ways to play. Each module holds all the rules of one mode, as far as they differ from `Mode`'s."""

from lianliankan.game.modes.classic import Classic
from lianliankan.game.modes.custom import Custom
from lianliankan.game.modes.daily import Daily
from lianliankan.game.modes.free import Free
from lianliankan.game.modes.journey import Journey
from lianliankan.game.modes.mode import Act, Assist, Mode, ModeName, Status

AnyMode = Classic | Free | Daily | Custom | Journey
MODES: dict[ModeName, type[Mode]] = {mode.name: mode for mode in (Classic, Free, Daily, Custom, Journey)}

__all__ = [
    "MODES",
    "Act",
    "AnyMode",
    "Assist",
    "Classic",
    "Custom",
    "Daily",
    "Free",
    "Journey",
    "Mode",
    "ModeName",
    "Status",
]
