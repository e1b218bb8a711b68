"""Every failure in one shape: a code for programs, and a message that a page can translate."""

from __future__ import annotations

from lianliankan.errors import BoardFormatError, DealError, LianliankanError, PictureError, ShareCodeError
from lianliankan.game.errors import BoardTooLargeError, EmptyBoardError
from lianliankan.messages import Message
from lianliankan.race.errors import ChallengeError, RaceError
from lianliankan.service.runtime import JobError
from lianliankan.service.wire import answers
from lianliankan.storage import DiskFullError, StorageError
from lianliankan.storage.backup import BackupError

_CODES: dict[type, str] = {
    BackupError: "bad_backup",
    BoardFormatError: "bad_board",
    BoardTooLargeError: "board_too_large",
    ChallengeError: "bad_challenge",
    DealError: "cannot_deal",
    EmptyBoardError: "empty_board",
    PictureError: "bad_picture",
    RaceError: "not_allowed",
    ShareCodeError: "bad_code",
    LianliankanError: "bad_request",
    DiskFullError: "disk_full",
    StorageError: "storage_failed",
}


class Problem(Exception):
    """A request that fails. `game` goes with it where the client needs the true state to carry on."""

    def __init__(self, code: str, message: str, game: answers.Game | None = None) -> None:
        super().__init__(message)
        self.code, self.game = code, game

    @classmethod
    def of(cls, error: LianliankanError | JobError) -> Problem:
        if isinstance(error, JobError):
            return cls("worker_failed", Message("job.failed", "{cause} Nothing was changed.", cause=str(error)))
        return cls(next(_CODES[kind] for kind in type(error).__mro__ if kind in _CODES), Message.of(error))

    def failure(self) -> answers.Failure:
        message = Message.of(self)
        detail: answers.Coded = {"code": message.code, "values": message.values}
        failure: answers.Failure = {"error": {"code": self.code, "message": str(self), "detail": detail}}
        if self.game:
            failure["game"] = self.game
        return failure
