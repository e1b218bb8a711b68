"""Why a room declines a request. Nothing has changed when one of these is raised."""

from lianliankan.errors import LianliankanError


class RaceError(LianliankanError):
    """The request is not open to this member, or not now."""


class ChallengeError(LianliankanError):
    """A challenge cannot be written or read."""
