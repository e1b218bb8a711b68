"""A screenshot's reading as the page gets it. The browser's reader starts without the rest of the service."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from lianliankan.core.cells import Cell, Content
from lianliankan.core.rules import Rules
from lianliankan.messages import Message
from lianliankan.service.small_views import message_view, rules_view

if TYPE_CHECKING:
    from lianliankan.service.wire.workbench import Draft, PictureReading

PREVIEW_SIDE = 2560


def reading_view(
    grid: Sequence[Sequence[Content]],
    doubtful: tuple[Cell, ...],
    notes: Iterable[Message],
    homography: list[list[float]],
) -> PictureReading:
    kinds = [[kind if isinstance(kind, str) else None for kind in row] for row in grid]
    board: Draft = {"grid": kinds, "walls": [], "rules": rules_view(Rules()), "faces": [], "words": False}
    return {"board": board, "doubtful": doubtful, "notes": [*map(message_view, notes)], "homography": homography}
