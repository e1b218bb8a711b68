"""Why a game declines a request. Nothing has changed when one of these is raised."""

from lianliankan.errors import LianliankanError


class BoardTooLargeError(LianliankanError):
    """The board is more than a game can show."""


class EmptyBoardError(LianliankanError):
    """The board has no tile to play with."""


class DamagedSaveError(LianliankanError):
    """A saved game cannot be read back."""
