"""A board that the player brought. It is played as it is, even if it cannot be won."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from lianliankan.files.share import to_code
from lianliankan.game.modes.mode import Mode
from lianliankan.game.tracking import TrackedBoard

if TYPE_CHECKING:
    from lianliankan.game.game import Game


class CustomDetails(TypedDict):
    code: Annotated[str, "The share code of the board at its start."]
    challenge: Annotated[str | None, "The text of the challenge that is being raced."]


@dataclass(frozen=True)
class Custom(Mode):
    name: Literal["custom"] = "custom"
    challenge: str | None = None

    starts_winnable = False

    def slot(self, start: TrackedBoard) -> str:
        """A challenge begins afresh, also on a board that is under way."""
        return f"custom:{hashlib.sha256(self.challenge.encode()).hexdigest() if self.challenge else start.digest}"

    def details(self, game: Game) -> CustomDetails:
        return {"code": to_code(game.history.start.board), "challenge": self.challenge}
