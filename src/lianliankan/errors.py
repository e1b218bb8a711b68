"""The errors that bad input raises. Each is a `ValueError` whose text names the cause."""

import reprlib


class LianliankanError(ValueError):
    """The base of every error in this package."""


class BoardFormatError(LianliankanError):
    """Text or a grid that is not a board. `line` counts from 1, where one line is to blame."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class OffBoardError(LianliankanError):
    """A cell that the board does not have."""


class IllegalMoveError(LianliankanError):
    """A move on two cells that do not link."""


class RulesError(LianliankanError):
    """A rule with a value that does not exist."""


class DealError(LianliankanError):
    """A request that no deal can meet."""


class ShareCodeError(LianliankanError):
    """A share code that is damaged, or comes from a newer version."""


class PictureError(LianliankanError):
    """A picture that cannot be opened, or holds no board."""


def require_type(fits: bool, name: str, wanted: str, value: object) -> None:
    """An argument of the wrong type is a fault in the calling program, not bad input, so it raises `TypeError`."""
    if not fits:
        raise TypeError(f"{name} must be {wanted}, not {reprlib.repr(value)}")
